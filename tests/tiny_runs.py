"""The shipped configs on tiny generated data and random encoders."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ppkie.data.generated.posts import generate_post
from ppkie.engine.experiment import Experiment
from ppkie.engine.export import export
from ppkie.engine.trainer import train
from ppkie.utils.config import apply_override, checked, load_config
from ppkie.utils.shipped import SHIPPED_MODEL

CONFIGS = Path(__file__).parents[1] / "configs"
_KEPT = ("transforms", "derive_links")
CITIES, NAMES = ("南京", "北京", "上海"), ("长江大桥", "黄河大桥")


@pytest.fixture(scope="session")
def text_data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("text") / "数据"
    (folder / "pictures").mkdir(parents=True)

    def write(name, lines):
        (folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")

    sentences = []
    for number, (city, name) in enumerate((city, name) for city in CITIES for name in NAMES for _ in range(2)):
        Image.fromarray(generate_post(number).image).save(folder / "pictures" / f"{number}.jpg")
        parts = [("我们到" * (number % 3), None), (city, "GPE"), ("去看", None), (name, "LOC"), ("。", None)]
        rows = [f"{c}\t{'BI'[at > 0]}-{tag}" if tag else f"{c}\tO" for text, tag in parts for at, c in enumerate(text)]
        sentences += [f"IMGID:{number + 2}", *rows, ""]
    write("tagged.txt", sentences)
    write("lexicon.txt", ["南京 50 ns", "南京市 9 ns", "市长 80 n", "长江 70 ns", "大桥 30 n", "长江大桥 3 ns"])
    rng = np.random.default_rng(0)
    words = [*"南京北上海长江黄河大桥", "长江", "good", "bad", "film", "total"]
    write("vectors.txt", [" ".join([word, *map(str, rng.normal(size=6).round(3))]) for word in words])
    moods = {"fine": ("good", "great"), "poor": ("bad", "dull")}
    write(
        "texts.tsv", [f"a {word} film , part {n}\t{mood}" for mood in moods for word in moods[mood] for n in range(5)]
    )

    questions, ocr = [], []
    for number in range(10):
        tokens = ["big", "red", f"n{number}", "shop"][: 3 + number % 2]
        boxes = [{"top_left_x": 0.2 * at, "top_left_y": 0.1, "width": 0.15, "height": 0.2} for at in range(4)]
        info = [{"word": word, "bounding_box": box} for word, box in zip(tokens, boxes, strict=False)]
        ocr.append({"image_id": str(number), "ocr_tokens": tokens, "ocr_info": info})
        for text, answer in (("what is written?", "big red"), ("is it open?", "yes")):
            questions.append({"question": text, "image_id": str(number), "answers": [answer] * 10})
    write("questions.json", [json.dumps({"data": questions})])
    write("ocr.json", [json.dumps({"data": ocr})])
    return folder


@pytest.fixture(scope="session")
def tiny_text_config(text_data, receipts, tiny_bert, tiny_resnet):
    pictures, labels = str(text_data / "pictures"), {"label_file_list": [str(receipts / "val.txt")]}
    sources = {
        "ner": {"label_file_list": [str(text_data / "tagged.txt")], "data_dir": pictures},
        "cls": {"label_file_list": [str(text_data / "texts.tsv")]},
        "vqa": {
            "label_file_list": [str(text_data / "questions.json")],
            "ocr_file_list": [str(text_data / "ocr.json")],
            "data_dir": pictures,
        },
        "FormLines": {**labels, "folds": None},
        "GeneratedPosts": {"count": 8},
        "GeneratedSentences": {"count": 12},
        "GeneratedTexts": {"count": 12, "folds": None},
        "GeneratedCategories": {"count": 6},
        "ReceiptQuestions": {"receipts": labels, "rounds": 1, "boxes_ratio": 0.2, "ocr_ratio": 0},
    }
    # A mixed data set keeps one part alone.
    generated = {"GeneratedEntities": {"count": 12, "ratio": 1, "lexicon": str(text_data / "lexicon.txt")}}
    generated["GeneratedCategories"] = {"count": 12}
    resnet, vectors = {"model": str(tiny_resnet), "size": 32, "stages": 1}, {"path": str(text_data / "vectors.txt")}
    options = {
        "BertStates": {"model": str(tiny_bert), "layers": 1},
        "PictureRegions": resnet,
        "Appearance": resnet,
        "CharacterVectors": {**vectors, "model": None},
        "WordVectors": vectors,
        "LexiconGraphs": {"path": str(text_data / "lexicon.txt")},
    }

    def tiny_text_config(name, output, *overrides):
        config = load_config(CONFIGS / f"{name}.yml")
        for split in ("Train", "Eval"):
            dataset = config[split]["dataset"]
            if part := dataset.get("parts", {}).get("generated"):
                dataset["parts"] = {"generated": part | generated[part["name"]]}
            elif part := dataset.get("parts", {}).get("wildreceipt"):
                dataset["parts"] = {"wildreceipt": part | sources[part["name"]]}
            else:
                dataset |= sources[dataset.get("name", config["Architecture"]["model_type"])]
        for step in config["Train"]["dataset"]["transforms"]:
            for key in step.keys() & options.keys():
                step[key] = step[key] and {**step[key], **options[key]}  # one with no options names no file
        config["Architecture"]["Head"]["width"] = 32
        config["Global"] |= {"save_model_dir": str(output), "epoch_num": 1}
        for override in overrides:
            apply_override(config, override)
        return checked(config)

    return tiny_text_config


@pytest.fixture(scope="session")
def tiny_config(receipts):
    """A shipped config with its model and transforms as they are, on the generated data set."""

    def tiny_config(name, output, *overrides):
        config = load_config(CONFIGS / "kie" / f"{name}.yml")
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
def exported(tiny_config, tiny_text_config, tmp_path_factory):
    """A config's experiment after training, by default for one step, and the folder of its export."""
    made = {}

    def exported(name, *overrides):
        def config(folder, *more):
            if name.startswith("kie/"):
                return tiny_config(name.removeprefix("kie/"), folder, *more)
            return tiny_text_config(name, folder, *more)

        if (name, overrides) not in made:
            folder = tmp_path_factory.mktemp("run") / "模型"
            train(config(folder, *(overrides or ["Global.max_step_num=1"])))
            experiment = Experiment(config(folder, *overrides, f"Global.checkpoints={folder}/latest"))
            export(experiment, folder / "inference")
            made[name, overrides] = experiment, folder / "inference"
        return made[name, overrides]

    return exported
