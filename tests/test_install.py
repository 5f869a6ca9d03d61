import os
import subprocess
import sys
import zipfile
from pathlib import Path


def test_a_wheel_built_from_the_sdist_finds_its_tables(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, Path(__file__).parents[1]]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = "import pokerkit_lab as lab; print(lab.store.folder(), lab.equity(['AA', '15%']).exact)"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    out = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True)
    assert out.strip() == f"{tmp_path / 'site/pokerkit_lab/data'} True"
