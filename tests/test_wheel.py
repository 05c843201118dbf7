import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PHOTO = ROOT / "doc" / "images" / "receipt.jpg"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the clone, so that building leaves nothing in it."""
    source = tmp_path_factory.mktemp("source")
    for folder in ("ppkie", "configs"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    return source


@pytest.fixture(scope="module")
def built(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, source], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_trains_away_from_the_clone(source, built, tmp_path):
    files = [file for folder in ("ppkie", "configs") for file in (source / folder).rglob("*") if file.is_file()]
    wanted, installed = {file.relative_to(source).as_posix() for file in files}, tmp_path / "installed"
    assert built.stat().st_size < 40_000_000
    with zipfile.ZipFile(built) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
        assert held == {f"ppkie/{name}" if name.startswith("configs/") else name for name in wanted}
        wheel.extractall(installed)

    def ppkie(*arguments):
        environment = os.environ | {"PYTHONPATH": str(installed)}
        return subprocess.check_output([sys.executable, "-m", "ppkie", *arguments], cwd=tmp_path, env=environment)

    assert "total" in json.loads(ppkie("extract", PHOTO))["fields"]
    ppkie("train", "-c", "configs/kie/sdmgr_demo.yml", "-o", "Global.max_step_num=1")
    assert (tmp_path / "output" / "sdmgr_demo" / "latest.pdparams").is_file()


@pytest.mark.slow
def test_a_plain_install_is_small_and_extracts_draws_and_scores(built, receipts, tmp_path):
    """With `-s`, this prints the sizes, as `du` counts them. They include the bytecode, and the new venv's own pip."""
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    subprocess.run([tmp_path / "venv/bin/pip", "install", "-q", built], check=True)
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    sizes = Counter()
    for path in packages.rglob("*"):
        sizes[path.relative_to(packages).parts[0]] += path.stat().st_blocks * 512 / 2**20
    for name, size in [("a plain install", sizes.total()), *sizes.most_common(15)]:
        print(f"{size:4.0f} MiB {name}")
    assert not sizes.keys() & {"matplotlib", "onnx", "psutil", "tokenizers"}
    assert sizes.total() * 2**20 < 620_000_000

    def ppkie(*arguments):
        return subprocess.check_output([tmp_path / "venv/bin/ppkie", *arguments], cwd=tmp_path, text=True)

    assert "total" in json.loads(ppkie("extract", PHOTO, "--draw", "drawn", "--xlsx", "table.xlsx"))["fields"]
    assert list(tmp_path.glob("drawn/*.jpg")) and (tmp_path / "table.xlsx").is_file()
    assert ppkie("eval", receipts / "val.txt").startswith("hmean:")
