"""The commands that run a notebook, and write what it shows.

| File | Job |
|---|---|
| `commands.py` | `figures` and `publish`, and which files they may replace |
| `running.py` | Reads a notebook, and runs it in a new kernel |
| `kernel.py` | Runs inside that kernel, and decides how each displayed object appears |
| `article.py`, `templates/` | Turn a notebook that has run into a page, by nbconvert |
| `prose.py` | Markdown as HTML, with its equations as MathML |

The last three load slow libraries, so they are imported only when a command needs them.
"""
