"""Install the last commit as a user would, away from the checkout, and run every notebook.

Run as `python -m tools.installs wheel lowest`, or with `git`, or with `newest`. It needs an index
of packages, and takes about ten minutes.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import nbformat

ROOT = Path(__file__).parents[1]
SHOWN_VERSIONS = ("numba", "numpy", "scipy", "pandas", "matplotlib", "jupyterlab")
EXPLORER_FAILURE = "Something went wrong"  # an explorer shows an error, and does not raise it


def lowest_versions() -> list[str]:
    """Each dependency, pinned to the least version that we allow."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [re.sub(r">=([\d.]+).*", r"==\1", wanted) for wanted in project["dependencies"]]


def wheel(folder: Path) -> str:
    """A wheel, built from the source distribution of a fresh clone."""
    clone = folder / "clone"
    run("git", "clone", "--quiet", ROOT, clone)
    run(sys.executable, "-m", "build", "--outdir", folder, clone)
    return str(next(folder.glob("*.whl")))


def run(*command: str | Path, **options: object) -> str:
    """What a command prints. If it fails, we exit with that."""
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode != 0:
        sys.exit(done.stdout + done.stderr)
    return done.stdout


def complaints(path: Path) -> list[str]:
    """The warnings in an executed notebook, and the failures of its explorers."""
    found = []
    for cell in nbformat.read(path, as_version=4).cells:
        for output in cell.get("outputs", []):
            text = output.get("text") or output.get("data", {}).get("text/plain", "")
            if output.get("name") == "stderr" or EXPLORER_FAILURE in text:
                found.append(f"{path.name}: {text}")
    return found


def check(source: str, versions: str, python: str, folder: Path) -> list[str]:
    """Install, copy the notebooks out and run them. Returns their complaints."""
    package = wheel(folder) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run(python, "-m", "venv", folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}

    def installed(program: str, *arguments: str | Path) -> str:
        return run(programs / program, *arguments, cwd=folder, env=environment)

    installed("pip", "install", package, *(lowest_versions() if versions == "lowest" else []))
    pins = installed("pip", "list", "--format=freeze").split()
    shown = [pin for pin in pins if pin.split("==")[0] in SHOWN_VERSIONS]
    print(f"{source}, {versions}:", installed("python", "--version").strip(), *shown, flush=True)

    installed("pokerkit-lab", "notebooks", "mine", "--no-open")
    found = []
    for path in sorted(folder.glob("mine/*.ipynb")):
        installed("jupyter", "execute", "--inplace", path)
        found += complaints(path)
        print(f"{source}, {versions}: ran {path.name}", flush=True)
    installed("pokerkit-lab", "figures", "mine/00_workbench.ipynb")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["wheel", "git"])
    parser.add_argument("versions", choices=["lowest", "newest"], help="of the dependencies")
    parser.add_argument("--python", default=sys.executable, help="default: this one")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        found = check(options.source, options.versions, options.python, Path(folder))
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
