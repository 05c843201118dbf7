import os
import pickle
from pathlib import Path

import numpy as np
import paddle
import pytest

from ppkie.engine.checkpoints import Checkpoint
from ppkie.engine.weights import load_weights
from ppkie.utils.errors import InputError, UsageError


def numbered(number):
    return Checkpoint({"w": np.full(3, number, np.float32)}, {"m": np.full(3, number, np.float32)}, {"epoch": number})


def numbers_in(prefix):
    found = Checkpoint.load(prefix, with_optimizer=True)
    return {found.weights["w"][0], found.optimizer["m"][0], found.states["epoch"]}


@pytest.mark.parametrize("renames", range(6))
def test_a_kill_at_any_step_leaves_one_whole_checkpoint(tmp_path, monkeypatch, renames):
    prefix = tmp_path / "latest"
    numbered(1).save(prefix)
    real, done = Path.replace, []

    def dying(path, target):
        if len(done) == renames:
            raise KeyboardInterrupt
        done.append(target)
        return real(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", dying)
        numbered(2).save(prefix)
    assert numbers_in(prefix) == {1 if renames < 3 else 2}
    numbered(3).save(prefix)
    assert numbers_in(prefix) == {3}
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize("kept", [0, 10, -5])
def test_a_cut_off_checkpoint_gives_a_plain_error(tmp_path, kept):
    numbered(1).save(tmp_path / "latest")
    file = tmp_path / "latest.pdparams"
    file.write_bytes(file.read_bytes()[:kept])
    with pytest.raises(InputError, match=r"latest.pdparams: the checkpoint is cut off"):
        Checkpoint.load(file)


def test_a_checkpoint_runs_no_code(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    (tmp_path / "odd.pdparams").write_bytes(pickle.dumps({"w": MakesAFolder()}))
    with pytest.raises(InputError, match="only arrays and plain values"):
        Checkpoint.load(tmp_path / "odd")
    assert not (tmp_path / "made").exists()


def test_a_newer_format_is_refused(tmp_path):
    numbered(1).save(tmp_path / "new")
    (tmp_path / "new.states").write_bytes(pickle.dumps({"format_version": 5}))
    with pytest.raises(UsageError, match="format version 5"):
        Checkpoint.load(tmp_path / "new")


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ({"weight": np.ones((2, 3))}, "bias is missing"),
        ({"weight": np.ones((2, 4)), "bias": np.ones(3)}, r"weight is \[2, 4\]"),
        ({"weight": np.ones((2, 3)), "bias": np.ones(3), "more": np.ones(1)}, "more is not in the model"),
    ],
)
def test_loading_is_strict(weights, message):
    with pytest.raises(InputError, match=message):
        load_weights(paddle.nn.Linear(2, 3), weights, "file")
