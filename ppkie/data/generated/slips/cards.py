"""A card terminal's slip: alone, under a receipt, or as a receipt's second page."""

from __future__ import annotations

from decimal import Decimal

from ppkie.data.generated.sale import Sale
from ppkie.data.generated.slips.heading import Seller, date_and_time, print_groups
from ppkie.data.generated.slips.roll import CENTRE, LEFT
from ppkie.data.generated.slips.slip import Slip
from ppkie.data.generated.slips.taxes import SlipTaxes
from ppkie.data.generated.slips.totals import print_conversion, print_tip


def print_card_slip(slip: Slip, seller: Seller, sale: Sale, charged: Decimal, alone: bool) -> None:
    """`alone` means on paper of its own. What is `charged` is the total, unless the payment was split."""
    rng, align = slip.rng, slip.rng.choice((LEFT, LEFT, CENTRE))
    slip.gap()
    title = slip.phrase("card_title") if slip.chance(0.7) else ""
    title_first = slip.chance(0.4)
    if alone and slip.chance(0.25):
        # The bank's name is often the largest print, and is not the seller's.
        slip.write(slip.phrase("acquirer"), CENTRE, rng.choice((1, 1.5, 2.2)))
    if title_first:
        seller.print_title(title)
    if slip.chance(0.96 if alone else 0.25):
        seller.print_name() if alone and slip.chance(0.4) else slip.write(slip.fill("{seller}"), seller.align)
        seller.print_contacts() if alone and slip.chance(0.4) else seller.print_address()
        slip.gap()
    if not title_first:
        seller.print_title(title)
    lines = slip.distinct("card_slip", rng.randint(3, 9 if alone else 6)) + slip.distinct(
        "chip_line", rng.randint(0, 4)
    )
    lines.insert(rng.randint(0, len(lines)), slip.phrase("card_refund" if slip.refund else "card_sale"))
    if alone and slip.chance(0.3) and not slip.amounts:
        lines.insert(rng.randint(0, len(lines)), slip.keyed("no_key", slip.receipt_number, "Invoice_no"))
    if slip.chance(0.97 if alone else 0.6):
        position = rng.choice((0, 0, len(lines), rng.randint(0, len(lines))))
        lines[position:position] = date_and_time(slip)
    cut = rng.randint(len(lines) // 2, len(lines))
    print_groups(slip, lines[:cut])
    slip.gap()
    _print_amounts(slip, sale, charged)
    slip.gap()
    print_groups(slip, lines[cut:])
    slip.write("¶".join(slip.distinct("approved", rng.randint(1, 2))), align)


def _print_amounts(slip: Slip, sale: Sale, charged: Decimal) -> None:
    field, tall = "Total" if charged == sale.total else "Paid", slip.rng.choice((1, 1, 1.5, 2))
    only_paper = not slip.amounts
    key = slip.key("slip_total")
    if field == "Total" and sale.tip and not slip.simple:
        slip.entry(key, charged - sale.tip, "Subtotal")
        print_tip(slip, sale)
        slip.entry(slip.key("total"), charged, field, tall)
    elif slip.chance(0.15):
        slip.write(slip.amount(charged, field, True), slip.rng.choice((LEFT, CENTRE)), tall)
    elif slip.chance(0.4):
        currency = slip.currency
        amount = slip.amount(charged, field, False)
        slip.write(
            slip.rng.choice(
                (f"[{key}];{currency} {amount}", f"[{key}];{amount} {currency}", f"[{key}];{currency};{amount}")
            )
        )
    else:
        slip.entry(key, charged, field, tall)
    if only_paper and sale.gross and slip.chance(0.08):
        SlipTaxes(slip, sale).print("sum")
    if not sale.tip and slip.business == "restaurant" and slip.often("tip"):
        blank = "_" * slip.rng.randint(0, 12)
        slip.write(f"{slip.key('tip', rate='15')} {blank}¶{slip.key('total')} {blank}", LEFT)
    print_conversion(slip, charged, 0.1)
