"""A seller's habits as evidence, on faultless predictions or on ones that mislead as a network may."""

import datetime
from decimal import Decimal

import pytest

from ppkie.structures import Habits
from tests.extraction.test_keyed import BUILDER, prediction
from tests.labelled_lines import page_of


def read(*lines, builder=BUILDER, **habits):
    return builder(builder.select([prediction(page_of(*lines, kind="receipt"))], None, Habits(**habits)))


@pytest.mark.parametrize(
    ("lines", "usual", "expected"),
    [
        (["T=Total|t=$4.50"], "CAD", "CAD"),
        (["a=1 Mill Lane, Portland, OR 97201", "T=Total|t=$4.50"], "CAD", "CAD"),
        (["T=Total|t=45,00 kr"], "NOK", "NOK"),
        (["T=Total|t=4.50"], "CHF", "CHF"),
        (["T=Total|t=€4.50"], "CHF", "EUR"),
        (["i=Tea|p=€4.50", "i=Bun|p=1.00", "i=Jam|p=1.00", "T=Total|t=6.50"], "CHF", "EUR"),
        (["T=Total|t=$4.50"], "EUR", "USD"),
        (["i=Tea|p=$4.50", "T=Total USD|t=$4.50"], "CAD", "USD"),
    ],
)
def test_the_usual_currency_decides_only_what_the_page_leaves_open(lines, usual, expected):
    alone, taught = (read("m=Mill", *lines, currency=each).fields.get("currency") for each in (None, usual))
    is_changed = alone is None or alone.value != expected
    assert (taught.value, taught.origin == "history") == (expected, is_changed)
    assert not (alone and is_changed) or taught.alternatives[0].value == alone.value


def test_the_usual_order_decides_a_date_and_removes_the_doubt():
    lines = ["m=Mill", "d=03/04/2024", "T=Total|t=4.50"]
    assert "ambiguous_date" in [each.code for each in read(*lines).warnings]
    for order, month in (("DMY", 4), ("MDY", 3)):
        found = read(*lines, date_order=order, currency="CAD")
        assert (found.value("date").month, found.fields["date"].origin, found.status) == (month, "history", "accepted")


def test_the_usual_order_goes_before_the_countrys_and_after_a_proof():
    lines = ["m=Mill", "a=1 Mill Lane, Portland, OR 97201", "d=03/04/2024", "T=Total|t=$4.50"]
    date = read(*lines, date_order="DMY").fields["date"]
    assert [each.value.month for each in (date, *date.alternatives)] == [4, 3]
    for proof in ("o=Returns until 03/25/2024", "o=Ordered on March 4, 2024"):
        date = read(*lines, proof, date_order="DMY").fields["date"]
        assert (date.value, date.origin) == (datetime.date(2024, 3, 4), "read")


@pytest.mark.parametrize(
    ("name", "key", "line", "expected"),
    [
        ("total", "Charged", "o=Charged|o=13.00", Decimal("13.00")),
        ("tax", "Levy", "o=Levy 7%|o=0.70", Decimal("0.70")),
        ("tip", "Extra", "o=Extra|o=1.10", Decimal("1.10")),
        ("date", "Stay", "o=Stay: 19 April 2024", datetime.date(2024, 4, 19)),
        ("merchant_name", "Operated by", "o=Operated by: Harbour Foods", "Harbour Foods"),
        ("invoice_number", "Folio", "o=Folio|o=F-881", "F-881"),
    ],
)
def test_the_key_of_a_corrected_value_outweighs_the_network_and_the_sums(name, key, line, expected):
    lines = ["m=Mill", "d=23.04.2024", "n=4711", "S=Net|s=10.00", "X=VAT|x=1.90", "T=Total|t=€11.90"]
    alone, taught = read(*lines, line), read(*lines, line, keys=((name, key),)).fields[name]
    assert (taught.value, taught.origin) == (expected, "history")
    assert alone.value(name) is None or taught.alternatives[0].value == alone.value(name)
    assert read(*lines, keys=((name, key), ("gone", "Total"))).to_dict() == read(*lines).to_dict()


def test_a_key_that_is_printed_twice_leaves_the_choice_to_the_network():
    total = read("m=Mill", "o=Total|o=€9.00", "T=Total|t=€11.90", keys=(("total", "Total"),)).fields["total"]
    assert (total.value, total.origin) == (Decimal("11.90"), "read")


def test_a_columns_heading_does_not_put_one_rates_tax_in_the_place_of_their_sum():
    lines = ["m=Mill", "T=Total|t=€22.60", "o=Rate|X=VAT", "r=19%|x=1.90", "r=7%|x=0.70"]
    assert read(*lines, keys=(("tax", "VAT"),)).value("tax") == Decimal("2.60")


def test_a_corrected_key_goes_before_a_found_fields_own():
    lines, builder = (
        ["m=Mill", "o=Room: 2", "o=Suite: 204", "T=Total|t=€4.50"],
        BUILDER.finding(["room:identifier=Room"]),
    )
    room = read(*lines, builder=builder, keys=(("room", "Suite"),)).fields["room"]
    assert (room.value, room.origin, room.alternatives[0].value) == ("204", "history", "2")
