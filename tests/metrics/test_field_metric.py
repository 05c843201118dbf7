import json
import random
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import pytest

from ppkie.data.readers import read_labels
from ppkie.metrics.agreement import Mistake
from ppkie.metrics.field_metric import FieldMetric
from ppkie.metrics.receipt_metric import FIELDS, ReceiptMetric
from ppkie.structures import Box, ClassSpan, Field, Item, Page, Record, Schema, geometry
from ppkie.structures.schema import FieldSpec

SCHEMA = Schema(
    "purchase",
    FIELDS | {"iban": FieldSpec("identifier", ["Iban_value"])},
    {"description": FieldSpec("text", ["Prod_item_value"]), "amount": FieldSpec("amount", ["Prod_price_value"])},
)
GOODS = [("Flat white", "4.50"), ("Cheese toast", "7.25"), ("Scone", "2.00"), ("Water", "1.00")]


def text(value):
    return Field(value, value, 1, [])


def amount(value):
    return Field(value, Decimal(value), 1, [], "amount")


def labelled(total="$14.75"):
    lines = [[("Harbour Cafe", "Store_name_value")]]
    lines += [[(name, "Prod_item_value"), (price, "Prod_price_value")] for name, price in GOODS]
    boxes = [
        Box.from_bounds(words, 200 * column, 30 * row, 200 * column + 150, 30 * row + 22, label)
        for row, line in enumerate(lines)
        for column, (words, label) in enumerate(line)
    ]
    mixed = Box.from_bounds(f"2 items {total}", 0, 200, 350, 222, "Others")
    return Page([*boxes, replace(mixed, spans=(ClassSpan(8, len(mixed.text), "Total_value"),))])


def record(total="14.75", goods=GOODS, **more):
    items = [Item(description=text(name), amount=amount(price)) for name, price in goods]
    return Record("a.jpg", fields={"merchant_name": text("HARBOR CAFE"), "total": amount(total), **more}, items=items)


def scored(found, page=None):
    metric = FieldMetric(SCHEMA)
    mistakes = metric.update(found, page or labelled())
    return metric.summarise(), mistakes


def test_a_right_record_scores_one():
    names = ["field_hmean", "field_hmean.merchant_name", "field_hmean.total", "item_hmean"]
    assert scored(record()) == (dict.fromkeys(names, 1), [])


def test_dropped_items_lower_the_score():
    scores, mistakes = scored(record(goods=GOODS[:2]))
    assert scores["item_hmean"] == pytest.approx(2 / 3)
    assert mistakes == [Mistake("items", "Scone | 2.00", ""), Mistake("items", "Water | 1.00", "")]


def test_an_amount_beside_another_rows_description_is_wrong():
    swapped = [("Flat white", "7.25"), ("Cheese toast", "4.50"), *GOODS[2:]]
    assert scored(record(goods=swapped))[0]["item_hmean"] == 0.5


@pytest.mark.parametrize("angle", [0.15, -0.15])
def test_rows_follow_a_tilted_pages_lines(angle):
    boxes = [replace(box, points=geometry.rotate(box.points, angle)) for box in labelled().boxes]
    assert scored(record(), Page(boxes))[0]["item_hmean"] == 1


def test_a_total_that_is_off_by_a_cent_is_wrong():
    scores, mistakes = scored(record("14.76"))
    assert (scores["field_hmean.total"], scores["field_hmean"]) == (0, 0.5)
    assert mistakes == [Mistake("total", "$14.75", "14.76")]


def test_an_amount_without_cents_is_judged_and_a_garbled_one_is_not():
    assert scored(record("25000"), labelled("Rp 25.000"))[0]["field_hmean.total"] == 1
    assert scored(record("25.000"), labelled("Rp 25.000"))[0]["field_hmean.total"] == 0
    assert "field_hmean.total" not in scored(record(), labelled("14.7 5"))[0]


def test_a_field_that_no_page_has_a_label_for_is_not_scored():
    assert scored(record(iban=text("DE02")))[0]["field_hmean"] == 1


def test_verdicts_are_by_field_and_by_cell():
    verdicts = FieldMetric(SCHEMA).verdicts(record("14.76", [("Scone", "2.10")]), labelled())
    assert verdicts == {"merchant_name": True, "total": False, (0, "description"): True, (0, "amount"): False}


def test_the_receipt_figures_are_those_of_the_reference_scorer(real_data, tmp_path):
    """On records that are made from the labels, with slips of every kind."""
    rng, labels = random.Random(0), real_data / "wildreceipt/train.txt"

    def slipped(words, kind="text"):
        words = words if rng.random() < 0.7 else words[: rng.randrange(len(words) + 1)] + rng.choice(["", "1", " é x"])
        figures = "".join(filter(str.isdecimal, words))
        return Field(words, Decimal(figures) / 100 if figures else None, 1, []) if kind == "amount" else text(words)

    metric, lines = ReceiptMetric(), []
    for page in read_labels(labels):

        def texts(name, page=page):
            return [box.text for box in page.boxes if box.label == name]

        found = Record(page.source)
        for name, spec in FIELDS.items():
            if rng.random() < 0.9 and (words := texts(spec.classes[0]) or ["1.00"] * (rng.random() < 0.2)):
                found.fields[name] = slipped(" ".join(words[: rng.randint(1, 3)]), spec.type)
        for name, price in zip(texts("Prod_item_value"), texts("Prod_price_value"), strict=False):
            found.items += [Item(description=slipped(name), amount=slipped(price, "amount"))] * rng.choice([0, 1, 1, 2])
        metric.update(found, page)
        lines.append(json.dumps(found.to_dict()) + "\n")
    (tmp_path / "records.jsonl").write_text("".join(lines))
    command = [
        sys.executable,
        real_data.parent / "tools/score_receipts.py",
        "fields",
        labels,
        tmp_path / "records.jsonl",
    ]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    theirs = [line.split("  (")[0].split()[-1] for line in printed]
    assert [f"{100 * score:.1f}" for score in metric.summarise().values()] == theirs
    assert all(10 < float(score) < 95 for score in theirs)
