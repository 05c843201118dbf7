"""Till slips as WildReceipt would label them: one of its classes for each box, and links from keys to values."""

from __future__ import annotations

import datetime
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby
from random import Random

import numpy as np

from ppkie.data.generated.locales import choose, load_locale, locale_weights
from ppkie.data.generated.purchase import OTHERS, RECEIPT_CLASSES, TrueItem
from ppkie.data.generated.slips.basket import make_basket
from ppkie.data.generated.slips.generator import count_items, print_receipt, till_columns
from ppkie.data.generated.slips.heading import Seller
from ppkie.data.generated.slips.items import choose_layout
from ppkie.data.generated.slips.slip import KEY_PLACES, Slip
from ppkie.structures import Box, Page, geometry
from ppkie.utils.errors import UsageError

_BUSINESSES = {"restaurant": 46, "grocery": 26, "retail": 16, "pharmacy": 6, "fuel": 6}
_HELD_OUT_KEY_PLACES = ("dotted", "above")


@dataclass
class Truth:
    """What a receipt says. None means not printed.

    `layout` is that of the items and that of the totals, as `items/totals`. `currency` is the locale's ISO 4217 code.
    `pairs` holds the texts of the page's links, and `suggested_tips` those of tips that nobody paid.

    total = the items' amounts - their discounts - discount + service + tip + rounding + tax (unless `tax_included`)
    """

    locale: str
    layout: str
    currency: str
    merchant_name: str | None
    merchant_address: str | None
    merchant_phone: str | None
    date: datetime.date | None
    time: datetime.time | None
    subtotal: Decimal | None
    discount: Decimal | None
    service: Decimal | None
    tax: Decimal | None
    tax_included: bool
    tip: Decimal | None
    rounding: Decimal | None
    total: Decimal
    suggested_tips: list[str]
    items: list[TrueItem]
    pairs: list[tuple[str, str]]


@dataclass(frozen=True)
class Receipt:
    """`typeface` (mono, sans or serif) is the one that the page was measured for."""

    page: Page
    truth: Truth
    typeface: str = "mono"


def locale_names(held_out: bool = False) -> tuple[str, ...]:
    """The locales for training, or those kept out of it."""
    names = locale_weights("receipt")
    return tuple(name for name in names if load_locale(name, "receipt").settings.get("held_out", False) == held_out)


def generate_receipt(
    seed: int, *, held_out: bool = False, locale: str | None = None, items: int | None = None
) -> Receipt:
    """A labelled receipt without pixels. The same arguments always give the same receipt.

        receipt = generate_receipt(7, locale="de_DE")
        receipt.page.boxes, receipt.truth.total

    `held_out` draws from locales and layouts that this function otherwise never uses, to measure what carries over.
    `locale` is one of `locale_names(held_out)`; zh_CN comes only by name, because drawing it needs a font.
    `items` sets the number of items.
    """
    if items is not None and items < 1:
        raise UsageError(f"a receipt needs at least one item, not {items}")
    if locale in locale_names(not held_out):
        raise UsageError(f"the locale '{locale}' needs held_out={not held_out}")
    rng = Random(f"receipt {seed} {held_out}")
    weights = {name: locale_weights("receipt")[name] for name in locale_names(held_out)}
    chosen = load_locale(choose(rng, weights, locale, "locale"), "receipt")
    slip = Slip(rng, chosen, choose(rng, _BUSINESSES), till_columns(rng, "receipt", chosen), simple=True)
    places = {place: weight for place, weight in KEY_PLACES.items() if (place in _HELD_OUT_KEY_PLACES) == held_out}
    slip.key_place = choose(rng, places)
    sale, seller = make_basket(slip, items or count_items(slip)), Seller(slip)
    layout = choose_layout(slip, sale, held_out)
    print_receipt(slip, seller, sale, layout)

    page = slip.roll.page(f"generated-{'held-out-' * held_out}{seed}")
    boxes, links = _linked([part for box in page.boxes for part in _of_one_class(box)])
    printed = {box.label for box in boxes}
    truth = Truth(
        locale=chosen.name,
        layout=f"{layout.name}/{slip.key_place}",
        currency=chosen.currency,
        merchant_name=slip.name if "Store_name_value" in printed else None,
        merchant_address=" ".join(seller.address) if "Store_addr_value" in printed else None,
        merchant_phone=seller.phone if "Tel_value" in printed else None,
        date=slip.moment.date() if "Date_value" in printed else None,
        time=slip.moment.time() if "Time_value" in printed else None,
        subtotal=next(iter(slip.amounts["Subtotal"]), None),
        discount=sale.discount or None,
        service=sale.charges or None,
        tax=sale.tax if sale.taxes else None,
        tax_included=sale.gross,
        tip=sale.tip or None,
        rounding=sale.rounding or None,
        total=sale.total,
        suggested_tips=slip.suggested_tips,
        items=slip.items,
        pairs=[(boxes[key].text, boxes[value].text) for key, value in links],
    )
    return Receipt(replace(page, boxes=boxes, links=links), truth, slip.roll.typeface)


def _of_one_class(box: Box) -> Iterator[Box]:
    """The box, cut between words of different classes. A rate beside a tax's key is a part of that key."""
    labels = box.character_labels
    rate = "Tax_key" if "Tax_key" in labels else OTHERS

    def label_of(word: re.Match[str]) -> str:
        own = [rate if label == "Tax_rate_value" else label for label in labels[word.start() : word.end()]]
        counts = Counter(label for label in own if label and label in RECEIPT_CLASSES and label != OTHERS)
        return max(counts, key=counts.__getitem__, default=OTHERS)

    for label, run in groupby(re.finditer(r"\S+", box.text), label_of):
        words = list(run)
        start, end = words[0].start(), words[-1].end()
        points = geometry.stretch_of(box.points, start / len(box.text), end / len(box.text))
        yield Box(box.text[start:end], points.round(), label)


def _linked(boxes: Sequence[Box]) -> tuple[list[Box], list[tuple[int, int]]]:
    """Links each value to a key in its row, or else to the one that heads its column. Other keys lose their class."""
    left, top, right, _ = geometry.bounds(np.array([box.points for box in boxes])).T
    rows = np.unique(top, return_inverse=True)[1]
    links: list[tuple[int, int]] = []
    reach = dict(enumerate(rows))  # of each heading, the row of its last value
    for index, box in enumerate(boxes):
        label = box.label or ""
        if not label.endswith("_value") or label.startswith("Prod_"):
            continue
        keys = [at for at, other in enumerate(boxes) if other.label == label.replace("_value", "_key")]
        beside = [at for at in keys if rows[at] == rows[index]]
        if beside:
            key = min(beside, key=lambda at: (at > index, abs(at - index)))
            reach = {at: row for at, row in reach.items() if at not in beside}
        elif above := [at for at in keys if at in reach and 0 < rows[index] - reach[at] <= 1 + (reach[at] == rows[at])]:
            key = min(above, key=lambda at: max(left[at] - right[index], left[index] - right[at]))
            reach[key] = rows[index]
        else:
            continue
        links.append((key, index))
    linked = {key for key, _ in links}
    spare = [re.fullmatch("(?!Prod_).*_key", box.label or "") and at not in linked for at, box in enumerate(boxes)]
    return [replace(box, label=OTHERS) if lost else box for box, lost in zip(boxes, spare, strict=True)], links
