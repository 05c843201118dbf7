"""`--resume` knows a file by its content."""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from ppkie import Extractor
from ppkie.cli import extract_journal, extract_run
from ppkie.data.readers import read_labels

OUTPUTS = pytest.mark.parametrize("output", ["--output=r.jsonl", "--csv=r.csv"])


def scan(name, grey):
    """All have one size and one date."""
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("L", (240, 170), grey).save(name)
    os.utime(name, (1e9, 1e9))


def written(output):
    return Path(output.partition("=")[2]).read_text("utf-8")


@contextmanager
def interrupted(monkeypatch):
    """As the run is about to write its outputs."""

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(extract_run, "write_files", interrupt)
        yield


@OUTPUTS
@pytest.mark.parametrize("finishes", [True, False])
def test_a_folder_that_changes_gives_what_a_new_run_would(ppkie, greys, pages_read, monkeypatch, output, finishes):
    for grey, name in enumerate(("gone", "moved", "replaced", "swap1", "swap2"), 210):
        scan(f"scans/{name}.bmp", grey)
    if finishes:
        ppkie("extract", "scans", output)
    else:
        with interrupted(monkeypatch):
            ppkie("extract", "scans", output, status=130)
    Path("scans/gone.bmp").unlink()
    Path("scans/old").mkdir()
    Path("scans/moved.bmp").rename("scans/old/renamed.bmp")
    for name, grey in (("replaced", 220), ("swap1", 214), ("swap2", 213)):
        scan(f"scans/{name}.bmp", grey)
    pages_read.clear()
    ppkie("extract", "scans", output, "--resume")
    ppkie("extract", greys / "scans", output, "--resume")
    ppkie("extract", "scans", output, "--resume")
    assert pages_read == [("scans/replaced.bmp", 1)]
    resumed = written(output)
    assert "220.50" in resumed and "renamed.bmp" in resumed and "gone" not in resumed
    ppkie("extract", "scans", output)
    assert written(output) == resumed


def test_a_file_that_is_replaced_during_a_run_lends_its_values_to_no_other(ppkie, greys, monkeypatch):
    records = Extractor.results

    def after_a_swap(extractor, jobs):
        shutil.move("scans/a.png", "a.png")
        scan("scans/a.png", 230)
        return records(extractor, jobs)

    with monkeypatch.context() as patch:
        patch.setattr(Extractor, "results", after_a_swap)
        ppkie("extract", "scans", "--csv=r.csv")
    shutil.move("a.png", "scans/a.png")
    ppkie("extract", "scans", "--csv=r.csv", "--resume")
    assert "201.50" in written("=r.csv") and "230.50" not in written("=r.csv")


def test_a_drawing_follows_its_file(ppkie, greys):
    call = ["extract", "scans", "--output=r.jsonl", "--draw=drawn", "--resume"]
    ppkie(*call)
    before = Path("drawn/a_kie.jpg").read_bytes()
    Path("scans/b.png").replace("scans/a.png")
    ppkie(*call)
    assert Path("drawn/a_kie.jpg").read_bytes() != before


def test_a_label_files_page_is_known_by_its_boxes(ppkie, greys):
    ppkie("extract", "scans", "--ppocrlabel=scans/Label.txt")
    call = ["extract", "scans/Label.txt", "--output=r.jsonl", "--resume"]
    ppkie(*call)
    labels = Path("scans/Label.txt")
    labels.write_text(labels.read_text("utf-8").replace("201.50", "207.50"), "utf-8")
    assert "1 of 2 pages" in ppkie(*call).err
    assert [page.texts for page in read_labels("r.jsonl")] == [page.texts for page in read_labels(labels)]


def test_a_correction_in_the_json_lines_stays_with_its_page(ppkie, greys, pages_read):
    pages = [Image.new("L", (240, 170), grey) for grey in (203, 204)]
    pages[0].save("c.tif", save_all=True, append_images=pages[1:])
    ppkie("extract", "c.tif", "--output=r.jsonl")
    Path("r.jsonl").write_text(written("=r.jsonl").splitlines(keepends=True)[1].replace("CORNER", "MINE"), "utf-8")
    Path("c.tif").rename("d.tif")
    pages_read.clear()
    ppkie("extract", "d.tif", "--output=r.jsonl", "--resume")
    assert pages_read == [("d.tif", 1)]
    assert ["MINE" in line for line in written("=r.jsonl").splitlines()] == [False, True]


@OUTPUTS
def test_without_the_cache_nothing_is_taken_on_trust(ppkie, greys, monkeypatch, output):
    ppkie("extract", "scans", output)
    scan("scans/a.png", 230)
    monkeypatch.setenv("PPKIE_CACHE", "another")
    assert "read again" in ppkie("extract", "scans", output, "--resume").err and "230.50" in written(output)


@OUTPUTS
@pytest.mark.parametrize("finishes", [True, False])
def test_another_versions_records_are_read_again(ppkie, greys, pages_read, monkeypatch, output, finishes):
    with monkeypatch.context() as patch:
        patch.setattr(extract_journal, "__version__", "0.0.1")
        if finishes:
            ppkie("extract", "scans", output, "--locale=de_DE")
        else:
            with interrupted(monkeypatch):
                ppkie("extract", "scans", output, "--locale=de_DE", status=130)
    assert "not from this version" in ppkie("extract", "scans", output, "--resume").err and len(pages_read) == 4


def test_a_journal_that_knows_files_by_name_is_dropped(ppkie, greys):
    stale = json.loads(ppkie("extract", "scans/b.png").out) | {"source": "scans/a.png"}
    Path("r.csv.partial").write_text(f'{{"model or backend": "1"}}\n{json.dumps([1, stale])}\n')
    ppkie("extract", "scans", "--csv=r.csv", "--resume")
    assert "201.50" in written("=r.csv") and sorted(map(str, Path().iterdir())) == ["r.csv", "scans"]


def test_resuming_with_a_mistyped_path_loses_nothing(ppkie, greys, pages_read, monkeypatch):
    with interrupted(monkeypatch):
        ppkie("extract", "scans", "--csv=r.csv", status=130)
    ppkie("extract", "scnas", "--csv=r.csv", "--resume", status=1)
    ppkie("extract", "scans", "--csv=r.csv", "--resume")
    assert len(pages_read) == 2 and "202.50" in written("=r.csv")
