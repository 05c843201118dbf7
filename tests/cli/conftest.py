from dataclasses import replace

import pytest
from PIL import Image

from ppkie.cli import main
from ppkie.reading.cache import cache_allowed
from ppkie.reading.ocr.engine import Ocr
from ppkie.structures import Box


@pytest.fixture
def ppkie(capsys):
    """Runs a command, checks its exit status, and gives what it printed."""

    def ppkie(*arguments, status=0):
        capsys.readouterr()
        got = main(list(map(str, arguments)))
        printed = capsys.readouterr()
        assert got == status, printed.err
        return printed

    return ppkie


@pytest.fixture
def pages_read(monkeypatch):
    """The pages that were given to OCR, which is replaced: a page reads as a receipt whose total is its grey."""
    seen = []

    def read(_, page):
        seen.append((page.source, page.number))
        total = f"{page.image[0, 0, 0]}.50"
        lines = [("CORNER SHOP", ""), ("Date", "2024-03-14"), ("Tea", total), ("TOTAL", f"£{total}"), ("Thank you", "")]
        boxes = [
            Box.from_bounds(text, left, 10 + 30 * line, left + 9 * len(text), 30 + 30 * line)
            for line, texts in enumerate(lines)
            for left, text in zip((10, 130), texts, strict=True)
            if text
        ]
        return replace(page, boxes=boxes, width=240, height=170)

    monkeypatch.setattr(Ocr, "__init__", lambda *_: None)
    monkeypatch.setattr(Ocr, "__call__", read)
    with cache_allowed(False):
        yield seen


@pytest.fixture
def greys(tmp_path, monkeypatch, pages_read):
    """The working folder, with scans/a.png and scans/b.png."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scans").mkdir()
    for name, grey in (("a", 201), ("b", 202)):
        Image.new("L", (240, 170), grey).save(tmp_path / "scans" / f"{name}.png")
    return tmp_path
