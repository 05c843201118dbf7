import datetime
import json
import zipfile
from decimal import Decimal

import openpyxl
import pytest
from babel.dates import format_date
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from ppkie.data.readers.values_file import KnownDocument, lines, match_files, read_values
from ppkie.data.readers.values_file.cells import readings_of
from ppkie.data.readers.values_file.number_formats import shown_number
from ppkie.outputs.csv_files import write_csv
from ppkie.outputs.tables import document_tables
from ppkie.outputs.workbook import write_xlsx
from ppkie.structures import Document, Field, Item, Schema
from ppkie.structures.schema import FieldSpec
from ppkie.utils.errors import InputError, TooLargeError, UsageError
from ppkie.utils.limits import Limit

MARCH, JANUARY = datetime.date(2024, 3, 25), datetime.date(2024, 1, 2)
EXPECTED = {
    "a.pdf": {"seller": ("Mill, Sons",), "date": (MARCH,), "gross_amount": (Decimal("1234.50"),), "no": ("00123",)},
    "sub/b.pdf": {"seller": ("Café Zoë",), "date": (JANUARY,), "gross_amount": (Decimal(-1200),)},
}
SPELLINGS = {
    "clean": 'file,seller,date,gross_amount,no\na.pdf,"Mill, Sons",2024-03-25,1234.50,00123\n'
    "sub/b.pdf,Café Zoë,2024-01-02,-1200,\n",
    "german": "\ufeffAusgaben, 2024;;\r\n;;;;\r\nDatei;SELLER;Date;Gross Amount;No.\r\n"
    "a.pdf;Mill, Sons;25.03.2024;1.234,50 €;'00123\r\n\r\nsub\\b.pdf;Café\xa0Zoë;02.01.24;1.200-;n/a\r\n",
    "american": 'Seller\tFile name\tDate\tGross-amount\tNo\nMill, Sons\ta.pdf\t3/25/24 0:00\t$1,234.50\t="00123"\n'
    "Café Zoë\tsub/b.pdf\t1/2/24\t($1,200)\n",
    "stated": "sep=|\nfile|seller|date|gross_amount|no\na.pdf|Mill, Sons|25 March 2024|CHF 1'234.50|00123\n"
    "file|seller|date|gross_amount|no\nsub/b.pdf|Café Zoë|Jan 2, 2024|−1 200|\n",
}


def saved(tmp_path, text, name="values.csv"):
    (tmp_path / name).write_bytes(text.encode())
    return tmp_path / name


def column(tmp_path, cells, name="value", **options):
    rows = "".join(f"{number}.pdf;{cell}\n" for number, cell in enumerate(cells))
    return read_values(saved(tmp_path, f"file;{name}\n{rows}"), **options)


def plain(cells):
    return {name: known.values for name, known in cells.items()}


def values_of(values):
    return {document.file: plain(document.fields) for document in values.documents}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_table_gives_the_same_values_however_it_was_saved(tmp_path, spelling):
    values = read_values(saved(tmp_path, SPELLINGS[spelling]))
    assert values_of(values) == EXPECTED
    types = {name: each.type for name, each in values.columns.items()}
    assert types == {"seller": "text", "date": "date", "gross_amount": "amount", "no": "identifier"}
    assert not values.undecided
    assert not values.notes


def test_a_workbook_keeps_its_types_and_has_items_on_a_second_sheet(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Expenses"], [], ["File", "Seller", "Date", "Gross amount", "No"]):
        book.active.append(row)
    book.active.append(["a.pdf", "Mill, Sons", datetime.datetime(2024, 3, 25), 1234.5, 123])
    book.active["E4"].number_format = "00000"
    book.active.append(["sub/b.pdf", "Café Zoë", "2024-01-02", -1200, None])
    items = book.create_sheet("Line items")
    for row in (["file", "Description", "Amount"], ["A.pdf", "Flour", 0.1 + 0.2], ["c.pdf", "Salt", 1]):
        items.append(row)
    book.save(tmp_path / "values.xlsx")
    values = read_values(tmp_path / "values.xlsx")
    assert values_of(values) == EXPECTED
    assert list(map(plain, values.documents[0].items)) == [{"description": ("Flour",), "amount": (Decimal("0.3"),)}]
    assert values.documents[1].items is None
    assert values.notes == [
        f"{tmp_path}/values.xlsx[Line items]:3: the row is left out, since no document is named 'c.pdf'"
    ]


@pytest.mark.parametrize(
    ("stored", "number_format", "shown"),
    [
        (18.9981, "0.00", Decimal("19.00")),
        (18.99, "0", Decimal(19)),
        (18.99, "General", Decimal("18.99")),
        (18.99, "@", Decimal("18.99")),
        (1200, "General", Decimal(1200)),
        (100.1 - 100, "General", Decimal("0.1")),
        (123456789012.34, "General", Decimal("123456789012.34")),
        (4006381333931, "General", Decimal(4006381333931)),
        (4111111111111110, "0", "4.11111E+15"),
        (2.675, "0.00", Decimal("2.68")),
        (1.005 * 1000, "0,", Decimal(1)),
        (1.15 * 3, "0.0", Decimal("3.5")),
        (-2.5, "#,##0", Decimal(-3)),
        (-0.001, "0.00", Decimal("0.00")),
        (1.5, "0.0##", Decimal("1.5")),
        (1.23456, "0.0##", Decimal("1.235")),
        (0.19, "0%", Decimal(19)),
        (0.07749, "0.0 %", Decimal("7.7")),
        (19, '0" %"', Decimal(19)),
        (7, r"0\%", Decimal(7)),
        (7, "0_%", Decimal(7)),
        (7, "0.0;0.0%", Decimal("7.0")),
        (12.345, '"No. 0;"0.00" Fr."', Decimal("12.35")),
        (1234.567, r"#,##0.00\ [$€-407]", Decimal("1234.57")),
        (1234.5, r"#\ ##0", Decimal(1235)),
        (-5.126, "0.0;(0.00)", Decimal("-5.13")),
        (-5, "0.00;[Red]0.00", Decimal("-5.00")),
        (-5, "0.00;0.00", Decimal("5.00")),
        (0, '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)', Decimal(0)),
        (0, '0.00;-0.00;"-"', Decimal(0)),
        (5, ";;;", None),
        (1, '"paid";;"open"', "paid"),
        (0.256, "[<1]0.00;0", Decimal("0.26")),
        (2.56, "[<1]0.00;0", Decimal(3)),
        (12345, '0.0,"k"', Decimal(12300)),
        (12345, "0.00E+00", Decimal(12300)),
        (1.25, "# ?/?", Decimal("1.25")),
        (123, "00000", "00123"),
        (42, '"INV-"0000', "INV-0042"),
        (4155550134, r"\(###\)\ ###\-####", "(415) 555-0134"),
    ],
)
def test_a_number_means_what_its_format_shows(stored, number_format, shown):
    assert repr(shown_number(stored, number_format)) == repr(shown)


@given(st.floats() | st.integers(), st.text('0#?.,%;"\\_*[]<=1E+-/@k ', max_size=12))
def test_any_format_gives_a_finite_number_a_text_or_nothing(stored, number_format):
    shown = shown_number(stored, number_format)
    assert shown is None or isinstance(shown, str) or shown.is_finite()


def workbook(tmp_path, rows, formats=(), edits=()):
    """`edits` replace text in the file's XML, for what openpyxl does not write."""
    book = openpyxl.Workbook()
    book.active.title = "May"
    for row in rows:
        book.active.append(row)
    for cell, number_format in formats:
        book.active[cell].number_format = number_format
    book.save(tmp_path / "plain.xlsx")
    with zipfile.ZipFile(tmp_path / "plain.xlsx") as plain_file, zipfile.ZipFile(tmp_path / "v.xlsx", "w") as edited:
        for name in plain_file.namelist():
            xml = plain_file.read(name).decode().replace("<v></v>", "<v/>").replace("<v />", "<v/>")
            for old, new in edits:
                xml = xml.replace(old, new)
            edited.writestr(name, xml)
    return tmp_path / "v.xlsx"


def test_a_workbooks_cells_are_read_as_shown(tmp_path):
    headings = ["file", "tax", "rate", "time", "total", "account"]
    row = ["a.pdf", 18.9981, 19, datetime.datetime(2024, 3, 25, 9, 41, 33), "#NULL!", 4111111111111110]
    values = read_values(workbook(tmp_path, [headings, row], [("B2", "0.00"), ("C2", '0" %"'), ("D2", "hh:mm")]))
    given = {name: cells for name, cells in values_of(values)["a.pdf"].items() if cells}
    assert given == {"tax": (19,), "rate": (19,), "time": (datetime.time(9, 41),)}
    assert any("4.11111E+15" in note for note in values.notes)


@pytest.mark.parametrize(
    ("rows", "edits", "cell"),
    [
        ([["file", "total"], ["a.pdf", "=1+1"]], [], "B2"),
        ([["file", "total"], ["a.pdf", "=1+1"]], [("<v/>", "<v>0</v>")], "B2"),
        ([["file", "total"], ['=B2&".pdf"', 5]], [], "A2"),
        ([["file", '="total"'], ["a.pdf", 5]], [], "B1"),
    ],
    ids=["no result", "a placeholder of 0", "a file's name", "a heading"],
)
def test_a_formula_with_no_stored_result_is_named(tmp_path, rows, edits, cell):
    with pytest.raises(InputError, match=rf"v\.xlsx\[May\]: the formula in {cell} has no stored result: open the"):
        read_values(workbook(tmp_path, rows, edits=edits))


def test_stored_results_are_read_and_formulas_outside_the_rows_need_none(tmp_path):
    rows = [["=TODAY()"], ["file", "total", "tax", "tip"], ["a.pdf", "=1+1", "=1-1", "=T(1)"], [None, "=SUM(B3:B3)"]]
    edits = [("1+1</f><v/>", "1+1</f><v>2</v>"), ("1-1</f><v/>", "1-1</f><v>0</v>"), ('r="D3"', 'r="D3" t="str"')]
    values = read_values(workbook(tmp_path, rows, edits=[*edits, ('fullCalcOnLoad="1"', "")]))
    assert values_of(values) == {"a.pdf": {"total": (2,), "tax": (0,)}}


def test_json_lines_tell_absent_from_not_given_and_keep_remarks(tmp_path):
    first = {"file": "a.pdf", "kind": "receipt", "has_customer": False, "pages": ["main", "back"], "tax": []}
    first |= {"total": ["1.250", 2.5], "items": [["Tea", "1.250", "2", None]], "taxes": [[None, "1.00", "0.19"]]}
    rows = [json.dumps(first), "", json.dumps({"file": "b.pdf", "total": "3.000", "tax": None})]
    one, other = read_values(saved(tmp_path, "\n".join(rows), "truth.jsonl")).documents
    assert one.fields["tax"].is_absent
    assert one.fields["total"].values == (Decimal("1.25"), Decimal("2.5"))
    assert one.extra == {"kind": "receipt", "has_customer": False, "pages": ["main", "back"]}
    assert plain(one.items[0]) == {"description": ("Tea",), "amount": (Decimal("1.25"),), "quantity": (2,)}
    assert plain(one.taxes[0]) == {"net": (1,), "amount": (Decimal("0.19"),)}
    assert (plain(other.fields), other.items) == ({"total": (3,)}, None)


@pytest.mark.parametrize("form", ["jsonl", "csv", "xlsx"])
def test_ppkies_own_confirmed_documents_come_back(tmp_path, form):
    def cells(**values):
        kinds = {Decimal: "amount", datetime.date: "date", str: "text"}
        return {name: Field(str(value), value, 0.9, [0], kinds[type(value)]) for name, value in values.items()}

    specs = {"merchant_name": "text", "date": "date", "total": "amount", "invoice_number": "identifier"}
    schema = Schema("purchase", {name: FieldSpec(kind, required=True) for name, kind in specs.items()})
    fields = [
        {"merchant_name": "=Mill", "date": JANUARY, "total": Decimal("1.250"), "invoice_number": "0012"},
        {"merchant_name": "'t Hoekje", "date": MARCH, "total": Decimal("-5.00"), "invoice_number": "3-4"},
    ]
    items = [Item(cells(description="Tea", amount=Decimal("-5.00")))]
    documents = [
        Document("in/a.pdf", [1, 2, 3, 5], "receipt", "confirmed", 0.9, cells(**fields[0])),
        Document("in/a.pdf", [4], "receipt", "confirmed", 0.9, cells(**fields[1]), items=items),
        Document("in/b.pdf", [1], "receipt", "review", 0.2, cells(total=Decimal(9))),
        Document("in/c.pdf", error="it is cut off"),
        Document("in/a.pdf", error="an attachment is not read"),
    ]
    path, own, items_path = tmp_path / f"own.{form}", document_tables(schema), None
    if form == "jsonl":
        path.write_text("".join(json.dumps(document.to_dict()) + "\n" for document in documents))
    elif form == "xlsx":
        write_xlsx(own, documents, path)
    else:
        write_csv(own.main, documents, path)
        write_csv(own.items, documents, items_path := tmp_path / "items.csv")
    values = read_values(path, items=items_path, schema=schema)
    assert [document.pages for document in values.documents] == [[1, 2, 3, 5], [4]]
    assert [plain(each.fields) for each in values.documents] == [{k: (v,) for k, v in f.items()} for f in fields]
    assert list(map(plain, values.documents[1].items)) == [{"description": ("Tea",), "amount": (-5,)}]
    assert values.notes == ["1 of 3 documents are not confirmed, and are left out"]


def test_a_column_that_shows_no_order_keeps_every_reading(tmp_path):
    values = column(tmp_path, ["01/02/2024", "03/03/2024"])
    assert values.undecided == {"value": ("DMY", "MDY")}
    assert values.documents[0].fields["value"].values == (datetime.date(2024, 2, 1), JANUARY)
    assert values_of(values.under("MDY"))["0.pdf"] == {"value": (JANUARY,)}
    assert not values.under("MDY").undecided
    assert column(tmp_path, ["1.234", "5"], "total").undecided == {"total": (".", ",")}


def test_a_column_that_mixes_orders_is_not_decided_by_its_majority(tmp_path):
    values = column(tmp_path, ["01/02/2024", "25/03/2024", "26/03/2024", "03/25/2024"])
    assert [len(each.fields["value"].values) for each in values.documents] == [2, 1, 1, 1]


def test_one_column_decides_another(tmp_path):
    values = read_values(saved(tmp_path, "file;from;to;net;gross\na.pdf;01/02/24;03/25/24;1.200;1.234,50"))
    expected = {"from": (JANUARY,), "to": (MARCH,), "net": (1200,), "gross": (Decimal("1234.5"),)}
    assert values_of(values) == {"a.pdf": expected}


def test_a_cell_that_fits_no_reading_is_named_and_is_not_absent(tmp_path):
    values = column(tmp_path, ["1.00", "2.00", "about 3 or 4"], "total")
    assert values.documents[2].fields["total"].is_unreadable
    assert not values.documents[2].fields["total"].is_absent
    assert values.notes == [f"{tmp_path}/values.csv:4: 'about 3 or 4' under 'total' is no amount"]
    assert column(tmp_path, ["4.00638E+12"], "order_no").documents[0].fields["order_no"].is_unreadable


@pytest.mark.parametrize(
    ("name", "cells", "kind"),
    [
        ("contract", ["950658-1", "1344601", "TV0180164"], "identifier"),
        ("contract", ["26800107", "45123"], "identifier"),
        ("total", ["1200", "45123"], "amount"),
        ("vat_rate", ["19%", "7%"], "number"),
        ("paid", ["12,50", "3"], "amount"),
        ("client", ["Studio 54", "Mill Lane 2"], "text"),
        ("at", ["14:05", "9:30"], "time"),
        ("phone", ["030 123456"], "phone"),
    ],
)
def test_types_are_proposed(tmp_path, name, cells, kind):
    assert column(tmp_path, cells, name).columns[name].type == kind


def test_a_type_comes_from_the_caller_and_then_from_the_schema(tmp_path):
    schema = Schema(fields={"Lot Size": FieldSpec("identifier")})
    assert values_of(column(tmp_path, ["1.50"], "lot size", schema=schema)) == {"0.pdf": {"Lot Size": ("1.50",)}}
    given_type = column(tmp_path, ["1.50"], "lot size", schema=schema, types={"LOT SIZE": "number"})
    assert given_type.columns["Lot Size"].type == "number"
    with pytest.raises(UsageError, match="did you mean 'total'"):
        column(tmp_path, ["1"], "total", types={"totl": "amount"})


LOCALES = st.sampled_from(["en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "nl_NL", "sv_SE", "pt_BR"])


# Babel misgroups a thousand million euros in de_CH, as 1000000'000.00, which is rightly refused.
@given(st.decimals("-999999999.99", "999999999.99", places=2), LOCALES, st.sampled_from(["EUR", "USD", "CHF"]))
def test_an_amount_as_any_locale_writes_it_has_one_reading(amount, locale, currency):
    assert set(readings_of(format_currency(amount, currency, locale=locale), "amount").values()) == {amount}


@given(st.dates(datetime.date(1990, 1, 1), datetime.date(2060, 1, 1)), LOCALES, st.sampled_from(["short", "long"]))
def test_a_date_as_any_locale_writes_it_is_among_its_readings(date, locale, length):
    assert date in readings_of(format_date(date, length, locale), "date").values()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("v.csv", "name,total\nx,1", "no row heads the columns"),
        ("v.csv", "file,total\n", "there are no values"),
        ("v.csv", "file,total\na.pdf,1,50", "v.csv:2: the row has 3 cells under 2 headings"),
        ("v.csv", 'file,total\na.pdf,"1', "v.csv:2: a quotation mark is not closed"),
        ("v.csv", "file,Total,total\na.pdf,1,2", "v.csv:1: two columns are named 'total'"),
        ("v.csv", "file,total\na.pdf,1\na.pdf,2", "v.csv:3: a.pdf has other values at .*v.csv:2"),
        ("v.csv", "file,pages,total\na.pdf,2-Jan,1", "v.csv:2: '2-Jan' names no pages"),
        ("v.jsonl", '{"file": "a.pdf", "total": [1]}\n{"file": ', "v.jsonl:2: not valid JSON"),
        ("v.jsonl", '{"total": [1]}', "v.jsonl:1: there is no 'file'"),
        ("v.jsonl", '{"file": "a.pdf", "total": [[1]]}', "v.jsonl:1: a value must be a text or a number"),
        ("v.jsonl", '{"file": "a.pdf", "items": [1]}', "v.jsonl:1: 'items' must list rows"),
        ("v.xlsx", "file,total", "the workbook is damaged"),
        ("v.xls", "", "save this spreadsheet as XLSX or CSV"),
    ],
)
def test_bad_files_get_a_message_with_their_line(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read_values(saved(tmp_path, text, name))


def test_a_workbook_is_measured_unpacked(tmp_path, monkeypatch):
    book = openpyxl.Workbook()
    book.active.append(["file", "x" * 30_000])
    book.save(tmp_path / "values.xlsx")
    monkeypatch.setattr(lines, "VALUES_BYTES", Limit(20_000, "bytes"))
    assert (tmp_path / "values.xlsx").stat().st_size < 20_000
    with pytest.raises(TooLargeError):
        read_values(tmp_path / "values.xlsx")


def test_files_are_matched_by_path_and_then_by_name(tmp_path):
    for name in ("a.pdf", "may/a.pdf", "may/b.pdf", "june/b.pdf", "june/C.JPG", "d.eml", "e.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    names = ["a.pdf", "may/a.pdf", "C:/Scans/June/b.pdf", "c.jpg", "d", "b.pdf", "gone.pdf", "./D.eml"]
    matches = match_files([KnownDocument(name, f"v:{line}") for line, name in enumerate(names, 1)], tmp_path)
    found = [path.relative_to(tmp_path).as_posix() for path in matches.paths]
    assert found == ["a.pdf", "may/a.pdf", "june/b.pdf", "june/C.JPG", "d.eml"]
    assert [problem.replace(f"{tmp_path}", "in") for problem in matches.problems] == [
        "v:6: b.pdf may be in/june/b.pdf or in/may/b.pdf: give its path from in",
        "v:7: gone.pdf is not in in",
        "v:8: in/d.eml already has its values from v:5",
    ]
    assert [path.name for path in matches.unlisted] == ["e.png", "b.pdf"]


def test_real_values_files(real_data):
    adverts = read_values(real_data / "ad_invoices/train/values.csv")
    assert [each.type for each in adverts.columns.values()] == ["identifier", "text", "amount", "date", "date"]
    assert not adverts.undecided
    receipts = read_values(real_data / "sroie/key")
    assert (len(receipts.documents), receipts.undecided, receipts.notes) == (626, {}, [])
    assert receipts.documents[0].fields["date"].values == (datetime.date(2018, 12, 25),)
    assert len(match_files(receipts.documents, real_data / "sroie/img").found) == 40
