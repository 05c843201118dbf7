"""Bills for power, gas, water, telephone and internet, which carry an account's balance from month to month."""

from __future__ import annotations

from decimal import Decimal
from random import Random

from ppkie.data.generated.locales import choose, load_locale
from ppkie.data.generated.paper import contacts, passages
from ppkie.data.generated.paper.bill import Bill, Pair
from ppkie.data.generated.paper.blocks import LEFT, RIGHT, Block, spread, stack, table
from ppkie.data.generated.paper.head import Head, owed_pair
from ppkie.data.generated.paper.items import PaperItems
from ppkie.data.generated.paper.totals import print_totals
from ppkie.data.generated.sale import Tax

_LOCALES = {"en_US": 42, "en_CA": 12, "en_AU": 13, "en_GB": 13, "en_IE": 2, "en_IN": 2, "de_DE": 14, "de_AT": 2}
_SERVICES = ("power", "power", "gas", "water", "phone", "phone", "internet")


def recurring_bill(rng: Random) -> Bill:
    service, home = rng.choice(_SERVICES), load_locale(choose(rng, _LOCALES), "paper")
    bill = Bill(rng, home, "invoice", "telecom" if service in ("phone", "internet") else "utility", service)
    _choose_charges(bill)
    Head(bill).print()
    _print_summary(bill)
    if bill.chance(0.6):
        _print_usage(bill)
    stub = bill.chance(0.85 if home.country in ("US", "CA") else 0.5 if home.language == "en" else 0.15)
    if bill.chance(0.55):  # the first page ends with its stub, and the charges follow overleaf
        if stub:
            passages.print_slip(bill)
        if len(bill.sheet.pages) == 1:
            bill.sheet.turn()
        stub = False
    if bill.chance(0.9):
        bill.write(bill.key("charges_heading", colon=False), rng.uniform(1, 1.6))
        PaperItems(bill).print()
        print_totals(bill, False)
    if bill.sheet.room > 260 and bill.chance(0.5):
        _print_usage(bill)
    if stub:
        passages.print_slip(bill)
    if bill.chance(0.35):
        _print_notices(bill)
    if not bill.sheet.backs:
        bill.close_pages()
    return bill


def _choose_charges(bill: Bill) -> None:
    rng, sale = bill.rng, bill.sale
    for line, name in zip(sale.lines, bill.several(f"{bill.service}_charge", len(sale.lines)), strict=False):
        line.name = name if line.amount >= 0 else line.name
    if bill.locale.country == "US" and bill.taxed == "yes":
        rates = [Decimal(rate) / 4 for rate in rng.sample(range(2, 28), 4)]
        sale.taxes = [
            Tax(name, rate, sale.line_sum, bill.rounded(sale.line_sum * rate / 100))
            for name, rate in zip(bill.several("bill_tax", rng.randint(1, 4)), rates, strict=False)
        ]
    share = rng.choice((rng.randint(5, 160), rng.randint(5, 160), -rng.randint(5, 60))) * bill.chance(0.4)
    bill.arrears = bill.rounded(sale.total * share / 100)
    # With nothing brought forward, the amount due is the total.
    bill.owed, bill.shows_balance = sale.total + bill.arrears, bool(bill.arrears)


def _account(bill: Bill) -> list[Pair]:
    """From the last bill to the amount due. What was paid settles the last bill, and is no value of this one."""
    rng, sale = bill.rng, bill.sale
    paid = bill.rounded(sale.total * rng.randint(65, 140) / 100) * (bill.arrears <= 0 or bill.chance(0.5))
    payment = bill.money(paid) + " CR" if bill.locale.language == "en" and bill.chance(0.25) else bill.money(-paid)
    pairs = [(bill.key("previous_key"), bill.money(paid + bill.arrears)), (bill.key("received_key"), payment)]
    pairs += [(bill.key("forward_key"), bill.money(bill.arrears))] * bill.chance(0.7)
    if not bill.arrears and bill.chance(0.7 if bill.locale.language == "de" else 0.1):
        pairs = []
    if sale.tax and bill.chance(0.35):
        pairs.append((bill.key("charges_key", "Subtotal"), bill.subtotal(sale.net, True)))
        pairs.append((bill.key("tax_sum_key", "Tax"), bill.money(sale.tax, "Tax")))
    pairs.append((bill.key("current_key", "Total"), bill.fill("{total}")))
    key, owed = owed_pair(bill)
    if bill.chance(0.35):
        key = bill.say("due_by_key", key=bill.key("balance_key", "Amount_due" if bill.arrears else "Total", False))
    return [*pairs, (key, owed), *bill.details("late_detail", int(bill.chance(0.2)))]


def _print_summary(bill: Bill) -> None:
    rng, width, pairs = bill.rng, bill.sheet.width, _account(bill)
    heading = bill.font.scaled(rng.uniform(1, 1.8)).set(bill.key("account_heading", colon=False), width * 0.55)
    if len(pairs) < 7 and bill.chance(0.2):
        bill.add(stack((heading, bill.pairs(pairs, width, "grid")), 5))
        return
    sums = table(
        pairs, bill.font, (LEFT, RIGHT), width * rng.uniform(0.48, 0.6), rng.uniform(0.5, 1), rng.choice((0, 3, 6))
    )
    sides = [stack((heading, sums), 5), _message(bill, width * 0.36) if bill.chance(0.7) else Block()]
    bill.add(spread(sides if bill.chance(0.65) else sides[::-1], width))


def _message(bill: Bill, width: float) -> Block:
    heading = bill.font.scaled(bill.rng.uniform(1, 1.7)).set(bill.say("notice_heading"), width)
    lines = bill.several("notice", bill.rng.randint(1, 3)) + contacts.reach(bill, 0.2)
    return stack((heading, bill.small.set(lines, width)), 3)


def _print_usage(bill: Bill) -> None:
    metered = bill.trade == "utility"
    bill.write(bill.key("usage_heading", colon=False), bill.rng.uniform(1, 1.5))
    passages.print_grid(bill, "meter_grid" if metered else "telecom_grid", bill.rng.randint(1, 2 if metered else 5))
    if metered and bill.chance(0.4):  # of a chart, only its axes are text
        months = [bill.small.set(month) for month in bill.say("chart_months").split()]
        step = bill.rng.choice((5, 20, 100, 250))
        scale = bill.small.set([str(step * count) for count in (3, 2, 1, 0)])
        bill.add(stack((scale, spread(months, bill.sheet.width * bill.rng.uniform(0.5, 0.9)))), gap=0.5)


def _print_notices(bill: Bill) -> None:
    """A page of notices: a back, unless the head of the account's pages stands over it."""
    sheet = bill.sheet
    if sheet.header.runs and bill.chance(0.5):
        sheet.turn()
    else:
        bill.close_pages()
        sheet.turn_to_back()
    for _ in range(bill.rng.randint(1, 4)):
        bill.add(spread([_message(bill, sheet.width * 0.46) for _ in range(2)], sheet.width))
