"""Models that have learned their tiny data, through the commands."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from ppkie.cli import main
from ppkie.engine.trainer import train
from ppkie.inference.answerer import QuestionAnswerer
from ppkie.inference.text_models import EntityFinder, TextClassifier
from ppkie.inference.texts import SourceText
from ppkie.structures import Box, Page
from ppkie.utils.fonts import font_for

ROOT = Path(__file__).parents[2]
LEARN = ("Global.epoch_num=15", "Global.eval_epoch_step=99", "Optimizer.lr.learning_rate=0.02")
SENTENCE = "我们到南京去看长江大桥。"


@pytest.fixture(scope="module")
def ner(exported):
    return exported(
        "ner/cgn_weibo", *LEARN, "Train.loader.batch_size_per_card=4", "Architecture.Head.character_dropout=0.1"
    )[1]


@pytest.fixture(scope="module")
def cls(exported):
    return exported("cls/ggnn_am_mr", *LEARN)[1]


@pytest.fixture(scope="module")
def vqa(exported):
    longer = ("Global.epoch_num=40", "Optimizer.lr.learning_rate=0.01", "Architecture.Head.dropout=0")
    return exported("vqa/sma_textvqa", *LEARN, *longer, "Train.loader.batch_size_per_card=8")


def results(capsys, *arguments, status=0):
    assert main(list(map(str, arguments))) == status
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def found(result):
    return [(entity["text"], entity["label"], entity["start"]) for entity in result["entities"]]


def scan(path, text):
    image = Image.new("RGB", (700, 200), "white")
    ImageDraw.Draw(image).text((40, 70), text, "black", font_for(text, 40))
    image.save(path)
    return path


@pytest.mark.parametrize("backend", ["onnx", "paddle"])
def test_entities_of_texts_and_files_with_an_error_for_the_bad_one(ner, tmp_path, capsys, backend):
    (tmp_path / "a.txt").write_bytes(f"\ufeff\r\n{SENTENCE}\r\n".encode())
    (tmp_path / "b.txt").write_bytes(SENTENCE.encode("gbk"))
    (tmp_path / "c.txt").write_text("")
    call = ["infer-ner", tmp_path, "--text", SENTENCE, "--text", " ", "--model", ner, "--backend", backend]
    typed, blank, good, bad, empty = results(capsys, *call, status=1)
    assert found(typed) == [("南京", "GPE", 3), ("长江大桥", "LOC", 7)]
    assert found(good) == [("南京", "GPE", 4), ("长江大桥", "LOC", 8)]
    assert all(0.5 < entity["score"] <= 1 for entity in typed["entities"])
    assert blank["entities"] == empty["entities"] == []
    assert "b.txt:1: not UTF-8" in bad["error"]


def test_entities_on_a_scan_have_their_boxes(ner, tmp_path):
    (result,) = EntityFinder(ner).read(scan(tmp_path / "scan.pdf", SENTENCE))
    assert found(result) == [("南京", "GPE", 3), ("长江大桥", "LOC", 7)]
    (((left, _), (right, _), *_),) = result["entities"][0]["boxes"]
    # Each character is 40 pixels wide, and the PDF is rendered five times as large.
    np.testing.assert_allclose([left / 5, right / 5], [160, 240], atol=15)


def test_an_entity_that_runs_on_to_the_next_line_has_a_box_on_each():
    first = "一二三四五六七八九十一二三四长江"
    text = SourceText.of_page(Page([Box.from_bounds("大桥", 0, 12, 20, 22), Box.from_bounds(first, 0, 0, 160, 10)]))
    assert text.text == f"{first}大桥"
    assert [(quad[0], quad[2]) for quad in text.boxes(14, 18)] == [([140, 0], [160, 10]), ([0, 12], [20, 22])]


def test_50000_characters_lose_no_entity(ner, cls):
    text = SENTENCE * 4200
    entities = EntityFinder(ner)(text)["entities"]
    assert [entity["start"] for entity in entities if entity["text"] == "南京"] == list(range(3, len(text), 12))
    assert TextClassifier(cls)("a bad film . " * 1000 + "a good film . " * 3000)["label"] == "fine"


@pytest.mark.parametrize("backend", ["onnx", "paddle"])
def test_classes_of_texts_lines_and_scans(cls, tmp_path, capsys, backend):
    (tmp_path / "lines.txt").write_text("A GREAT FILM\n\na dull film\n")
    call = ["infer-cls", tmp_path / "lines.txt", scan(tmp_path / "scan.png", "a bad film"), "--by-line", "--text", ""]
    output = results(capsys, *call, "--model", cls, "--backend", backend)
    assert [result["label"] for result in output] == [None, "fine", "poor", "poor"]
    assert output[2]["source"].endswith("lines.txt:3")
    assert sum(output[1]["scores"].values()) == pytest.approx(1, abs=1e-3)


def test_an_export_scores_a_label_file(ner, cls, text_data, capsys):
    for model, file, line in ((ner, "tagged.txt", "hmean:1.0"), (cls, "texts.tsv", "acc:1.0")):
        assert main(["eval", str(text_data / file), "--model", str(model)]) == 0
        assert line in capsys.readouterr().out.splitlines()


def test_wrong_calls_name_the_mend(ner, cls, text_data, capsys):
    for call, message in (
        (["infer-ner", SENTENCE, "--model", ner], "goes after --text"),
        (["infer-ner", "--text", "a", "--model", cls], "`ppkie infer-cls` runs it"),
        (["extract", "a.jpg", "--model", ner], "`ppkie infer-ner` runs it"),
        (["infer-ner", "--text", "a", "--model", ner, "--picture", text_data / "pictures/0.jpg"], "takes no picture"),
        (["infer-cls", text_data / "texts.tsv", "--model", cls, "--output", text_data / "texts.tsv"], "an input"),
        (["infer-vqa", "a.jpg", " ", "--model", ner], "the question is empty"),
    ):
        assert main(list(map(str, call))) == 2
        assert message in capsys.readouterr().err


def test_an_export_with_encoders_runs_alone_without_paddle(exported, text_data, tiny_bert, tmp_path):
    own = shutil.copytree(tiny_bert, tmp_path / "bert")
    _, folder = exported("ner/maf_demo", "Global.max_step_num=1", f"Train.dataset.transforms.BertStates.model={own}")
    shutil.rmtree(own)
    script = "import sys; sys.modules['paddle'] = None; from ppkie.cli import main; sys.exit(main(sys.argv[1:]))"
    call = ["infer-ner", "--text", "a ball " * 60, "--picture", text_data / "pictures/0.jpg", "--model", folder]
    done = subprocess.run([sys.executable, "-c", script, *call], cwd=ROOT, check=True, stdout=subprocess.PIPE)
    assert 0 < json.loads(done.stdout)["match_probability"] < 1
    assert "match_probability" not in EntityFinder(folder)("a ball")


def test_answers_are_decoded_alike_by_the_model_and_its_exports(vqa):
    experiment, folder = vqa
    questions = experiment.train_set.examples[:4]
    predictor = experiment.predictor()
    expected = predictor.predict([predictor.pipeline(question) for question in questions])
    assert [answer.text for answer in expected] == ["big red", "yes"] * 2
    for backend in ("onnx", "paddle"):
        answerer = QuestionAnswerer(folder, backend=backend)
        for question, wanted in zip(questions, expected, strict=True):
            answer = answerer(question.page, question.text)
            assert (answer.text, answer.prediction.boxes) == (wanted.text, wanted.boxes)


def test_a_photo_is_answered_and_drawn_and_a_blank_one_says_so(vqa, tmp_path, capsys):
    call = ["what is written?", "--model", vqa[1], "--draw", tmp_path]
    (answer,) = results(capsys, "infer-vqa", scan(tmp_path / "sign.png", "big red shop"), *call)
    assert answer["answer"] == "big red"
    assert Image.open(tmp_path / "sign_vqa_1.jpg").width > 400
    (answer,) = results(capsys, "infer-vqa", scan(tmp_path / "blank.png", " "), *call)
    assert (answer["boxes"], answer["warnings"]) == ([], ["no text was found in the image"])


def test_a_maf_that_met_no_picture_says_so_and_uses_none(tiny_text_config, text_data, tmp_path, capsys):
    config = tiny_text_config(
        "ner/maf_demo", tmp_path, "Global.max_step_num=1", "Train.dataset.pictures=false", "Eval="
    )
    train(config)
    call = [
        "infer-ner",
        "--text",
        "a ball",
        "-c",
        f"{tmp_path}/config.yml",
        "-o",
        f"Global.checkpoints={tmp_path}/latest",
    ]
    assert main(call) == 0
    alone = capsys.readouterr()
    assert main([*call, "--picture", str(text_data / "pictures" / "0.jpg")]) == 0
    pictured = capsys.readouterr()
    assert pictured.out == alone.out and "match_probability" not in pictured.out
    assert "trained without pictures" in pictured.err and "trained without pictures" not in alone.err
