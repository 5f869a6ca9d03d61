"""Install the last commit as a user would, away from the checkout, and use it.

Run as `python -m tools.installs wheel lowest`. It solves a flop, a raised pot and a review. With
`--notebooks` it runs the whole book too. It needs an index of packages.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import nbformat
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
SHOWN_VERSIONS = ("numba", "numpy", "scipy", "pandas", "matplotlib", "jupyterlab")
EXPLORER_FAILURE = "Something went wrong"  # an explorer shows an error, and does not raise it
FIRST_ANSWERS = """
import sys
import pokerkit_lab as lab

assert lab.__file__.startswith(sys.prefix), lab.__file__
ranges = ["TT+, AK, 87s", "QQ-77, AQ, T9s"]
flop = lab.betting.postflop(ranges, board="Qs9s4d", pot=10, stack=20, bets=[0.75])
assert flop.converged and abs(flop.ev.sum() - 10) < 1e-6, flop.ev
table = lab.betting.preflop([24, 31, 17])
assert table.converged and table.frequencies()["raise to 2"] > 0.1, table.frequencies()
review = lab.histories.read(lab.histories.SAMPLE)[4].review()
assert review.verdict == "right", review.summary
"""


def lowest_versions() -> list[str]:
    """Each dependency, pinned to the least version that we allow."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [
        f"{wanted.name}=={bound.version}"
        for wanted in map(Requirement, project["dependencies"])
        for bound in wanted.specifier
        if bound.operator == ">="
    ]


def package(source: str, folder: Path) -> str:
    """What pip is given. The wheel is built from the source distribution of a fresh clone."""
    if source == "git":
        return f"git+{ROOT.as_uri()}"
    clone = folder / "clone"
    run("git", "clone", "--quiet", ROOT, clone)
    run(sys.executable, "-m", "build", "--outdir", folder, clone)
    return str(next(folder.glob("*.whl" if source == "wheel" else "*.tar.gz")))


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


def check(options: argparse.Namespace, folder: Path) -> list[str]:
    """Install and solve, and perhaps run the notebooks. Returns their complaints."""
    run(options.python, "-m", "venv", folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}

    def installed(program: str, *arguments: str | Path) -> str:
        return run(programs / program, *arguments, cwd=folder, env=environment)

    def say(*words: str) -> None:
        print(f"{options.source}, {options.versions}:", *words, flush=True)

    pins = lowest_versions() if options.versions == "lowest" else []
    installed("pip", "install", package(options.source, folder), *pins)
    versions = installed("pip", "list", "--format=freeze").split()
    shown = [each for each in versions if each.split("==")[0] in SHOWN_VERSIONS]
    say(installed("python", "--version").strip(), *shown)
    installed("python", "-c", FIRST_ANSWERS)
    say("solved a flop, a raised pot and a review")
    if not options.notebooks:
        return []

    installed("pokerkit-lab", "notebooks", "mine", "--no-open")
    found = []
    for path in sorted(folder.glob("mine/*.ipynb")):
        installed("jupyter", "execute", "--inplace", path)
        found += complaints(path)
        say(f"ran {path.name}")
    installed("pokerkit-lab", "figures", "mine/00_workbench.ipynb")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["wheel", "sdist", "git"])
    parser.add_argument("versions", choices=["lowest", "newest"], help="of the dependencies")
    parser.add_argument("--notebooks", action="store_true", help="run every notebook too")
    parser.add_argument("--python", default=sys.executable, help="default: this one")
    with tempfile.TemporaryDirectory() as folder:
        found = check(parser.parse_args(), Path(folder))
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
