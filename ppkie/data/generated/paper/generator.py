"""Puts a full-page document together from its parts, and says what a perfect reader would find on it."""

from __future__ import annotations

from decimal import Decimal
from random import Random
from typing import Any

from ppkie.data.generated.locales import choose, load_locale, locale_weights
from ppkie.data.generated.paper import passages
from ppkie.data.generated.paper.bill import TICKETS, UNBOOKABLE, Bill
from ppkie.data.generated.paper.fapiao import fapiao
from ppkie.data.generated.paper.head import Head
from ppkie.data.generated.paper.items import PaperItems
from ppkie.data.generated.paper.ledger import print_ledger
from ppkie.data.generated.paper.others import print_other
from ppkie.data.generated.paper.recurring import recurring_bill
from ppkie.data.generated.paper.totals import print_totals
from ppkie.data.generated.purchase import Purchase
from ppkie.structures import Page

_KINDS = {
    "invoice": 66, "receipt": 6, "credit_note": 6, "ticket": 6, "other": 6,
    "quote": 2, "pro_forma": 1.3, "order": 2, "delivery_note": 1.5, "reminder": 1.5, "statement": 1.7,
}  # fmt: skip
_TRADES = {
    "invoice": {
        "saas": 14, "cloud": 6, "services": 17, "goods": 21, "shop": 13,
        "telecom": 3, "utility": 2, "hotel": 16, "car": 3,
    },
    "receipt": {"saas": 55, "cloud": 5, "shop": 25, "services": 5, "car": 10},
    "credit_note": {"saas": 15, "services": 15, "goods": 45, "shop": 25},
    "ticket": {"flight": 40, "rail": 45, "event": 15},
    "other": {"services": 1, "goods": 1, "shop": 1},
    **{kind: {"services": 4, "goods": 5, "shop": 1} for kind in UNBOOKABLE},
    "delivery_note": {"goods": 3, "shop": 1},
}  # fmt: skip
PAPER_KINDS = tuple(_KINDS)
_FAPIAO = {"invoice": 0.105, "credit_note": 0.05}  # the shares that are Chinese VAT invoices
_RECURRING = 0.16  # of invoices


def generate_paper(seed: int, kind: str | None = None) -> Purchase:
    """A labelled document of one or more pages, without pixels. The same arguments always give the same one.

        purchase = generate_paper(7, kind="invoice")
        purchase.pages[0].boxes, purchase.values["total"]

    `kind` is one of `PAPER_KINDS`. Names and addresses come from Faker, so they may change with its version.
    """
    rng = Random(f"paper {seed}")
    kind = choose(rng, _KINDS, kind, "kind of paper")
    form = rng.random()
    if form < _FAPIAO.get(kind, 0):
        bill = fapiao(rng, kind)
    elif kind == "invoice" and form > 1 - _RECURRING:
        bill = recurring_bill(rng)
    else:
        bill = _usual_bill(rng, kind)
    pages = bill.sheet.finish(f"generated-paper-{seed}", kind)
    return Purchase(pages, _values(bill, pages), bill.locale.country)


def _usual_bill(rng: Random, kind: str) -> Bill:
    home = load_locale(choose(rng, locale_weights("paper")), "paper")
    # Most languages have no words of their own for tickets and letters.
    english = (
        0.7 if kind in ("ticket", "other") and home.language not in ("en", "de") else home.settings["english_share"]
    )
    bill = Bill(
        rng,
        load_locale(home.name, "paper", in_english=True) if rng.random() < english else home,
        kind,
        choose(rng, _TRADES[kind]),
    )
    if kind == "other":
        print_other(bill)
    else:
        _print_purchase(bill)
    bill.close_pages()
    if kind != "other" and bill.chance(0.06):
        passages.print_terms(bill)
    return bill


def _print_purchase(bill: Bill) -> None:
    head = Head(bill)
    head.print()
    passages.print_opening(bill, "window" in head.parts)
    grid, grid_first = f"{bill.trade}_grid", bill.trade in TICKETS and bill.chance(0.75)
    if grid_first:
        passages.print_grid(bill, grid, bill.rng.choice((1, 1, 2, 2, 4)))
    if bill.kind == "statement" or (bill.kind == "reminder" and bill.chance(0.85)):
        print_ledger(bill)
    elif not bill.priced:
        PaperItems(bill).print()
    elif bill.trade in ("cloud", "telecom", "utility") and bill.chance(0.5):
        # Such bills open with their sums, and list the items afterwards.
        bill.write(bill.key("summary_heading", colon=False), 1.25)
        print_totals(bill, False)
        if bill.chance(0.35):
            bill.sheet.turn()
        bill.write(bill.key("detail_heading", colon=False), 1.25)
        PaperItems(bill).print()
        if bill.chance(0.4):
            print_totals(bill, False)
    else:
        items = PaperItems(bill)
        if bill.trade not in TICKETS or len(bill.sale.lines) > 1 or bill.chance(0.5):
            items.print()
        print_totals(bill, items.closed)
    if not grid_first and grid in bill.locale.tables and (bill.trade in TICKETS or bill.chance(0.4)):
        passages.print_grid(bill, grid, bill.rng.randint(1, 3 if bill.trade != "telecom" else 14))
    passages.print_closing(bill)


def _values(bill: Bill, pages: list[Page]) -> dict[str, Any]:
    printed = {
        name for page in pages for box in page.boxes for name in (box.label, *(span.label for span in box.spans))
    }
    sale = bill.sale
    sign = -1 if bill.kind == "credit_note" and sale.total > 0 else 1

    def amount(value: Decimal) -> str:
        return str(bill.rounded(value * sign))

    fields: dict[str, tuple[str, list[Any]]] = {
        "merchant_name": ("Store_name", list(dict.fromkeys((bill.seller.name, bill.seller.brand)))),
        "date": ("Date", [bill.date.isoformat()]),
        "total": ("Total", [amount(sale.total)]),
        "tax": ("Tax", [amount(sale.tax)]),
        "currency": ("Total", [bill.currency]),
        "subtotal": ("Subtotal", [amount(value) for value in dict.fromkeys(reversed(bill.subtotals))]),
        "invoice_number": ("Invoice_no", [bill.invoice_no]),
        "order_number": ("Order_no", [bill.order_no]),
        "due_date": ("Due_date", [bill.due.isoformat()]),
        "amount_due": ("Amount_due", [amount(bill.owed)]),
        "customer_name": ("Customer_name", [bill.buyer.name]),
        "merchant_tax_id": ("Tax_id", [bill.seller.tax_id]),
        "iban": ("Iban", [bill.iban.replace(" ", "")]),
        "items": ("Prod_item", [[line.name, amount(line.amount) * bill.priced] for line in sale.lines]),
        "taxes": (
            "Tax_rate",
            [[f"{tax.rate.normalize():f}", amount(tax.net), amount(tax.amount)] for tax in sale.taxes],
        ),
    }
    return {"kind": bill.kind} | {key: own if f"{name}_value" in printed else [] for key, (name, own) in fields.items()}
