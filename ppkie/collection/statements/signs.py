"""Which of a statement's amounts were paid, and which came in."""

from __future__ import annotations

import itertools
import math
from decimal import Decimal

from ppkie.collection.statements.cells import amount_of
from ppkie.collection.statements.columns import Column, Table
from ppkie.collection.statements.conventions import read_as
from ppkie.collection.statements.names import brand_of, name_in
from ppkie.collection.statements.rows import Row
from ppkie.collection.statements.words import is_only, listed, says, words_in
from ppkie.data.readers.values_file.cells import written
from ppkie.utils.errors import InputError
from ppkie.utils.log import logger

_OF_A_WORD = 4  # lines that a word such as "salary" outvotes
_GUESSED, _LIKELY = 1, 3  # documents that outvote a sign
_MOST_BETWEEN_BALANCES = 8  # lines whose signs are tried out


def spent(table: Table, rows: list[Row], mark: str) -> tuple[list[Decimal], float]:
    """Each row's amount, positive where it was paid; and how many documents it takes to turn the signs."""
    directions = [row.direction(table) if table.signed else 0 for row in rows]
    if not table.signed:
        sides = zip(_sizes(table, table.paid, rows, mark), _sizes(table, table.received, rows, mark), strict=True)
        amounts = [paid - received for paid, received in sides]
        if any(column.says("out", "in") for column in table.amounts):
            return amounts, math.inf
    else:
        amounts = [row.value(table.signed, mark) for row in rows]
        if min(amounts) > 0 and not any(directions):
            directions = [-row.amounts[table.signed].has_plus for row in rows]
        if any(directions) and (min(amounts) > 0 or max(amounts) < 0):
            other_side = -1 if 1 in directions else 1
            ways = (side or _side(table, row, other_side) for side, row in zip(directions, rows, strict=True))
            return [abs(amount) * way for amount, way in zip(amounts, ways, strict=True)], math.inf
    signs = [1 if amount > 0 else -1 for amount in amounts]
    if stated := sum(sign * direction for sign, direction in zip(signs, directions, strict=True)):
        return [amount if stated > 0 else -amount for amount in amounts], math.inf
    moves = _moves(table, rows, amounts, mark) if table.signed and table.balance else {}
    if len({*signs}) == 1 and {*moves.values()} >= {1, -1}:
        return _by_the_balance(rows, amounts, moves)
    is_with_balance = sum(sign * moves.get(row.line, 0) for sign, row in zip(signs, rows, strict=True)) >= 0
    sign, votes = _spending_sign(rows, signs, bool(table.signed and table.balance) and is_with_balance)
    return [sign * amount for amount in amounts], votes


def _is_income(row: Row) -> bool:
    return says(row.details(), "income", "refunds", "reversals") or is_only(row.details(), "repayments")


def _sizes(table: Table, column: Column | None, rows: list[Row], mark: str) -> list[Decimal]:
    """Of one of two columns, which may have a minus on every line. One that goes against the others is a reversal."""
    values, undone = [row.value(column, mark) for row in rows], ["reversals"] + ["refunds"] * (column is table.paid)
    filled = [(row, 1 if value > 0 else -1) for row, value in zip(rows, values, strict=True) if value]
    is_mixed = len({sign for _, sign in filled}) > 1
    votes = sum(-sign if is_mixed and says(row.details(), *undone) else sign for row, sign in filled)
    if is_mixed and not votes:
        raise InputError(
            f"{next(row.where for row, sign in filled if sign != filled[0][1])}: as many amounts of this column have "
            "a minus as have none, so it is unclear which are reversals: move those to the other column"
        )
    return [-value for value in values] if votes < 0 else values


def _side(table: Table, row: Row, other_side: int) -> int:
    """Of a line with no direction. Where only one side is marked, as with CR, an empty cell is the other."""
    word = written(table.direction(row.cells) or "") if table.direction else ""
    if not words_in(word):
        return other_side
    return -1 if is_only(word, "repayments") or _is_income(row) else 1


def _moves(table: Table, rows: list[Row], amounts: list[Decimal], mark: str) -> dict[int, int]:
    """By line: 1 where it raises the balance, -1 where it lowers it, and 0 where the balances around it do not tell."""
    sizes = {row.line: abs(amount) for row, amount in zip(rows, amounts, strict=True) if not row.is_pending}
    balances = {
        line: -value if found.direction > 0 else value
        for line, cells in table.lines
        if table.balance and (found := amount_of(table.balance(cells)))
        if (value := read_as(found.readings, mark)) is not None
    }

    def in_order(lines: list[int]) -> dict[int, int]:
        moves: dict[int, int] = {}
        before, run = None, []
        for line in lines:
            run += [line] * (line in sizes)
            if line in balances:
                if before is not None:
                    moves.update(zip(run, _ways([sizes[each] for each in run], balances[line] - before), strict=True))
                before, run = balances[line], []
        return moves

    lines = [line for line, _ in table.lines]  # the newest may come first
    return max(in_order(lines), in_order(lines[::-1]), key=lambda moves: sum(map(abs, moves.values())))


def _ways(sizes: list[Decimal], move: Decimal) -> tuple[int, ...]:
    """The only signs with which the sizes add up to the move, or zeros."""
    count = len(sizes)
    tried = (
        itertools.product((1, -1), repeat=count) if count <= _MOST_BETWEEN_BALANCES else [(1,) * count, (-1,) * count]
    )
    found = [signs for signs in tried if sum(sign * size for sign, size in zip(signs, sizes, strict=True)) == move]
    return found[0] if len(found) == 1 else (0,) * count


def _by_the_balance(rows: list[Row], amounts: list[Decimal], moves: dict[int, int]) -> tuple[list[Decimal], float]:
    """For amounts without a sign. A line with no balance before it is spending, unless its words say otherwise."""
    if unclear := next((row for row in rows if moves.get(row.line) == 0), None):
        raise InputError(
            f"{unclear.where}: the amount has no sign, and the balance does not show whether it was paid or received: "
            "put a minus before all spending"
        )
    moved = [row for row in rows if row.line in moves]
    sign, votes = _spending_sign(moved, [moves[row.line] for row in moved], True)
    ways = (sign * moves[row.line] if row.line in moves else -1 if _is_income(row) else 1 for row in rows)
    return [abs(amount) * way for amount, way in zip(amounts, ways, strict=True)], votes


def _spending_sign(rows: list[Row], signs: list[int], is_with_balance: bool) -> tuple[int, float]:
    """1 where spending is positive, or -1; and how many documents outvote that.

    Banks show spending as negative, and many cards as positive. Either may have a balance that the amounts add to.
    """
    lines, count = list(zip(rows, signs, strict=True)), sum(signs)
    words = sum(sign * (-1 if _is_income(row) else says(row.details(), "spending")) for row, sign in lines)
    if len({*signs}) == 1:
        return (1 if count > 0 and 2 * words >= -count else -1), _LIKELY
    if count <= 0:
        return (1 if count + _OF_A_WORD * words > 0 else -1), _LIKELY
    # A card has more lines of spending, and a business may have more of income.
    hints = _OF_A_WORD * words + sum(sign for row, sign in lines if _names_a_shop(row.text))
    sign = 1 if hints > 0 or not (hints or is_with_balance) else -1
    if not hints:
        logger.warning(
            f"{rows[0].where}: nothing shows which sign spending has; "
            f"it is taken to be {'positive' if sign > 0 else 'negative'}, unless the documents show otherwise"
        )
    return sign, _LIKELY if sign * words > 0 else _GUESSED


def _names_a_shop(text: str) -> bool:
    """A line about an invoice may be a customer's."""
    name = name_in(text)
    return bool(listed("trades").intersection(name.words) or brand_of(name)) and not says(text, "invoices")
