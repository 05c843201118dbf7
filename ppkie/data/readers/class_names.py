"""From a label as it is written to the name of its class."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from ppkie.data.readers.problems import Fault, shown
from ppkie.data.readers.values import identifier
from ppkie.structures import Page
from ppkie.structures.classes import DEFAULT_BACKGROUND, background_class, fold, is_background
from ppkie.utils import limits
from ppkie.utils.errors import did_you_mean

BACKGROUND = "None"  # PPOCRLabel's word, which the readers use for any text outside a field


def is_id(label: str) -> bool:
    return label.isascii() and label.isdigit() and len(label) < 19


class ClassNames:
    """Resolves labels against a class list. Unless the list is `closed`, a new name is a new class."""

    def __init__(self, listed: Sequence[str], closed: bool) -> None:
        self.listed = list(listed)
        self.closed = closed
        self._by_folded = {fold(name): name for name in listed}
        # Where the names are numbers themselves, a number cannot also be a place in the list.
        self._has_ids = bool(listed) and not any(is_id(name) for name in listed)
        self._background = background_class(listed)
        self._spellings: dict[str, Counter[str]] = defaultdict(Counter)

    def name(self, written: Any) -> str | None:
        label = "" if written is None else identifier(written, "a label")
        folded = fold(label)
        if not label:
            return None
        if folded == fold(BACKGROUND) and (self._background or self.closed):
            return self._background or DEFAULT_BACKGROUND
        if folded in self._by_folded:
            return self._by_folded[folded]
        if self._has_ids and is_id(label.removeprefix("-")):
            if not 0 <= int(label) < len(self.listed):
                raise Fault(f"class id {label} is not in the class list, whose ids are 0 to {len(self.listed) - 1}")
            return self.listed[int(label)]
        if self.closed:
            if is_background(label):
                return self._background or DEFAULT_BACKGROUND
            raise Fault(f"unknown class {shown(label)}; {did_you_mean(label[:200], self.listed)}")
        self._spellings[folded][label] += 1
        return next(iter(self._spellings[folded]))

    def settle(self, pages: list[Page], where: str) -> list[Page]:
        """The pages with each unlisted class in its commonest spelling, which is known only at the end."""
        limits.CLASSES.check(len(self._spellings), where)
        final = {folded: counts.most_common(1)[0][0] for folded, counts in self._spellings.items()}
        if final.pop(fold(BACKGROUND), None):
            final[fold(BACKGROUND)] = background_class(final.values()) or DEFAULT_BACKGROUND
        given = {next(iter(counts)): final[folded] for folded, counts in self._spellings.items()}
        changes = {old: new for old, new in given.items() if old != new}
        return [page.relabelled(lambda name: changes.get(name, name)) for page in pages] if changes else pages
