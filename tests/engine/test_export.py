import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from ppkie.data.batching import collate
from ppkie.engine import export as exporting
from ppkie.engine.experiment import Experiment
from ppkie.engine.trainer import train
from ppkie.inference import runtimes
from ppkie.inference.model_folder import ModelFolder
from ppkie.inference.predictor import Predictor
from ppkie.utils.errors import PpkieError

ROOT = Path(__file__).parents[2]
PAGE_SIZES = (0, 1, 299, 300, 301, 495)
PEAK_MEMORY = """
import sys
from ppkie.cli import main
status = main(sys.argv[1:])
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
sys.exit(status)
"""


@pytest.mark.parametrize("name", ["kie/sdmgr_novisual", "kie/xfund_zh"])
def test_pages_of_any_length_get_the_trained_models_labels(exported, grid_page, name):
    experiment, folder = exported(name)
    predictors = [Predictor.from_export(folder, backend) for backend in ("onnx", "paddle")]
    for page in map(grid_page, PAGE_SIZES):
        expected = experiment.predictor()(page)
        assert len(expected.labels) == len(page.boxes)
        for predictor in predictors:
            np.testing.assert_allclose(predictor(page).box_probabilities, expected.box_probabilities, atol=1e-4)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("name", ["kie/sdmgr_novisual", "kie/xfund_zh"])
@pytest.mark.parametrize("form", ["onnx", "paddle", "trained"])
@pytest.mark.slow
def test_2000_boxes_are_labelled_in_a_new_process_under_2_gb(exported, grid_page, tmp_path, name, form):
    _, folder = exported(name)
    page = grid_page(2000)
    boxes = [{"transcription": box.text, "points": box.points.tolist()} for box in page.boxes]
    (tmp_path / "long.txt").write_text(f"long.jpg\t{json.dumps(boxes)}\n")
    model = ["--model", folder, "--backend", form]
    if form == "trained":
        model = ["-c", folder.parent / "config.yml", "-o", f"Global.checkpoints={folder.parent}/latest"]
    command = [sys.executable, "-c", PEAK_MEMORY, "extract", tmp_path / "long.txt", *model]
    record, kilobytes = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    assert [box["transcription"] for box in json.loads(record)["boxes"] if box["label"]] == page.texts
    assert int(kilobytes) * 1024 < 2e9


def test_an_export_that_differs_is_refused_and_the_old_one_stays(exported, monkeypatch):
    experiment, folder = exported("kie/sdmgr_novisual")
    before = {file.name: file.stat().st_mtime_ns for file in folder.iterdir()}
    run = experiment.run
    monkeypatch.setattr(experiment, "run", lambda batch: {key: value + 0.01 for key, value in run(batch).items()})
    with pytest.raises(PpkieError, match=r"differs from the model's by 1\.0e-02"):
        exporting.export(experiment, folder)
    assert {file.name: file.stat().st_mtime_ns for file in folder.iterdir()} == before


def test_a_model_on_a_card_is_checked_as_a_copy_on_the_cpu(exported, monkeypatch):
    experiment, _ = exported("kie/sdmgr_novisual")
    trained, batch = experiment.model, collate([experiment.pipeline(experiment.train_set.examples[0])])
    expected = experiment.run(batch)["node_logits"]
    monkeypatch.setattr(experiment, "on_gpu", True)
    with experiment.on_cpu():
        assert experiment.model is not trained
        np.testing.assert_array_equal(experiment.run(batch)["node_logits"], expected)
    assert experiment.model is trained


@pytest.mark.parametrize("use_gpu", [True, False])
def test_paddle_inference_takes_a_card_only_if_the_export_allows_it(exported, monkeypatch, use_gpu):
    import paddle

    model, asked = ModelFolder.open(exported("kie/sdmgr_novisual")[1]), []
    model.config["Global"]["use_gpu"] = use_gpu
    monkeypatch.setattr(runtimes, "has_gpu", lambda _: True)
    monkeypatch.setattr(paddle.inference.Config, "enable_use_gpu", lambda *_: asked.append(True))
    monkeypatch.setattr(paddle.inference, "create_predictor", lambda config: None)
    runtimes.open_runtime(model, "paddle")
    assert bool(asked) == use_gpu


def test_a_config_without_the_starting_models_knowledge_trains_and_exports(tiny_config, grid_page, tmp_path):
    def config(*overrides):
        made = tiny_config("cord", tmp_path, "Global.max_step_num=1", *overrides)
        made["Train"]["dataset"]["transforms"].remove({"WorldKnowledge": None})
        return made

    train(config())
    exporting.export(Experiment(config(f"Global.checkpoints={tmp_path}/latest")), tmp_path / "inference")
    assert len(Predictor.from_export(tmp_path / "inference")(grid_page(9)).labels) == 9
