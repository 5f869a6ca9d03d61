"""What each explorer computes and shows, as the steps that `widgets.steps` describes.

"Copy as code" shows these bodies to the user, one after another. So a step uses only public names
and its own parameters, and returns only at its end. Its locals must not be named after a control
or another step. Only a step that `Steps` is told to quote may use private names.
"""
