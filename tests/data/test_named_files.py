from dataclasses import replace

import pytest
from PIL import Image

from ppkie.data.datasets import build_dataset
from ppkie.engine.experiment import Experiment
from ppkie.engine.trainer import train
from ppkie.reading.cache import cache_allowed
from ppkie.reading.ocr.engine import Ocr
from ppkie.structures import Box
from ppkie.utils.errors import InputError


@pytest.fixture
def table(tmp_path, monkeypatch):
    """Builds a data set from rows. OCR is replaced: a page reads as its number."""

    def read(_, page):
        return replace(page, boxes=[Box.from_bounds(f"page {page.number}", 0, 0, 60, 10)])

    def table(*rows, **options):
        (tmp_path / "table.csv").write_text("\r\n".join(rows), "utf-8-sig")
        spec = {"name": "TextTable", "label_file_list": str(tmp_path / "table.csv"), **options}
        return [(each.text, each.label) for each in build_dataset(spec, {}).examples]

    monkeypatch.setattr(Ocr, "__init__", lambda *_: None)
    monkeypatch.setattr(Ocr, "__call__", read)
    (tmp_path / "docs").mkdir()
    for name, text in (("a.txt", "Dear sir\r\n"), ("1234", "No ending"), ("blank.txt", "\n")):
        (tmp_path / "docs" / name).write_text(text, "utf-8-sig", newline="")
    blank = Image.new("RGB", (99, 99), "white")
    blank.save(tmp_path / "docs" / "b.png")
    blank.save(tmp_path / "docs" / "c.pdf", save_all=True, append_images=[blank])
    with cache_allowed(False):
        yield table


def test_a_column_of_paths_gives_the_files_texts(table, tmp_path):
    assert table("file,label", "docs\\a.txt,letter", "docs/b.png,photo", "docs/c.pdf,scan") == [
        *[("Dear sir", "letter"), ("page 1", "photo"), ("page 1", "scan"), ("page 2", "scan")]
    ]
    assert table("text,label", "1234,post", data_dir=str(tmp_path / "docs")) == [("No ending", "post")]


def test_the_pages_of_a_file_share_a_fold(table):
    rows = ("file,label", "docs/a.txt,letter", "docs/1234,letter", "docs/c.pdf,scan")
    assert [{label for _, label in table(*rows, folds={"count": 2, "take": [at]})} for at in (0, 1)] == [
        {"scan"},
        {"letter"},
    ]


def test_texts_stay_texts(table):
    assert table("text,label", "see a.pdf,x", "hello,y", "good day,y")[0] == ("see a.pdf", "x")
    assert table("text,label", "docs/a.txt,x", paths=False) == [("docs/a.txt", "x")]


@pytest.mark.parametrize(
    ("name", "message"), [("gone.pdf", "there is no file.*data_dir"), ("docs/blank.txt", "no text")]
)
def test_a_file_that_gives_no_text_is_named_with_its_row(table, name, message):
    with pytest.raises(InputError, match=f"table.csv:3: {message}"):
        table("text,label", "docs/a.txt,x", f"{name},y")


def test_a_model_trains_and_runs_with_its_word_vectors_dropped(tiny_text_config, tmp_path):
    options = ["Train.dataset.transforms.WordVectors=", "Architecture.Head.learned_words=true", "Eval="]
    train(tiny_text_config("cls/ggnn_am_mr", tmp_path, *options))
    options.append(f"Global.checkpoints={tmp_path}/latest")
    experiment = Experiment(tiny_text_config("cls/ggnn_am_mr", tmp_path, *options), overrides=options)
    assert "vector_dim" not in experiment.resources
    assert len(experiment.predictor()(experiment.train_set.examples[0]).probabilities) == 2
