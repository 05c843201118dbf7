import csv
import io
from dataclasses import replace
from datetime import date, datetime, time

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppkie.data.readers.values_file import read_values
from ppkie.outputs.csv_files import csv_text, write_csv
from ppkie.outputs.flat_rows import flat_rows
from ppkie.outputs.summary import format_line, format_summary
from ppkie.outputs.tables import document_tables, page_tables
from ppkie.outputs.workbook import write_xlsx, xlsx_bytes
from ppkie.structures import Document, Field, Item, Notice, Record
from tests.outputs.results import DOUBTFUL, FAILED, FOLIO, FORM, PURCHASE, RECEIPT, amount, own_schema, text

FIELDS = "merchant_name merchant_address merchant_phone date time subtotal tax tip total currency".split()  # noqa: SIM905
FIELDS += ["invoice_number", "merchant_country", "payment_method", "card_last4"]
DOCUMENTS = document_tables(PURCHASE)


def lines(table, results):
    content = csv_text(table, iter(results))
    assert content.startswith("\ufeff")
    return list(csv.reader(io.StringIO(content[1:], newline="")))


def rows(table, results):
    heading, *others = lines(table, results)
    return [{name: cell for name, cell in zip(heading, row, strict=True) if cell} for row in others]


def book_of(tables, results):
    return openpyxl.load_workbook(io.BytesIO(xlsx_bytes(tables, iter(results))))


def cells(sheet):
    heading, *others = sheet.iter_rows()
    return [{name.value: cell for name, cell in zip(heading, row, strict=True)} for row in others]


def test_pages_have_a_row_each():
    dated = Record("b.pdf", 2, fields={"date": Field("4 Mar 21", date(2021, 3, 4), 1, [0], "date")})
    why = "ambiguous_date: the order is unknown; date has no value: '03/04/21' is printed"
    assert lines(page_tables(own_schema("date", "total")).main, [RECEIPT, dated, Record("c.jpg", error="cut off")]) == [
        ["source", "page", "date", "total", "date_confidence", "total_confidence", "warnings", "error"],
        ["a.jpg", "1", "", "-12.50", "0.5000", "0.9800", why, ""],
        ["b.pdf", "2", "2021-03-04", "", "1.0000", "", "", ""],
        ["c.jpg", "", "", "", "", "", "", "cut off"],
    ]


def test_pages_have_all_fields_and_then_all_confidences():
    confidences = [f"{name}_confidence" for name in FIELDS]
    added = ["category", "category_confidence"]
    assert page_tables(PURCHASE).main.heading == ["source", "page", *FIELDS, *confidences, "warnings", "error", *added]
    columns = ["description", "quantity", "unit_price", "discount", "amount"]
    assert lines(page_tables(PURCHASE).items, [RECEIPT, Record("c.jpg", error="cut off")]) == [
        ["source", "page", "item", *columns, "confidence", "warnings"],
        ["a.jpg", "1", "1", "宫保鸡丁", "", "", "", "4.50", "0.9000", ""],
        ["a.jpg", "1", "2", "Cafe\u0301", "", "", "", "-17.00", "0.7000", ""],
    ]


def test_documents_have_a_row_each_that_says_why_it_needs_a_look():
    folio, doubtful, failed = rows(DOCUMENTS.main, [FOLIO, DOUBTFUL, FAILED])
    assert folio == {
        "source": "folio.pdf",
        "pages": "1 to 3",
        "kind": "invoice",
        "status": "accepted",
        "confidence": "0.9700",
        "merchant_name": "Hotel Alpha",
        "date": "2021-03-04",
        "time": "09:05:00",
        "tax": "190.00",
        "total": "1190.00",
        "currency": "EUR",
        "invoice_number": "'00123",
        "corrected": "total",
        "counts": "yes",
    }
    assert doubtful["warnings"] == (
        "missing_field: no date was found; missing_field: no tax was found; "
        "low_confidence: total is the least sure value (60%)"
    )
    assert failed == {"source": "cut.jpg", "status": "failed", "error": "cut.jpg: cut off", "counts": "no"}


@pytest.mark.parametrize("code", ["duplicate", "not_bookable"])
def test_what_is_held_back_keeps_its_rows_and_counts_only_once_confirmed(code):
    held = replace(FOLIO, status="review", warnings=[Notice(code, "why")])
    documents = [FOLIO, held, replace(held, status="confirmed")]
    for table in (DOCUMENTS.main, DOCUMENTS.items, DOCUMENTS.taxes):
        assert table.heading[table.heading.index("part_of_page") - 1] == "counts"
        assert [row["counts"] for row in rows(table, documents)] == ["yes", "no", "yes"]
    for sheet, amounts in zip(book_of(DOCUMENTS, documents).worksheets[:3], ("total", "amount", "amount"), strict=True):
        marks = [(row["counts"].value, bool(row[amounts].font.strike)) for row in cells(sheet)]
        assert marks == [("yes", False), ("no", True), ("yes", False)]


@pytest.mark.parametrize("name", ["own.csv", "own.xlsx"])
def test_counts_is_no_field_when_a_table_is_read_back(tmp_path, name):
    write_xlsx(DOCUMENTS, [FOLIO, FAILED], tmp_path / "own.xlsx")
    write_csv(DOCUMENTS.main, [FOLIO, FAILED], tmp_path / "own.csv")
    write_csv(DOCUMENTS.items, [FOLIO, FAILED], items := tmp_path / "items.csv")
    values = read_values(tmp_path / name, items=items if name == "own.csv" else None, schema=PURCHASE)
    assert [known.file for known in values.documents] == ["folio.pdf"]
    assert values.columns.keys() == FOLIO.fields.keys() and "amount" in values.item_columns
    assert "counts" not in values.item_columns


def test_items_and_pairs_name_their_document_and_page():
    [item] = rows(DOCUMENTS.items, [FOLIO, FAILED])
    assert (item["pages"], item["description"], item["amount"], item["date"]) == (
        "1 to 3",
        "'=Room",
        "1190.00",
        "2021-03-04",
    )
    assert lines(DOCUMENTS.pairs, [FOLIO])[1] == ["folio.pdf", "2", "Room", "12", "0.9000"]
    assert [row["value"] for row in rows(page_tables(PURCHASE).pairs, [FORM])] == ["Acme", "'3-4"]


def test_one_answer_of_a_form_never_stands_alone_without_a_warning():
    schema = own_schema("question", "answer", "header")
    assert "--pairs-csv" in rows(page_tables(schema).main, [FORM])[0]["warnings"]
    book = book_of(document_tables(schema), [Document("form.png", [1], fields=FORM.fields, pairs=FORM.pairs)])
    assert "answer" not in cells(book["documents"])[0]
    assert [row["value"].value for row in cells(book["pairs"])] == ["Acme", "3-4"]


def test_a_users_field_may_have_the_name_of_a_column():
    [row] = rows(document_tables(own_schema("status")).main, [replace(FOLIO, fields={"status": text("paid")})])
    assert (row["status"], row["status_value"]) == ("accepted", "paid")


FORMULAS = ["=1+1", "+44 20 7946 0000", "-2+3", "@SUM(A1)", " =1", "\t=1", "＝1"]
NUMBERS = ["0207946", "4006381333931", "12E3", "1.50", "1,000", "5%", "$5", "(5)", "1 1/2", "TRUE"]
DATES = ["3-4", "1/2", "3.4.21", "2024-001", "MAR-4", "4 March", "12:30", "9 am", "3/4/21 9:00"]


@pytest.mark.parametrize("risky", [*FORMULAS, *NUMBERS, *DATES])
def test_text_stays_text(risky):
    heading, row = lines(page_tables(own_schema(risky)).main, [Record(risky, fields={risky: text(risky)})])
    assert heading[2] == row[0] == row[2] == f"'{risky}"


@pytest.mark.parametrize(
    "plain", ["12345", "INV-2024-1", "555-123-4567", "7-Eleven", "Market 24", "2 Main St", "1.jpg"]
)
def test_text_that_a_spreadsheet_keeps_is_left_bare(plain):
    assert lines(page_tables(PURCHASE).main, [Record(plain)])[1][0] == plain


def test_a_workbook_has_real_dates_and_numbers():
    book = book_of(DOCUMENTS, [FOLIO])
    assert book.sheetnames == ["documents", "items", "taxes", "sums"]
    [row], [item], [tax] = map(cells, book.worksheets[:3])
    values = [row[name].value for name in ("date", "time", "total", "confidence", "invoice_number")]
    assert values == [datetime(2021, 3, 4), time(9, 5), 1190, 0.97, "00123"]
    assert (row["total"].number_format, item["amount"].value) == ("#,##0.00", 1190)
    assert [tax[name].value for name in ("rate", "net", "amount")] == [19, 1000, 190]


@pytest.mark.parametrize(
    ("read", "currency", "shown", "number_format"),
    [
        ("12.5", "EUR", "12.50", "#,##0.00"),
        ("-100", "EUR", "-100.00", "#,##0.00"),
        ("1.7990", "EUR", "1.799", "#,##0.000"),
        ("1200.00", "JPY", "1200", "#,##0"),
        ("1200.50", "JPY", "1200.5", "#,##0.0"),
        ("3.5", "KWD", "3.500", "#,##0.000"),
        ("12.5", None, "12.5", "#,##0.0"),
        ("12.5", "points", "12.5", "#,##0.0"),
    ],
)
def test_amounts_have_their_currencys_decimals(read, currency, shown, number_format):
    fields = {"total": amount(read)} | ({"currency": text(currency)} if currency else {})
    items = [Item(quantity=replace(amount("2"), type="number"), amount=amount(read))]
    document = replace(FOLIO, fields=fields, items=items, taxes=[Item(amount=amount(read))])
    sheets = book_of(DOCUMENTS, [document])
    for table, sheet, name in zip(
        ("main", "items", "taxes"), sheets.worksheets[:3], ("total", "amount", "amount"), strict=True
    ):
        assert rows(getattr(DOCUMENTS, table), [document])[0][name] == shown
        assert str(flat_rows([document], PURCHASE, table)[0][name]) == shown
        assert cells(sheet)[0][name].number_format == number_format
    assert rows(DOCUMENTS.items, [document])[0]["quantity"] == "2"
    assert format_summary(document).split().count(shown) == 3 and shown in format_line(document).split()
    assert document.to_dict()["fields"]["total"]["value"] == read


@pytest.mark.parametrize("name", ["own.csv", "own.xlsx"])
def test_three_decimals_are_read_back_as_decimals(tmp_path, name):
    document = replace(FOLIO, fields={"total": amount("3.5"), "currency": text("KWD")})
    write_xlsx(DOCUMENTS, [document], tmp_path / "own.xlsx")
    write_csv(DOCUMENTS.main, [document], tmp_path / "own.csv")
    [known] = read_values(tmp_path / name, schema=PURCHASE).documents
    assert known.fields["total"].values == (amount("3.5").value,)


def test_a_workbook_marks_what_to_look_at():
    warned = replace(DOUBTFUL, warnings=[Notice("several_values", "it may also be 5.40", "total")])
    sheet = book_of(DOCUMENTS, [FOLIO, warned, FAILED])["documents"]
    folio, doubtful, failed = cells(sheet)
    marked = (folio["source"], doubtful["source"], doubtful["total"], failed["source"])
    assert len({cell.fill.fgColor.rgb for cell in marked}) == 4 and folio["source"].fill.fill_type is None
    assert "may also be 5.40" in doubtful["warnings"].value
    assert folio["total"].font.color.rgb != folio["tax"].font.color.rgb
    assert sheet.column_dimensions[folio["merchant_name"].column_letter].width > len("Hotel Alpha")
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("B2", sheet.dimensions)


def test_what_excel_cannot_hold_exactly_is_text():
    fields = {"total": amount("12345678901234567.89"), "date": Field("", date(1899, 1, 2), 1, [], "date")}
    [row] = cells(book_of(DOCUMENTS, [replace(FOLIO, source="a\udce9\x00.pdf", fields=fields)])["documents"])
    values = [row[name].value for name in ("total", "date", "source")]
    assert values == ["12345678901234567.89", "1899-01-02", "a\\udce9\ufffd.pdf"]


@given(st.lists(st.sampled_from([*FORMULAS, *NUMBERS, *DATES, "#N/A", "<&>", "收据"]), min_size=1, max_size=2))
def test_text_stays_text_in_a_workbook(parts):
    value = "".join(parts)
    [row] = cells(book_of(page_tables(own_schema("a")), [Record("a.jpg", fields={"a": text(value)})])["pages"])
    assert (row["a"].value, row["a"].data_type) == (value, "s")


@pytest.mark.parametrize(("write", "layout"), [(write_csv, DOCUMENTS.main), (write_xlsx, DOCUMENTS)])
def test_a_failure_keeps_the_old_file(tmp_path, write, layout):
    def documents():
        yield FOLIO
        raise KeyboardInterrupt

    (tmp_path / "table").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write(layout, documents(), tmp_path / "table")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
