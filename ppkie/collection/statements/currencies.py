"""The currency of each line: by its own cells, a heading, or the title of its account."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterator, Sequence

from ppkie.collection.statements.cells import currencies_in
from ppkie.collection.statements.columns import Line, Table, is_header
from ppkie.collection.statements.rows import Row
from ppkie.collection.statements.words import says
from ppkie.data.readers.values_file.cells import written
from ppkie.structures.text import plain
from ppkie.values import Conventions
from ppkie.values.locales import currencies_on
from ppkie.values.signs import currencies_of, find_signs

Title = tuple[int, tuple[str, ...]]  # the line from which it holds, and the currencies that its sign may stand for

_SHARED_SIGNS = ("USD", "JPY", "SEK")  # the first currencies of $, ¥ and kr, whose others are common too
_WORD_BEFORE, _WORD_AFTER = re.compile(r"([^\W\d_]+) $"), re.compile(r"[ -]([^\W\d_]+)")


def titles_in(lines: Sequence[Line], rows: Sequence[Row]) -> list[Title]:
    """The first holds if it names only one currency. Further down, a line about an account starts another one."""
    taken = {row.line for row in rows}
    first, others = min(taken, default=0), [each for each in lines if each[0] not in taken and not is_header(each[1])]
    named = {codes for line, cells in others if line < first for codes in _named_in(cells)}
    titles: list[Title] = [(0, named.pop() if len(named) == 1 else ())]
    for line, cells in others:
        text = " ".join(cell for cell in cells if isinstance(cell, str))
        is_title = cells[0] and (says(text, "accounts", "balance") or currencies_of(text)) and not says(text, "sums")
        if line > first and is_title and (named := {*_named_in(cells)}):
            titles.append((line, named.pop() if len(named) == 1 else ()))
    return titles


def _named_in(cells: Sequence[object]) -> Iterator[tuple[str, ...]]:
    """A code among other words is part of a name, as in "SEK Consulting", unless they are about an account."""
    for text in (plain(cell) for cell in cells if isinstance(cell, str)):
        for start, end in find_signs(text):
            before, after = _WORD_BEFORE.search(text[max(start - 40, 0) : start]), _WORD_AFTER.match(text, end)
            beside = [each[1] for each in (after, before) if each][: 1 if after and after[1][0].isupper() else 2]
            is_named = not beside or says(" ".join(beside), "accounts", "balance", "before_currency")
            is_named = is_named or not text[start:end].isalpha() or bool(re.search(r"\d[.,]\d\d ?$", text[:start]))
            if is_named and (codes := currencies_in(text[start:end])):
                yield codes


def currencies_of_rows(table: Table, rows: list[Row], titles: list[Title], given: Conventions) -> list[str | None]:
    headings = [column.heading for column in (*table.amounts, table.balance) if column]
    headed, found = next(filter(None, map(currencies_in, headings)), ()), []
    for row in rows:
        stated = currencies_of(plain(written(table.currency(row.cells)))) if table.currency else ()
        own = stated or currencies_in(written(next(iter(row.amounts))(row.cells)))
        _, titled = titles[bisect.bisect(titles, (row.line, ())) - 1]
        usual = _one_of(headed or titled, given)
        found.append(usual if usual in own else _one_of(own, given) or (None if own else usual))
    return found


def _one_of(codes: tuple[str, ...], given: Conventions) -> str | None:
    if (local := currencies_on(None).get(given.country or "")) in codes:
        return local
    return None if not codes or (len(codes) > 1 and codes[0] in _SHARED_SIGNS) else codes[0]
