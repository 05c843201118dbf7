"""The sums under the items, the tax table, and what was paid and is owed."""

from __future__ import annotations

from decimal import Decimal

from ppkie.data.generated.marks import marked
from ppkie.data.generated.paper.bill import UNBOOKABLE, Bill, Pair
from ppkie.data.generated.paper.blocks import LEFT, RIGHT, Block, spread, stack, table
from ppkie.data.generated.paper.contacts import bank
from ppkie.data.generated.paper.passages import print_grid
from ppkie.data.generated.sale import Tax


def print_totals(bill: Bill, closed: bool) -> None:
    """`closed` is set where the table of items already ends in the total."""
    rng, sale, width = bill.rng, bill.sale, bill.sheet.width
    share = 0.75 if bill.trade == "hotel" else 0.55 if len({tax.net for tax in sale.taxes}) > 1 else 0.17
    tabled = bool(sale.taxes) and bill.chance(share * (0.2 if bill.locale.country in ("US", "CA") else 1))
    taxes = tax_table(bill, width * rng.uniform(0.5, 1)) if tabled else Block()
    pairs = _inclusive_taxes(bill) * (sale.gross and not tabled) if closed else sums(bill, tabled)
    listed = not closed and bool(bill.paid) and bill.chance(0.35 if bill.trade == "hotel" else 0.06)
    settlement = _settlement(bill, closed or listed)
    pairs += settlement * (not listed)
    place = rng.choice(("before", "after", "after", "beside"))
    if place == "before":
        bill.add(taxes, rng.choice((LEFT, RIGHT)))
    way = rng.choices(("right", "wide", "left", "grid", "joined"), (68, 14, 4, 7 * (len(pairs) < 6), 7))[0]
    if way in ("grid", "joined"):
        block = bill.pairs(pairs, width, way, RIGHT)
    else:
        aligns = (LEFT if way != "right" or bill.chance(0.55) else RIGHT, RIGHT)
        room, fill = (width, 1.0) if way == "wide" else (width * rng.uniform(0.45, 0.65), rng.uniform(0.15, 0.9))
        padding = bill.font.size * rng.choice((0, 0.2, 0.5, 0.9))
        if not bill.signs and bill.chance(0.4):  # the currency has a column of its own
            sign, before = bill.money_format.replace("0", "").strip(), bill.chance(0.6)
            cells = [(key, *((sign, value) if before else (value, sign))) for key, value in _unsigned(bill, pairs)]
            block = table(cells, bill.font, (*aligns, RIGHT), room, fill * 0.5, padding)
        else:
            block = table(pairs, bill.font, aligns, room, fill, padding)
        block = _with_large_end(bill, block)
    free = width - block.width - 20
    if way == "right" and free > 190 and block.runs:
        if place == "beside" and tabled:
            block, taxes = spread((taxes.squeezed(free), block), width), Block()
        elif bill.chance(0.22):
            aside = (
                bill.pairs(bank(bill), free, "joined") if bill.chance(0.4) else bill.font.set(bill.say("note"), free)
            )
            block = spread((aside, block), width)
    bill.add(block, LEFT if way == "left" else RIGHT, 0.7)
    if listed:
        print_grid(bill, "payment_grid", 1)
        bill.add(table(settlement, bill.font, (LEFT, RIGHT), width, rng.choice((0.1, 1))), RIGHT, 0.5)
    if place != "before":
        bill.add(taxes, rng.choice((LEFT, LEFT, RIGHT)))
    if bill.abroad and bill.chance(0.2):
        _print_converted(bill)


def _unsigned(bill: Bill, pairs: list[Pair]) -> list[Pair]:
    before, after = bill.money_format.split("0")
    return [(key, value.replace(before, "").replace(after, "")) for key, value in pairs]


def _with_large_end(bill: Bill, block: Block) -> Block:
    """Now and then the last row is in larger type."""
    if not block.runs or bill.chance(0.65):
        return block
    last, factor = max(run.top for run in block.runs), bill.rng.uniform(1.1, 1.45)
    runs = [run._replace(top=run.top + 3, height=run.height * factor) if run.top == last else run for run in block.runs]
    return Block(runs, block.width, block.height + 3 + bill.font.size * (factor - 1))


def sums(bill: Bill, tabled: bool) -> list[Pair]:
    """From the sum of the items to the total. Where a tax table is printed too, tax may be left to it."""
    sale, sign = bill.sale, bill.signs and bill.chance(0.85)
    pairs = []
    split = bool(sale.taxes) and (not sale.gross or bill.chance(0.4))
    if sale.changes or bill.chance(0.1 if split else 0.45):
        pairs.append((bill.key("subtotal_key", "Subtotal"), bill.subtotal(sale.line_sum, sign)))
    pairs += [(bill.as_key(change.name), bill.money(change.amount, sign=sign)) for change in sale.changes]
    if not sale.changes and bill.trade in ("goods", "shop", "services", "cloud") and bill.chance(0.12):
        pairs += [(bill.as_key(name), bill.money(Decimal(0), sign=sign)) for name in bill.several("nil_row", 2)]
    if split:
        first = not pairs
        if bill.chance(0.95 if first else 0.6):
            key = (
                "subtotal_key"
                if first and not sale.gross and bill.chance(0.7 if bill.locale.language == "en" else 0.3)
                else "net_key"
            )
            pairs.append((bill.key(key, "Subtotal"), bill.subtotal(sale.net, sign)))
        if bill.chance(0.7 if tabled else 0.15):
            pairs.append((bill.key("tax_sum_key", "Tax"), bill.money(sale.tax, "Tax", sign)))
        else:
            wording = bill.template("tax_line")
            pairs += [_tax_pair(bill, wording, tax, sign) for tax in sale.taxes]
            if len(sale.taxes) > 1 and bill.chance(0.25):
                pairs.append((bill.key("tax_sum_key", "Tax"), bill.money(sale.tax, "Tax", sign)))
    key = "credit_total_key" if bill.kind == "credit_note" and bill.chance(0.5) else "total_key"
    if bill.service:
        key = "current_key"
    elif bill.kind in UNBOOKABLE and bill.chance(0.85):  # the usual keys may speak of an invoice
        key = "kind_total_key"
    elif not bill.shows_balance and (bill.payable or bill.settled) and bill.chance(0.22):
        key = "paid_total_key" if bill.settled else "balance_key"
    total = [(bill.key(key, "Total"), bill.money(sale.total, "Total", bill.signs or bill.chance(0.6)))]
    included = _inclusive_taxes(bill) if sale.taxes and not split and (not tabled or bill.chance(0.3)) else []
    return [*pairs, *total, *included] if bill.chance(0.75) else [*pairs, *included, *total]


def _inclusive_taxes(bill: Bill) -> list[Pair]:
    wording = bill.template("included_tax_line")
    return [_tax_pair(bill, wording, tax, bill.signs) for tax in bill.sale.taxes]


def _tax_pair(bill: Bill, wording: str, tax: Tax, sign: bool) -> Pair:
    rate, net = bill.rate(tax.rate, "Tax_rate"), bill.money(tax.net, "Tax_net", sign)
    key = marked(bill.fill(wording, vat=tax.name, rate=rate, net=net) + bill.colon, "Tax_key")
    return key, bill.money(tax.amount, "Tax", sign)


def _settlement(bill: Bill, closed: bool) -> list[Pair]:
    pairs = []
    if bill.arrears:
        pairs.append((bill.key("arrears_key"), bill.money(bill.arrears, sign=bill.signs)))
    if not (closed or bill.service) and (
        bill.chance(0.9 if bill.paid else 0.25) if bill.shows_balance else bill.paid and bill.chance(0.3)
    ):
        key = bill.as_key(bill.say("card")) if bill.settled and bill.chance(0.4) else bill.key("paid_key")
        pairs.append((key, bill.money(bill.paid * bill.rng.choice((1, 1, -1)), "Paid", bill.signs)))
    if bill.shows_balance:
        pairs.append((bill.key("balance_key", "Amount_due"), bill.money(bill.owed, "Amount_due")))
    if bill.payable and not bill.service and bill.chance(0.06):
        pairs.append((bill.key("early_key"), bill.money(bill.rounded(bill.owed * 98 / 100), sign=bill.signs)))
    return pairs


def tax_table(bill: Bill, width: float) -> Block:
    sale, sign = bill.sale, bill.signs and bill.chance(0.5)
    columns = bill.say("tax_columns").split()
    if len({tax.net for tax in sale.taxes}) < len(sale.taxes):  # parts of one rate share a net, and have no gross
        columns = ["name", "net", "rate", "tax"]
    tables = {"name": "tax_name_column", "letter": "tax_name_column", "net": "tax_net_column"}
    headings = [bill.key(tables.get(name, f"{name}_column"), "Tax" * (name == "tax"), False) for name in columns]
    if not sign and bill.chance(0.3):
        headings = [
            f"{text} {bill.currency}" if name in ("net", "tax", "gross") else text
            for name, text in zip(columns, headings, strict=True)
        ]
    rows, percent = [headings], bill.chance(0.8)
    for letter, tax in zip("ABCDEFGH", sale.taxes, strict=False):
        rate = bill.rate(tax.rate, "Tax_rate", percent or "rate" not in columns)
        name = marked(tax.name, "Tax_key") + f" {rate}" * ("rate" not in columns)
        cells = {"name": name, "letter": letter, "rate": rate, **_tax_cells(bill, tax.net, tax.amount, sign)}
        rows.append([cells[column] for column in columns])
    if columns[0] not in ("net", "gross") and bill.chance(0.6 if len(sale.taxes) > 1 else 0.25):
        cells = {columns[0]: bill.key("sum_key", colon=False), **_tax_cells(bill, sale.net, sale.tax, sign)}
        rows.insert(len(rows) if bill.chance(0.85) else 1, [cells.get(column, "") for column in columns])
    font = bill.small if bill.chance(0.3) else bill.font
    aligns = [LEFT, *[bill.rng.choice((RIGHT, RIGHT, RIGHT, LEFT))] * (len(columns) - 1)]
    body = table(rows, font, aligns, width, bill.rng.uniform(0.2, 1), bill.rng.choice((0, 2, 5)))
    return stack((font.set(bill.key("tax_heading") * bill.chance(0.35)), body), 4)


def _tax_cells(bill: Bill, net: Decimal, tax: Decimal, sign: bool) -> dict[str, str]:
    amounts = {"net": (net, "Tax_net"), "tax": (tax, "Tax"), "gross": (net + tax, "Tax_gross")}
    return {column: bill.money(amount, name, sign) for column, (amount, name) in amounts.items()}


def _print_converted(bill: Bill) -> None:
    """The sums again in a second currency, where they are none of the document's values."""
    code = bill.rng.choice([code for code in ("EUR", "EUR", "USD", "GBP", "CHF", "PLN") if code != bill.currency])
    rate = Decimal(bill.rng.uniform(0.7, 1.4) * (4 if code == "PLN" else 1) / bill.locale.scale)
    pattern = bill.rng.choice(
        (f"{code} 0", f"0 {code}", {"EUR": "€0", "GBP": "£0", "USD": "US$0"}.get(code, f"0 {code}"))
    )
    amounts = {"sum_key": bill.sale.total, **({"tax_sum_key": bill.sale.tax} if bill.sale.tax else {})}
    pairs = [
        (
            bill.as_key(bill.say("converted", key=bill.say(key), other=code)),
            pattern.replace("0", bill.number(amount * rate, 2)),
        )
        for key, amount in bill.rng.sample(list(amounts.items()), bill.rng.randint(1, len(amounts)))
    ]
    pairs.append((bill.key("exchange_key"), f"1 {bill.currency} = {bill.number(rate, 4)} {code}"))
    bill.add(bill.pairs(pairs, 300, bill.rng.choice(("joined", "columns"))), bill.rng.choice((LEFT, RIGHT)))
