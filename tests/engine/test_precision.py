"""What a CPU can show of mixed precision: the switch, and the loss scale. Paddle casts to float16 on a GPU only."""

import numpy as np
import pytest

from ppkie.engine.checkpoints import Checkpoint
from ppkie.engine.experiment import Experiment
from ppkie.engine.precision import LossScale, Precision
from ppkie.engine.trainer import Trainer, train
from ppkie.utils.errors import UsageError

pytestmark = pytest.mark.filterwarnings("ignore:.*amp_guard can only be enabled")
SMALL = ["Architecture.Head.node_embed=32", "Architecture.Head.edge_embed=32", "Eval=", "Global.use_gpu=false"]
AMP = "Global.use_amp=true"


@pytest.fixture
def config(tiny_config, receipts, tmp_path):
    two_steps = [f"Train.dataset.label_file_list={receipts}/val.txt", "Train.loader.batch_size_per_card=2"]
    return lambda name, *overrides: tiny_config("sdmgr_demo", tmp_path / name, *SMALL, *two_steps, *overrides)


@pytest.fixture
def as_on_a_gpu(monkeypatch):
    monkeypatch.setattr("ppkie.engine.trainer.Precision", lambda settings, _: Precision(settings, on_gpu=True))


def flat_weights(model):
    return np.concatenate([parameter.numpy().ravel() for parameter in model.parameters()])


def trained(config):
    trainer = Trainer(Experiment(config, training=True))
    trainer.run()
    return trainer


def test_without_a_gpu_paddleocrs_keys_give_one_line_and_float32(config, tmp_path):
    keys = ["scale_loss=1024.0", "use_dynamic_loss_scaling=true", "amp_level=O2", "amp_custom_black_list=[exp]"]
    train(config("run", AMP, *(f"Global.{key}" for key in keys)))
    lines = [
        line
        for line in (tmp_path / "run/train.log").read_text("utf-8").splitlines()
        if "amp_" in line or "_amp" in line
    ]
    assert len(lines) == 1
    assert lines[0].endswith("Global.use_amp needs a GPU: training in float32")
    assert "loss_scale" not in Checkpoint.load(tmp_path / "run/latest").states


@pytest.mark.parametrize("key", ["scale_loss=0", "amp_dtype=int8", "amp_level=O3"])
def test_wrong_keys_are_refused(config, key):
    with pytest.raises(UsageError, match=f"Global.{key.split('=')[0]} must be"):
        config("run", f"Global.{key}")


@pytest.mark.slow
def test_the_scale_leaves_the_steps_as_they_are(config, as_on_a_gpu):
    momentum = "Optimizer={name: Momentum, lr: 0.05}"
    plain, scaled = trained(config("plain", momentum)), trained(config("scaled", momentum, AMP))
    assert scaled.precision.scale == LossScale(32768, True, good_steps=2)
    np.testing.assert_allclose(flat_weights(scaled.model), flat_weights(plain.model), atol=1e-7)


def test_an_overflow_leaves_its_step_out_and_halves_the_scale(config, as_on_a_gpu):
    trainer = Trainer(Experiment(config("run", AMP, "Global.max_step_num=1"), training=True))
    before = flat_weights(trainer.model)
    hook = trainer.model.head.node_cls.bias.register_hook(lambda gradient: gradient * np.inf)
    trainer.run()
    np.testing.assert_array_equal(flat_weights(trainer.model), before)
    assert trainer.precision.scale.value == 16384

    hook.remove()
    trainer.settings["max_step_num"] = 2
    trainer.run()
    assert 0 < np.abs(flat_weights(trainer.model) - before).max() < 1


def test_the_scale_resumes_grows_and_needs_no_stored_state(config, as_on_a_gpu, tmp_path, monkeypatch):
    monkeypatch.setattr("ppkie.engine.precision._GROWTH_STEPS", 3)
    resume = f"Global.checkpoints={tmp_path}/run/latest"
    trained(config("run"))
    assert trained(config("run", AMP, resume, "Global.epoch_num=3")).precision.scale == LossScale(2**16, True, 1)
    assert trained(config("run", AMP, resume, "Global.epoch_num=4")).precision.scale == LossScale(2**17, True, 0)
    fixed = ["Global.scale_loss=8", "Global.use_dynamic_loss_scaling=false", "Global.epoch_num=6"]
    assert trained(config("run", AMP, resume, *fixed)).precision.scale == LossScale(8, False)
