import runpy
from pathlib import Path

import numpy as np
import paddle
import pytest

from ppkie.data.batching import collate
from ppkie.engine.experiment import Experiment, to_tensors
from ppkie.engine.trainer import train
from ppkie.utils.config import load_config

CONFIG = Path(__file__).with_name("paddleocr_sdmgr.yml")


@pytest.fixture
def their_checkpoint(real_data, oracles, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("train_data").symlink_to(real_data)
    weights = runpy.run_path(str(oracles / "sdmgr" / "weights.py"))["weights"]()
    paddle.save({name: paddle.to_tensor(array) for name, array in weights.items()}, "theirs.pdparams")
    return "theirs"


def test_their_config_and_weights_give_their_logits(their_checkpoint, oracles):
    expected = np.load(oracles / "sdmgr" / "expected.npz")
    experiment = Experiment(load_config(CONFIG, [f"Global.checkpoints={their_checkpoint}"]))
    (page,) = [page for page in experiment.train_set.examples if page.source == str(expected["file_name"])]
    batch = collate([experiment.predictor().pipeline(page)])
    assert list(batch["image"].shape[2:]) == list(expected["resized_shape"])

    outputs = experiment.run(batch)
    np.testing.assert_allclose(outputs["node_logits"][0], expected["node_logits"], atol=1e-3, rtol=0)
    np.testing.assert_allclose(outputs["edge_logits"].reshape(-1, 2), expected["edge_logits"], atol=1e-3, rtol=0)
    blind = experiment.model.head(**to_tensors({name: batch[name] for name in ("texts", "relations", "mask")}))
    np.testing.assert_allclose(blind["node_logits"][0], expected["node_logits_no_visual"], atol=1e-3, rtol=0)


def test_their_config_trains_from_their_weights(their_checkpoint):
    small = ["Global.img_scale=[64,32]", "Global.max_step_num=1", "Eval.dataset.ratio_list=0.03"]
    best = train(load_config(CONFIG, [f"Global.pretrained_model={their_checkpoint}.pdparams", *small]))
    assert 0 <= best["hmean"] <= 1
    before, after = (paddle.load(f"{prefix}.pdparams") for prefix in (their_checkpoint, "output/kie/latest"))
    assert before.keys() == after.keys()
    assert not np.array_equal(before["head.node_cls.weight"], after["head.node_cls.weight"])
