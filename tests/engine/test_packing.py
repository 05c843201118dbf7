"""A packed model holds its weights once, and is still the export that it came from."""

import os
import shutil
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from paddle.base.proto.framework_pb2 import ProgramDesc

from ppkie.engine import packing
from ppkie.engine.checkpoints import Checkpoint
from ppkie.engine.export import copy_export
from ppkie.inference.model_folder import ModelFolder
from ppkie.inference.predictor import Predictor
from ppkie.utils.errors import PpkieError, UsageError
from ppkie.utils.shipped import ZOO, shipped_models

FIXTURES = Path(__file__).parents[1] / "fixtures"
PACKED = FIXTURES / "format_4" / "sdmgr"  # it has an LSTM and convolutions


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    """An ordinary export from Paddle 2."""
    copy_export(PACKED, folder := tmp_path_factory.mktemp("export"))
    return folder


def sample(folder):
    with np.load(folder / "sample.npz") as stored:
        return dict(stored)


def logits(folder):
    return Predictor.from_export(folder).runtime(sample(folder))["node_logits"]


def test_a_copy_for_a_user_is_an_ordinary_export(export):
    assert (export / "inference.yml").read_text("utf-8").startswith("format_version: 3\ndescription:")
    assert not (export / "weights.npz").exists()
    alone, given = onnxruntime.InferenceSession((export / "inference.onnx").read_bytes()), sample(export)
    results = alone.run(None, {each.name: given[each.name] for each in alone.get_inputs()})
    np.testing.assert_allclose(results[0], given["node_logits"], atol=1e-4)
    trained = Checkpoint.load(FIXTURES / "format_2" / "sdmgr" / "inference").weights
    for source in (export / "weights.pdparams", PACKED, PACKED / "weights"):
        np.testing.assert_equal(Checkpoint.load(source).weights, trained)


def test_packing_changes_no_bit_and_keeps_the_card(export, tmp_path):
    folder = shutil.copytree(export, tmp_path / "model")
    (folder / "README.md").write_text("a card")
    assert packing.pack(export, folder)["paddle"] == 0
    assert ModelFolder.open(folder).is_packed and not (folder / "weights.pdparams").exists()
    assert (folder / "README.md").read_text() == "a card"
    np.testing.assert_array_equal(logits(folder), logits(export))
    weights, graph = Checkpoint.load(folder).weights, (folder / "inference.onnx").read_bytes()
    np.testing.assert_equal(weights, Checkpoint.load(export).weights)
    assert max(weights.values(), key=np.size).tobytes() not in graph


def test_half_rounds_large_tensors_and_renews_the_sample(export, tmp_path):
    differences = packing.pack(export, folder := tmp_path / "model", half=True)
    assert 0 < differences["rounding"] < 0.05
    assert (folder / "inference.pdiparams").stat().st_size < 0.7 * (export / "inference.pdiparams").stat().st_size
    np.testing.assert_allclose(logits(folder), sample(folder)["node_logits"], atol=2e-5)
    assert np.abs(logits(folder) - sample(export)["node_logits"]).max() > 2e-4
    program = ProgramDesc.FromString((folder / "inference.pdmodel").read_bytes())
    assert "FP16" not in str(program.blocks[0].vars), "Paddle would run it without oneDNN"
    rounded = Checkpoint.load(folder).weights
    for name, array in Checkpoint.load(export).weights.items():
        expected = array.astype(np.float16) if array.ndim > 1 and array.size >= 256 else array
        np.testing.assert_array_equal(rounded[name], expected.astype(np.float32), strict=True)


@pytest.mark.slow
def test_a_result_that_differs_is_refused(export, tmp_path, monkeypatch):
    write = packing.write_parameters
    monkeypatch.setattr(
        packing, "write_parameters", lambda file, arrays: write(file, {key: each * 2 for key, each in arrays.items()})
    )
    with pytest.raises(PpkieError, match="differs"):
        packing.pack(export, tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_an_export_that_paddle_2_cannot_read_is_refused(tmp_path):
    with pytest.raises(UsageError, match="export it under Paddle 2"):
        packing.pack(FIXTURES / "format_2" / "sdmgr" / "inference", tmp_path / "model")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_model_runs_where_each_file_is_a_link_to_a_cache(tmp_path, link):
    source = PACKED.with_name("form")
    (folder := tmp_path / "模型 é").mkdir()
    for file in source.iterdir():
        (cache := tmp_path / file.name).mkdir()
        link(shutil.copy(file, cache / "content"), folder / file.name)
    given = sample(source)
    np.testing.assert_equal(*(Predictor.from_export(each).runtime(given) for each in (folder, source)))


@pytest.mark.parametrize("name", ["inference.pdiparams", "weights.npz"])
@pytest.mark.parametrize("damage", [lambda data: data[:-8], lambda data: bytes(len(data)), None])
def test_a_damaged_file_is_named(tmp_path, name, damage):
    file = shutil.copytree(PACKED, tmp_path / "model") / name
    file.write_bytes(damage(file.read_bytes())) if damage else file.unlink()
    with pytest.raises(UsageError, match=f"{name} is missing or damaged"):
        Checkpoint.load(file.parent)


def test_a_packed_model_keeps_its_version_when_it_is_refitted(tmp_path):
    ModelFolder.replace_record(folder := shutil.copytree(PACKED, tmp_path / "model"), {})
    assert (folder / "inference.yml").read_text("utf-8").startswith("format_version: 4\nweights_crc32:")


def test_the_shipped_models_are_packed_and_leave_room_in_a_plain_install():
    assert all(ModelFolder.open(ZOO / name).is_packed for name in shipped_models())
    assert not list(ZOO.glob("*.old*")), "packing kept an earlier model, which would be shipped"
    assert sum(file.stat().st_size for file in ZOO.rglob("*")) < 35_000_000
