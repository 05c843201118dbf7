"""Tagged sentences in columns: a token first and its tag last on each line, and an empty line after a sentence."""

from __future__ import annotations

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ppkie.data.readers.problems import shown
from ppkie.structures import ClassSpan, Passage
from ppkie.structures.tags import entities_of
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text

_TAG = re.compile(r"O|([BIMESLU])(?:[-_](\S+))?", re.IGNORECASE)
_PLACES = {"M": "I", "L": "E", "U": "S"}  # BMES's and BILOU's letters
_UNNAMED = "entity"
_HEADINGS = {"tag", "tags", "label", "labels", "ner", "ner_tag", "ner_tags", "class", "entity", "标签"}
_POSITIONED = re.compile(r"(.\ufffd?)(\d+)")  # Weibo's `科0`: a character, and its place in its word
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')
_PICTURE = "IMGID:"
_FIRST_LINES = 200


@dataclass
class _Sentence:
    line: int
    picture: str | None = None
    tokens: list[str] = field(default_factory=list)
    tags: list[tuple[str, str]] = field(default_factory=list)


def read_conll(path: str | Path) -> list[tuple[Passage, str | None]]:
    """Each sentence, with the name of its picture where an `IMGID:` line gives one, as in Twitter-2015 and 2017.

    Tags are in BIO, BIOES, BMES or BILOU.
    """
    sentences = [sentence for sentence in _sentences(read_text(path).split("\n"), path) if sentence.tokens]
    positioned = [[_POSITIONED.fullmatch(token) for token in sentence.tokens] for sentence in sentences]
    if all(all(matches) and matches[0] and matches[0][2] == "0" for matches in positioned):
        for sentence, matches in zip(sentences, positioned, strict=True):
            sentence.tokens = [match[1] for match in matches if match]
    by_character = all(len(token.rstrip("\ufffd")) <= 1 for sentence in sentences for token in sentence.tokens)
    return [
        (
            tagged_passage(each.tokens, entities_of(each.tags), "" if by_character else " ", f"{path}:{each.line}"),
            each.picture,
        )
        for each in sentences
    ]


def recognises(text: str) -> bool:
    """Whether most of its first lines end with a tag."""
    lines = [line for line in text.split("\n", _FIRST_LINES)[:_FIRST_LINES] if line.strip()]
    delimiter = _delimiter(lines)
    return 2 * sum(_is_tagged(_cells(line, delimiter)) for line in lines) > len(lines)


def tagged_passage(tokens: Sequence[str], entities: Sequence[ClassSpan], separator: str, origin: str) -> Passage:
    """A passage from its tokens, and from entities in token offsets."""
    limits.SENTENCE_TOKENS.check(len(tokens), origin)
    starts = [0, *itertools.accumulate(len(token) + len(separator) for token in tokens)]
    spans = [(start, start + len(token)) for start, token in zip(starts, tokens, strict=False)]
    in_text = [ClassSpan(spans[first][0], spans[end - 1][1], name) for first, end, name in entities]
    return Passage(separator.join(tokens), spans, in_text, origin=origin)


def _delimiter(lines: Sequence[str]) -> str:
    return max(("", ",", ";"), key=lambda each: sum(_is_tagged(_cells(line, each)) for line in lines[:_FIRST_LINES]))


def _sentences(lines: Sequence[str], path: str | Path) -> Iterator[_Sentence]:
    delimiter = _delimiter(lines)
    sentence, is_first = _Sentence(1), True
    for number, line in enumerate(lines, start=1):
        cells = _cells(line.lstrip("\ufeff"), delimiter)
        if not cells or cells[0] == "-DOCSTART-" or cells[0].startswith(_PICTURE):
            if cells or sentence.tokens:
                yield sentence
                sentence = _Sentence(number + 1)
            if cells and cells[0].startswith(_PICTURE):
                sentence = _Sentence(number, "".join(cells).removeprefix(_PICTURE))
        elif len(cells) > 1 and (tag := _TAG.fullmatch(cells[-1])):
            place = (tag[1] or "O").upper()
            sentence.line = sentence.line if sentence.tokens or sentence.picture else number
            sentence.tokens.append(cells[0] or " ")
            sentence.tags.append((_PLACES.get(place, place), tag[2] or _UNNAMED))
            is_first = False
        elif not (_is_comment(cells) and not sentence.tokens) and not (is_first and cells[-1].lower() in _HEADINGS):
            raise InputError(
                f"{path}:{number}: expected a token first and a tag such as O or B-PER last, not {shown(line.strip())}"
            )
    yield sentence


def _is_tagged(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and bool(_TAG.fullmatch(cells[-1]))


def _is_comment(cells: Sequence[str]) -> bool:
    """`# id = 7` is one, and `#hashtag 0` is a token with a mistyped tag."""
    return cells[0].startswith("#") and (len(cells) != 2 or (cells[0] == "#" and len(cells[1]) > 1))


def _cells(line: str, delimiter: str) -> list[str]:
    """The first cell is empty where the token is itself a space."""
    if delimiter:
        cells = [cell.strip() for cell in next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter), [])]
    else:
        # Between tabs, a token may hold spaces.
        line = line.rstrip(" \t")
        cells = [cell.strip(" ") for cell in re.split("\t+" if "\t" in line.lstrip(" \t") else "[ \t]+", line)]
        cells = cells[1:] if len(cells) > 2 and not cells[0] else cells
        # A spreadsheet that saves with tabs puts a token that holds a quotation mark in quotes.
        if (quoted := _QUOTED.fullmatch(cells[0])) and '""' in quoted[1]:
            cells[0] = quoted[1].replace('""', '"')
    while cells and not cells[-1].strip():
        cells.pop()
    return cells
