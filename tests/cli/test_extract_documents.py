"""`ppkie extract --by document` with each output, and resuming it."""

import csv
import json
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from ppkie import Document, Extractor, Record
from ppkie.cli import extract_run
from ppkie.utils.shipped import SHIPPED_MODEL

BY_DOCUMENT = ["extract", "scans", "--by", "document"]


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def rows(name):
    return list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))


@pytest.fixture
def folder(greys):
    """Two images, a TIFF of two pages, a file that is no image, and one that is no document."""
    Image.new("L", (240, 170), 203).save("scans/c.tif", save_all=True, append_images=[Image.new("L", (240, 170), 204)])
    Path("scans/d.jpg").write_text("no image")
    Path("scans/notes.docx").write_text("notes")


def test_every_output_has_the_documents_of_the_python_api(ppkie, folder):
    records = (Record.from_dict(record.to_dict()) for record in Extractor().extract("scans"))
    expected = [document.to_dict() for document in Extractor().documents_of(records)]
    printed = ppkie(
        *BY_DOCUMENT, "--csv=d.csv", "--items-csv=i.csv", "--pairs-csv=p.csv", "--xlsx=d.xlsx", "--draw=drawn", status=1
    )
    assert lines(printed.out) == expected and "error" in expected[-1]
    assert "1 input failed" in printed.err and "1 file was left out: 1 .docx" in printed.err

    documents = [Document.from_dict(each) for each in expected]
    totals = [document.value("total") for document in documents]
    assert float(totals[0]) == 201.5
    assert [row["total"] for row in rows("d.csv")] == [str(total or "") for total in totals]
    heading, *sheet = openpyxl.load_workbook("d.xlsx")["documents"].values
    assert [row[heading.index("total")] for row in sheet] == totals
    assert len(rows("i.csv")) == sum(len(document.items) for document in documents)
    assert [row["key"] for row in rows("p.csv")] == [pair.key.text for each in documents for pair in each.pairs]
    assert {file.name for file in Path("drawn").iterdir()} == {f"{stem}_kie.jpg" for stem in ("a", "b", "c", "c_page2")}


@pytest.fixture
def twice(greys):
    """One purchase on two pages, which read alike."""
    page = Image.new("L", (240, 170), 203)
    page.save("twice.tif", save_all=True, append_images=[page])
    assert [document.pages for document in Extractor().documents("twice.tif")] == [[1, 2]]


@pytest.mark.parametrize(
    ("by", "json_lines", "table_rows"), [([], 2, 1), (["--by=page"], 2, 2), (["--by=document"], 1, 1)]
)
def test_tables_go_by_document_and_json_lines_by_page_unless_by_sets_both(ppkie, twice, by, json_lines, table_rows):
    call = ["extract", "twice.tif", *by, "--csv=d.csv", "--items-csv=i.csv", "--xlsx=d.xlsx"]
    printed = ppkie(*call).out
    assert len(lines(printed)) == json_lines and len(rows("d.csv")) == table_rows
    assert ("pages" in rows("i.csv")[0]) == (table_rows == 1)
    assert openpyxl.load_workbook("d.xlsx").active.max_row == 1 + table_rows
    summary = ppkie(*call, "--output=r.jsonl", "--summary").out
    assert Path("r.jsonl").read_text("utf-8") == printed
    assert sum(line.startswith("twice.tif") for line in summary.splitlines()) == table_rows
    assert not ppkie("extract", "twice.tif", *by, "--output=o.csv").out and rows("o.csv") == rows("d.csv")


def test_pairs_and_drawings_stay_by_page_beside_a_table(ppkie, twice):
    def written(*options):
        ppkie("extract", "twice.tif", "--csv=d.csv", "--pairs-csv=p.csv", "--draw=drawn", *options)
        return rows("p.csv"), [file.read_bytes() for file in sorted(Path("drawn").iterdir())]

    assert written() == written("--by=page") != written("--by=document")


def test_the_summary_lists_documents_and_ends_with_those_to_look_at(ppkie, folder):
    listed, closing = ppkie(*BY_DOCUMENT, "--summary", status=1).out.split("These need a look:")
    assert "201.50" in listed.splitlines()[0] and "d.jpg" in closing
    assert closing.endswith("1 input failed\n")


def test_documents_are_shown_before_the_run_ends(ppkie, greys, pages_read, monkeypatch):
    for grey in range(20):
        Image.new("L", (240, 170), 210 + grey).save(f"scans/c{grey}.png")
    read_by_then = []
    monkeypatch.setattr(extract_run, "json_line", lambda _: read_by_then.append(len(pages_read)))
    ppkie(*BY_DOCUMENT)
    assert read_by_then[0] < 12 < read_by_then[-1]


@pytest.mark.parametrize("output", ["--output=d.jsonl", "--csv=d.csv"])
def test_a_finished_run_resumes_with_what_is_new_and_sees_repeats_of_what_is_old(ppkie, greys, pages_read, output):
    ppkie(*BY_DOCUMENT, output)
    shutil.copy("scans/a.png", "scans/c.png")
    pages_read.clear()
    ppkie(*BY_DOCUMENT, output, "--resume")
    assert pages_read == [("scans/c.png", 1)]
    file = Path(output.partition("=")[2])
    resumed = file.read_text("utf-8")
    ppkie(*BY_DOCUMENT, output)
    assert file.read_text("utf-8") == resumed and "duplicate" in resumed.splitlines()[-1]


def test_a_finished_run_gives_further_outputs_with_no_page_read_again(ppkie, greys, pages_read):
    ppkie(*BY_DOCUMENT, "--xlsx=d.xlsx")
    ppkie("extract", "scans", "--xlsx=d.xlsx", "--output=r.jsonl", "--draw=drawn", "--resume")
    assert len(pages_read) == len(list(Path("drawn").iterdir())) == 2
    assert [len(record["boxes"]) for record in lines(Path("r.jsonl").read_text("utf-8"))] == [8, 8]


def test_without_the_cache_a_finished_run_of_documents_is_read_again(ppkie, greys, pages_read, monkeypatch):
    ppkie(*BY_DOCUMENT, "--output=d.jsonl")
    monkeypatch.setenv("PPKIE_CACHE", "another")
    assert "read again" in ppkie(*BY_DOCUMENT, "--output=d.jsonl", "--resume").err
    assert len(pages_read) == 4 and len(lines(Path("d.jsonl").read_text("utf-8"))) == 2


def test_an_interrupted_run_resumes_inside_a_file(ppkie, folder, pages_read, monkeypatch):
    expected, records = ppkie(*BY_DOCUMENT, status=1).out, Extractor.results

    def interrupted(extractor, jobs):
        yield from records(extractor, jobs[:3])
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Extractor, "results", interrupted)
        ppkie(*BY_DOCUMENT, "--output=d.jsonl", status=130)
    pages_read.clear()
    ppkie(*BY_DOCUMENT, "--output=d.jsonl", "--resume", status=1)
    assert pages_read == [("scans/c.tif", 2)] and Path("d.jsonl").read_text("utf-8") == expected


@pytest.mark.parametrize("by", ["page", "document"])
@pytest.mark.parametrize("setting", ["--locale=de_DE", "--pdf-text=never", "--data-dir=scans"])
def test_another_setting_cannot_resume_a_finished_run(ppkie, greys, by, setting):
    call = ["extract", "scans", "--by", by, "--output=r.jsonl"]
    ppkie(*call)
    assert f"another {setting.partition('=')[0]}" in ppkie(*call, "--resume", setting, status=2).err
    assert sorted(file.name for file in Path().iterdir()) == ["r.jsonl", "scans"]


def test_accept_above_decides_the_status_even_of_what_was_read_before(ppkie, greys):
    for threshold, status in (("0", "accepted"), ("100%", "review")):
        ppkie("extract", "scans", "--csv=d.csv", "--resume", f"--accept-above={threshold}")
        assert [row["status"] for row in rows("d.csv")] == [status] * 2
    assert "--by document" in ppkie("extract", "scans", "--accept-above=0.9", status=2).err
    ppkie("extract", "scans", "--accept-above=0.9", "--by=page", "--csv=d.csv", status=2)
    assert "2 accepted" in ppkie("extract", "scans", "--accept-above=0", "--summary").out
    for wrong in ("90", "nan"):
        with pytest.raises(SystemExit):
            ppkie(*BY_DOCUMENT, f"--accept-above={wrong}")


def test_a_shipped_model_goes_by_its_name_unless_a_folder_has_it(ppkie, greys):
    name = SHIPPED_MODEL.name
    assert ppkie("extract", "scans", "--model", name).out == ppkie("extract", "scans").out
    assert f"did you mean '{name}'" in ppkie("extract", "scans", "--model", name[:-1], status=2).err
    Path(name).mkdir()
    assert "not an exported model" in ppkie("extract", "scans", "--model", name, status=2).err


def test_drafts_for_classes_of_ones_own_have_none(ppkie, greys):
    ppkie(*BY_DOCUMENT, "--no-classes", "--ppocrlabel=scans/Label.txt", "--label-studio=tasks.json")
    boxes = json.loads(Path("scans/Label.txt").read_text("utf-8").splitlines()[0].split("\t")[1])
    assert [box["key_cls"] for box in boxes] == ["None"] * 8
    assert all("_value" not in Path(name).read_text("utf-8") for name in ("tasks.json", "tasks.xml"))


def test_a_pattern_that_the_shell_left_alone_is_expanded(ppkie, folder):
    assert [each["source"] for each in lines(ppkie("extract", "scans/*.png").out)] == ["scans/a.png", "scans/b.png"]
