"""`python -m pokerkit_lab` is the `pokerkit-lab` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
