"""A shipped config with no weights named."""

import json
import shutil
from pathlib import Path

import pytest

from ppkie.cli import main

PHOTO = Path(__file__).parents[2] / "doc" / "images" / "receipt.jpg"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_full_sdmgr_reads_a_photo_at_once(capsys):
    assert main(["extract", "-c", "configs/kie/sdmgr.yml", "-o", f"Global.infer_img={PHOTO}"]) == 0
    assert json.loads(capsys.readouterr().out)["fields"]["total"]["text"] == "86.30"
    assert list(Path("output/sdmgr/kie_results").glob("*.jpg"))


def test_the_shipped_weights_never_stand_in_for_a_users_own(capsys):
    for command in (["eval"], ["export"]):
        assert main([*command, "-c", "sdmgr"]) == 2
    Path("output/sdmgr").mkdir(parents=True, exist_ok=True)
    shutil.copy(PHOTO, "output/sdmgr/latest.pdparams")
    assert main(["extract", str(PHOTO), "-c", "sdmgr"]) == 2
    assert capsys.readouterr().err.count("name the weights with") == 3
