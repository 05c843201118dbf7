import json
import subprocess
import sys
from pathlib import Path

import pytest

from ppkie import QuestionAnswerer
from ppkie.cli import main
from tests.test_accuracy import percentages

PHOTO = Path(__file__).parents[2] / "doc" / "images" / "receipt.jpg"
ANSWERS = {
    "What is the total?": "86.30",
    "how much tax did I pay": "6.39",
    "总金额是多少": "86.30",
    "how much was the candle?": "2.95",
    "which item cost 35.53?": "Paperback",
    "how much was the pizza?": "",
    "what is the phone number?": "",
}


def test_the_command_needs_no_model_no_paddle_and_no_hub():
    absent = ["paddle", "huggingface_hub", "safetensors", "faker"]
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); import ppkie; sys.exit(ppkie.main())"
    lines = subprocess.check_output([sys.executable, "-c", script, "infer-vqa", PHOTO, *ANSWERS]).splitlines()
    assert {each["question"]: each["answer"] for each in map(json.loads, lines)} == ANSWERS


@pytest.mark.slow
def test_paddle_answers_the_same():
    answerer = QuestionAnswerer(backend="paddle")
    page = answerer.read(PHOTO)
    assert {question: answerer(page, question).text for question in ANSWERS} == ANSWERS


@pytest.mark.slow
def test_its_answers_from_real_photos_stay_above_their_floor(real_data, capsys):
    val = next(path for split in ("shipped_val", "val") if (path := real_data / f"wildreceipt/{split}.txt").is_file())
    overrides = ["Global.checkpoints=ppkie/zoo/questions", f"Eval.dataset.receipts.label_file_list=[{val}]"]
    assert main(["eval", "-c", "questions", "-o", *overrides]) == 0
    assert percentages(capsys.readouterr().out)["anls"] > 80
