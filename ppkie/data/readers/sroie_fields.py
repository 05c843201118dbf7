"""Finding the characters that print each of SROIE's four fields."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from ppkie.structures import geometry

FIELDS = ("company", "address", "date", "total")

_LEAST_LIKENESS = 80  # of 100; the fields were typed apart from the boxes, and the two differ by a few letters
_LONGEST_FUZZY = 400  # characters; matching takes time with the square of a field's length
_TOTAL_WORD = re.compile(r"total|amount|\bamt\b|\bdue\b|payable|\bnett?\b|jumlah", re.IGNORECASE)
_PART_WORD = re.compile(r"sub\W*total|excl|before|tender|paid|saving|total\W*(?:gst|tax|vat)\b", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9][0-9,.]*[0-9]|[0-9]")

Run = tuple[int, int, int]  # box, start, end


def field_characters(texts: Sequence[str], points: np.ndarray, fields: dict[str, str]) -> list[list[str | None]]:
    """For each character of each box, the field that it belongs to."""
    owners: list[list[str | None]] = [[None] * len(text) for text in texts]
    for name, value in fields.items():
        if name == "total":
            runs = _total(texts, points, value)
        else:
            runs = _every_print(texts, value) if name == "date" else _passage(texts, value, owners)
        for box, start, end in runs:
            owners[box][start:end] = [name] * (end - start)
    return owners


def _passage(texts: Sequence[str], value: str, owners: list[list[str | None]]) -> list[Run]:
    """The best match among the free characters, which may run over several boxes."""
    from rapidfuzz import fuzz

    places = [
        (box, at) for box, text in enumerate(texts) for at, c in enumerate(text) if c.isalnum() and not owners[box][at]
    ]
    stream, wanted = "".join(texts[box][at].lower()[0] for box, at in places), _letters(value)
    start = stream.find(wanted)
    end = start + len(wanted)
    if start < 0:
        if len(wanted) > min(_LONGEST_FUZZY, len(stream)):
            return []
        match = fuzz.partial_ratio_alignment(wanted, stream, score_cutoff=_LEAST_LIKENESS)
        if match is None:
            return []
        start, end = match.dest_start, match.dest_end
    runs = []
    for box, group in groupby(places[start:end], key=lambda place: place[0]):
        offsets = [at for _, at in group]
        first, last = _whole_words(texts[box], offsets[0], offsets[-1] + 1, owners[box])
        # A loose match may stray into the next box, or cross one that lies between two lines of the field.
        if fuzz.partial_ratio(_letters(texts[box][first:last])[:_LONGEST_FUZZY], wanted) >= _LEAST_LIKENESS:
            runs.append((box, first, last))
    return runs


def _letters(text: str) -> str:
    return "".join(character.lower()[0] for character in text if character.isalnum())


def _whole_words(text: str, start: int, end: int, owners: list[str | None]) -> tuple[int, int]:
    while start and text[start - 1] not in " :" and not owners[start - 1]:
        start -= 1
    while end < len(text) and text[end] not in " (" and not owners[end]:
        end += 1
    return start, end


def _every_print(texts: Sequence[str], value: str) -> list[Run]:
    spaced = r"\s*".join(re.escape(character) for character in value if not character.isspace())
    pattern = re.compile(rf"(?<![0-9]){spaced}(?![0-9](?![0-9]?:))", re.IGNORECASE)  # a time may touch the date
    return [(box, *match.span()) for box, text in enumerate(texts) for match in pattern.finditer(text)]


def _total(texts: Sequence[str], points: np.ndarray, value: str) -> list[Run]:
    """One print of the amount: the first on a line that names a total, rather than a part of it or the payment."""
    wanted = [_amount(number) for number in _NUMBER.findall(value)[:1]]
    runs = [
        (box, *match.span())
        for box, text in enumerate(texts)
        for match in _NUMBER.finditer(text)
        if _amount(match[0]) in wanted
    ]
    if len(runs) < 2:
        return runs
    rank = {}
    for line in geometry.text_lines(geometry.upright(points)):
        words = " ".join(texts[box] for box in line)
        named = bool(_TOTAL_WORD.search(words))
        rank.update(dict.fromkeys(line, (named, named and not _PART_WORD.search(words))))
    return [max(runs, key=lambda run: (rank[run[0]], texts[run[0]][run[1] : run[2]] in value))]


def _amount(number: str) -> str:
    """A spelling that 1,200.50 and 1200.5 share."""
    plain = number.replace(",", "")
    return plain.rstrip("0") if "." in plain else plain
