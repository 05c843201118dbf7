"""A sheet whose cells may mix classes, as the one line "incl. 19% VAT 1.28" does."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from ppkie.data.generated.purchase import PURCHASE_CLASSES
from ppkie.data.generated.receipt import OTHERS
from ppkie.data.generated.sheet import LEFT, TillCell, TillGrid, wrap
from ppkie.structures import Box, Page
from ppkie.structures.geometry import stretch_of

# Private-use characters carry the classes through templates and changes of letter case.
_OPENERS = {label: chr(0xE000 + index) for index, label in enumerate(PURCHASE_CLASSES)}
_LABELS = {opener: label for label, opener in _OPENERS.items()}
_CLOSER = "\ue0ff"
_MARK = re.compile("([\ue000-\ue0ff])")
_KEY = re.compile(r"\[(.*?)\]")
_RATE = re.compile(f"(%?)({_OPENERS['Tax_rate_value']})([^{_CLOSER}]*){_CLOSER}( ?%)?")
_KEYS = {label: label.replace("_value", "_key") for label in PURCHASE_CLASSES if label.endswith("_value")}
_UNBROKEN = set(_KEYS) - {"Store_name_value", "Store_addr_value", "Customer_name_value", "Customer_addr_value"}
_KEYS |= dict.fromkeys(("Tax_rate_value", "Tax_net_value", "Tax_gross_value"), "Tax_key")


def mark(text: str, label: str) -> str:
    """The text with a class that it keeps inside any cell. Of nested marks, the innermost counts."""
    return f"{_OPENERS[label]}{text}{_CLOSER}" if text else ""


def labels_in(text: str) -> list[str]:
    return [_LABELS[opener] for opener in _MARK.findall(text) if opener != _CLOSER]


def plain(text: str) -> str:
    return _MARK.sub("", text)


def with_keys_marked(line: str) -> str:
    """Gives each `[key]` the class that goes with the value after it, or else with the one before it."""

    def marked(key: re.Match[str]) -> str:
        near = labels_in(line[key.end() :]) + labels_in(line[: key.start()])[::-1]
        label = _KEYS.get(near[0]) if near else None
        return mark(key[1], label if label in _OPENERS else OTHERS)

    return _KEY.sub(marked, line)


def _parse(text: str, label: str) -> tuple[str, list[str]]:
    """The bare text, and each character's class. A rate takes in the percent sign beside it."""
    open_labels, labels = [label], []
    for part in _MARK.split(_RATE.sub(rf"\2\1\3\4{_CLOSER}", text)):
        if part == _CLOSER:
            open_labels.pop()
        elif part in _LABELS:
            open_labels.append(_LABELS[part])
        else:
            labels += [open_labels[-1]] * len(part)
    return plain(text), labels


class Roll(TillGrid):
    """`printed` holds the classes that are on the paper so far."""

    def __init__(self, rng: Random, columns: int) -> None:
        super().__init__(rng, columns)
        self.printed: set[str] = set()
        self._mixed: dict[TillCell, list[str]] = {}
        self._splits = rng.random() < 0.5

    def row(
        self,
        cells: Sequence[TillCell],
        *,
        align: float = LEFT,
        tall: float = 1.0,
        wide: float = 1.0,
        bold: bool = False,
    ) -> None:
        cells = [self._unmarked(cell) for cell in cells if cell.text.strip()]
        for cell in cells:
            self.printed.update(self._mixed.get(cell, (cell.label,)))
        super().row(cells, align=align, tall=tall, wide=wide, bold=bold)

    def spread(self, groups: Sequence[Sequence[TillCell]], tall: float = 1.0) -> None:
        super().spread([[self._unmarked(cell) for cell in group] for group in groups], tall)

    def paragraph(self, text: str, align: float, size: float = 1.0) -> None:
        bare, labels = _parse(" ".join(text.split()), OTHERS)
        # A date or an amount stays on one line, whatever spaces it holds.
        glued = "".join(
            "_" if character == " " and label in _UNBROKEN else character
            for character, label in zip(bare, labels, strict=True)
        )
        end = 0
        for line in wrap(glued.strip(), self.columns / size):
            start = glued.index(line, end)
            end = start + len(line)
            cell = TillCell(bare[start:end])
            self._mixed[cell] = labels[start:end]
            self.row([cell], align=align, tall=size, wide=size)

    def page(self, source: str) -> Page:
        page = super().page(source)
        boxes = [part for cell, box in zip(self._cells, page.boxes, strict=True) for part in self._parts(cell, box)]
        return replace(page, boxes=boxes, links=None)

    def _unmarked(self, cell: TillCell) -> TillCell:
        if _MARK.search(cell.text):
            cell.text, self._mixed[cell] = _parse(cell.text.strip(), cell.label)
        return cell

    def _parts(self, cell: TillCell, box: Box) -> Iterator[Box]:
        """The box with its spans. On half of all rolls, it is cut at each space where the class changes."""
        if cell not in self._mixed:
            yield box
            return
        text, labels = box.text, self._mixed[cell]
        spaces = [at for at in range(1, len(text) - 1) if text[at] == " " and labels[at - 1] != labels[at + 1]]
        for before, end in pairwise([-1, *(spaces if self._splits else ()), len(text)]):
            start = before + 1
            if text[start:end].strip():
                points = stretch_of(box.points, start / len(text), end / len(text))
                yield Box(text[start:end], points).with_character_labels(labels[start:end])
