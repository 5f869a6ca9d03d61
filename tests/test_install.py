"""The package away from the checkout: from a wheel built from the sdist, and from a git URL."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from . import links

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A new repository of the working tree, so that uncommitted work is tested too."""
    git = ["git", f"--git-dir={folder / 'repository'}", f"--work-tree={ROOT}"]
    for setting in ("user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"):
        git += ["-c", setting]
    run(*git, "init", "--quiet", cwd=ROOT)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--quiet", "--no-verify", "--message", "test", cwd=ROOT)
    return f"git+{(folder / 'repository').as_uri()}"


def install(source, site):
    options = ["--no-deps", "--no-build-isolation", "--no-compile"]
    run(sys.executable, "-m", "pip", "install", *options, "--target", site, source)


def test_the_conda_environment_has_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    listed = (ROOT / "environment.yml").read_text().replace("matplotlib-base", "matplotlib").split()
    everywhere = {wanted for wanted in project["dependencies"] if ";" not in wanted}
    assert everywhere <= set(listed)  # the rest avoid missing wheels, which conda does not need


def package_files(site):
    files = filter(Path.is_file, site.glob("pokerkit_lab/**/*"))
    return {path.relative_to(site): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder into which the wheel has been installed."""
    folder = tmp_path_factory.mktemp("wheel")
    install(wheel(folder), folder / "site")
    return folder / "site"


def test_a_git_url_installs_what_the_wheel_does(site, tmp_path):
    install(git_url(tmp_path), tmp_path / "site")
    ours, theirs = package_files(site), package_files(tmp_path / "site")
    assert Path("pokerkit_lab/data/three_way.npz") in ours
    assert [path for path in ours | theirs if ours.get(path) != theirs.get(path)] == []
    assert (tmp_path / "site/bin/pokerkit-lab").read_text() == (
        site / "bin/pokerkit-lab"
    ).read_text()


def test_runs_its_main_job_from_a_read_only_place(site, tmp_path):
    site = shutil.copytree(site, tmp_path / "site")
    home = tmp_path / "home"
    home.mkdir()
    # Permissions do not stop root, so files also stand where each cache folder would go.
    for package in list(site.rglob("__init__.py")):
        (package.parent / "__pycache__").touch()
    no_cache = tmp_path / "no-cache"
    no_cache.touch()
    installed = set(site.rglob("*"))
    for path in installed:
        path.chmod(0o555)
    environment = os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(no_cache)}
    environment.pop("NUMBA_CACHE_DIR", None)

    def python(*arguments):
        return run(sys.executable, *arguments, cwd=home, env=environment)

    try:
        imported_from = python("-c", "import pokerkit_lab as lab; print(lab.__file__)")
        assert imported_from.startswith(str(site))
        answer = python(site / "bin/pokerkit-lab", "equity", "AA", "KK", "QQ", "--json")
        assert json.loads(answer)["exact"]
        python("-m", "pokerkit_lab", "notebooks", "mine", "--no-open")
        assert len(list(home.glob("mine/*.ipynb"))) == len(list(ROOT.glob("notebooks/*.ipynb")))
        assert links.broken_in_a_copy(home / "mine") == []
        assert "2 figures" in python("-m", "pokerkit_lab", "figures", "mine/00_workbench.ipynb")
        python("-m", "pokerkit_lab", "publish", "mine/article.ipynb")
        assert "<math" in (home / "mine/article.html").read_text(encoding="utf-8")
        assert set(site.rglob("*")) == installed
    finally:
        for path in installed:
            path.chmod(0o755)
        shutil.rmtree(site)
