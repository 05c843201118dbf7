"""Which lines of a page make one item."""

from __future__ import annotations

import bisect
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from ppkie.extraction.page_text import Span

_WRAP_GAP = 1.2  # line heights between the lines of one item
_MOST_WRAPPED = 2
_MOST_DRIFT = 0.8  # of the distance between two lines
_INDENT = 0.6


@dataclass(eq=False)
class ItemRow:
    """The spans of each column, and the lines that they stand on."""

    lines: list[int]
    cells: dict[str, list[Span]] = field(default_factory=dict)
    is_checked: bool = False  # quantity x unit price is the amount

    def take(self, other: ItemRow) -> None:
        self.lines = sorted(self.lines + other.lines)
        for column, spans in other.cells.items():
            self.cells[column] = sorted([*self.cells.get(column, ()), *spans], key=lambda span: span.line)

    def edge(self, side: int) -> float:
        """Left, top, right or bottom, by its index in a rectangle."""
        return (min if side < 2 else max)(span.rectangle[side] for spans in self.cells.values() for span in spans)

    @property
    def value_line(self) -> int:
        """The line that holds the row's amount, or else its first."""
        return self.cells["amount"][0].line if "amount" in self.cells else self.lines[0]

    def value(self, column: str) -> Decimal | None:
        """What arithmetic can use: a mapping may give a column any type."""
        value = self.cells[column][0].value if column in self.cells else None
        return value if isinstance(value, Decimal) else None


def gather_rows(lines: list[ItemRow]) -> list[ItemRow]:
    """From a row for each line to a row for each item."""
    return _gathered(_realigned(lines))


def _realigned(lines: list[ItemRow]) -> list[ItemRow]:
    """On bent paper the amounts drift to between the lines, and a run of them each lands on the wrong one.

    That leaves a bare amount at one end of the run and a bare description at the other.
    """
    for start, step in itertools.product(range(len(lines)), (1, -1)):
        if "amount" not in lines[start].cells or "description" in lines[start].cells:
            continue
        run = [lines[start]]
        for at in range(start + step, len(lines) if step > 0 else -1, step):
            run.append(lines[at])
            if not {"amount", "description"} <= lines[at].cells.keys():
                break
        if len(run) < 3 or "amount" in run[-1].cells or "description" not in run[-1].cells:
            continue
        as_is = sum(_drop(line, line) for line in run[1:-1]) / (len(run) - 2)
        shifted = sum(_drop(*pair) for pair in itertools.pairwise(run)) / (len(run) - 1)
        if shifted < _MOST_DRIFT * (as_is + shifted):
            for line, amount in zip(run[1:], [line.cells.pop("amount") for line in run[:-1]], strict=True):
                line.cells["amount"] = amount
    return [line for line in lines if line.cells]


def _drop(priced: ItemRow, described: ItemRow) -> float:
    """The vertical distance between one row's amount and another's description."""
    offset = priced.cells["amount"][0].rectangle - described.cells["description"][0].rectangle
    return abs(offset[1] + offset[3]) / 2


def _gathered(lines: Sequence[ItemRow]) -> list[ItemRow]:
    """Give each line without an amount to the row that it belongs to."""
    rows = [line for line in lines if "amount" in line.cells]
    loose = [line for line in lines if "amount" not in line.cells]
    if not rows:
        return [line for line in loose if "description" in line.cells and len(line.cells) > 1]
    starts = [row.lines[0] for row in rows]
    between: dict[int, list[ItemRow]] = {}
    for line in loose:
        between.setdefault(bisect.bisect(starts, line.lines[0]), []).append(line)
    # Text above the first amount and none under the last shows a table whose numbers stand on an item's last line.
    numbers_last = 0 in between and len(rows) not in between
    numbers_last |= sum(not _is_described(row) for row in rows) > len(rows) / 2 and 0 in between
    widths = [_description_width(line) for line in lines]
    # Text wraps only where a line is full. What stands under a short line is a remark, or an item whose price is lost.
    least_full = 0.45 * max(widths)
    alone = []
    for place, group in between.items():
        above, below = rows[place - 1] if place else None, rows[place] if place < len(rows) else None
        split = _split_point(group, above, below, numbers_last)
        for row, side in ((above, group[:split]), (below, group[split:][::-1])):
            for line in side:
                if row and _continues(row, line, least_full):
                    row.take(line)
                elif _is_described(line) and len(line.cells) > 1:
                    alone.append(line)
    return sorted(rows + alone, key=lambda row: row.lines[0])


def _is_described(row: ItemRow) -> bool:
    """Whether a row has words of its own: an article number alone names nothing."""
    return sum(character.isalpha() for span in row.cells.get("description", ()) for character in span.text) > 1


def _split_point(group: Sequence[ItemRow], above: ItemRow | None, below: ItemRow | None, numbers_last: bool) -> int:
    """How many of the lines between two amounts belong to the upper one."""
    if above is None or below is None:
        return len(group) if above else 0
    # An item starts with its count, where the row below has none of its own.
    counted = [at for at, line in enumerate(group) if "quantity" in line.cells and _is_described(line)]
    if counted and "quantity" not in below.cells:
        return counted[-1]
    if not _is_described(below):
        named = [at for at, line in enumerate(group) if _is_described(line)]
        if not _is_described(above):
            return min(named[0] + 1, len(group)) if named else len(group)
        return (named[0] if numbers_last else named[-1]) if named else len(group)
    gaps = [lower.edge(1) - upper.edge(3) for upper, lower in itertools.pairwise([above, *group, below])]
    if max(gaps) - min(gaps) > 0.5:
        return gaps.index(max(gaps))
    # Of two lines of one description, the second is the one that is indented.
    if _is_described(group[-1]):
        indent = below.cells["description"][0].rectangle[0] - group[-1].cells["description"][0].rectangle[0]
        if abs(indent) > _INDENT and "quantity" not in below.cells:
            return len(group) - (indent > 0)
    return 0 if numbers_last else len(group)


def _continues(row: ItemRow, line: ItemRow, least_full: float) -> bool:
    gap = max(line.edge(1) - row.edge(3), row.edge(1) - line.edge(3))
    if not _is_described(row):
        return gap < 2 * _WRAP_GAP
    is_own_item = _is_described(line) and "quantity" in line.cells and "quantity" in row.cells
    wrapped = len({span.line for span in row.cells["description"]}) - 1
    is_full = _description_width(min(row, line, key=lambda part: part.lines[0])) >= least_full
    return gap < _WRAP_GAP and not is_own_item and ((is_full and wrapped < _MOST_WRAPPED) or not _is_described(line))


def _description_width(row: ItemRow) -> float:
    return sum(span.rectangle[2] - span.rectangle[0] for span in row.cells.get("description", ()))
