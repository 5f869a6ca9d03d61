"""Execute notebooks from a fresh kernel, and store their outputs: `python -m tools.notebooks [NAME ...]`."""

import argparse
import base64
import io
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def executed(path: Path) -> nbformat.NotebookNode:
    """The notebook with fresh outputs, and nothing that belongs to one machine or one live kernel."""
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, kernel_name="python3", timeout=600, record_timing=False, coalesce_streams=True)
    client.execute(cwd=path.parent)
    notebook.metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python", "pygments_lexer": "ipython3"},
    }
    for number, cell in enumerate(notebook.cells, 1):
        cell.id, cell.metadata = f"cell-{number}", {}
        for output in list(cell.get("outputs", [])):
            # An explorer leaves its picture behind; a progress bar leaves nothing.
            if output.get("data", {}).pop(WIDGET_VIEW, None) and "image/png" not in output.data:
                cell.outputs.remove(output)
            elif "image/png" in output.get("data", {}):
                output.data["image/png"] = smaller(output.data["image/png"])
    return notebook


def smaller(png: str) -> str:
    """The same picture in 256 colours, at about a third of the size."""
    buffer = io.BytesIO()
    image = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
    image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(buffer, "png", optimize=True)
    return base64.b64encode(buffer.getvalue()).decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the start of a notebook's name (default: all)")
    names = tuple(parser.parse_args().names) or ("",)
    for name in names:
        if not any(path.name.startswith(name) for path in NOTEBOOKS):
            parser.error(f"no notebook's name starts with {name!r}")
    for path in NOTEBOOKS:
        if path.name.startswith(names):
            started = time.perf_counter()
            nbformat.write(executed(path), path)
            print(f"{path.name}: {time.perf_counter() - started:.0f} s, {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
