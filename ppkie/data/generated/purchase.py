"""A generated purchase document: its labelled pages, and the values that a perfect reader would find on them."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ppkie.structures import Page

OTHERS = "Others"
_FIELDS = (
    *("Store_name", "Store_addr", "Tel", "Date", "Time", "Prod_item", "Prod_quantity", "Prod_price"),
    *("Subtotal", "Tax", "Tips", "Total"),
)
_KEYED = ("Invoice_no", "Order_no", "Due_date", "Amount_due", "Customer_name", "Tax_id", "Iban")
RECEIPT_CLASSES = ("Ignore", *(f"{name}_{side}" for name in _FIELDS for side in ("value", "key")), OTHERS)
# WildReceipt's classes keep their names and their ids.
PURCHASE_CLASSES = (
    *RECEIPT_CLASSES,
    *(f"{name}_{side}" for name in _KEYED for side in ("value", "key")),
    *("Customer_addr_value", "Tax_rate_value", "Tax_net_value", "Tax_gross_value"),
    *("Prod_unit_price_value", "Prod_discount_value", "Paid_value"),
)


@dataclass(frozen=True)
class Purchase:
    """`values` is the document's line of a values file. `country` is the seller's ISO 3166 code."""

    pages: list[Page]
    values: dict[str, Any]
    country: str


@dataclass
class TrueItem:
    """`amount` is the line's amount before its `discount`, which is positive. None means not printed."""

    description: str
    quantity: Decimal | None
    unit_price: Decimal | None
    discount: Decimal | None
    amount: Decimal
