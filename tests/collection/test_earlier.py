"""A history's files, from one month's outputs to the next month's documents."""

import json
import re
from dataclasses import replace
from decimal import Decimal

import pytest

from ppkie import Box, Extractor, Field, InputError, Page, UsageError
from ppkie.collection.earlier import earlier_in_file
from ppkie.collection.history import History
from ppkie.outputs.csv_files import write_csv
from ppkie.outputs.tables import document_tables
from ppkie.outputs.workbook import write_xlsx


@pytest.fixture(scope="module")
def extractor():
    return Extractor(pairs=False)


def receipt(date="03/24/2025", number="10417", name="HRBR COFFEE CO", phone="Tel (503) 555-0142", job="77120"):
    lines = [name, "12 Quay Street", phone, f"Receipt No {number}", f"Date {date} 10:14", f"Job ref|{job}"]
    lines += ["Latte|4.50", "Scone|3.50", "Subtotal|8.00", "Tax|0.40", "Total|$8.40", "Cash|10.00", "Change|1.60"]
    boxes = [
        Box.from_bounds(text, 260 * at, 26 * row, 260 * at + 10 * len(text), 26 * row + 20)
        for row, line in enumerate(lines)
        for at, text in enumerate(line.split("|"))
        if text
    ]
    return Page(boxes, source=f"{number}.jpg")


def confirmed(extractor, page, **values):
    (document,) = extractor.documents(page)
    for name, value in values.items():
        value, key = value if isinstance(value, tuple) else (value, None)
        read = [replace(document.fields[name], alternatives=[])] if name in document.fields else []
        kind = extractor.schema.fields[name].value_type
        document.fields[name] = Field(str(value), value, 1.0, [], kind, "corrected", alternatives=read, key=key)
    return replace(document, status="confirmed")


def saved(documents, path, extractor):
    if path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(each.to_dict()) + "\n" for each in documents))
    elif path.suffix == ".csv":
        write_csv(document_tables(extractor.schema).main, documents, path)
    else:
        write_xlsx(document_tables(extractor.schema), documents, path)
    later = extractor.finding([])
    later.history = History(earlier_in_file(path))
    return later


@pytest.mark.parametrize("name", ["march.jsonl", "march.csv", "march.xlsx"])
def test_each_export_teaches_the_next_month_and_tells_its_repeats(extractor, tmp_path, name):
    march = confirmed(extractor, receipt(), merchant_name="=Harbour Coffee", category="canteen")
    later = saved([march], tmp_path / name, extractor)
    april, by_name, again = later.documents(
        receipt("04/22/2025", "10988", name="H4RB0R"), receipt("04/23/2025", "11020", phone=""), receipt()
    )
    for document in (april, by_name, again):
        assert (document.value("merchant_name"), document.value("category")) == ("=Harbour Coffee", "canteen")
        assert document.counts == (document is not again)
    assert "it repeats 10417.jpg of the history" in [each.message for each in again.warnings]


def test_a_sellers_currency_date_order_and_keys_decide_its_next_document(extractor, tmp_path):
    (plain,) = extractor.documents(page := receipt("05/06/2025", "10988", job="80455"))
    assert [str(plain.value(name)) for name in ("currency", "date", "invoice_number")] == ["USD", "2025-05-06", "10988"]
    day = plain.value("date").replace(month=4, day=3)
    first = confirmed(extractor, receipt("03/04/2025"), currency="CAD", date=day, invoice_number=("77120", "Job ref"))
    (taught,) = saved([first], tmp_path / "april.jsonl", extractor).documents(page)
    for name, value in {"currency": "CAD", "date": "2025-06-05", "invoice_number": "80455"}.items():
        assert (str(taught.value(name)), taught.fields[name].origin) == (value, "history")
        assert plain.value(name) in [each.value for each in taught.fields[name].alternatives]


@pytest.mark.parametrize(
    "text",
    [
        "merchant_name,merchant_phone,category\nHarbour Coffee,503 555 0142,canteen\n",
        "\ufeffSuppliers\r\n\r\nMerchant Name;Phone;CATEGORY;No\r\nHarbour Coffee;+1 5035550142;canteen;7\r\n;;\r\n",
        'name\tcategory\tphone\nHarbour Coffee\tcanteen\t"503 555 0199, 503 555 0142"\n',
        '{"merchant_name": "Harbour Coffee", "merchant_phone": 5035550142, "category": ["canteen"]}\n',
    ],
)
def test_a_list_of_suppliers_is_read_as_it_is_saved(extractor, tmp_path, text):
    (tmp_path / "suppliers.txt").write_text(text, newline="")
    seller = History(earlier_in_file(tmp_path / "suppliers.txt")).known_seller_of(next(extractor.documents(receipt())))
    assert (seller.name, seller.category, seller.is_sure) == ("Harbour Coffee", "canteen", True)


def test_a_table_that_a_spreadsheet_has_saved_again_keeps_its_values(tmp_path):
    (tmp_path / "q1.csv").write_text(
        "source;merchant_name;date;total\na.pdf;Mill;03.04.2025;1.250\nb;Mill;24.03.25;8,4"
    )
    first, second = (each.document for each in earlier_in_file(tmp_path / "q1.csv"))
    assert [str(first.value("date")), first.value("total"), second.value("total")] == [
        "2025-04-03",
        1250,
        Decimal("8.4"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("supplier,vat\nMill,1\n", "q1.csv: no row heads the columns: name one 'merchant_name'"),
        ("source,date\na.pdf,03/04/2025\n", "q1.csv:2: the date '03/04/2025' may be 2025-04-03 or 2025-03-04"),
        ("merchant_name,iban\nMill, Ltd,DE1\n", "q1.csv:2: the row has 3 cells under 2 headings"),
        ('{"source": "a", "fields": {}}\n{"source": 3, "fields": {}}', "q1.csv:2: this is not one of ppkie's"),
        ('{"fields": {"total": {"value": "x"}}}', "q1.csv:1: this is not one of ppkie's"),
        ('{"seller": "Mill"}', "q1.csv:1: expected one of ppkie's documents"),
        ('{"source": "a", "fie', "q1.csv:1: not valid JSON"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "q1.csv").write_text(text)
    with pytest.raises(InputError, match=re.escape(message)):
        earlier_in_file(tmp_path / "q1.csv")


def test_dots_or_a_locale_decide_dates_that_could_be_either(tmp_path):
    for date, locale, month in (("04.03.2025", None, 3), ("4/3/2025", "en_US", 4), ("4/3/2025", "en_GB", 3)):
        (tmp_path / "q1.csv").write_text(f"source;merchant_name;date\na.pdf;Mill;{date}")
        assert earlier_in_file(tmp_path / "q1.csv", locale)[0].document.value("date").month == month


def test_every_listed_supplier_teaches_whatever_its_status(tmp_path):
    (tmp_path / "suppliers.csv").write_text("merchant_name,status\nMill,confirmed\nQuarry,new")
    assert [each.teaches for each in earlier_in_file(tmp_path / "suppliers.csv")] == [True, True]


def test_a_path_in_place_of_a_history_says_how_to_read_it():
    with pytest.raises(UsageError, match="read_history"):
        Extractor(history="march.csv")
