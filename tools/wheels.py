"""Check that an install would compile nothing, on each system that we name.

Run as `python -m tools.wheels`. For each system and Python, uv finds the newest versions that we
allow, as pip would. It must then find them again among wheels alone. It needs an index of packages.
"""

import sys

from .installs import ROOT, run

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:3],  # numba has no wheel for a later one
    "x86_64-manylinux_2_28": PYTHONS,
}


def main() -> None:
    for system, pythons in SYSTEMS.items():
        for python in pythons:
            resolve = [sys.executable, "-m", "uv", "pip", "compile", "--no-annotate", "--no-header"]
            resolve += ["--python-platform", system, "--python-version", python]
            newest = run(*resolve, ROOT / "pyproject.toml")
            run(*resolve, "--only-binary", ":all:", "-", input=newest)
            print(f"{system}, Python {python}: {len(newest.splitlines())} wheels", flush=True)


if __name__ == "__main__":
    main()
