"""`ppkie extract` with a history, found fields, a statement, a period and filed copies."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest

from ppkie.cli import review
from tests.cli.months import write_months
from tests.cli.test_extract_documents import lines, rows
from tests.review.folders import catch_up, change

TUTORIAL = Path(__file__).parents[2] / "doc" / "closing_a_month.md"


@pytest.fixture
def months(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_months()


def sheet_rows(name):
    heading, *others = openpyxl.load_workbook(name)["documents"].values
    return [dict(zip(heading, row, strict=True)) for row in others]


def filed():
    return sorted(path.name for path in Path("filed").iterdir())


def test_the_tutorial_as_it_stands(ppkie, months, monkeypatch):
    def check_as_a_person(session, _):
        change(catch_up(session), "a.pdf", "set", name="merchant_name", typed="Harbour View")
        change(session, "a.pdf", "set", name="category", typed="travel")
        change(session, "a.pdf", "confirm")
        change(session, "b.pdf", "confirm")
        return 0

    monkeypatch.setattr(review, "_serve", check_as_a_person)
    blocks = re.findall(r"```(\w+)\n(.*?)```", TUTORIAL.read_text("utf-8"), re.DOTALL)
    for command in (code.replace("\\\n", "") for language, code in blocks if language == "sh"):
        printed = ppkie(*shlex.split(command)[1:])
    assert "1 from a known seller" in printed.err
    assert [(row["total"], row["payment_line"]) for row in sheet_rows("march.xlsx")] == [(120, 3), (48, 5)]
    assert [row["text"] for row in rows("march-missing.csv")] == ["CITY PARKING"]
    assert [row["text"] for row in rows("april-missing.csv")] == ["RENT"]
    [april] = sheet_rows("april.xlsx")
    assert (april["merchant_name"], april["category"], april["payment_amount"]) == ("Harbour View", "travel", 240)
    assert ("GBP", "travel", 240, 40) in [row[:4] for row in openpyxl.load_workbook("april.xlsx")["sums"].values]
    expected = ["2024-03-04 Harbour View 120.00", "2024-03-31 INKWELL PRINTING LTD 48.00"]
    assert filed() == (expected := [f"{name}.pdf" for name in (*expected, "2024-04-10 Harbour View 240.00")])

    Path("april.xlsx").unlink()
    section = TUTORIAL.with_name("python.md").read_text("utf-8").partition("## Closing a month")[2]
    exec(re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], names := {})
    assert sheet_rows("april.xlsx") == [april] and filed() == expected
    assert [each.text for each in names["missing"]] == [row["text"] for row in rows("april-missing.csv")]


def test_repeats_and_payments_are_worked_out_before_the_period_is_cut(ppkie, months):
    Path("april/e.pdf").write_text("no PDF")
    call = ["extract", "march", "april", "--statement=bank.csv", "--unmatched=u.csv", "--from=2024-04", "--csv=d.csv"]
    printed = ppkie(*call, "--file-into=filed", "--draw=drawn", status=1)
    paid, failed = lines(printed.out)
    assert (paid["payment"]["line"], failed["source"]) == (6, "april/e.pdf") and paid["taxes"]
    assert [row["payment_amount"] for row in rows("d.csv")] == ["240.00", ""]
    assert [row["text"] for row in rows("u.csv")] == ["RENT"]
    assert "statement: 1 paid, 0 in doubt; payments with no document: 1" in printed.err
    assert "period from 2024-04-01: 1 kept; 3 left out" in printed.err
    assert len(filed()) == len(list(Path("drawn").iterdir())) == 1


def test_an_export_is_the_next_months_history(ppkie, months):
    ppkie("extract", "march", "--csv=march.csv")
    printed = ppkie("extract", "april", "--history=march.csv", "--summary").out
    assert printed.endswith("history: 2 earlier; 2 from a known seller, 1 repeated, 0 with a new IBAN\n")


def test_a_late_invoice_is_named_and_a_history_does_not_compete_with_its_own_files(ppkie, months):
    ppkie("extract", "march/a.pdf", "--by=document", "--output=early.jsonl")
    call = ["extract", "march", "--history=early.jsonl", "--statement=bank.csv"]
    assert [each["payment"]["line"] for each in lines(ppkie(*call).out)] == [3, 5]
    assert "though not in the history: march/b.pdf\n" in ppkie(*call, "--from=2024-04").err


def test_a_repeat_leaves_an_earlier_periods_copy_where_it_is(ppkie, months):
    filing = "--file-into=filed", "--file-name={status}/{invoice_number}"
    ppkie("extract", "march/a.pdf", "--output=march.jsonl", *filing)
    Path("again.pdf").write_bytes(Path("march/a.pdf").read_bytes())
    ppkie("extract", "again.pdf", "--history=march.jsonl", *filing)
    assert sorted(map(str, Path("filed").glob("*/*"))) == ["filed/accepted/H-1014.pdf", "filed/review/H-1014.pdf"]


def test_copies_inside_the_folder_do_not_come_back(ppkie, greys):
    first = ppkie("extract", "scans", "--file-into=scans/0", "--file-name={year}/{total}").out
    assert ppkie("extract", "scans", "--file-into=scans/0", "--file-name={year}/{total}").out == first
    assert ppkie("extract", "scans", "--by=document").out == first and len(lines(first)) == 2
    assert sorted(path.name for path in Path("scans/0/2024").iterdir()) == ["201.50.png", "202.50.png"]


def test_a_found_field_goes_by_page_too_and_a_resumed_run_must_find_the_same(ppkie, greys):
    call = ["extract", "scans", "--output=r.jsonl", "--resume"]
    ppkie(*call, "--find=tea:amount=Tea")
    written = Path("r.jsonl").read_text("utf-8")
    assert [(each["page"], each["fields"]["tea"]["value"]) for each in lines(written)] == [(1, "201.50"), (1, "202.50")]
    for other in ([], ["--find=tea:amount=Coffee"]):
        assert "another --find" in ppkie(*call, *other, status=2).err
    assert Path("r.jsonl").read_text("utf-8") == written


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--by=page --to=2024", 2, "--to works on documents"),
        ("--unmatched=u.csv", 2, "give --statement"),
        ("--file-name={date}", 2, "give --file-into"),
        ("--from=01/02/2024", 2, "may be 2024-02-01 or 2024-01-02"),
        ("--file-into=filed --file-name={seller}", 2, "unknown 'seller'"),
        ("--file-into=scans", 2, "among their originals"),
        ("--history=all.csv --csv=all.csv", 2, "also an input"),
        ("--statement=bank.csv --unmatched=./bank.csv", 2, "also an input"),
        ("--statement=bank.csv --statement=all.csv", 2, "takes one file"),
        ("--history=march/a.pdf", 1, "no document"),
        ("--history=none.csv", 1, "none.csv"),
        ("--statement=all.csv", 1, "all.csv"),
    ],
)
def test_a_wrong_call_reads_no_page_and_changes_no_file(ppkie, greys, pages_read, options, status, message):
    write_months()
    Path("all.csv").write_text("merchant_name\nCorner Shop\n")
    before = {path: path.is_file() and path.read_bytes() for path in greys.rglob("*")}
    assert message in ppkie("extract", "scans", *options.split(), status=status).err
    assert not pages_read and before == {path: path.is_file() and path.read_bytes() for path in greys.rglob("*")}


@pytest.mark.slow
def test_workers_give_the_same_with_every_option(ppkie, months):
    ppkie("extract", "march", "--by=document", "--output=march.jsonl")
    call = ["extract", "april", "--find=room:identifier=Room", "--history=march.jsonl", "--statement=bank.csv"]
    plain = ppkie(*call).out
    assert [each["fields"]["room"]["value"] for each in lines(plain)] == ["292", "214"]
    assert ppkie(*call, "--workers=1").out == plain
