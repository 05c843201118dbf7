"""Generated slips: their labelled boxes say what their values say, and their sums are right."""

import datetime
import os
import re
import subprocess
import sys
from collections import defaultdict
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from random import Random

import pytest
from babel.numbers import get_territory_currencies

from ppkie.data.generated import generate_slip, slip_locale_names
from ppkie.data.generated.locales import load_locale
from ppkie.data.generated.purchase import PURCHASE_CLASSES
from ppkie.data.generated.slips import SLIP_KINDS
from ppkie.data.generated.slips.basket import make_basket
from ppkie.data.generated.slips.slip import Slip
from ppkie.structures import geometry
from ppkie.utils.errors import UsageError
from ppkie.values.brands import brands_in

SLIPS_PER_LOCALE = 16


@pytest.fixture(scope="module")
def slips():
    locales = slip_locale_names() * SLIPS_PER_LOCALE
    return [generate_slip(seed, locale=locale) for seed, locale in enumerate(locales)]


def labelled(slip):
    """The texts of each class, in the order of printing."""
    texts = defaultdict(list)
    for box in (box for page in slip.pages for box in page.boxes):
        for label, run in groupby(zip(box.text, box.character_labels, strict=True), lambda pair: pair[1]):
            texts[label].append("".join(character for character, _ in run))
    return texts


def digits(text):
    """An amount without its marks and its zeros at either end, which a till may leave out."""
    return re.sub(r"\D", "", text).strip("0")


def squeezed(texts):
    return "".join("".join(texts).split())


def test_a_seed_always_gives_the_same_slip():
    first, again, other = (generate_slip(seed) for seed in (5, 5, 6))
    assert first.values == again.values != other.values
    assert first.pages[0].texts == again.pages[0].texts
    assert (first.pages[0].points == again.pages[0].points).all()


@pytest.mark.parametrize("kind", SLIP_KINDS)
def test_kind_and_locale_can_be_chosen(kind):
    slip = generate_slip(1, kind=kind, locale="cs_CZ")
    assert (slip.pages[0].kind, slip.values["kind"], slip.country) == (kind, kind, "CZ")


@pytest.mark.parametrize(("choice", "meant"), [({"kind": "tiket"}, "ticket"), ({"locale": "cs_cz"}, "cs_CZ")])
def test_a_mistyped_choice_is_named(choice, meant):
    with pytest.raises(UsageError, match=meant):
        generate_slip(1, **choice)


def test_pages_hold_clean_text_in_the_purchase_classes(slips):
    seen = set()
    for slip in slips:
        assert [page.number for page in slip.pages] == list(range(1, len(slip.pages) + 1))
        assert {page.kind for page in slip.pages[1:]} <= {"more", "back"}
        for page in slip.pages:
            labels = {label for box in page.boxes for label in box.character_labels}
            assert page.kind not in ("back", "other") or labels == {"Others"}
            assert not re.search("[][{}|¶;\ue000-\ue0ff]", "".join(page.texts)), page.texts
            left, top, right, bottom = geometry.bounds(page.points).T
            assert ((left >= 0) & (left < right) & (right <= page.width)).all()
            assert ((top >= 0) & (top < bottom) & (bottom <= page.height)).all()
            seen |= labels
    never_on_slips = {"Ignore", "Due_date_key", "Due_date_value", "Iban_key", "Iban_value"}
    assert seen == set(PURCHASE_CLASSES) - never_on_slips


@pytest.mark.parametrize(
    ("field", "label"), [("total", "Total"), ("subtotal", "Subtotal"), ("tip", "Tips"), ("amount_due", "Amount_due")]
)
def test_labelled_amounts_are_the_values(slips, field, label):
    for slip in slips:
        if field == "tip" and not slip.values[field]:
            assert len(labelled(slip)["Tips_value"]) in (0, 3)  # the suggested ones
            continue
        assert set(map(digits, labelled(slip)[f"{label}_value"])) == set(map(digits, slip.values[field]))


@pytest.mark.parametrize(
    ("field", "label"),
    [
        ("merchant_name", "Store_name"),
        ("merchant_tax_id", "Tax_id"),
        ("invoice_number", "Invoice_no"),
        ("order_number", "Order_no"),
        ("customer_name", "Customer_name"),
    ],
)
def test_labelled_texts_are_the_values(slips, field, label):
    for slip in slips:
        printed = squeezed(labelled(slip)[f"{label}_value"]).casefold()
        values = sorted((squeezed(value).casefold() for value in slip.values[field]), key=len, reverse=True)
        assert all(value in printed for value in values)
        assert not re.sub("|".join(map(re.escape, values)), "", printed)


def test_labelled_dates_are_the_date_in_the_countrys_calendar(slips):
    for slip in slips:
        printed = " ".join(labelled(slip)["Date_value"])
        assert bool(printed) == bool(slip.values["date"])
        for day in map(datetime.date.fromisoformat, slip.values["date"]):
            numbers = {int(number) for number in re.findall(r"\d+", printed)}
            years = {day.year, day.year + {"TH": 543, "TW": -1911}.get(slip.country, 0)}
            assert day.day in numbers and numbers & {*years, *(year % 100 for year in years)}


def test_labelled_items_are_the_values(slips):
    for slip in slips:
        texts, items = labelled(slip), slip.values["items"]
        assert squeezed(texts["Prod_item_value"]) == squeezed(description for description, _ in items)
        assert list(map(digits, texts["Prod_price_value"])) == [digits(amount) for _, amount in items]


def test_labelled_taxes_are_the_rows_or_their_sum(slips):
    for slip in slips:
        texts, rows, total = labelled(slip), slip.values["taxes"], slip.values["tax"]
        amounts = {digits(amount) for _, _, amount in rows}
        printed = set(map(digits, texts["Tax_value"]))
        assert bool(printed) == bool(total)
        assert amounts <= printed <= amounts | set(map(digits, total))
        assert {digits(rate) for rate, _, _ in rows if rate} <= set(map(digits, texts["Tax_rate_value"]))
        assert {digits(net) for _, net, _ in rows if net} <= set(map(digits, texts["Tax_net_value"]))
        if rows:
            assert sum(Decimal(amount) for _, _, amount in rows) == Decimal(total[0])
        for rate, net, amount in (map(Decimal, row) for row in rows if all(row)):
            assert abs(rate * net / 100 - amount) <= Decimal(1).scaleb(amount.as_tuple().exponent)


def test_only_refunds_are_negative(slips):
    for slip in slips:
        assert all((Decimal(total) < 0) == (slip.values["kind"] == "credit_note") for total in slip.values["total"])


def test_the_currency_was_the_countrys_at_the_date(slips):
    for slip in slips:
        for day in map(datetime.date.fromisoformat, slip.values["date"]):
            assert slip.values["currency"][0] in get_territory_currencies(slip.country, day)


@pytest.mark.parametrize("trade", ["grocery", "restaurant"])
def test_nets_and_taxes_add_up_to_the_bill(trade):
    for seed, name in enumerate(slip_locale_names() * 3):
        sale = make_basket(Slip(Random(seed), load_locale(name, "slip"), trade, 40), 6)
        if sale.taxes:
            net = sale.taxes[0].net if sale.is_stacked else sum(tax.net for tax in sale.taxes)
            assert net + sale.exempt + sale.tax + sale.tip == sale.total


def test_a_seed_gives_the_same_slip_in_another_process(slips):
    program = "from ppkie.data.generated import generate_slip as make, slip_locale_names as names\n"
    program += "print(ascii([make(seed, locale=name).pages[0].texts for seed, name in enumerate(names() * 4)]))"
    root, environment = Path(__file__).parents[2], {**os.environ, "PYTHONHASHSEED": "12345"}
    result = subprocess.run([sys.executable, "-c", program], cwd=root, env=environment, capture_output=True, check=True)
    assert result.stdout.decode().strip() == ascii(
        [slip.pages[0].texts for slip in slips[: 4 * len(slip_locale_names())]]
    )


def test_sellers_are_often_brands_and_not_always_the_largest_or_the_first_print():
    receipts = [generate_slip(seed, kind="receipt", locale="en_US") for seed in range(200)]
    named = [slip for slip in receipts if slip.values["merchant_name"]]
    brands = outdone = in_footer = in_address = 0
    for slip in named:
        name, boxes = slip.values["merchant_name"][0], slip.pages[0].boxes
        own = [at for at, box in enumerate(boxes) if "Store_name_value" in box.character_labels] or [len(boxes) - 1]
        heights = [box.points[2, 1] - box.points[0, 1] for box in boxes]
        brands += any(brand.end - brand.start == len(name) for brand in brands_in(name))
        outdone += max(heights[:6]) > 1.2 * max(heights[at] for at in own)
        in_footer += own[0] > len(boxes) / 2
        in_address += bool(re.search(rf"{re.escape(name)}\.com", boxes[own[0]].text))
    assert 0.2 < brands / len(named) < 0.5
    assert outdone > 20 and in_footer > 10 and in_address > 0


def test_a_number_s_sign_belongs_to_its_key(slips):
    assert any(
        re.search(r"[#.]\d", box.text) and box.spans
        for slip in slips
        for box in slip.pages[0].boxes
        if "Invoice_no_key" in box.character_labels
    )
    assert not [
        text for slip in slips for text in labelled(slip)["Invoice_no_value"] if re.match(r"#|N[or]?[.º°]", text)
    ]
