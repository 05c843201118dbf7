"""Classes that look like slips: near copies of another's name, and those too rare to learn."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from ppkie.data.readers import Problem
from ppkie.structures import Page
from ppkie.structures.classes import is_background

_RARE = 5  # boxes; a class with fewer cannot be both learned and scored
_COMMON = 10  # boxes; a name used this often is meant, however like another it is
_SHORT_NAME = 4  # letters; shorter names, such as tax and tip, are near each other by chance
_LONG_WORD = 8  # letters; a word this long may hold two slips


def class_problems(pages: Sequence[Page]) -> Iterator[Problem]:
    """Warnings, each at the first box of its class."""
    uses = [
        (name, page.where, number)
        for page in pages
        for number, box in enumerate(page.boxes, 1)
        for name in filter(None, dict.fromkeys([box.label, *(span.label for span in box.spans)]))
    ]
    return name_problems(uses, ("box", "boxes"))


def name_problems(uses: Sequence[tuple[str, str, int | None]], nouns: tuple[str, str]) -> Iterator[Problem]:
    """From each use of a class, with its place and box. `nouns` name one use and several."""
    counts = Counter(name for name, _, _ in uses)
    first = {name: (where, number) for name, where, number in reversed(uses)}
    counted = {name: f"{count:,} {nouns[count != 1]}" for name, count in counts.items()}
    ranked = [(name, _words(name)) for name, _ in counts.most_common()]
    for rank, (name, words) in enumerate(ranked):
        common = counts[name] >= _COMMON
        twin = next((other for other, theirs in ranked[:rank] if _are_twins(words, theirs, common)), None)
        where, number = first[name]
        if twin:
            both = f"'{name}' ({counted[name]}) and '{twin}' ({counted[twin]})"
            yield Problem(where, f"near-duplicate classes {both}; are they one?", number, "warning")
        elif counts[name] < _RARE and not is_background(name):
            yield Problem(where, f"the class '{name}' is rare: {counted[name]}", number, "warning")


def _words(name: str) -> list[str]:
    return re.findall(r"[^\s_.\-/:]+", name.casefold()) or [name]


def _are_twins(first: list[str], second: list[str], common: bool) -> bool:
    one, other = "".join(first), "".join(second)
    if one == other:
        return True
    slips = OSA.distance(one, other, score_cutoff=2)
    # tax1 and tax2 are numbered on purpose.
    if common or slips > 2 or re.sub(r"\d", "", one) == re.sub(r"\d", "", other):
        return False
    if slips == 1:
        return max(len(one), len(other)) >= _SHORT_NAME
    return any(len(word) >= _LONG_WORD for word in set(first) ^ set(second))
