"""The open invoices that a statement, a remittance advice or a reminder lists in place of items."""

from __future__ import annotations

from ppkie.data.generated.paper.bill import Bill
from ppkie.data.generated.paper.blocks import LEFT, RIGHT, table
from ppkie.data.generated.sale import ZERO

_HEADINGS = {
    "day": "day_column", "due": "due_key", "invoice": "number_key", "text": "item_column",
    "amount": "amount_column", "paid": "paid_key", "balance": "balance_key",
}  # fmt: skip


def print_ledger(bill: Bill) -> None:
    """Each line of the sale stands for one invoice, whose number and dates are not this document's."""
    rng, width, sale = bill.rng, bill.sheet.width, bill.sale
    columns, pattern = bill.say("ledger_columns").split(), bill.template("invoice_no")
    rows, balance = [[bill.key(_HEADINGS[column], colon=False) for column in columns]], ZERO
    # The first takes up the tax and the charges, so that the rows add up to the total.
    amounts = [line.amount for line in sale.lines[1 : 3 if bill.kind == "reminder" else 14]]
    amounts.insert(0, sale.total - sum(amounts))
    for index, amount in enumerate(amounts):
        balance += amount
        age, number = (len(amounts) - index) * 6 + 30 * (bill.kind == "reminder"), bill.fill(pattern)
        cells = {
            "day": bill.other_day(-age),
            "due": bill.other_day(21 - age),
            "invoice": number,
            "text": f"{bill.same('invoice_title' if amount >= 0 else 'credit_note_title')} {number}",
            "amount": bill.money(amount, sign=bill.signs),
            "paid": bill.money(ZERO, sign=bill.signs),
            "balance": bill.money(balance, sign=bill.signs),
        }
        rows.append([cells[column] for column in columns])
    aligns = [RIGHT if column in ("amount", "paid", "balance") else LEFT for column in columns]
    bill.add(table(rows, bill.font, aligns, width, rng.uniform(0.6, 1), rng.choice((0, 3, 6))))
    total = (bill.key(rng.choice(("balance_key", "kind_total_key")), "Total"), bill.fill("{total}"))
    if bill.kind == "statement" and bill.chance(0.5):
        ages = zip(bill.say("ageing").split("/"), (sale.total, ZERO, ZERO, ZERO), strict=True)
        bill.add(bill.pairs([*((age, bill.money(amount)) for age, amount in ages), total], width, "grid"))
    else:
        bill.add(bill.pairs([total], 260, "columns", RIGHT), RIGHT)
