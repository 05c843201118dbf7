"""The shipped model, on generated receipts and through real OCR."""

import datetime
import io
import re
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from ppkie import Box, Extractor, InputError, Page, UsageError
from ppkie.data.generated import draw_receipt, generate_receipt

LINES = [
    [(110, "HARBOUR CAFE")],
    [(100, "12 Quay Street")],
    [(70, "Portland, OR 97201")],
    [(20, "11/23/2021 14:05")],
    [(20, "Flat white"), (330, "4.50")],
    [(20, "Cheese toast"), (330, "7.25")],
    [(20, "Subtotal"), (318, "11.75")],
    [(20, "Sales tax"), (330, "0.94")],
    [(20, "GRAND TOTAL"), (318, "12.69")],
    [(20, "Cash"), (318, "20.00")],
    [(20, "Change"), (330, "7.31")],
]
VALUES = {
    "merchant_name": "HARBOUR CAFE",
    "merchant_address": "12 Quay Street Portland, OR 97201",
    "date": datetime.date(2021, 11, 23),
    "time": datetime.time(14, 5),
    "subtotal": Decimal("11.75"),
    "tax": Decimal("0.94"),
    "total": Decimal("12.69"),
    "currency": "USD",
    "merchant_country": "US",
    "payment_method": "cash",
    "category": "meals",
}
PROSE = """The committee met in the spring to review its plans.
Members agreed that the report should be short, and that
each chapter should open with its findings. In 1998 the
same group had printed 250 copies, of which 40 remain.
The next meeting will consider the budget for the library,
the state of the roof, and a proposal for evening classes."""


@pytest.fixture(scope="module")
def extractor():
    return Extractor(threads=1)


def page_of(lines):
    cells = [(text, left, 32 * number) for number, line in enumerate(lines, 1) for left, text in line]
    return Page([Box.from_bounds(text, left, top, left + 12 * len(text), top + 22) for text, left, top in cells])


def picture_of(lines, width=400):
    image = Image.new("RGB", (width, 32 * len(lines) + 64), "white")
    for box in page_of(lines).boxes:
        ImageDraw.Draw(image).text(tuple(box.points[0]), box.text, "black", ImageFont.load_default(21))
    return image


def values(record):
    return {name: field.value for name, field in record.fields.items()}


def with_total(*cells):
    return page_of([*LINES[:8], list(cells), *LINES[9:]])


def test_a_photo_gives_typed_fields_items_and_pairs(extractor):
    record = extractor(picture_of(LINES))
    assert values(record) == VALUES
    assert (record.fields["date"].text, record.fields["time"].text) == ("11/23/2021", "14:05")
    items = [(item.description.value, str(item.amount.value)) for item in record.items]
    assert items == [("Flat white", "4.50"), ("Cheese toast", "7.25")]
    assert ("GRAND TOTAL", "12.69") in [(pair.key.text, pair.value.text) for pair in record.pairs]
    assert record.warnings == []


def test_the_shipped_sdmgr_labels_a_receipts_boxes():
    record = Extractor("sdmgr", threads=1)(page_of(LINES))
    assert [record.fields[name].value for name in ("subtotal", "total")] == [VALUES["subtotal"], VALUES["total"]]
    assert [str(item.amount.value) for item in record.items] == ["4.50", "7.25"]


@pytest.mark.parametrize("degrees", [90, 180, 270, 8, -15])
def test_a_turned_photo_gives_the_same_fields_in_its_own_pixels(extractor, degrees):
    image = picture_of(LINES).rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    record = extractor(image)
    assert (values(record), len(record.items)) == (VALUES, 2)
    assert (record.width, record.height) == image.size
    marker = Image.new("L", picture_of(LINES).size)
    ImageDraw.Draw(marker).rectangle([318, 288, 372, 312], 255)
    x, y = np.mean(record.boxes[record.fields["total"].box_ids[0]].points, axis=0)
    assert marker.rotate(degrees, expand=True).getpixel((int(x), int(y))) == 255


def test_a_photo_at_half_and_three_times_its_size_gives_the_same_labels(extractor):
    image = picture_of(LINES)
    sizes = [(round(image.width * scale), round(image.height * scale)) for scale in (1, 0.5, 3)]
    labels = [[box.label for box in extractor(image.resize(size, Image.Resampling.LANCZOS)).boxes] for size in sizes]
    assert labels[1] == labels[0] == labels[2]


def test_spaces_and_case_change_no_class(extractor):
    texts = ["GRAND TOTAL", "GRANDTOTAL", "Grand Total"]
    assert {extractor(with_total((20, text), (318, "12.69"))).boxes[12].label for text in texts} == {"Total_key"}


def test_word_boxes_and_line_boxes_give_the_same_fields(extractor):
    words = [
        [(left + 12 * word.start(), word[0]) for left, text in line for word in re.finditer(r"\S+", text)]
        for line in LINES
    ]
    assert values(extractor(page_of(words))) == values(extractor(page_of(LINES))) == VALUES


def test_a_value_is_taken_out_of_its_keys_box(extractor):
    record = extractor(with_total((220, "TOTAL: 12.69")))
    assert (record.fields["total"].text, record.fields["total"].box_ids) == ("12.69", [12])
    assert [span["label"] for span in record.boxes[12].spans] == ["Total_key", "Total_value"]


def test_an_amount_in_two_boxes_is_one(extractor):
    total = extractor(with_total((20, "TOTAL"), (316, "12"), (342, ".69"))).fields["total"]
    assert (total.value, total.box_ids) == (Decimal("12.69"), [13, 14])


def test_the_labels_of_an_input_change_nothing(extractor):
    page = generate_receipt(5000).page
    assert extractor(page.relabelled(lambda _: "Total_value")) == extractor(page)


def test_a_box_of_400_characters_is_kept_whole(extractor):
    text = ("returns are accepted within thirty days " * 10)[:400]
    page = page_of(LINES)
    record = extractor(replace(page, boxes=[*page.boxes, Box.from_bounds(text, 20, 420, 380, 442)]))
    assert (record.boxes[-1].transcription, record.fields["total"].value) == (text, VALUES["total"])


def test_a_till_roll_of_150_items_gives_the_total_on_its_last_line(extractor):
    goods = ["Whole milk", "Rye bread", "Bananas", "Olive oil", "Paper towels", "Green tea", "Cheddar"]
    prices = [Decimal(101 + 37 * index % 800) / 100 for index in range(150)]
    items = [[(20, goods[index % 7]), (330, f"{price:.2f}")] for index, price in enumerate(prices)]
    record = extractor(picture_of([*LINES[:4], *items, [(20, "TOTAL"), (306, f"{sum(prices):.2f}")]]))
    assert record.fields["total"].value == sum(prices)
    assert [item.amount.value for item in record.items] == prices


def test_a_page_that_is_no_receipt_gives_a_warning_and_no_fields(extractor):
    record = extractor(picture_of([[(20, line)] for line in PROSE.splitlines()], width=620))
    assert (record.fields, record.items, len(record.boxes)) == ({}, [], 6)
    assert [warning.code for warning in record.warnings] == ["not_a_receipt"]


@pytest.mark.parametrize("form", ["PDF", "TIFF"])
def test_each_page_of_a_document_gets_a_record(extractor, form):
    file = io.BytesIO()
    picture_of(LINES).save(file, form, save_all=True, append_images=[Image.new("RGB", (300, 300), "white")])
    first, second = extractor.extract(file.getvalue())
    assert (first.page, first.fields["total"].value) == (1, VALUES["total"])
    assert (second.page, second.boxes, second.warnings[0].code) == (2, [], "no_text")
    with pytest.raises(InputError, match="several pages"):
        extractor(file.getvalue())


def test_an_array_in_a_held_out_layout_gives_its_total(extractor):
    receipt = generate_receipt(1, held_out=True, items=3)
    assert extractor(draw_receipt(receipt, 1)).fields["total"].value == receipt.truth.total


def test_an_unknown_locale_is_refused():
    with pytest.raises(UsageError, match="klingon"):
        Extractor(locale="klingon")


@pytest.mark.parametrize("times", [("08:14", "13:40"), ("", "")])
def test_two_purchases_of_one_day_stay_apart_though_they_print_one_number(extractor, times):
    def coffee(number, time, price):
        heading = [*LINES[:3], [(20, "Check #1042")], [(20, f"11/23/2021 {time}".strip())]]
        rest = [[(20, "Flat white"), (330, price)], [(20, "TOTAL"), (330, price)], [(20, "Thank you")]]
        return replace(page_of([*heading, *rest]), number=number)

    pages = [coffee(1, times[0], "4.50"), coffee(2, times[1], "9.75")]
    found = [(each.value("invoice_number"), str(each.value("total"))) for each in extractor.documents(*pages)]
    assert found == [("1042", "4.50"), ("1042", "9.75")]
