"""Tickets for a journey, parking or admission, whose price stands among the conditions."""

from __future__ import annotations

from collections.abc import Callable

from ppkie.data.generated.marks import marked
from ppkie.data.generated.sale import Sale
from ppkie.data.generated.slips.heading import Seller, date_and_time, print_groups
from ppkie.data.generated.slips.roll import CENTRE, LEFT, RIGHT
from ppkie.data.generated.slips.slip import Slip
from ppkie.data.generated.slips.taxes import SlipTaxes


def print_ticket(slip: Slip, seller: Seller, sale: Sale) -> None:
    rng, business = slip.rng, slip.business
    align = rng.choice((LEFT, LEFT, CENTRE))

    def title() -> None:
        slip.write(slip.phrase(f"{business}_title"), align, rng.choice((1, 1.4, 2)))
        slip.maybe(0.6, f"{business}_item", align)

    def name() -> None:
        seller.print_name() if slip.chance(0.6) else seller.print_company()
        if slip.chance(0.35):
            seller.print_contacts()

    def conditions() -> None:
        notes = slip.distinct(f"{business}_note", rng.randint(2, 5))
        if slip.chance(0.3):
            slip.write(notes.pop(), align, rng.uniform(1.3, 2))
        print_groups(slip, notes)

    def issue() -> None:
        groups = slip.distinct("ticket_code", rng.randint(0, 3))
        if slip.chance(0.35):
            groups.append(slip.keyed("ticket_no_key", slip.receipt_number, "Invoice_no"))
        rng.shuffle(groups)
        if slip.chance(0.92):
            position = rng.randint(0, len(groups))
            groups[position:position] = [slip.phrase("issued")] if slip.chance(0.35) else date_and_time(slip)
        print_groups(slip, groups)

    def price() -> None:
        _print_price(slip, sale)

    def title_beside_name() -> None:
        parts = [slip.phrase(f"{business}_title").split("¶")[0], slip.fill("{seller}")]
        rng.shuffle(parts)
        slip.write(";".join(parts), size=rng.choice((1, 1.3, 1.8)))
        slip.maybe(0.6, f"{business}_item", align)

    shares_row = slip.roll.columns > 34 and slip.chance(0.35)
    first: list[Callable[[], None]] = [title_beside_name if shares_row else title]
    rest: list[Callable[[], None]] = [conditions, issue, price]
    if slip.chance(0.25 if shares_row else 0.94):
        (first if not shares_row and slip.chance(0.75) else rest).append(name)
    rng.shuffle(first)
    rng.shuffle(rest)
    for section in first + rest:
        section()
        slip.gap(0.6)
        slip.picture(0.06)
    slip.write("¶".join(slip.distinct("ticket_terms", rng.randint(0, 2))), align)
    if "Tax_id_value" not in slip.roll.printed and slip.chance(0.25):
        slip.write(seller.tax_id(), align)


def _print_price(slip: Slip, sale: Sale) -> None:
    rng, size = slip.rng, slip.rng.choice((1, 1, 1.4, 2))
    if not sale.gross and sale.taxes:
        slip.entry(slip.key("price_key"), sale.line_sum, "Subtotal")
        SlipTaxes(slip, sale).print("line")
        slip.entry(slip.key("total"), sale.total, "Total", size)
        return
    if sale.taxes and not sale.is_stacked and slip.chance(0.1):
        SlipTaxes(slip, sale).print_after_price(slip.amount(sale.total, "Total", True), rng.choice((LEFT, CENTRE)))
        return
    style = rng.choice(("bare", "bare", "beside", "keyed", "keyed", "entry"))
    if style == "entry":
        slip.entry(slip.key(rng.choice(("price_key", "total"))), sale.total, "Total", size)
    else:
        price = "*" * rng.choice((0, 0, 0, 0, 2, 4)) + slip.amount(sale.total, "Total", slip.chance(0.9))
        if sale.total == int(sale.total) and slip.decimals and slip.chance(0.4):
            price = slip.money(sale.total, "Total", places=0)
        lead = {"bare": "", "beside": slip.phrase(rng.choice(("fare_class", "card", "ticket_code"))) + ";"}
        slip.write(lead.get(style, f"[{slip.key('price_key')}] ") + price, rng.choice((LEFT, CENTRE, RIGHT)), size)
    if sale.taxes and slip.chance(0.45):
        SlipTaxes(slip, sale).print(rng.choice(("line", "sentence", "sentence", "list", "table")))
    elif sale.taxes and slip.chance(0.6):
        # A rate alone, with no amount of tax.
        tax = sale.taxes[0]
        slip.write(
            slip.phrase("tax_mention", name=tax.name, rate=marked(slip.number(tax.rate), "Tax_rate_value")), LEFT
        )
    if slip.chance(0.3):
        slip.entry(slip.key(rng.choice(("cash", "card"))), sale.total, "Paid")
    elif slip.chance(0.3):
        slip.write(slip.phrase(rng.choice(("cash", "card", "card_number"))), LEFT)
