"""Puts a slip together from its sections."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import Any

from ppkie.data.generated.locales import Locale, choose, load_locale, locale_weights
from ppkie.data.generated.marks import marked
from ppkie.data.generated.purchase import Purchase
from ppkie.data.generated.sale import ZERO, Sale
from ppkie.data.generated.slips.backs import print_back, print_other
from ppkie.data.generated.slips.basket import make_basket
from ppkie.data.generated.slips.cards import print_card_slip
from ppkie.data.generated.slips.heading import Seller, print_details
from ppkie.data.generated.slips.items import ItemLayout, SlipItems, choose_layout
from ppkie.data.generated.slips.roll import CENTRE, LEFT, Roll
from ppkie.data.generated.slips.slip import Slip
from ppkie.data.generated.slips.tickets import print_ticket
from ppkie.data.generated.slips.totals import SlipTotals
from ppkie.structures import Page

_KINDS = {"receipt": 70, "credit_note": 7, "ticket": 12, "card_slip": 9, "other": 2}
SLIP_KINDS = tuple(_KINDS)
_SHOPS = {"restaurant": 32, "grocery": 27, "retail": 17, "pharmacy": 5, "fuel": 7, "workshop": 6, "taxi": 4}
_BUSINESSES = {
    "receipt": _SHOPS | {"parking": 1, "transit": 1, "admission": 1},
    "credit_note": {"retail": 6, "grocery": 2, "pharmacy": 1, "workshop": 1},
    "ticket": {"transit": 5, "parking": 3, "admission": 2},
}
_MOST_ITEMS = {"restaurant": 10, "grocery": 18, "retail": 6, "pharmacy": 5, "workshop": 4}


def slip_locale_names() -> tuple[str, ...]:
    return tuple(locale_weights("slip"))


def generate_slip(seed: int, *, kind: str | None = None, locale: str | None = None) -> Purchase:
    """A purchase on narrow paper, labelled in the purchase classes. The same arguments always give the same one.

        purchase = generate_slip(7, kind="ticket", locale="cs_CZ")
        purchase.pages[0].boxes, purchase.values["total"]

    `kind` is one of `SLIP_KINDS`, and `locale` one of `slip_locale_names()`.
    Names come from Faker, so they may change with its version.
    """
    rng = Random(f"slip {seed}")
    kind = choose(rng, _KINDS, kind, "kind of slip")
    chosen = load_locale(choose(rng, locale_weights("slip"), locale, "locale of slip"), "slip")
    slip = Slip(rng, chosen, choose(rng, _BUSINESSES.get(kind, _SHOPS)), till_columns(rng, kind, chosen))
    if kind == "credit_note":
        slip.make_refund()
    count = 1 if kind == "ticket" else count_items(slip)
    sale, seller = make_basket(slip, count, bare=slip.refund or kind == "ticket"), Seller(slip)
    rolls = [(kind, slip.roll)]

    if kind == "ticket":
        print_ticket(slip, seller, sale)
        if slip.roll.columns < 50 and slip.chance(0.15):
            print_card_slip(slip, seller, sale, sale.total, alone=False)
    elif kind == "card_slip":
        print_card_slip(slip, seller, sale, sale.total, alone=True)
    elif kind == "other":
        print_other(slip)
    else:
        on_card = print_receipt(slip, seller, sale, choose_layout(slip, sale))
        if on_card and slip.chance(0.2):
            rolls.append(("more", _new_roll(slip)))
            print_card_slip(slip, seller, sale, on_card, alone=True)
    if kind != "other" and slip.chance(0.08):
        rolls.insert(1, ("back", _new_roll(slip)))
        print_back(slip)

    source = f"generated-slip-{seed}"
    pages = [
        replace(roll.page(source, parted=slip.chance(0.5)), number=number, kind=name)
        for number, (name, roll) in enumerate(rolls, 1)
    ]
    printed = set().union(*(roll.printed for _, roll in rolls))
    return Purchase(pages, _values(slip, sale, pages, printed), chosen.country)


def count_items(slip: Slip) -> int:
    most = _MOST_ITEMS.get(slip.business, 2) // (1 + slip.refund)
    return int(slip.rng.triangular(1, most + 1, 1))


def till_columns(rng: Random, kind: str, locale: Locale) -> int:
    widths = {"ticket": (26, 30, 36, 44, 60, 72), "card_slip": (24, 28, 32, 40)}.get(kind, (32, 38, 40, 42, 44, 48, 56))
    return rng.choice(widths) + 4 * (locale.scale > 30)


def _new_roll(slip: Slip) -> Roll:
    slip.roll = Roll(slip.rng, slip.rng.choice((30, 32, 36, 40)))
    slip.edge = slip.roll.columns
    return slip.roll


def _title(slip: Slip) -> str:
    if slip.refund and (not slip.shows_minus or slip.chance(0.7)):
        return slip.phrase("refund_title")
    return slip.phrase("title") if slip.often("title") else ""


def print_receipt(slip: Slip, seller: Seller, sale: Sale, layout: ItemLayout) -> Decimal:
    """Returns what was paid by a card whose own slip is not printed yet."""
    rng, title = slip.rng, _title(slip)
    date_place = rng.choices(("top", "foot", "end", "both", "nowhere"), (52, 22, 15, 8, 3))[0]
    number_place = rng.choices(("title", "date", "top", "end", "nowhere"), (10, 45, 20, 8, 17))[0]
    if number_place == "title" and title and "¶" not in title:
        sign = slip.phrase("number_sign")
        title = (
            marked(f"{title} {sign}".strip(), "Invoice_no_key")
            + " " * (not sign or slip.chance(0.6))
            + slip.fill("{no}")
        )

    def details(place: str, dated: bool) -> None:
        is_first = "Invoice_no_value" not in slip.roll.printed
        numbered = is_first and (number_place == place or (number_place == "date" and dated))
        if dated or numbered or place == "top":
            print_details(slip, dated, numbered, 4 if place == "top" else 3)

    seller.print_heading(title)
    details("top", date_place in ("top", "both"))
    if slip.business != slip.trade:
        slip.write("¶".join(slip.distinct(f"{slip.business}_note", rng.randint(1, 4))), LEFT)
        slip.gap()
    if slip.chance(0.3 if slip.business == "workshop" else 0.03):
        _print_customer(slip)
    SlipItems(slip, sale, layout).print()
    if not slip.refund and slip.oddly(0.03):
        return ZERO  # torn off, or photographed in part
    totals = SlipTotals(slip, sale)
    totals.print()
    on_card = totals.on_card
    if on_card and slip.chance(0.4):
        print_card_slip(slip, seller, sale, on_card, alone=False)
        on_card = ZERO
    fiscal_first = slip.chance(0.6)
    fiscal = slip.say("fiscal") if slip.chance(0.6) else ""
    slip.gap()
    slip.picture(0.15)
    slip.write(fiscal * fiscal_first, rng.choice((LEFT, LEFT, CENTRE)))
    details("foot", date_place in ("foot", "both"))
    seller.print_footer()
    slip.write(fiscal * (not fiscal_first), rng.choice((LEFT, CENTRE)))
    details("end", date_place == "end")
    return on_card


def _print_customer(slip: Slip) -> None:
    slip.customer = slip.phrase("customer")
    slip.write(slip.keyed("customer_key", slip.customer, "Customer_name"), LEFT)
    if slip.chance(0.4):
        slip.write("¶".join(marked(line, "Customer_addr_value") for line in slip.phrase("address").split(";")), LEFT)
    if slip.tax_number and slip.chance(0.4):
        slip.write(f"{slip.key('tax_id_key')} {slip.say('tax_id')}", LEFT)
    slip.gap()


def _values(slip: Slip, sale: Sale, pages: list[Page], printed: set[str]) -> dict[str, Any]:
    def amount(value: Decimal) -> str:
        return f"{(-value if slip.refund else value) + 0:.{slip.decimals}f}"

    def amounts(field: str) -> list[str]:
        return list(dict.fromkeys(amount(value) for value in reversed(slip.amounts[field])))

    def shown(field: str, value: str) -> list[str]:
        return [value] if f"{field}_value" in printed else []

    names = " ".join(
        "".join(text for text, label in zip(box.text, box.character_labels, strict=True) if label == "Store_name_value")
        for page in pages
        for box in page.boxes
        if box.label == "Store_name_value" or box.spans
    )
    return {
        "kind": pages[0].kind,
        "merchant_name": list(dict.fromkeys([slip.name] * (slip.name in " ".join(names.split())) + slip.names)),
        "merchant_tax_id": shown("Tax_id", slip.tax_number),
        "date": shown("Date", slip.moment.date().isoformat()),
        "due_date": [],
        "invoice_number": shown("Invoice_no", slip.receipt_number),
        "order_number": shown("Order_no", slip.order_number),
        "customer_name": shown("Customer_name", slip.customer),
        "iban": [],
        "subtotal": amounts("Subtotal"),
        "tax": shown("Tax", amount(sale.tax)),
        "tip": amounts("Tips"),
        "total": amounts("Total"),
        "amount_due": amounts("Amount_due"),
        "currency": [] if pages[0].kind == "other" else [slip.currency],
        "items": [[item.description, amount(item.amount)] for item in slip.items],
        "taxes": [
            [None if rate is None else str(rate), None if net is None else amount(net), amount(tax or ZERO)]
            for rate, net, tax in slip.tax_rows.values()
        ],
    }
