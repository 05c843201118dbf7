import json
import os
import string
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

from ppkie.data.generated import write_receipts
from ppkie.structures import Box, Page
from ppkie.utils.paddle_setup import import_paddle

# First, as the commands do. Otherwise MKL picks other kernels here than in their processes, and rounds differently.
import_paddle()

pytest_plugins = ["tests.tiny_runs"]

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["PPKIE_CACHE"] = str(tmp_path_factory.mktemp("cache"))


def _reference_folder(name):
    if "PPKIE_TEST_DATA" not in os.environ:
        pytest.skip("set PPKIE_TEST_DATA to a folder that holds data/ and oracles/")
    return Path(os.environ["PPKIE_TEST_DATA"]).resolve() / name


@pytest.fixture(scope="session")
def real_data():
    """The public data sets, laid out as train_data/ is."""
    return _reference_folder("data")


@pytest.fixture(scope="session")
def oracles():
    return _reference_folder("oracles")


@pytest.fixture(scope="session")
def receipts(tmp_path_factory):
    """A small generated data set, in a folder with a non-ASCII name."""
    folder = tmp_path_factory.mktemp("data") / "收据 é"
    write_receipts(folder, train=8, val=3)
    return folder


@pytest.fixture(scope="session")
def grid_page():
    """A page of any number of labelled boxes, ten to a line."""

    def grid_page(count, classes=("Total_value", "Others")):
        boxes = []
        for index in range(count):
            left, top = 90 * (index % 10), 30 * (index // 10)
            text = f"{index}.50" if index % 2 else f"item {index}"
            boxes.append(Box.from_bounds(text, left, top, left + 60, top + 20, classes[index % len(classes)]))
        return Page(boxes, source=f"grid{count}.jpg")

    return grid_page


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """A folder with a random BERT of four narrow layers, which reads 32 pieces at a time."""
    import paddle
    from safetensors.numpy import save_file

    from ppkie.modeling.backbones import bert

    paddle.seed(0)
    folder = tmp_path_factory.mktemp("bert")
    letters = [*string.ascii_lowercase, *string.digits, *".,?-南京市长江大桥"]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *letters, *(f"##{letter}" for letter in letters)]
    settings = {"vocab_size": len(pieces), "hidden_size": 16, "num_hidden_layers": 4, "num_attention_heads": 2}
    settings |= {"intermediate_size": 16, "max_position_embeddings": 32}
    weights = bert.Bert(bert.BertConfig(**settings)).state_dict()
    save_file({bert._stored_name(name): each.numpy() for name, each in weights.items()}, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps({"model_type": "bert", **settings}))
    (folder / "vocab.txt").write_text("\n".join(pieces), encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def tiny_resnet(tmp_path_factory):
    """A folder with the first stage of a random ResNet-18, in timm's names."""
    from safetensors.numpy import save_file

    shapes = {"conv1.weight": (64, 3, 7, 7)}
    norms = ["bn1"]
    for name in (f"layer1.{block}.{{}}{number}" for block in (0, 1) for number in (1, 2)):
        shapes[f"{name.format('conv')}.weight"] = (64, 64, 3, 3)
        norms.append(name.format("bn"))
    rng = np.random.default_rng(0)
    weights = {name: rng.normal(0, 0.05, shape) for name, shape in shapes.items()}
    for name in norms:
        weights |= {f"{name}.{part}": rng.uniform(0.5, 1.5, 64) for part in ("weight", "running_var")}
        weights |= {f"{name}.{part}": rng.normal(0, 0.2, 64) for part in ("bias", "running_mean")}
    folder = tmp_path_factory.mktemp("resnet")
    save_file({name: array.astype(np.float32) for name, array in weights.items()}, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps({"architecture": "resnet18"}))
    return folder
