import base64
import io
import re

from PIL import Image

from ppkie.engine.report import write_report
from ppkie.structures import Box, Page


def page_of(labels, source="a.jpg", text="12.50"):
    boxes = [Box.from_bounds(text, 0, 30 * row, 100, 30 * row + 24, label) for row, label in enumerate(labels)]
    return Page(boxes, source=source)


def report(tmp_path, pages, predicted, scores=None):
    write_report(tmp_path / "report.html", pages, predicted, scores or {})
    return (tmp_path / "report.html").read_text(encoding="utf-8")


def table(markup, kind):
    body = re.search(rf'<table class="{kind}">.*?<tbody>(.*?)</tbody>', markup, re.DOTALL)[1]
    return [re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row) for row in body.strip().splitlines()]


def test_the_tables_count_labelled_boxes(tmp_path):
    page = page_of(["tax", "total", "total", "total", None])
    markup = report(tmp_path, [page], [["tax", "tax", "total", "total", "tip"]], {"hmean": 0.73333})
    assert "<dt>hmean</dt><dd>0.7333</dd>" in markup
    assert table(markup, "numbers") == [
        ["tax", "0.500", "1.000", "0.667", "1"],
        ["total", "1.000", "0.667", "0.800", "3"],
    ]
    assert table(markup, "matrix") == [["tax", "1", ""], ["total", "1", "2"]]
    assert table(markup, "mistakes") == [["1", "12.50", "total", "tax"]]


def test_the_ten_worst_pages_are_embedded(tmp_path):
    pages = [page_of(["a"] * 12, f"page{wrong}") for wrong in range(13)]
    markup = report(tmp_path, pages, [["b"] * wrong + ["a"] * (12 - wrong) for wrong in range(13)])
    assert re.findall(r"<h3>page(\d+)", markup) == [str(wrong) for wrong in range(12, 2, -1)]
    sources = re.findall(r'(?:src|href)="([^"]*)"', markup)
    pictures = [base64.b64decode(source.removeprefix("data:image/jpeg;base64,")) for source in sources]
    assert [Image.open(io.BytesIO(picture)).format for picture in pictures] == ["JPEG"] * 10


def test_users_text_is_escaped(tmp_path):
    tag = "<script>"
    markup = report(tmp_path, [page_of([tag], tag, tag)], [[tag + "2"]], {tag: 1.0})
    assert tag not in markup
    assert table(markup, "mistakes") == [["0", "&lt;script&gt;", "&lt;script&gt;", "&lt;script&gt;2"]]


def test_no_mistakes_and_no_pages(tmp_path):
    assert "No page has a mistake" in report(tmp_path, [page_of(["a"])], [["a"]])
    assert "Labelled boxes: 0" in report(tmp_path, [], [])
