import json
import os
import re
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from itertools import accumulate
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageFont

from ppkie.data.generated import RECEIPT_CLASSES, draw_receipt, generate_receipt, locale_names, write_receipts
from ppkie.data.generated.locales import load_locale, locale_weights
from ppkie.data.generated.slips.slip import Slip
from ppkie.structures import geometry
from ppkie.utils.errors import UsageError
from ppkie.utils.shipped import FONTS


@pytest.fixture(scope="module")
def training():
    return [generate_receipt(seed) for seed in range(400)]


@pytest.fixture(scope="module")
def held_out():
    return [generate_receipt(seed, held_out=True) for seed in range(120)]


@pytest.fixture(scope="module")
def receipts(training, held_out):
    named = [generate_receipt(seed, locale=name) for name in locale_names() for seed in range(1000, 1005)]
    return [*training, *held_out, *named]


def texts_of(receipt, label):
    return [box.text for box in receipt.page.boxes if box.label == label]


def digits(text):
    return re.sub(r"\D", "", text).lstrip("0")


def letters(text):
    return "".join(filter(str.isalnum, text))


def decimals(receipt):
    return load_locale(receipt.truth.locale, "receipt").settings["decimals"]


def printed_digits(receipt, amount):
    return digits(f"{amount:.{decimals(receipt)}f}")


def test_a_seed_gives_one_receipt_in_any_process_without_paddle_or_faker():
    script = (
        "import sys; from ppkie.data.generated import generate_receipt as make;"
        "print(ascii([(r.truth, r.page.texts, r.page.points.tolist()) for r in map(make, range(20))]));"
        "assert not {'paddle', 'faker'} & sys.modules.keys()"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    output = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, cwd=Path(__file__).parents[2], text=True
    )
    here = [(r.truth, r.page.texts, r.page.points.tolist()) for r in map(generate_receipt, range(20))]
    assert output.strip() == ascii(here)


def test_seeds_give_different_receipts(training):
    assert len({tuple(receipt.page.texts) for receipt in training}) == len(training)
    assert len({receipt.truth.locale for receipt in training}) >= 14
    assert {box.label for receipt in training for box in receipt.page.boxes} == set(RECEIPT_CLASSES) - {"Ignore"}


def test_held_out_locales_and_layouts_are_not_in_training(training, held_out):
    def traits(group):
        return {trait for receipt in group for trait in (receipt.truth.locale, *receipt.truth.layout.split("/"))}

    assert not traits(training) & traits(held_out)
    assert {receipt.truth.locale for receipt in held_out} == set(locale_names(held_out=True))


def test_the_arithmetic_is_right(receipts):
    for receipt in receipts:
        truth = receipt.truth
        goods = sum(item.amount - (item.discount or 0) for item in truth.items)
        extras = sum(part or 0 for part in (truth.service, truth.tip, truth.rounding)) - (truth.discount or 0)
        tax = truth.tax or 0
        assert truth.total == goods + extras + (0 if truth.tax_included else tax) > 0
        net = goods - (truth.discount or 0) + (truth.service or 0) - tax
        assert truth.subtotal in (None, goods, net if truth.tax_included else goods)
        half_unit = Decimal("0.5").scaleb(-decimals(receipt))
        for item in truth.items:
            assert item.discount is None or 0 < item.discount <= item.amount
            if item.unit_price is not None:
                assert abs(item.quantity * item.unit_price - item.amount) <= half_unit


def test_the_true_amounts_are_those_printed(receipts):
    for receipt in receipts:
        truth = receipt.truth
        for label, amount in (("Total", truth.total), ("Subtotal", truth.subtotal), ("Tips", truth.tip)):
            expected = set() if amount is None else {printed_digits(receipt, amount)}
            expected |= set(map(digits, truth.suggested_tips)) if label == "Tips" else set()
            assert set(map(digits, texts_of(receipt, f"{label}_value"))) == expected
        amounts = [printed_digits(receipt, item.amount) for item in truth.items]
        assert list(map(digits, texts_of(receipt, "Prod_price_value"))) == amounts
        taxes = [int(digits(text) or 0) for text in texts_of(receipt, "Tax_value")]
        if truth.tax is None:
            assert not taxes
        else:
            # It may be stated more than once: each time whole, or in parts that add up to it.
            tax = int(printed_digits(receipt, truth.tax) or 0)
            reached = set(accumulate(taxes))
            assert taxes and reached >= {tax * times for times in range(1, sum(taxes) // max(tax, 1) + 1)}
            assert sum(taxes) % tax == 0 < sum(taxes) if tax else not any(taxes)


def test_the_true_texts_are_those_printed(receipts):
    for receipt in receipts:
        truth = receipt.truth
        for label, text in (
            ("Store_name", truth.merchant_name),
            ("Store_addr", truth.merchant_address),
            ("Tel", truth.merchant_phone),
        ):
            printed = letters("".join(texts_of(receipt, f"{label}_value")))
            assert re.fullmatch(f"({letters(text)})+" if text else "", printed)  # a card's slip repeats them
        names = " ".join(texts_of(receipt, "Prod_item_value"))
        assert all(item.description in names for item in truth.items)
        assert len(texts_of(receipt, "Prod_quantity_value")) == sum(item.quantity is not None for item in truth.items)
        dates, times = texts_of(receipt, "Date_value"), texts_of(receipt, "Time_value")
        assert (bool(dates), bool(times)) == (truth.date is not None, truth.time is not None)
        assert all(f"{truth.date:%y}" in text and str(truth.date.day) in text for text in dates)
        assert all(f"{truth.time:%M}" in text for text in times)


def test_boxes_lie_apart_inside_the_page_in_reading_order(receipts):
    for receipt in receipts:
        page = receipt.page
        left, top, right, bottom = geometry.bounds(page.points).T
        assert (left >= 0).all() and (left < right).all() and (right <= page.width).all()
        assert (top >= 0).all() and (top < bottom).all() and (bottom <= page.height).all()
        next_in_row = (top[1:] == top[:-1]) & (left[1:] > right[:-1])
        assert (next_in_row | (top[1:] >= bottom[:-1])).all()
        assert all(text and text == text.strip() and not set(text) & set("{}|;") for text in page.texts)


def test_links_join_each_key_to_its_value(receipts):
    for receipt in receipts:
        boxes, links = receipt.page.boxes, receipt.page.links
        assert receipt.truth.pairs == [(boxes[key].text, boxes[value].text) for key, value in links]
        for key, value in links:
            assert boxes[key].points[0, 1] <= boxes[value].points[0, 1]
            assert boxes[key].label.endswith("_key")
            assert boxes[value].label == boxes[key].label.replace("_key", "_value")
        linked = {key for key, _ in links}
        unlinked = {box.label for index, box in enumerate(boxes) if box.label.endswith("_key") and index not in linked}
        assert unlinked <= {"Prod_item_key", "Prod_quantity_key", "Prod_price_key"}  # column headers
        valued = {value for _, value in links}
        assert len(valued) == len(links)
        sums = [at for at, box in enumerate(boxes) if box.label == "Subtotal_value"]
        assert {*sums, [box.label for box in boxes].index("Total_value")} <= valued


def test_every_phrase_of_a_slip_can_be_filled():
    of_code = {"name", "code", "rate", "base", "tax", "with_tax", "site", "day", "weekday", "count", "price", "per"}
    of_code |= {"share", "extra", "whole", "foreign", "exchange", "converted", "tare_weight", "full_weight"}
    for name in locale_weights("slip"):
        slip = Slip(Random(0), load_locale(name, "slip"), "grocery", 40)
        tables = slip.locale.tables
        phrases = "".join("".join(choices) for table, choices in tables.items() if not table.endswith("_format"))
        assert set(re.findall(r"\{[=^]?(\w+)\}", phrases)) <= {*tables, *slip.slots, *of_code}, name


def test_a_receipt_has_only_characters_that_dejavu_can_draw(receipts):
    font = ImageFont.truetype(str(FONTS / "DejaVuSansMono.ttf"), 20)
    text = "".join(text for receipt in receipts if receipt.truth.locale != "zh_CN" for text in receipt.page.texts)
    missing = bytes(font.getmask("税"))
    assert not [character for character in set(text) if bytes(font.getmask(character)) == missing]


@pytest.mark.parametrize("count", [1, 150])
def test_the_number_of_items_can_be_set(count):
    for seed in range(8):
        receipt = generate_receipt(seed, items=count)
        assert len(receipt.truth.items) == len(texts_of(receipt, "Prod_price_value")) == count


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"locale": "de_De"}, "did you mean 'de_DE'"),
        ({"locale": "sv_SE"}, "held_out=True"),
        ({"locale": "en_US", "held_out": True}, "held_out=False"),
        ({"items": 0}, "at least one item"),
    ],
)
def test_wrong_arguments_are_explained(arguments, message):
    with pytest.raises(UsageError, match=message):
        generate_receipt(0, **arguments)


def test_ink_falls_in_every_box_and_not_beside_them(training):
    for receipt in training[:3]:
        page, image = receipt.page, draw_receipt(receipt, 1)
        assert (image.shape, image.dtype) == ((page.height, page.width, 3), np.uint8)
        dark = image[..., 0] < 160
        for left, top, right, bottom in geometry.bounds(page.points).astype(int):
            assert dark[top:bottom, left:right].any()
            assert not dark[top:bottom, [left - 3, right + 2]].any()
    assert np.array_equal(image, draw_receipt(receipt, 1))
    assert not np.array_equal(image, draw_receipt(receipt, 2))


def test_chinese_is_not_drawn_without_a_font():
    with pytest.raises(UsageError, match="font"):
        draw_receipt(generate_receipt(0, locale="zh_CN"), 0)


def test_a_written_set_has_wildreceipts_form(tmp_path):
    write_receipts(tmp_path, train=2, val=1)
    assert (tmp_path / "class_list.txt").read_text().splitlines()[23] == "Total_value"
    train, val = (
        [json.loads(line) for line in (tmp_path / name).read_text(encoding="utf-8").splitlines()]
        for name in ("train.txt", "val.txt")
    )
    assert (len(train), len(val)) == (2, 1)
    assert val[0]["annotations"] not in [entry["annotations"] for entry in train]
    for entry in train + val:
        with Image.open(tmp_path / entry["file_name"]) as image:
            assert image.size == (entry["width"], entry["height"])
        boxes = entry["annotations"]
        assert {len(box["box"]) for box in boxes} == {8}
        shared = [edge for edge, count in Counter(box["edge"] for box in boxes).items() if count > 1]
        pairs = [[RECEIPT_CLASSES[box["label"]] for box in boxes if box["edge"] == edge] for edge in shared]
        assert ["Total_key", "Total_value"] in pairs
        assert all(set(values) == {key.replace("_key", "_value")} for key, *values in pairs)


def test_the_classes_are_wildreceipts(real_data):
    lines = (real_data / "wildreceipt" / "class_list.txt").read_text().splitlines()
    assert tuple(lines) == RECEIPT_CLASSES
