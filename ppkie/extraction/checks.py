"""The checks and the status. They need only a document's values, so they can run again after a correction."""

from __future__ import annotations

import datetime
import itertools
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from ppkie.structures import Document, Item, Notice, Schema
from ppkie.structures.document import NOT_BOOKABLE_KINDS, PURCHASE_KINDS
from ppkie.structures.warning_codes import KEEPS_CONFIDENCE, NEEDS_A_LOOK

CENT = Decimal("0.011")  # what rounding each line may leave
_AT_MOST = 0.5  # the confidence after a warning that is too rare for a calibration to learn
_FIRST_YEAR = 2000
_TAX_DRIFT = Decimal("0.002")  # of a tax, since a till may round it for each item


def check_values(document: Document, schema: Schema) -> list[Notice]:
    """Warnings whose codes are among `CHECK_CODES`, and `not_bookable` for such a kind."""
    checks = (_bookable, _sums, _tax_rows, _declared, _missing)
    return [warning for check in checks for warning in check(document, schema)]


def set_status(document: Document, schema: Schema, accept_above: float) -> None:
    codes = objections(document, schema)
    if codes - KEEPS_CONFIDENCE:
        document.confidence = min(document.confidence, _AT_MOST)
    # A field that only its key gives holds a document back if it is doubtful, and not if it is missing.
    found = (document.fields[name] for name in schema.found_by_keys if name in document.fields)
    document.confidence = min([document.confidence, *(each.confidence for each in found if each.box_ids)])
    document.status = "accepted" if round(document.confidence, 4) >= accept_above and not codes else "review"


def objections(document: Document, schema: Schema) -> set[str]:
    """The codes of the warnings that no confidence outweighs."""
    return {warning.code for warning in document.warnings if _needs_a_look(warning, document, schema)}


def _needs_a_look(warning: Notice, document: Document, schema: Schema) -> bool:
    """XML cannot be misread, so whatever fails in it is a fault of the invoice."""
    about = document.fields.get("total" if warning.field == "items" else warning.field or "")
    return warning.code in NEEDS_A_LOOK or warning.field in schema.decisive or bool(about and about.origin == "xml")


def last_place(amount: Decimal) -> Decimal:
    """The most that rounding to the amount's own decimals can leave."""
    return Decimal(1).scaleb(int(amount.as_tuple().exponent))


def is_tax_of(tax: Decimal, rate: Decimal, net: Decimal) -> bool:
    return abs(net * rate / 100 - tax) <= max(CENT, last_place(tax)) + _TAX_DRIFT * abs(tax)


def is_explained(difference: Decimal, charges: Sequence[Decimal | None], others: Sequence[Decimal]) -> bool:
    """Whether some of the charges, since tax may be included, and up to two others of either sign make it up."""
    charged = [sum(picks) for picks in itertools.product(*((Decimal(0), charge) for charge in charges if charge))]
    adjusted = [
        sum(signed)
        for size in range(3)
        for picks in itertools.combinations(others, size)
        for signed in itertools.product(*((other, -other) for other in picks))
    ]
    return any(abs(difference - charge - adjustment) <= CENT for charge in charged for adjustment in adjusted)


def _number(row: Item, column: str) -> Decimal | None:
    cell = row.get(column)
    return cell.value if cell and isinstance(cell.value, Decimal) else None


def items_sum(items: Sequence[Item]) -> Decimal | None:
    priced = [(amount, _number(item, "discount")) for item in items if (amount := _number(item, "amount")) is not None]
    return (
        Decimal(sum(amount - (discount or Decimal(0)).copy_sign(amount) for amount, discount in priced))
        if priced
        else None
    )


def _bookable(document: Document, schema: Schema) -> Iterator[Notice]:
    if not schema.is_purchase:
        return
    kind = document.kind.replace("_", " ")
    if document.kind in NOT_BOOKABLE_KINDS:
        yield Notice("not_bookable", f"this {kind} is no invoice or receipt, and cannot be booked", "kind")
    total = document.value("total") if isinstance(document.value("total"), Decimal) else None
    if total == 0:
        yield Notice("zero_total", "the total is 0", "total")
    elif total and document.kind in PURCHASE_KINDS and (total < 0) != (document.kind == "credit_note"):
        yield Notice("sign_mismatch", f"the total {total} has the wrong sign for this {kind}", "total")
    date, tomorrow = document.value("date"), datetime.date.today() + datetime.timedelta(1)  # for other time zones
    if isinstance(date, datetime.date) and (date > tomorrow or date.year < _FIRST_YEAR):
        yield Notice("odd_date", f"the date {date} is {'in the future' if date > tomorrow else 'long past'}", "date")


def _sums(document: Document, schema: Schema) -> Iterator[Notice]:
    names: dict[str | None, str] = {
        spec.role: name for name, spec in schema.fields.items() if document.value(name) is not None
    }
    subtotal, tax, tip, total = (document.value(names.get(role, "")) for role in ("subtotal", "tax", "tip", "total"))
    if (
        subtotal is not None
        and total is not None
        and not is_explained(total - subtotal, [tax, tip], document.other_amounts)
    ):
        parts = " + ".join(
            f"{name} {document.value(name)}" for role, name in names.items() if role not in (None, "total")
        )
        yield Notice("total_mismatch", f"{parts} is not the {names['total']} {total}", names["total"])
    # A subtotal may be printed net of a tax that the items include.
    goals = [(subtotal, [tax and -tax]), (total, [tax, tip])]
    goals, added = [(goal, charges) for goal, charges in goals if goal is not None], items_sum(document.items)
    if goals and added is not None:
        fits = [is_explained(goal - added, charges, document.other_amounts) for goal, charges in goals]
        if not fits[0] and added != total:
            name = names["total" if subtotal is None else "subtotal"]
            yield Notice("items_mismatch", f"the items add up to {added}, and the {name} is {goals[0][0]}", "items")


def _tax_rows(document: Document, schema: Schema) -> Iterator[Notice]:
    amounts = []
    for row in document.taxes:
        rate, net, amount = (_number(row, column) for column in ("rate", "net", "amount"))
        amounts.append(amount or Decimal(0))
        if rate is not None and net is not None and amount is not None and not is_tax_of(amount, rate, net):
            yield Notice("tax_mismatch", f"{rate}% of {net} is not the tax {amount}", "tax")
    added, tax = Decimal(sum(amounts)), document.value("tax") or Decimal(0)
    if amounts and isinstance(tax, Decimal) and abs(added - tax) > CENT:
        yield Notice("tax_mismatch", f"the taxes add up to {added}, and the tax is {tax}", "tax")


def _declared(document: Document, schema: Schema) -> Iterator[Notice]:
    for name, spec in schema.fields.items():
        value = document.value(name)
        if spec.pattern and value is not None and not re.fullmatch(spec.pattern, str(value)):
            yield Notice("pattern_mismatch", f"{name} '{value}' does not fit the pattern {spec.pattern}", name)
    for check, equation in schema.checks.items():
        terms = schema.terms_of(equation)
        values = [_operand(document, name) for _, name in terms]
        signed = [sign * value for (sign, _), value in zip(terms, values, strict=True) if value is not None]
        if len(signed) == len(terms) and abs(Decimal(sum(signed))) > CENT:
            shown = ", ".join(f"{name} is {value}" for (_, name), value in zip(terms, values, strict=True))
            label = "" if check == equation else f" ({check})"
            yield Notice("check_failed", f"{equation}{label} does not hold: {shown}", terms[-1][1])


def _operand(document: Document, name: str) -> Decimal | None:
    """`items.amount` is the sum of that column."""
    if name in document.fields or not name.startswith("items."):
        return document.value(name)
    cells = [cell for item in document.items if (cell := _number(item, name.removeprefix("items."))) is not None]
    return Decimal(sum(cells)) if cells else None


def _missing(document: Document, schema: Schema) -> Iterator[Notice]:
    for name in schema.required:
        role = schema.fields[name].role if schema.is_purchase else None
        # Many purchases show no tax.
        if name not in document.fields and role != "tax":
            yield Notice("no_total" if role == "total" else "missing_field", f"no {name} was found", name)
