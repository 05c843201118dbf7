"""Records and documents as aligned text for a terminal."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Sequence

from ppkie.outputs.cells import item_table, printable, shown_confidence, shown_value, title_of, with_currency_decimals
from ppkie.outputs.doubts import Result, needs_a_look, shown_fields, shown_pairs
from ppkie.structures import Document, Notice
from ppkie.values.minor_units import with_minor_units

_WIDEST_CELL = 48
_NAME_WIDTH = 28
_MOST_LISTED = 50


def format_summary(result: Result, warnings: Sequence[Notice] | None = None) -> str:
    """Fields, items, taxes, the pairs whose value is no field, and its own or the given warnings. No final line end."""
    title = printable(title_of(result))
    if result.error is not None:
        return f"{title}\n  error: {printable(result.error)}"
    if isinstance(result, Document):
        title += f": {result.kind}, {result.status} ({shown_confidence(result.confidence)}){_uncounted(result)}"

    result, blocks = with_currency_decimals(result), []
    if fields := shown_fields(result):
        rows = [[name, shown_value(found), shown_confidence(found.confidence)] for name, found in fields.items()]
        blocks.append(_table(rows, [False, False, True]))
    if result.items:
        blocks.append(_table(*item_table(result.items)))
    if result.taxes:
        (heading, *taxes), numeric = item_table(result.taxes)
        blocks.append(_table([["tax" if name == "amount" else name for name in heading], *taxes], numeric))
    if pairs := shown_pairs(result):
        rows = [[pair.key.text, pair.value.text, shown_confidence(pair.confidence)] for pair in pairs]
        blocks.append(_table(rows, [False, False, True]))
    if isinstance(result, Document) and (paid := result.payment):
        amount = f"{with_minor_units(paid.amount, paid.currency):f} {paid.currency or ''}".rstrip()
        blocks.append(printable(f"  paid by line {paid.line}: {paid.date}, {amount}, {paid.text}"))
    if not blocks:
        blocks.append("  nothing found")
    if warnings := warnings or result.warnings:
        blocks.append("\n".join(printable(f"  warning: {each.message} [{each.code}]") for each in warnings))
    return title + "\n" + "\n\n".join(blocks)


def format_line(document: Document) -> str:
    """A purchase on one line. Its columns have fixed widths, since the lines are printed as they come."""
    confidence = "" if document.status == "failed" else shown_confidence(document.confidence)
    fields = with_currency_decimals(document).fields
    date, total, currency, name = (
        printable(shown_value(fields.get(name))) for name in ("date", "total", "currency", "merchant_name")
    )
    if _width(name) > _NAME_WIDTH:
        name = name[:_NAME_WIDTH]
        while _width(name) >= _NAME_WIDTH:
            name = name[:-1]
        name += "…"
    name += " " * (_NAME_WIDTH - _width(name))
    title = printable(title_of(document)) + _uncounted(document)
    return f"{document.status:9} {confidence:>4}  {date:10}  {total:>10} {currency:3}  {name}  {title}"


def _uncounted(document: Document) -> str:
    return "" if document.counts or document.status == "failed" else "; does not count"


class StatusCounts:
    """Counts a run's documents, and remembers the first of those that need a look."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._listed: list[str] = []

    @property
    def total(self) -> int:
        return self._counts.total()

    def add(self, document: Document, reasons: Sequence[Notice]) -> None:
        self._counts[document.status] += 1
        if needs_a_look(document) and len(self._listed) < _MOST_LISTED:
            why = [each.message for each in reasons] if document.error is None else [document.error]
            self._listed.append("\n    ".join(map(printable, [f"  {title_of(document)}", *why])))

    def count(self) -> str:
        """Such as `12 documents: 9 accepted, 3 to review; 1 input failed`."""
        failed, review = self._counts["failed"], self._counts["review"]
        read = self.total - failed
        line = f"{read:,} document{'s' * (read != 1)}: {read - review:,} accepted, {review:,} to review"
        return line + (f"; {failed:,} input{'s' * (failed != 1)} failed" if failed else "")

    def closing(self) -> str:
        """What needs a look and why, and then the count."""
        more = self._counts["failed"] + self._counts["review"] - len(self._listed)
        listed = [*self._listed, f"  and {more:,} more"] if more else self._listed
        return "\n".join(["These need a look:", *listed, "", self.count()]) if listed else self.count()


def _table(rows: Sequence[Sequence[str]], right_aligned: Sequence[bool]) -> str:
    wrapped = [[_wrapped(printable(cell)) for cell in row] for row in rows]
    widths = [max(_width(line) for cell in column for line in cell) for column in zip(*wrapped, strict=True)]
    lines = []
    for row in wrapped:
        for depth in range(max(map(len, row), default=0)):
            cells = []
            for cell, width, right in zip(row, widths, right_aligned, strict=True):
                text = cell[depth] if depth < len(cell) else ""
                padding = " " * (width - _width(text))
                cells.append(padding + text if right else text + padding)
            lines.append(("  " + "  ".join(cells)).rstrip())
    return "\n".join(lines)


def _wrapped(text: str) -> list[str]:
    lines, line = [], ""
    for character in text:
        if _width(line + character) > _WIDEST_CELL:
            head, space, tail = line.rpartition(" ")
            lines.append(head if space else line)
            line = tail if space else ""
        line += character
    return [*lines, line]


def _width(text: str) -> int:
    """Terminal columns: two for a Chinese character, and none for an accent."""
    if text.isascii():
        return len(text)
    visible = (character for character in text if unicodedata.category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in visible)
