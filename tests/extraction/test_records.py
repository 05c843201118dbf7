"""Records from faultless predictions, so that these test the rules and no model."""

import datetime
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pytest

from ppkie.data.generated import RECEIPT_CLASSES, generate_receipt
from ppkie.extraction.documents import DocumentBuilder
from ppkie.inference.pairs import PairFinder
from ppkie.inference.results import PageResult
from ppkie.postprocess import KiePrediction
from ppkie.structures import Box, Page, Record, geometry
from ppkie.utils.errors import UsageError
from tests.labelled_lines import page_of


def builder(classes, fields=None, calibration=None):
    build = DocumentBuilder.from_config(
        {"Record": {"fields": fields, "calibration": calibration}}, {"classes": classes}
    )
    pairs = PairFinder(build.select.targets, None)
    return lambda prediction, locale=None: PageResult.of(prediction, build, locale, pairs).record


def record_of(page, locale=None, classes=RECEIPT_CLASSES, fields=None):
    return builder(classes, fields)(KiePrediction.from_labels(page, classes), locale)


def rows(record, *columns):
    return [tuple(item[name] and str(item[name].value) for name in columns) for item in record.items]


def codes(record):
    """These pages name no seller and mostly no date."""
    return [warning.code for warning in record.warnings if warning.code != "missing_field"]


def test_two_tax_lines_give_two_pairs_and_their_sum():
    record = record_of(page_of("S=Subtotal|s=10.00", "X=GST|x=0.50", "X=PST|x=0.70", "T=Total|t=11.20"))
    assert [(pair.key.text, pair.value.text) for pair in record.pairs][1:3] == [("GST", "0.50"), ("PST", "0.70")]
    assert (record.fields["tax"].value, record.fields["tax"].box_ids) == (Decimal("1.20"), [3, 5])
    assert codes(record) == []


def test_a_printed_tax_total_is_not_added_to_its_parts():
    record = record_of(page_of("X=GST|x=0.50", "X=PST|x=0.70", "X=Total tax|x=1.20", "T=Total|t=11.20"))
    assert (record.fields["tax"].value, record.fields["tax"].box_ids) == (Decimal("1.20"), [5])


@pytest.mark.parametrize("degrees", [3, 8, 15, -15])
def test_a_tilted_receipt_gives_the_rows_of_the_upright_one(degrees):
    page = generate_receipt(4, items=9).page
    boxes = [replace(box, points=geometry.rotate(box.points, np.radians(degrees)) + 500) for box in page.boxes]
    upright = rows(record_of(page), "description", "quantity", "amount")
    assert len(upright) == 9
    assert rows(record_of(replace(page, boxes=boxes)), "description", "quantity", "amount") == upright


@pytest.mark.parametrize(
    "lines",
    [
        ["i=Slow roasted pork|p=9.00", "i=with apple", "i=Green garden salad|p=4.00"],
        ["i=Slow roasted pork", "i=with apple|p=9.00", "i=Green garden salad|p=4.00"],
        ["i=Slow roasted pork", "i=with apple", "o=|p=9.00", "i=Green garden salad", "o=|p=4.00"],
    ],
)
def test_a_wrapped_description_is_one_item(lines):
    record = record_of(page_of(*lines, "T=Total|t=13.00"))
    assert rows(record, "description", "amount") == [
        ("Slow roasted pork with apple", "9.00"),
        ("Green garden salad", "4.00"),
    ]


def test_chinese_lines_join_with_no_space():
    record = record_of(page_of("i=招牌红烧牛肉|p=28.00", "i=拉面大碗", "T=合计|t=28.00"))
    assert rows(record, "description") == [("招牌红烧牛肉拉面大碗",)]


def test_a_tax_table_under_the_items_adds_none():
    table = ["o=Rate|o=Net|o=VAT|o=Gross", "o=19%|o=10,00|x=1,90|o=11,90"]
    record = record_of(page_of("i=Kaffee|p=11,90", "T=Summe|t=11,90", *table))
    assert rows(record, "description", "amount") == [("Kaffee", "11.90")]
    assert record.fields["tax"].value == Decimal("1.90")
    assert codes(record) == []


def test_arithmetic_finds_quantities_unit_prices_and_discounts():
    lines = ["i=Apples|p=7.50", "o=3 @ 2.50", "i=Bread|p=4.00", "o=Coupon|o=-1.00", "T=Total|t=10.50"]
    record = record_of(page_of(*lines))
    assert rows(record, "quantity", "unit_price", "discount", "amount") == [
        ("3", "2.50", None, "7.50"),
        (None, None, "1.00", "4.00"),
    ]
    assert codes(record) == []


@pytest.mark.parametrize(
    ("item", "total", "expected"),
    [
        ("11.00", "12.00", []),
        ("11.00", "11.00", []),
        ("11.00", "12.50", ["total_mismatch"]),
        ("9.00", "12.00", ["items_mismatch"]),
    ],
)
def test_what_does_not_add_up_is_a_warning(item, total, expected):
    record = record_of(page_of(f"i=Tea|p={item}", "S=Subtotal|s=11.00", "X=Tax|x=1.00", f"T=Total|t={total}"))
    assert codes(record) == expected


def test_of_two_totals_the_one_that_adds_up_wins():
    page = page_of("S=Subtotal|s=11.00", "X=Tax|x=1.00", "o=Due|t=12.00", "o=Cash|t=20.00")
    prediction = KiePrediction.from_labels(page, RECEIPT_CLASSES)
    prediction.piece_probabilities[[5, 7], RECEIPT_CLASSES.index("Total_value")] = [0.4, 0.7]
    assert builder(RECEIPT_CLASSES)(prediction).fields["total"].value == Decimal("12.00")


def test_an_amount_printed_three_times_points_to_its_own_box():
    record = record_of(page_of("i=Tea|p=5.00", "S=Subtotal|s=5.00", "T=Total|t=5.00"))
    fields = [record.items[0].amount, record.fields["subtotal"], record.fields["total"]]
    assert [field.box_ids for field in fields] == [[1], [3], [5]]


def test_an_amount_cut_in_two_is_read_whole():
    parts = [("TOTAL", 0, 50, "Total_key"), ("16", 200, 220, "Total_value"), (".87", 224, 254, "Total_value")]
    total = record_of(Page([Box.from_bounds(text, a, 0, b, 20, label) for text, a, b, label in parts])).fields["total"]
    assert (total.value, total.box_ids) == (Decimal("16.87"), [1, 2])


def test_an_open_date_has_no_value_until_a_locale_decides():
    page = page_of("d=03/04/21", "T=Total|t=5.00")
    record = record_of(page)
    assert (record.fields["date"].text, record.fields["date"].value) == ("03/04/21", None)
    assert codes(record) == ["ambiguous_date"]
    assert record_of(page, "en_GB").fields["date"].value == datetime.date(2021, 4, 3)
    assert record_of(page, "en_US").fields["date"].value == datetime.date(2021, 3, 4)


@pytest.mark.parametrize("seed", range(12))
def test_generated_receipts_give_their_true_totals_and_survive_json(seed):
    receipt = generate_receipt(seed)
    record = record_of(receipt.page, receipt.truth.locale)
    assert record.fields["total"].value == receipt.truth.total
    assert [item.amount.value for item in record.items] == [item.amount for item in receipt.truth.items]
    assert Record.from_dict(record.to_dict()).to_dict() == record.to_dict()


def test_own_classes_become_typed_fields_and_columns():
    page = page_of("client=Acme Ltd", "due=31.12.2025", "what=Bolts|cost=1.234,50", "o=Due|sum=1.234,50")
    classes = ["client", "due", "sum", "what", "cost", "Others"]
    mapping = {"due": "date", "SUM": "amount", "what": {"column": "description"}, "cost": {"column": "Amount"}}
    record = record_of(page, classes=classes, fields=mapping)
    values = {name: field.value for name, field in record.fields.items()}
    assert values == {"client": "Acme Ltd", "due": datetime.date(2025, 12, 31), "sum": Decimal("1234.50")}
    assert rows(record, "description", "amount") == [("Bolts", "1234.50")]
    with pytest.raises(UsageError, match="did you mean 'amount'"):
        builder(classes, {"sum": "amout"})


def test_a_suggested_tip_is_no_tip():
    lines = ["S=Subtotal|s=10.00", "X=Tax|x=1.00"]
    assert "tip" not in record_of(page_of(*lines, "T=Total|t=11.00", "o=20%|Tips_value=2.00")).fields
    assert record_of(page_of(*lines, "o=Tip|Tips_value=2.00", "T=Total|t=13.00")).fields["tip"].value == 2


def test_litres_come_before_their_price_and_a_lone_item_has_no_unit_price():
    fuel = record_of(page_of("i=Diesel|p=20.12", "o=12.66 L x 1.589", "T=Total|t=20.12"))
    assert rows(fuel, "quantity", "unit_price") == [("12.66", "1.589")]
    assert rows(record_of(page_of("q=1|i=Tea|p=3.49", "T=Total|t=3.49")), "quantity", "unit_price") == [("1", None)]


def test_a_phone_word_or_grouping_outweighs_a_bare_number():
    for phone in ("Tel: 933426040", "(503) 555-0142", "( 503 ) 555 - 0142"):
        page = page_of("Tel_value=331479998", f"Tel_value={phone}", "T=Total|t=3.49")
        assert record_of(page).fields["merchant_phone"].text == phone.removeprefix("Tel: ")


@pytest.mark.parametrize("drift", [-16, 16])
def test_amounts_that_drift_between_the_lines_keep_their_items(drift):
    page = page_of("i=Green tea|p=1.00", "i=Cheese roll|p=2.00", "i=Apple pie|p=3.00")
    boxes = [replace(box, points=box.points + np.array([0, drift * ("." in box.text)])) for box in page.boxes]
    expected = [("Green tea", "1.00"), ("Cheese roll", "2.00"), ("Apple pie", "3.00")]
    assert rows(record_of(Page(boxes)), "description", "amount") == expected


def test_a_count_beside_an_amount_is_not_its_thousands():
    def amount(label):
        cells = [("Soppa", 0, 50, "Prod_item_value"), ("6", 200, 210, label), ("960,00", 220, 280, "Prod_price_value")]
        page = Page([Box.from_bounds(text, a, 0, b, 20, label) for text, a, b, label in cells])
        return record_of(page).items[0].amount.value

    assert (amount("Prod_quantity_value"), amount("Prod_price_value")) == (960, 6960)


def test_an_amount_takes_the_key_beside_it_even_if_that_has_another_amounts_class():
    record = record_of(page_of("T=Food total|s=10.00", "X=Tax|x=1.00", "o=-", "o=-", "T=To pay|t=11.00"))
    assert (record.pairs[0].key.text, record.pairs[0].value.text) == ("Food total", "10.00")


def test_a_sure_key_finds_the_value_that_the_model_missed():
    record = record_of(page_of("i=Tea|p=4.00", "S=Subtotal|o=4.00", "T=Total", "o=4.40"))
    read = {name: field.box_ids for name, field in record.fields.items() if field.origin != "inferred"}
    assert read == {"subtotal": [3], "total": [5]}


def test_a_model_with_links_also_pairs_a_key_and_value_in_one_box():
    joined = Box.from_bounds("Name: Ada", 0, 0, 90, 20).with_character_labels(["question"] * 5 + ["answer"] * 4)
    page = Page([joined, Box.from_bounds("Lovelace", 60, 26, 140, 46, "answer")], links=[(0, 1)])
    prediction = KiePrediction.from_labels(page, ["question", "answer"])
    prediction.link_classes = [["question", "answer"]]
    pairs = builder(prediction.classes)(prediction).pairs
    assert [(pair.key.text, pair.value.text) for pair in pairs] == [("Name:", "Ada"), ("Name:", "Lovelace")]


def test_the_total_is_what_is_paid_after_rounding():
    lines = ["S=Subtotal|s=10.00", "X=Tax|x=0.62", "T=Total|t=10.62", "o=Rounding|o=-0.02", "o=To pay|o=10.60"]
    record = record_of(page_of(*lines))
    assert (record.fields["total"].value, codes(record)) == (Decimal("10.60"), [])


@pytest.mark.parametrize("score", [96, -1])
@pytest.mark.parametrize("calibration", [None, {"is_total": 1.0, "legibility": 1.0}])
def test_another_engines_scores_still_give_probabilities(score, calibration):
    page = Page([replace(box, score=score) for box in page_of("i=Tea|p=€5.00", "T=Total|t=€5.00").boxes])
    record = builder(RECEIPT_CLASSES, None, calibration)(KiePrediction.from_labels(page, RECEIPT_CLASSES))
    assert all(0 <= record.fields[name].confidence <= 1 for name in ("total", "currency"))


@pytest.mark.parametrize("column", ["amount", "discount"])
def test_a_column_kept_as_text_stays_out_of_the_arithmetic(column):
    mapping = {"i": {"column": "description"}, "off": {"column": "discount"}, "cost": {"column": "amount"}}
    mapping["cost" if column == "amount" else "off"]["type"] = "text"
    page = page_of("o=Tea|off=1.00|cost=5.00")
    record = record_of(page, classes=["Others", *mapping], fields=mapping)
    assert [item[column].value for item in record.items] == ["5.00" if column == "amount" else "1.00"]
