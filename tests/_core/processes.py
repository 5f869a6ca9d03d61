"""Running a fresh Python, for what cannot be tried inside the tests' own process."""

import os
import subprocess
import sys
from pathlib import Path


def python(*arguments, **environment):
    """What a fresh Python prints, run at the project's root with these extra variables."""
    command = [sys.executable, *arguments]
    root = Path(__file__).parents[2]
    variables = os.environ | environment
    done = subprocess.run(command, cwd=root, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
