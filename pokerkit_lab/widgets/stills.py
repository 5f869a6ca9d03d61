"""What a reader sees in place of a widget whose kernel has gone, or who never had one.

JupyterLab prefers a widget to any picture in the same output, and then shows only an error. So the
picture is an output of its own. A style hides it while the widget is on the page, and hides the
error while it is not.
"""

from html import escape

import ipywidgets as ui
from IPython.display import display

# The delay gives a live widget time to appear, so that its picture does not flash by first.
_STILL = """\
<style>
body:has(.{live}) .{still},
body:has(.{live}) .jp-OutputArea-child:has(.{still}),
.jp-OutputArea-child:has(> .jupyter-widgets):has(+ * .{still}):not(:has(.{live})) {{
  display: none;
}}
.lm-Widget .{still} {{ animation: lab-not-yet 1s; }}
@keyframes lab-not-yet {{ from, to {{ height: 0; overflow: hidden; }} }}
</style>
<div class="{still}"><p><i>{words}</i></p>{image}</div>"""


def display_with_still(widget: ui.DOMWidget, words: str, picture: str = "") -> None:
    """Show a widget, and after it some words and maybe a PNG, in base 64."""
    live, still = f"lab-live-{widget.model_id}", f"lab-still-{widget.model_id}"
    widget.add_class(live)
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    display({"application/vnd.jupyter.widget-view+json": view, "text/plain": ""}, raw=True)

    image = f'<img src="data:image/png;base64,{picture}" alt="The answer">' if picture else ""
    html = _STILL.format(live=live, still=still, words=escape(words), image=image)
    bundle = {"text/html": html, "text/plain": words}
    if picture:
        bundle["image/png"] = picture
    display(bundle, raw=True)
