"""What a page prints about its place in its document."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ppkie.structures.text import LETTER, folded, plain
from ppkie.values.wordings import listed, says
from ppkie.values.words import compiled

_FRACTION = re.compile(r"([1-9]) ?/ ?([1-9])")
_LAST_LINES = 6


class PageNumber(NamedTuple):
    """`number` and `pages` are those of "page 1 of 2", or 0. A page `goes_on` if it says that it is continued."""

    number: int
    pages: int
    goes_on: bool

    @classmethod
    def of(cls, texts: Sequence[Sequence[str]]) -> PageNumber:
        """From the texts on each line of a page."""
        lines = [folded(plain(" ".join(line))) for line in texts]
        goes_on = any(says(line, "continued") for line in lines[-_LAST_LINES:])
        found = [match for line in lines for match in _pattern().finditer(line)]
        # A browser prints a bare 1/2 at the end of the last line.
        found += [match for last in texts[-1:] if (match := _FRACTION.fullmatch(last[-1]))]
        pairs = ([int(digits) for digits in match.groups() if digits] for match in found)
        pair = max((pair for pair in pairs if pair[0] <= pair[-1]), key=len, default=[0])
        return cls(pair[0], sum(pair[1:]), goes_on)


@cache
def _pattern() -> re.Pattern[str]:
    def any_of(meaning: str) -> str:
        return "|".join(r"\W{0,3}".join(word) if not word.isascii() else word for word in map(folded, listed(meaning)))

    page, of, digits = any_of("page"), any_of("of"), r"(\d{1,3})(?!\d|[.,]\d)"
    return compiled(
        rf"(?<!{LETTER})(?:{page}|(?<!\d)@page_sign)(?:\W?@number_sign)?\W{{0,5}}{digits}"
        rf"(?: ?(?:{of}|/|\() ?{digits}|(?![a-z]))"
        rf"|^{digits} ?(?:{of}) ?{digits}$|(?<![\d/.]){digits} ?/ ?{digits} ?(?:{page})"
    )
