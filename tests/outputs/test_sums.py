import io
from collections import Counter
from dataclasses import replace
from datetime import date
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie.collection.sums import Sums
from ppkie.data.readers.values_file import read_values
from ppkie.outputs.csv_files import write_csv
from ppkie.outputs.summary import format_summary
from ppkie.outputs.tables import document_tables, page_tables
from ppkie.outputs.workbook import write_xlsx, xlsx_bytes
from ppkie.structures import Document, Field, Item, Notice, Payment
from ppkie.structures.schema import FieldSpec
from tests.outputs.results import FAILED, FOLIO, PURCHASE, RECEIPT, amount, own_schema, text

OLD = replace(PURCHASE, fields={name: spec for name, spec in PURCHASE.fields.items() if name != "category"})
SCHEMA = replace(OLD, fields={**OLD.fields, "category": FieldSpec(), "room": FieldSpec("identifier")})


def purchase(total, tax=None, rates=(), currency="EUR", category="meals", kind="receipt", status="accepted", **parts):
    texts = {"currency": currency, "category": category, "merchant_country": "DE"}
    fields = {name: text(value) for name, value in texts.items() if value}
    fields |= {name: amount(value) for name, value in {"total": total, "tax": tax}.items() if value is not None}
    taxes = [
        Item(zip(("rate", "net", "amount"), (each and amount(each) for each in row), strict=True)) for row in rates
    ]
    return Document("a.pdf", [1], kind, status, 0.95, fields, taxes, **parts)


def book_of(documents, tables=None):
    return openpyxl.load_workbook(io.BytesIO(xlsx_bytes(tables or document_tables(SCHEMA, True), iter(documents))))


def test_the_sheet_of_a_month_that_was_added_up_on_paper():
    day, repeat = date(2024, 3, 1), [Notice("duplicate", "it repeats b.pdf")]
    documents = [
        purchase("22.60", "2.60", [("19", "10.00", "1.90"), ("7", "10.00", "0.70")]),
        purchase("11.90", "1.90", [("19.0", None, "1.90")], status="review"),
        purchase("-5.95", "-0.95", [("19", "-5.00", "-0.95")], kind="credit_note"),
        purchase("1.19", "0.19", [("19", "1.00", "0.19")], kind="credit_note", status="confirmed"),
        purchase("1100", "100", (), "JPY", "=fuel", payment=Payment(3, day, Decimal("6.9"), "EUR", "ENEOS")),
        purchase("3.00", category=None),
        purchase("99.00", "9.00", status="review", warnings=repeat),
        purchase(None, status="review"),
        FAILED,
    ]
    sheet = book_of(documents)["sums"]
    assert [[cell for cell in row if cell is not None] for row in sheet.values if any(row)] == [
        ["Documents summed: 6, of which still to check: 1"],
        ["Left out: 3 (1 repeated or not bookable, 1 without an amount, 1 failed)"],
        ["Summed, with no payment on the statement: 5"],
        ["By currency"],
        ["currency", "total", "tax", "documents", "to_check", "without_total"],
        ["EUR", 30.36, 3.36, 5, 1, 0],
        ["JPY", 1100, 100, 1, 0, 0],
        ["By category"],
        ["currency", "category", "total", "tax", "documents", "to_check", "without_total"],
        ["EUR", "meals", 27.36, 3.36, 4, 1, 0],
        ["EUR", "unknown", 3, 1, 0, 0],
        ["JPY", "=fuel", 1100, 100, 1, 0, 0],
        ["Tax by country and rate"],
        ["currency", "country", "rate", "tax", "net", "documents", "to_check", "without_net"],
        ["EUR", "DE", 7, 0.7, 10, 1, 0, 0],
        ["EUR", "DE", 19, 2.66, 4, 4, 1, 1],
        ["JPY", "DE", "unknown", 100, 1, 0, 1],
        ["Paid, in the account's currency"],
        ["currency", "category", "paid", "documents", "to_check"],
        ["EUR", "=fuel", 6.9, 1, 0],
    ]
    assert all(cell.data_type != "f" for row in sheet.iter_rows() for cell in row)


AMOUNTS = st.none() | st.decimals(-50, 50, places=2).map(str)
RATES = st.lists(st.tuples(st.sampled_from([None, "0", "7", "19"]), AMOUNTS, AMOUNTS), max_size=3)
KINDS = st.sampled_from(["receipt", "credit_note"])
PURCHASES = st.builds(purchase, AMOUNTS, AMOUNTS, RATES, st.sampled_from(["EUR", "USD"]), kind=KINDS)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(PURCHASES, max_size=4))
def test_the_tax_by_rate_is_that_of_the_documents_whatever_their_rows_say(documents):
    sums, expected, found = Sums(), Counter(), Counter()
    for each in documents:
        sums.add(each)
        tax = each.value("tax") or 0
        expected[each.value("currency")] += -abs(tax) if each.kind == "credit_note" else tax
    for (currency, _, _), own in sums.by_rate.items():
        found[currency] += own.amounts["tax"]
    assert found == expected


def test_rows_that_contradict_a_corrected_tax_give_no_rate_and_undecided_currencies_stay_apart():
    sums = Sums()
    for sign in ("$", "kr"):
        document = purchase("11.90", "1.90", [("19", "100.00", "19.00")])
        document.fields["currency"] = Field(sign, None, 0.5, [])
        sums.add(document)
    assert list(sums.by_rate) == [("unknown ($)", "DE", None), ("unknown (kr)", "DE", None)]


def test_only_purchases_by_document_have_sums():
    assert book_of([FOLIO]).sheetnames == ["documents", "items", "taxes", "sums"]
    assert "sums" not in book_of([RECEIPT], page_tables(SCHEMA)).sheetnames
    assert "sums" not in book_of([FOLIO], document_tables(own_schema("total"))).sheetnames


def test_new_columns_move_no_earlier_one():
    heading = document_tables(SCHEMA, with_payments=True).main.heading
    old = document_tables(OLD).main.heading
    assert heading[: len(old)] == old and old[-4:] == ["joined_files", "note", "web_addresses", "name_as_read"]
    payment = ["payment_line", "payment_date", "payment_amount", "payment_currency", "payment_text"]
    assert heading[len(old) :] == ["category", "room", *payment]
    added = ["category", "category_confidence", "room", "room_confidence"]
    assert page_tables(SCHEMA).main.heading == [*page_tables(OLD).main.heading, *added]


@pytest.mark.parametrize("name", ["own.csv", "own.xlsx"])
def test_an_export_reads_back_with_its_new_columns_beside_its_fields(tmp_path, name):
    taught = replace(text("Hotel Alpha"), origin="history", alternatives=[text("H0TEL ALPHA")])
    fields = FOLIO.fields | {"merchant_name": taught, "category": text("source"), "room": text("A12")}
    paid = Payment(17, date(2021, 3, 5), Decimal(1190), "EUR", "ALPHA")
    document = replace(FOLIO, fields=fields, note="=fair", web_addresses=["a.example", "b.example"], payment=paid)
    tables = document_tables(SCHEMA, with_payments=True)
    write_csv(tables.main, [document], tmp_path / "own.csv")
    write_xlsx(tables, [document], tmp_path / "own.xlsx")
    values = read_values(tmp_path / name, schema=SCHEMA)
    [known] = values.documents
    assert known.fields.keys() == fields.keys() and not values.notes
    expected = {"note": "=fair", "web_addresses": "a.example, b.example", "name_as_read": "H0TEL ALPHA"}
    assert known.extra.items() >= (expected | {"payment_line": "17", "payment_date": "2021-03-05"}).items()
    assert "paid by line 17: 2021-03-05, 1190.00 EUR, ALPHA" in format_summary(document)
    row = dict(zip(tables.main.heading, openpyxl.load_workbook(tmp_path / "own.xlsx").active[2], strict=True))
    assert len({str(row[name].font.color) for name in ("merchant_name", "total", "tax")}) == 3


def test_a_models_own_note_and_payment_date_stay_fields(tmp_path):
    schema, fields = own_schema("note", "payment_date"), {"note": text("thanks"), "payment_date": text("soon")}
    write_csv(document_tables(schema).main, [Document("a.pdf", [1], fields=fields, note="seen")], tmp_path / "own.csv")
    [known] = read_values(tmp_path / "own.csv", schema=schema).documents
    assert known.fields.keys() == fields.keys() and known.extra["review_note"] == "seen"
