import os
from pathlib import Path

import pytest
from hypothesis import settings

from ppkie.data.generated import write_receipts
from ppkie.inference.model_folder import SHIPPED_MODEL
from ppkie.structures import Box, Page
from ppkie.utils.config import apply_override, checked, load_config

ROOT = Path(__file__).parents[1]
CONFIGS = ROOT / "configs" / "kie"
_KEPT = ("transforms", "derive_links")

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
def tiny_config(receipts):
    """A shipped config with its model and transforms as they are, on the generated data set."""

    def tiny_config(name, output, *overrides):
        config = load_config(CONFIGS / f"{name}.yml")
        for split, file in (("Train", "train.txt"), ("Eval", "val.txt")):
            kept = {key: value for key, value in config[split]["dataset"].items() if key in _KEPT}
            config[split]["dataset"] = {**kept, "label_file_list": [str(receipts / file)]}
        steps = config["Train"]["dataset"]["transforms"]
        # test_bert.py covers the encoder's features, with a BERT that needs no download.
        steps[:] = [step for step in steps if "EncoderFeatures" not in step]
        config["Metric"].pop("scored_link", None)
        start = config["Global"]["pretrained_model"]
        config["Global"] |= {
            "class_path": str(receipts / "class_list.txt"),
            "save_model_dir": str(output),
            "pretrained_model": start and str(SHIPPED_MODEL),
            "epoch_num": 1,
            "img_scale": [128, 64],
        }
        for override in overrides:
            apply_override(config, override)
        return checked(config)

    return tiny_config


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
