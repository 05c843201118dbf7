"""A generated receipt: its labelled page, and the values that a perfect reader would find on it."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field
from decimal import Decimal

from ppkie.structures import Page

OTHERS = "Others"
_FIELDS = (
    *("Store_name", "Store_addr", "Tel", "Date", "Time", "Prod_item", "Prod_quantity", "Prod_price"),
    *("Subtotal", "Tax", "Tips", "Total"),
)
RECEIPT_CLASSES = ("Ignore", *(f"{name}_{side}" for name in _FIELDS for side in ("value", "key")), OTHERS)


@dataclass
class TrueItem:
    """`amount` is the line's amount before its `discount`, which is positive. None means not printed."""

    description: str
    quantity: Decimal | None
    unit_price: Decimal | None
    discount: Decimal | None
    amount: Decimal


@dataclass
class Truth:
    """What a receipt says. None means not printed.

    `layout` is the item layout and the totals layout, as `items/totals`.
    `currency` is the locale's ISO 4217 code, and `currency_text` the sign or code that is printed, if any.
    `pairs` holds the texts of the page's links, and `suggested_tips` those of tips that nobody paid.

    total = the items' amounts - their discounts - discount + service + tip + rounding + tax (unless `tax_included`)
    """

    locale: str
    layout: str
    currency: str
    currency_text: str | None = None
    merchant_name: str | None = None
    merchant_address: str | None = None
    merchant_phone: str | None = None
    date: datetime.date | None = None
    time: datetime.time | None = None
    subtotal: Decimal | None = None
    discount: Decimal | None = None
    service: Decimal | None = None
    tax: Decimal | None = None
    tax_included: bool = False
    tip: Decimal | None = None
    rounding: Decimal | None = None
    total: Decimal | None = None
    suggested_tips: list[str] = field(default_factory=list)
    items: list[TrueItem] = field(default_factory=list)
    pairs: list[tuple[str, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Receipt:
    """`typeface` (mono, sans or serif) and `bold` (indices of boxes) say how to draw the page."""

    page: Page
    truth: Truth
    typeface: str = "mono"
    bold: frozenset[int] = frozenset()
