"""The weights' own config decides the model, whatever `-c` says."""

import json

import numpy as np
import pytest

from ppkie.cli import main
from ppkie.data.imaug.sdmgr_relations import SpatialRelations
from ppkie.engine.checkpoints import Checkpoint
from ppkie.engine.experiment import Experiment
from ppkie.engine.trainer import train
from ppkie.inference.model_folder import ModelFolder
from ppkie.inference.predictor import Predictor
from ppkie.modeling.heads.cls_ggnn_head import GGNNHead
from ppkie.utils.config import dump_yaml
from ppkie.utils.errors import UsageError

OTHER_GGNN = ("Global.max_step_num=1", "Architecture.Head.steps=1", "Train.dataset.transforms.WordGraph.window=2")
SMALL_SDMGR = ("Global.max_step_num=1", "Architecture.Head.node_embed=16", "Architecture.Head.fusion_dim=40")


@pytest.fixture
def ggnn(exported, tiny_text_config, tmp_path):
    """The trained model, and the arguments that give its weights with a config that lacks its overrides."""
    trained, export = exported("cls/ggnn_am_mr", *OTHER_GGNN)
    (tmp_path / "plain.yml").write_text(dump_yaml(tiny_text_config("cls/ggnn_am_mr", tmp_path / "run")), "utf-8")
    return trained, ["-c", str(tmp_path / "plain.yml"), "-o", f"Global.checkpoints={export.parent}/latest"]


def scores(capsys, *arguments):
    assert main(["infer-cls", "--text", "a good film , part 3", *map(str, arguments)]) == 0
    printed = capsys.readouterr()
    return json.loads(printed.out)["scores"], printed.err


def test_prediction_and_export_use_the_trained_model_and_say_so(ggnn, exported, tmp_path, capsys):
    _, arguments = ggnn
    expected, _ = scores(capsys, "--model", exported("cls/ggnn_am_mr", *OTHER_GGNN)[1])
    found, log = scores(capsys, *arguments)
    assert found == pytest.approx(expected, abs=2e-4)
    assert "Architecture.Head.steps is 1" in log and "not the config's 2" in log
    assert "transforms.WordGraph.window is 2" in log

    assert main(["export", *arguments]) == 0
    assert ModelFolder.open(tmp_path / "run" / "inference").config["Architecture"]["Head"]["steps"] == 1
    assert scores(capsys, "--model", tmp_path / "run" / "inference")[0] == expected


def test_an_explicit_override_wins(ggnn, capsys):
    _, arguments = ggnn
    found, log = scores(capsys, *arguments, "Architecture.Head.steps=2")
    assert found != scores(capsys, *arguments)[0]
    assert "-o sets Architecture.Head.steps to 2" in log and "transforms.WordGraph.window is 2" in log


def test_a_resumed_run_keeps_its_model_and_a_new_one_takes_only_weights(ggnn, tmp_path):
    _, arguments = ggnn
    for start, steps in (
        (arguments, 1),
        ([each.replace("checkpoints=", "pretrained_model=") for each in arguments], 2),
    ):
        assert main(["train", *start, "Global.max_step_num=2", "Global.epoch_num=2"]) == 0
        assert Checkpoint.load(tmp_path / "run" / "latest").states["config"]["Architecture"]["Head"]["steps"] == steps


def test_record_and_schema_come_from_the_config_if_it_has_any(exported, tiny_config, tmp_path):
    trained, export = exported("kie/sdmgr_novisual")
    weights = f"Global.checkpoints={export}"
    calibrated = Experiment(tiny_config("sdmgr_novisual", tmp_path, weights, "Record.calibration.base=1"))
    assert calibrated.config["Record"] == {"calibration": {"base": 1}} and "Schema" not in calibrated.config
    plain = Experiment(tiny_config("sdmgr_novisual", tmp_path, weights))
    assert plain.config["Schema"] == ModelFolder.open(export).config["Schema"]
    assert plain.stored_config["Architecture"] == trained.stored_config["Architecture"]


def test_the_image_keeps_the_size_that_it_had_in_training(tiny_config, tmp_path):
    train(tiny_config("sdmgr", tmp_path, *SMALL_SDMGR, "Global.img_scale=[64,32]", "Eval="))
    experiment = Experiment(tiny_config("sdmgr", tmp_path, f"Global.checkpoints={tmp_path}/latest"))
    assert max(experiment.pipeline(experiment.train_set.examples[0])["image"].shape) == 64


def test_a_later_default_does_not_reach_a_stored_model(exported, tiny_config, grid_page, tmp_path, monkeypatch):
    trained, export = exported("kie/sdmgr_novisual")
    expected = trained.pipeline(grid_page(12))["relations"]
    monkeypatch.setattr(SpatialRelations.__init__, "__defaults__", (3.0, 3.0))
    config = tiny_config("sdmgr_novisual", tmp_path, f"Global.checkpoints={export.parent}/latest")
    for pipeline in (Experiment(config).pipeline, Predictor.from_export(export).pipeline):
        np.testing.assert_array_equal(pipeline(grid_page(12))["relations"], expected)


def test_settings_are_stored_in_full_and_sizes_that_the_data_gives_are_not(ggnn):
    head = ggnn[0].checkpoint.states["config"]["Architecture"]["Head"]
    arguments = set(GGNNHead.__init__.__annotations__) - {"return"}
    sizes = {"num_words", "vector_dim", "encoder_dim", "knowledge_dim"}
    assert arguments - head.keys() == {"classes", "counted_classes", *sizes}


def test_weights_for_another_task_are_refused(exported, tiny_config, tmp_path):
    config = tiny_config("sdmgr_demo", tmp_path, f"Global.checkpoints={exported('cls/ggnn_am_mr', *OTHER_GGNN)[1]}")
    with pytest.raises(UsageError, match="is a cls model, and the config is for kie"):
        Experiment(config)


def test_paddleocrs_form_of_prediction_draws_and_says_where(exported, receipts, tmp_path, capsys):
    run = exported("kie/sdmgr_novisual")[1].parent
    settings = [f"checkpoints={run}/latest", f"infer_img={receipts}/val.txt", f"save_res_path={tmp_path}/out/kie.txt"]
    assert main(["extract", "-c", f"{run}/config.yml", "-o", *(f"Global.{each}" for each in settings)]) == 0
    log = capsys.readouterr().err
    assert len(list(tmp_path.glob("out/kie_results/*_kie.jpg"))) == 3
    assert f"results are in {tmp_path / 'out' / 'kie.txt'}" in log
    assert f"drawings are in {tmp_path / 'out' / 'kie_results'}" in log
