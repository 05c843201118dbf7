import json
import subprocess
import sys
from pathlib import Path

import pytest

from ppkie import EntityFinder
from ppkie.cli import main
from ppkie.utils.shipped import DEFAULT_MODELS
from tests.inference.test_running_text import page

SENTENCE = "张三在北京的华为技术有限公司工作"
ENTITIES = [("张三", "NAME"), ("北京", "LOC"), ("华为技术有限公司", "ORG")]


@pytest.fixture(scope="module")
def finder():
    return EntityFinder(threads=1)


def found(result):
    return [(entity["text"], entity["label"]) for entity in result["entities"]]


def test_the_command_needs_no_model_no_paddle_and_no_hub():
    absent = ["paddle", "huggingface_hub", "safetensors", "faker"]
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); import ppkie; sys.exit(ppkie.main())"
    done = subprocess.run(
        [sys.executable, "-c", script, "infer-ner", "--text", SENTENCE], stdout=subprocess.PIPE, check=True
    )
    assert found(json.loads(done.stdout)) == ENTITIES
    assert sum(file.stat().st_size for file in DEFAULT_MODELS["ner"].iterdir()) <= 4.5e6


@pytest.mark.slow
def test_paddle_finds_the_same():
    assert found(EntityFinder(backend="paddle", threads=1)(SENTENCE)) == ENTITIES


def test_a_wrapped_name_has_a_box_on_each_line(finder):
    (result,) = finder.read(page(SENTENCE[:9], SENTENCE[9:]))
    assert found(result) == ENTITIES
    assert [(box[0], box[2]) for box in result["entities"][2]["boxes"]] == [([60, 0], [90, 10]), ([0, 15], [50, 25])]


def test_names_that_only_meet_stay_apart(finder):
    assert len(found(finder("北京市海淀区人民法院"))) == 1
    for rows in (("北京市海淀区", "人民法院"), ("北京市海淀区　人民法院",)):
        (result,) = finder.read(page(*rows))
        assert found(result)[0] == ("北京市海淀区", "LOC")


@pytest.mark.slow
def test_it_holds_its_score_on_the_validation_sentences(capsys):
    assert main(["eval", str(Path(__file__).parents[2] / "labels" / "entities_val.jsonl"), "--model", "entities"]) == 0
    assert float(dict(line.split(":") for line in capsys.readouterr().out.split())["hmean"]) > 0.78
