import errno
import io
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ppkie import Extractor
from ppkie.cli import main
from ppkie.data.imaug.pixels import ScaledImage
from ppkie.reading import cache
from ppkie.reading.files import document_pages
from ppkie.reading.ocr.engine import Ocr
from ppkie.reading.ocr.models import ocr_model_file
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Box, Page
from ppkie.utils.private import prune
from tests.reading.pdfs import pdf, text
from tests.reading.test_mail import mail
from tests.reading.test_page_reader import XML, carrying

DAY = 24 * 3600


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """That of the readings. The working folder is empty."""
    monkeypatch.setenv("PPKIE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "cache" / "ocr"


@pytest.fixture
def seen(monkeypatch):
    """What OCR read, which is replaced: a page reads as its grey."""
    greys = []

    def read(_, page):
        greys.append(str(page.image[0, 0, 0]))
        return replace(page, boxes=[Box.from_bounds(greys[-1], 0, 0, 9, 9)], width=40, height=40, turn=0, unread=0.25)

    monkeypatch.setattr(Ocr, "__init__", lambda *_: None)
    monkeypatch.setattr(Ocr, "__call__", read)
    return greys


def grey(*shades, form="BMP"):
    first, *rest = (Image.new("L", (40, 40), shade) for shade in shades)
    first.save(file := io.BytesIO(), form, **({"save_all": True, "append_images": rest} if rest else {}))
    return file.getvalue()


def saved(content, name="a.bmp"):
    Path(name).write_bytes(content)
    return Path(name)


def texts(source, reader=None, **settings):
    return [text for page in (reader or PageReader(cached=True, **settings)).pages(source) for text in page.texts]


def aged(file, days):
    os.utime(file, (time.time() - days * DAY,) * 2)
    return file


def test_a_later_process_prints_the_same_for_renamed_files_and_imports_no_ocr(capsys):
    invoice = carrying(invoice=XML.encode())
    saved(invoice, "a.pdf")
    shutil.copy(Path(__file__).parents[2] / "doc" / "images" / "receipt.jpg", "a.jpg")
    assert main(["extract", ".", "--workers=1"]) == 0
    Path("a.jpg").rename("b.jpg")
    saved(bytes(mail(("other name.pdf", invoice))), "c.eml")
    capsys.readouterr()
    assert main(["extract", ".", "--no-cache"]) == 0
    script = "import sys, ppkie; ppkie.main(['extract', '.']); sys.exit('ppkie.reading.ocr.engine' in sys.modules)"
    later = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True)
    assert later.stdout == capsys.readouterr().out
    assert "other name.pdf" in json.loads(later.stdout.splitlines()[3])["e_invoice"]["source"]


def test_python_keeps_nothing_unless_it_is_asked_to(seen, folder):
    file = saved(grey(7))
    fresh = Extractor()(file)
    assert not folder.exists()
    assert [Extractor(cache=True)(file).to_dict() for _ in range(2)] == [fresh.to_dict()] * 2
    assert seen == ["7", "7"]


@pytest.mark.parametrize(
    "command", [["extract", "."], ["eval", ".", "--values=v.csv"], ["check-data", ".", "--values=v.csv"]]
)
def test_no_cache_neither_writes_nor_reads(seen, folder, command):
    saved(grey(7))
    saved(b"file,invoice_number\na.bmp,7\n", "v.csv")
    assert main([*command, "--no-cache"]) == 0 and not folder.exists()
    assert main(command) == main(command) == 0 and len(seen) == 2
    assert main([*command, "--no-cache"]) == 0 and len(seen) == 3


def test_a_hit_has_the_pixels_of_an_upload_or_an_array(seen):
    for source in (document_pages(grey(7), "upload")[0], Page(image=np.full((40, 40, 3), 8, np.uint8))):
        fresh, kept = (PageReader(cached=True)(source) for _ in range(2))
        assert np.array_equal(fresh.image, kept.image) and (kept.width, kept.turn, kept.unread) == (40, 0, 0.25)
    assert seen == ["7", "8"]


def test_other_settings_have_other_readings(seen, tmp_path, monkeypatch):
    file = saved(pdf(text("ab", 40, 340)), "a.pdf")
    assert (texts(file), texts(file, pdf_text="never")) == (["ab"], ["255"])
    for part in ("det", "rec"):
        shutil.copy(ocr_model_file(part), tmp_path)
    for count, dictionary in enumerate(("a", "b"), 2):
        (tmp_path / "keys.txt").write_text(dictionary)
        texts(file, pdf_text="never", ocr_model_dir=tmp_path)
        assert len(seen) == count
    for count, change in enumerate([("_PIPELINE", 0), ("installed_fonts", lambda: ["new.ttf"])], 4):
        monkeypatch.setattr(cache, *change)
        texts(file, pdf_text="never")
        assert len(seen) == count


def test_a_file_that_changes_is_read_again_though_its_size_and_time_stay(seen):
    reader, scale = PageReader(cached=True), ScaledImage()
    for shade in (1, 2, 1, 2):
        os.utime(file := saved(grey(shade)), (0, 0))
        (page,) = reader.pages(file)
        scale(sample := {"example": page})
        assert page.texts == [str(shade)] == [str(sample["image"][0, 0, 0])]
    assert seen == ["1", "2"]


def test_a_file_that_changes_between_its_pages(seen):
    reader = PageReader(cached=True)
    assert texts(saved(grey(1, 2, form="TIFF")), reader) == ["1", "2"]
    pages = reader.pages("a.bmp")
    next(pages)
    aged(saved(grey(3, 4, form="TIFF")), 1)
    assert next(pages).texts == ["4"]


def test_a_file_that_changes_after_it_was_hashed_is_not_kept(seen, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(cache, "_load", lambda *_: aged(saved(grey(2)), 1) and None)
        assert texts(saved(grey(1))) == ["2"]
    assert texts(saved(grey(1))) == ["1"]


def test_a_file_is_hashed_once_for_all_its_pages(seen, monkeypatch):
    hashed, checksum = [], cache.checksum
    monkeypatch.setattr(cache, "checksum", lambda *files, **salt: hashed.append(files[0]) or checksum(*files, **salt))
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("b.tif", grey(4, 5, 6, form="TIFF"))
    cache._bytes_digest.cache_clear()
    reader = PageReader(cached=True)
    assert texts(saved(grey(1, 2, 3, form="TIFF"), "a.tif"), reader) + texts("a.zip", reader) == list("123456")
    assert [file.name for file in hashed if file.suffix != ".onnx"] == ["a.tif"]
    assert cache._bytes_digest.cache_info().misses == 1


@pytest.mark.parametrize("damage", [lambda _: b"", lambda _: b"\xff", lambda data: data.replace(b'"7"', b'"8"')])
def test_a_damaged_entry_is_replaced(seen, folder, damage):
    texts(file := saved(grey(7)))
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert texts(file) == texts(file) == ["7"] and len(seen) == 2


@pytest.mark.parametrize("trouble", ["unwritable", "full", "no home"])
def test_a_cache_that_fails_costs_only_time(seen, folder, monkeypatch, trouble):
    def fail(*_):
        raise OSError(errno.ENOSPC, "full") if trouble == "full" else RuntimeError("no home")

    if trouble == "unwritable":
        folder.parent.touch()
    elif trouble == "full":
        monkeypatch.setattr(Path, "write_text", fail)
    else:
        monkeypatch.delenv("PPKIE_CACHE")
        monkeypatch.setattr(Path, "home", fail)
    assert texts(saved(grey(7))) == ["7"] and not list(folder.glob("*"))


def test_age_counts_from_the_last_use_and_only_entries_are_removed(seen, folder):
    texts(file := saved(grey(7)))
    (entry,) = folder.iterdir()
    (folder / "0123456789ab").mkdir()
    earlier, users = folder / "0123456789ab" / f"{'a' * 64}12.json", folder / "notes.json"
    for each in (earlier, users):
        aged(saved(b"{}", each), 31)
    aged(entry, 29)
    texts(file)
    assert len(seen) == 1 and time.time() - entry.stat().st_mtime < DAY
    assert not earlier.exists() and users.exists()
    aged(entry, 31)
    texts(file)
    assert len(seen) == 2


def test_the_oldest_go_first(folder):
    folder.mkdir(parents=True)
    entries = [aged(saved(b"{}", folder / f"{days:064}.json"), days) for days in (2, 3, 1)]
    prune(folder, 2 * 4096)
    assert [entry.exists() for entry in entries] == [True, False, True]


def test_a_long_run_keeps_to_the_size(seen, folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 4 * 4096)
    texts(saved(grey(*range(10), form="TIFF")))
    assert len(seen) == 10 and len(list(folder.iterdir())) == 4
