import re
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from ppkie.engine.trainer import train

OPTIONS = ["Global.use_visualdl=true", "Global.print_batch_step=1", "Architecture.Head.node_embed=32"]


def logged(folder, pattern):
    return [float(each) for each in re.findall(pattern, (folder / "train.log").read_text("utf-8"))]


def test_the_figures_go_to_paddleocrs_folder_under_its_tags(tiny_config, tmp_path, monkeypatch):
    writer = MagicMock()
    monkeypatch.setitem(sys.modules, "visualdl", SimpleNamespace(LogWriter=writer))
    best = train(tiny_config("sdmgr_demo", tmp_path, *OPTIONS))
    writer.assert_called_once_with(logdir=str(tmp_path / "vdl"))
    writer().__exit__.assert_called_once()
    scalars = {(call.args[0], call.args[2]): call.args[1] for call in writer().add_scalar.call_args_list}
    for name in ("loss", "lr"):
        written = [scalars[f"TRAIN/{name}", step] for step in (1, 2)]
        assert written == pytest.approx(logged(tmp_path, rf", {name}: ([\d.]+)"), abs=1e-6)
    assert scalars["EVAL/hmean", 2] == scalars["EVAL/best_hmean", 2] == best["hmean"]


def test_without_the_extra_training_names_it_and_goes_on(tiny_config, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "visualdl", None)
    train(tiny_config("sdmgr_demo", tmp_path, *OPTIONS, "Global.max_step_num=1", "Eval="))
    assert 'pip install ".[visualdl]"' in (tmp_path / "train.log").read_text("utf-8")
    assert (tmp_path / "latest.pdparams").exists() and not (tmp_path / "vdl").exists()


@pytest.mark.slow
def test_visualdl_reads_the_log(tiny_config, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))  # importing it makes ~/.visualdl
    visualdl = pytest.importorskip("visualdl")
    train(tiny_config("sdmgr_demo", tmp_path, *OPTIONS))
    (file,) = (tmp_path / "vdl").iterdir()
    reader = visualdl.LogReader(file_path=str(file))
    losses, (score,) = (reader.get_data("scalar", tag) for tag in ("TRAIN/loss", "EVAL/best_hmean"))
    assert [each.id for each in losses] == [1, 2]
    assert [each.value for each in losses] == pytest.approx(logged(tmp_path, r", loss: ([\d.]+)"), abs=1e-5)
    assert [score.value] == pytest.approx(logged(tmp_path, r"best metric, hmean: ([\d.]+)"), abs=1e-5)
