"""Puts a slip together from its sections."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import Any

from ppkie.data.generated.locales import Locale
from ppkie.data.generated.purchase import Purchase
from ppkie.data.generated.sale import ZERO, TillSale
from ppkie.data.generated.sheet import CENTRE, LEFT
from ppkie.data.generated.slips.backs import print_back, print_other
from ppkie.data.generated.slips.bill import make_bill
from ppkie.data.generated.slips.cards import print_card_slip
from ppkie.data.generated.slips.heading import Seller, print_details
from ppkie.data.generated.slips.items import SLIP_ITEM_LAYOUTS, SlipItems
from ppkie.data.generated.slips.locales import slip_locales
from ppkie.data.generated.slips.roll import Roll, mark
from ppkie.data.generated.slips.slip import Slip
from ppkie.data.generated.slips.tickets import print_ticket
from ppkie.data.generated.slips.totals import SlipTotals
from ppkie.structures import Page
from ppkie.utils.errors import UsageError, did_you_mean

_KINDS = {"receipt": 70, "credit_note": 7, "ticket": 12, "card_slip": 9, "other": 2}
SLIP_KINDS = tuple(_KINDS)
_SHOPS = {"restaurant": 32, "grocery": 27, "retail": 17, "pharmacy": 5, "fuel": 7, "workshop": 6, "taxi": 4}
_BUSINESSES = {
    "receipt": _SHOPS | {"parking": 1, "transit": 1, "admission": 1},
    "credit_note": {"retail": 6, "grocery": 2, "pharmacy": 1, "workshop": 1},
    "ticket": {"transit": 5, "parking": 3, "admission": 2},
}
# The trade whose prices a business has, where it is none of the till's five trades.
_PRICED_LIKE = {
    "workshop": "retail",
    "taxi": "retail",
    "admission": "retail",
    "parking": "pharmacy",
    "transit": "pharmacy",
}
_MOST_ITEMS = {"restaurant": 10, "grocery": 18, "retail": 6, "pharmacy": 5, "workshop": 4}


def generate_slip(seed: int, *, kind: str | None = None, locale: str | None = None) -> Purchase:
    """A purchase on narrow paper, labelled in the purchase classes. The same arguments always give the same one.

        purchase = generate_slip(7, kind="ticket", locale="cs_CZ")
        purchase.pages[0].boxes, purchase.values["total"]

    `kind` is one of `SLIP_KINDS`, and `locale` one of `slip_locale_names()`.
    """
    rng, locales = Random(f"slip {seed}"), slip_locales()
    kind = _choose(rng, "kind", kind, dict(_KINDS))
    chosen = locales[_choose(rng, "locale", locale, {name: entry.weight for name, entry in locales.items()})]
    business = _choose(rng, "business", None, dict(_BUSINESSES.get(kind, _SHOPS)))
    slip = Slip(rng, chosen, _PRICED_LIKE.get(business, business), business, _columns(rng, kind, chosen))
    shows_minus = slip.make_refund() if kind == "credit_note" else False
    most = _MOST_ITEMS.get(business, 2) // (1 + slip.refund)
    count = 1 if kind == "ticket" else int(rng.triangular(1, most + 1, 1))
    sale, seller = make_bill(slip, count, plain=slip.refund or kind == "ticket"), Seller(slip)
    rolls = [(kind, slip.sheet)]

    if kind == "ticket":
        print_ticket(slip, seller, sale)
        if slip.sheet.columns < 50 and slip.chance(0.15):
            print_card_slip(slip, seller, sale, sale.total, alone=False)
    elif kind == "card_slip":
        print_card_slip(slip, seller, sale, sale.total, alone=True)
    elif kind == "other":
        print_other(slip)
    else:
        on_card = _print_receipt(slip, seller, sale, _title(slip, shows_minus))
        if on_card and slip.chance(0.2):
            rolls.append(("more", _new_roll(slip)))
            print_card_slip(slip, seller, sale, on_card, alone=True)
    if kind != "other" and slip.chance(0.08):
        rolls.insert(1, ("back", _new_roll(slip)))
        print_back(slip)

    source = f"generated-slip-{seed}"
    pages = [replace(roll.page(source), number=number, kind=name) for number, (name, roll) in enumerate(rolls, 1)]
    printed = set().union(*(roll.printed for _, roll in rolls))
    return Purchase(pages, _values(slip, sale, pages, printed), chosen.name[3:5])


def _choose(rng: Random, what: str, name: str | None, weights: dict[str, float]) -> str:
    if name is None:
        return rng.choices(list(weights), list(weights.values()))[0]
    if name not in weights:
        raise UsageError(f"no {what} of slip '{name}': {did_you_mean(name, list(weights))}")
    return name


def _columns(rng: Random, kind: str, locale: Locale) -> int:
    widths = {"ticket": (26, 30, 36, 44, 60, 72), "card_slip": (24, 28, 32, 40)}.get(kind, (32, 38, 40, 42, 44, 48, 56))
    return rng.choice(widths) + 4 * (locale.price_scale > 30)


def _new_roll(slip: Slip) -> Roll:
    slip.sheet = Roll(slip.rng, slip.rng.choice((30, 32, 36, 40)))
    slip.edge = slip.sheet.columns
    return slip.sheet


def _title(slip: Slip, shows_minus: bool) -> str:
    if slip.refund and (not shows_minus or slip.chance(0.7)):
        return slip.say("refund_title")
    return slip.say("title") if slip.chance(float(slip.raw("title_share"))) else ""


def _print_receipt(slip: Slip, seller: Seller, sale: TillSale, title: str) -> Decimal:
    """Returns what was paid by a card whose own slip is not printed yet."""
    rng = slip.rng
    date_place = rng.choices(("top", "foot", "end", "both", "nowhere"), (52, 22, 15, 8, 3))[0]
    number_place = rng.choices(("title", "date", "top", "end", "nowhere"), (10, 45, 20, 8, 17))[0]
    if number_place == "title" and title and "¶" not in title:
        sign = slip.say("number_sign")
        title = (
            mark(f"{title} {sign}".strip(), "Invoice_no_key") + " " * (not sign or slip.chance(0.6)) + slip.slots["no"]
        )

    def details(place: str, dated: bool) -> None:
        is_first = "Invoice_no_value" not in slip.sheet.printed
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
    _print_items(slip, sale)
    if not slip.refund and slip.chance(0.03):
        return ZERO  # torn off, or photographed in part
    totals = SlipTotals(slip, sale)
    totals.print()
    on_card = totals.on_card
    if on_card and slip.chance(0.4):
        print_card_slip(slip, seller, sale, on_card, alone=False)
        on_card = ZERO
    fiscal_first = slip.chance(0.6)
    fiscal = slip.raw("fiscal") if slip.chance(0.6) else ""
    slip.gap()
    slip.picture(0.15)
    slip.write(fiscal * fiscal_first, rng.choice((LEFT, LEFT, CENTRE)))
    details("foot", date_place in ("foot", "both"))
    seller.print_footer()
    slip.write(fiscal * (not fiscal_first), rng.choice((LEFT, CENTRE)))
    details("end", date_place == "end")
    return on_card


def _print_customer(slip: Slip) -> None:
    slip.customer = slip.say("customer")
    slip.write(slip.keyed("customer_key", slip.customer, "Customer_name"), LEFT)
    if slip.chance(0.4):
        slip.write("¶".join(mark(line, "Customer_addr_value") for line in slip.say("address").split(";")), LEFT)
    if slip.tax_number and slip.chance(0.4):
        slip.write(f"{slip.key('tax_key')} {slip.raw('tax_number')}", LEFT)
    slip.gap()


def _print_items(slip: Slip, sale: TillSale) -> None:
    layouts = [layout for layout in SLIP_ITEM_LAYOUTS if layout.least_width <= slip.sheet.columns]
    weights = [layout.in_restaurants if slip.trade == "restaurant" else layout.in_shops for layout in layouts]
    items = SlipItems(slip, sale, slip.rng.choices(layouts, weights)[0])
    items.print_pump() if slip.trade == "fuel" and len(sale.lines) == 1 and slip.chance(0.6) else items.print()


def _values(slip: Slip, sale: TillSale, pages: list[Page], printed: set[str]) -> dict[str, Any]:
    def amount(value: Decimal) -> str:
        return f"{(-value if slip.refund else value) + 0:.{slip.locale.decimals}f}"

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
        "currency": [] if pages[0].kind == "other" else [slip.locale.currency],
        "items": [[item.description, amount(item.amount)] for item in slip.truth.items],
        "taxes": [
            [None if rate is None else str(rate), None if net is None else amount(net), amount(tax or ZERO)]
            for rate, net, tax in slip.tax_rows.values()
        ],
    }
