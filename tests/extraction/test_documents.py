"""Documents from faultless predictions, so that these test the rules and no model."""

import datetime
from dataclasses import replace
from decimal import Decimal

import pytest

from ppkie import Document, Field, Record, Schema
from ppkie.collection.repeats import with_repeats_flagged
from ppkie.data.generated.purchase import PURCHASE_CLASSES
from ppkie.extraction.checks import check_values
from ppkie.extraction.documents import DocumentBuilder
from ppkie.inference.assembly import documents_of, page_groups
from ppkie.inference.results import PageResult
from ppkie.postprocess import KiePrediction
from ppkie.structures import Page
from ppkie.structures.warning_codes import CHECK_CODES, NEEDS_A_LOOK, WARNING_CODES
from ppkie.utils.errors import UsageError
from tests.labelled_lines import page_of

PURCHASE = {"Schema": {"kind": "purchase"}}
HEAD = ["m=Mill Cafe", "a=Hauptstr. 1, 50667 Köln", "d=23.04.2024|h=12:31"]


def documents(*pages, config=PURCHASE, classes=PURCHASE_CLASSES, locale=None, **settings):
    """Pages with the same `source` are one file. A string is the error of a page that failed."""
    builder = DocumentBuilder.from_config(config, {"classes": classes}, **settings)
    results = [
        Record("", error=page)
        if isinstance(page, str)
        else builder.select([KiePrediction.from_labels(replace(page, number=number), classes)], locale)
        for number, page in enumerate(pages, start=1)
    ]
    return list(with_repeats_flagged(documents_of(builder, page_groups(builder, results), locale)))


def document(*lines, kind="receipt", **settings):
    (only,) = documents(page_of(*lines, kind=kind), **settings)
    return only


def receipt(total="11,90", time="12:31", day="23.04.2024", seller="Mill Cafe", kind="receipt", **settings):
    lines = [f"m={seller}", HEAD[1], f"d={day}|h={time}", f"i=Kaffee|p={total}", f"T=Summe EUR|t={total}"]
    return page_of(*lines, kind=kind, **settings)


def values(rows, *columns):
    return [tuple(row[name] and str(row[name].value) for name in columns) for row in rows]


def codes(found):
    return [warning.code for warning in found.warnings]


def test_a_clean_receipt_is_accepted_and_survives_json():
    found = document(*HEAD, "i=Kaffee|p=11,90", "T=Summe|t=11,90", "r=19%|e=10,00|x=1,90")
    assert (found.kind, found.status, codes(found)) == ("receipt", "accepted", [])
    assert (found.value("currency"), found.fields["currency"].origin) == ("EUR", "inferred")
    assert Document.from_dict(found.to_dict()).to_dict() == found.to_dict()


@pytest.mark.parametrize("gap", [[], ["o=Thank you"]])
def test_a_tax_is_not_added_to_its_repeat(gap):
    found = document("T=Total|t=7.20", "X=GST|x=0.41", *gap, "o=Summary|x=0.41")
    assert (found.value("tax"), len(found.taxes)) == (Decimal("0.41"), 1)


def test_equal_taxes_are_added_where_the_sum_asks_for_both():
    found = document("S=Subtotal|s=100.00", "X=CGST|x=9.00", "X=SGST|x=9.00", "T=Total|t=118.00")
    assert (found.value("tax"), found.fields["tax"].origin) == (18, "computed")


def test_a_tax_table_gives_a_checked_row_for_each_rate():
    table = ["r=7%|e=10,00|x=0,70", "r=19%|e=20,00|x=3,80", "r=0%|e=5,00|x=0,00"]
    found = document(*HEAD, "T=Summe|t=39,50", *table)
    assert values(found.taxes, "rate", "net", "amount") == [("7", "10.00", "0.70"), ("19", "20.00", "3.80")]
    assert (found.value("tax"), codes(found)) == (Decimal("4.50"), [])
    misread = document(*HEAD, "T=Summe|t=23,80", "r=19%|e=20,00|x=3,30")
    assert [(each.code, each.field) for each in misread.warnings] == [("tax_mismatch", "tax")]
    assert misread.status == "review"


@pytest.mark.parametrize(("kind", "sign"), [("receipt", "-"), ("credit_note", ""), ("credit_note", "-")])
def test_a_refund_is_negative_however_it_is_printed(kind, sign):
    found = document(
        f"i=Boots|p={sign}50.00", f"S=Net|s={sign}50.00", "X=Tax|x=5.00", f"T=Total|t={sign}55.00", kind=kind
    )
    assert [found.value(name) for name in ("subtotal", "tax", "total")] == [-50, -5, -55]
    assert (found.kind, values(found.items, "amount")) == ("credit_note", [("-50.00",)])
    assert "total_mismatch" not in codes(found)


def test_a_missing_date_is_a_warning_that_names_it():
    found = document("m=Mill Cafe", "T=Total|t=€5.00")
    assert ([(each.code, each.field) for each in found.warnings], found.status) == (
        [("missing_field", "date")],
        "review",
    )


def test_a_rival_date_is_an_alternative():
    found = document("m=Mill Cafe", "d=19.04.2024", "o=-", "d=23.04.2024", "T=Total|t=€5.00")
    date = found.fields["date"]
    assert {date.value, date.alternatives[0].value} == {datetime.date(2024, 4, 19), datetime.date(2024, 4, 23)}
    assert ([each.field for each in found.warnings], found.status) == (["date"], "review")


def test_the_pages_country_wins_over_the_locale():
    found = document("m=Mill Cafe", "a=12 Oak St, Portland, OR 97212", "d=03/04/21", "T=Total|t=$5.00", locale="de_DE")
    assert (found.value("date"), found.value("currency")) == (datetime.date(2021, 3, 4), "USD")


def test_what_is_no_purchase_has_no_fields_unless_one_is_assumed():
    lines = ["m=Mill Cafe", "o=Win a weekend for two", "d=23.04.2024"]
    found = document(*lines, kind="other")
    assert (found.kind, found.fields, codes(found)) == ("other", {}, ["not_a_receipt"])
    assert document(*lines, kind="other", assume_purchase=True).value("merchant_name") == "Mill Cafe"


def test_a_table_goes_on_across_pages():
    first = page_of(*HEAD, "n=R-17", "i=Room|p=80,00", "o=Carried forward|o=80,00", kind="invoice")
    second = page_of(
        "o=Seite 2 von 2", "o=Carried forward|o=80,00", "i=Breakfast|p=12,00", "T=Total|t=92,00", kind="more"
    )
    (found,) = documents(first, second)
    assert (found.pages, found.kind, found.value("total"), found.fields["total"].page) == ([1, 2], "invoice", 92, 2)
    assert [(item.amount.value, item.amount.page) for item in found.items] == [(80, 1), (12, 2)]
    assert codes(found) == []


ADVERT = page_of("o=Win a weekend for two", "o=From only|o=49,00", kind="back")
SLIP = page_of("m=PayPoint", "d=23.04.2024|h=12:33", "T=Betrag|t=11,90", kind="card_slip")


@pytest.mark.parametrize("other", [ADVERT, Page(), SLIP, receipt()], ids=["back", "blank", "slip", "copy"])
@pytest.mark.parametrize("is_first", [False, True])
def test_backs_blank_pages_slips_and_copies_add_nothing(other, is_first):
    (found,) = documents(*([other, receipt()] if is_first else [receipt(), other]))
    assert (found.pages, found.value("merchant_name"), found.value("total")) == ([1, 2], "Mill Cafe", Decimal("11.90"))
    assert (len(found.items), found.status) == (1, "accepted")


@pytest.mark.parametrize("other", [{"total": "4,20", "time": "18:02"}, {"day": "24.04.2024"}, {"time": "18:02"}])
def test_a_file_of_several_purchases_is_split(other):
    found = documents(receipt(), ADVERT, receipt(**other))
    assert [(each.pages, codes(each)) for each in found] == [([1, 2], []), ([3], [])]


def test_two_purchases_on_one_page_need_a_look():
    other = ["m=Harbour Books", "d=25.04.2024", "i=Atlas|p=30,00", "T=Summe|t=30,00"]
    found = document(*HEAD, "i=Kaffee|p=11,90", "T=Summe|t=11,90", *other, accept_above=0)
    assert "several_documents" in codes(found)
    assert found.status == "review"


def test_a_page_that_failed_is_reported_and_its_document_needs_a_look():
    found = documents(receipt(), "page 2 is too large", ADVERT)
    assert [(each.pages, codes(each), each.error) for each in found] == [
        ([1, 3], ["page_failed"], None),
        ([], [], "page 2 is too large"),
    ]
    assert found[0].status == "review"


@pytest.mark.parametrize(
    ("second", "repeats"),
    [
        ({}, True),
        ({"seller": "MILL CAFÉ GmbH"}, True),
        ({"time": "18:02"}, False),
        ({"seller": "Harbour Books"}, False),
    ],
)
def test_a_repeat_names_the_earlier_document(second, repeats):
    first, found = documents(receipt(source="a.pdf"), receipt(source="b.jpg", **second))
    assert (codes(first), codes(found)) == ([], ["duplicate"] * repeats)
    assert (found.status == "review") == repeats
    assert all("a.pdf" in warning.message for warning in found.warnings)


def test_the_same_file_twice_is_a_repeat_even_with_no_fields():
    found = documents(
        replace(ADVERT, source="a.pdf"), replace(ADVERT, source="b.pdf"), Page(source="c"), Page(source="d")
    )
    assert ["duplicate" in codes(each) for each in found] == [False, True, False, False]


@pytest.mark.parametrize(("stated", "expected"), [("11.90", []), ("119.00", ["xml_mismatch"])])
def test_an_e_invoice_gives_its_xml_and_warns_where_the_page_differs(stated, expected):
    invoice = Document("", kind="invoice", fields={"total": Field(stated, Decimal(stated), 1.0, [], "amount", "xml")})
    found = documents(receipt(e_invoice=invoice), ADVERT, receipt(total="4,20", day="01.05.2024"))
    assert [each.pages for each in found] == [[1, 2], [3]]
    (found,) = documents(receipt(e_invoice=invoice))
    assert (found.value("total"), found.fields["total"].origin, codes(found)) == (Decimal(stated), "xml", expected)
    assert (found.value("merchant_name"), found.status) == ("Mill Cafe", "review" if expected else "accepted")


def test_the_checks_run_again_on_a_corrected_document():
    found = document(*HEAD, "S=Subtotal|s=10,00", "o=Service|o=1,00", "X=Tax|x=2,00", "T=Total|t=18,00")
    schema = DocumentBuilder.from_config(PURCHASE, {"classes": PURCHASE_CLASSES}).schema
    assert codes(found) == ["total_mismatch"]
    found = Document.from_dict(found.to_dict())
    found.fields["total"].value = Decimal("13.00")
    assert check_values(found, schema) == []


def own(checks=None, **extra):
    fields = {name: {"type": "amount", "classes": [name], "required": True} for name in ("net", "vat", "total")}
    fields["ref"] = {"type": "identifier", "classes": ["ref"], "required": True, **extra}
    config = {"Schema": {"fields": fields, "checks": checks or {}}}
    return {"config": config, "classes": ["Others", "net", "vat", "total", "ref"]}


def form(ref="AB-12", net="100.00", total="119.00"):
    return page_of(f"o=Ref|ref={ref}", f"o=Net|net={net}", "o=VAT|vat=19.00", f"o=Due|total={total}")


def test_only_a_declared_check_makes_arithmetic_of_own_fields():
    wrong = form(total="150.00")
    assert codes(documents(wrong, **own())[0]) == []
    (found,) = documents(wrong, **own({"sum": "net + vat = total"}))
    assert ([(each.code, each.field) for each in found.warnings], found.status) == (
        [("check_failed", "total")],
        "review",
    )
    assert documents(form(), **own({"sum": "total - vat = net"}))[0].status == "accepted"


def test_a_users_total_gets_no_cash_rounding():
    page = page_of("o=Due|total=10.62", "o=Fee|o=0.02", "o=Old|o=10.60")
    assert documents(page, **own())[0].value("total") == Decimal("10.62")


def test_with_no_required_field_the_confidence_covers_all_and_the_absent_ones_too():
    config = {"Schema": {"fields": {name: {"classes": [name]} for name in ("net", "vat", "total", "ref")}}}
    settings = own() | {"config": config, "calibration": {"document.base": 0.0, "document.fields": 1.0}}
    whole, part = (documents(page, **settings)[0] for page in (form(), page_of("o=Ref|ref=AB-12")))
    assert (whole.status, part.status, len(part.fields)) == ("accepted", "review", 1)


def test_a_failed_input_has_a_status_of_its_own():
    (found,) = documents("it is cut off")
    assert (found.status, found.counts, found.value("total")) == ("failed", False, None)
    assert Document.from_dict(found.to_dict()).status == "failed"


def test_a_kind_that_is_corrected_must_agree_with_the_sign():
    schema = DocumentBuilder.from_config(PURCHASE, {"classes": PURCHASE_CLASSES}).schema
    (found,) = documents(receipt())
    assert [each.code for each in check_values(replace(found, kind="credit_note"), schema)] == ["sign_mismatch"]


def test_a_pattern_is_checked():
    assert codes(documents(form(), **own(pattern=r"[A-Z]{2}-\d+"))[0]) == []
    assert codes(documents(form("A8-12"), **own(pattern=r"[A-Z]{2}-\d+"))[0]) == ["pattern_mismatch"]


def test_a_file_of_own_documents_is_split_where_the_fields_start_again():
    found = documents(form(), page_of("o=Terms of business apply"), form("CD-7", "50.00", "69.00"), **own())
    assert [(each.pages, each.value("ref")) for each in found] == [([1, 2], "AB-12"), ([3], "CD-7")]


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ({"fields": {"net": {"type": "amout"}}}, "did you mean 'amount'"),
        ({"fields": {"net": {"type": "amount"}}, "checks": {"sum": "nett = net"}}, "did you mean 'net'"),
        ({"fields": {"net": {"type": "amount"}}, "checks": {"sum": "net"}}, "needs one '='"),
        ({"fields": {"ref": {"pattern": "("}}}, "no regular expression"),
        ({"fields": {"ref": "text"}}, "must give each name its settings"),
        ({"feilds": {}}, "did you mean 'fields'"),
    ],
)
def test_a_wrong_schema_is_refused(schema, message):
    with pytest.raises(UsageError, match=message):
        Schema.from_dict(schema)


def test_every_warning_code_has_its_meaning():
    assert WARNING_CODES.keys() >= CHECK_CODES | NEEDS_A_LOOK


def test_a_sum_carried_forward_is_no_total_even_where_the_model_knows_only_its_key():
    assert document(*HEAD, "i=Kaffee|p=11,90", "T=Summe|o=11,90").value("total") == Decimal("11.90")
    assert document(*HEAD, "i=Kaffee|p=11,90", "T=Übertrag|o=11,90").value("total") is None


@pytest.mark.parametrize("line", ["003 4423/04/2024", "#001-0014/23/2024"])
def test_a_date_that_runs_into_a_number_is_shown_and_left_open(line):
    found = document("m=Mill Cafe", f"d={line}", "T=Total|t=€11.90")
    assert (found.fields["date"].text, found.value("date")) == (line, None)
    assert (codes(found), found.status) == (["unreadable_value"], "review")


def with_doubts(page, **chances):
    """A faultless prediction, but for the boxes named by their text, whose class has only that chance."""
    prediction = KiePrediction.from_labels(page, PURCHASE_CLASSES)
    for index, box in enumerate(page.boxes):
        if box.text in chances:
            for table in (prediction.box_probabilities, prediction.piece_probabilities):
                table[index] *= chances[box.text]
                table[index, PURCHASE_CLASSES.index("Others")] += 1 - chances[box.text]
    return PageResult.of(prediction, DocumentBuilder.from_config(PURCHASE, {"classes": PURCHASE_CLASSES})).document


def test_several_doubtful_amounts_are_left_out_where_the_rest_make_the_total():
    items = ["i=Zimmer|p=120,00", "i=davon Logis|p=99,00", "i=davon Service|p=8,50", "i=Parken|p=15,00"]
    page = page_of(*HEAD, *items, "T=Summe|t=135,00", kind="receipt")
    assert values(with_doubts(page, **{"99,00": 0.7, "8,50": 0.7}).items, "amount") == [("120.00",), ("15.00",)]
    assert len(with_doubts(page).items) == 4  # of these the model is sure, so the sum only warns


def test_a_word_for_the_trade_is_not_given_without_the_name_under_it():
    page = page_of("m=Restaurant", "m=Seeblick", *HEAD[1:], "T=Summe|t=11,90", kind="receipt")
    assert with_doubts(page, Restaurant=0.9, Seeblick=0.6).value("merchant_name") == "Restaurant Seeblick"


def amounts(subtotal, tax, total, *between):
    found = document(*HEAD, f"S=Subtotal|s={subtotal}", *between, f"X=Tax|x={tax}", f"T=Total|t={total}")
    return found, [found.value(name) and str(found.value(name)) for name in ("subtotal", "tax", "total")]


@pytest.mark.parametrize(
    "printed, mended",
    [
        (("$87.94", "$7.69", "895.63"), "total"),
        (("$87.94", "$7.69", "$9563"), "total"),
        (("687.94", "$7.69", "$95.63"), "subtotal"),
        (("87.94", "7:69", "95.63"), "tax"),
    ],
)
def test_a_misread_amount_is_mended_where_the_sum_then_holds(printed, mended):
    found, read = amounts(*printed)
    assert read == ["87.94", "7.69", "95.63"] and "total_mismatch" not in codes(found)
    assert [name for name, field in found.fields.items() if field.origin == "computed"] == [mended]


@pytest.mark.parametrize("printed", [("$87.94", "$7.69", "895.70"), ("87.94", "7.69", "895.63")])
def test_no_amount_is_mended_against_the_sum_or_on_a_page_with_no_signs(printed):
    found, read = amounts(*printed)
    assert read[2] == printed[2] and "total_mismatch" in codes(found)


def test_a_round_discount_explains_a_subtotal_better_than_a_misread_sign():
    assert amounts("55.00", "$0.40", "$5.40", "o=Voucher|o=-50.00")[1] == ["55.00", "0.40", "5.40"]


@pytest.mark.parametrize("item", [["i=Trainers|t=64,90"], ["o=841068|t=64,90", "i=Trainers"]])
def test_the_only_item_keeps_a_price_that_the_model_takes_for_the_total(item):
    found = document(*HEAD, *item, "T=Summe|t=64,90")
    assert values(found.items, "description", "amount") == [("Trainers", "64.90")]
    assert found.value("total") == Decimal("64.90")


def test_a_total_that_is_printed_once_makes_no_item():
    assert document(*HEAD, "i=Trainers", "T=Summe|t=64,90").items == []


@pytest.mark.parametrize(
    "printed, description",
    [
        ("4035300765614 Ventil", "Ventil"),
        ("Olives8713734016842 3 F", "Olives"),
        ("Top-up 07912345678", "Top-up 07912345678"),
        ("4035300765614", "4035300765614"),
    ],
)
def test_a_barcode_is_left_out_of_a_description_that_has_more(printed, description):
    assert values(document(*HEAD, f"i={printed}|p=2,50", "T=Summe|t=2,50").items, "description") == [(description,)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("o=Dienstag,|d=23.04.2024", []),
        ("d=23.04.2024|o=Di", []),
        ("o=Dienstag,|d=28.04.2024", ["weekday_mismatch"]),
        ("d=28.04.2024|o=TUE", ["weekday_mismatch"]),
    ],
)
def test_a_date_on_another_weekday_than_the_printed_one_needs_a_look(line, expected):
    found = document(*HEAD[:2], line, "i=Kaffee|p=11,90", "T=Summe|t=11,90")
    assert (codes(found), found.status) == (expected, "review" if expected else "accepted")


@pytest.mark.parametrize(("date", "pages"), [([], [[1, 2]]), (["d=25.04.2024"], [[1], [2]])])
def test_an_illegible_page_is_a_purchase_of_its_own_only_with_a_date(date, pages):
    mirrored = replace(page_of("o=musaumhcayqss oz 1oh", *date, "T=IIssjotdue|t=02,01", kind="receipt"), unread=0.9)
    found = documents(receipt(), mirrored)
    assert [each.pages for each in found] == pages
    assert (found[-1].status, codes(found[-1])[0]) == ("review", "unread_script")
