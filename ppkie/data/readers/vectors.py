"""Word vectors in word2vec's or GloVe's text form, and lexicons."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ppkie.data.readers.problems import shown
from ppkie.data.readers.values import numbered_lines
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text

_COUNT_AND_SIZE = re.compile(r"(\d+)\s+(\d+)")
_LARGEST = float(np.finfo(np.float16).max)


def read_vectors(
    path: str | Path, key: Callable[[str], str | None], most: int | None = None
) -> tuple[list[str], np.ndarray]:
    """The first `most` words and their vectors (V, D), in half precision.

    `key` gives the form in which a word is kept, or None to skip it. Of words with one form, the first counts.
    """
    vectors: dict[str, np.ndarray] = {}
    stated, dim, count = None, 0, 0
    for number, line in _lines(path):
        if not dim and (header := _COUNT_AND_SIZE.fullmatch(line.strip())):
            stated, dim = int(header[1]), int(header[2])
            continue
        dim, count = dim or len(line.split()) - 1, count + 1
        # A word may hold spaces, or be an ideographic one.
        word, *values = line.replace("\t", " ").rsplit(" ", dim)
        if "" in values:
            word, *values = line.rsplit(None, dim)
        try:
            vector = np.array(values, np.float32)
        except ValueError:
            vector = np.zeros(0, np.float32)
        has_extra = re.search(r"\s-?\d+\.\d+$", word)
        if not dim or len(vector) != dim or has_extra or not (np.abs(vector) < _LARGEST).all():
            raise InputError(f"{path}:{number}: expected a word and {dim or 'its'} numbers, not {shown(line)}")
        if kept := key(word.strip(" ")):
            vectors.setdefault(kept, vector.astype(np.float16))
        if len(vectors) == most:
            break
    else:
        if stated is not None and count < stated:
            raise InputError(f"{path}: its first line promises {stated:,} vectors, and it has {count:,}: it is cut off")
    if not vectors:
        raise InputError(f"{path}: it holds no vectors that can be used")
    return list(vectors), np.stack(list(vectors.values()))


def _lines(path: str | Path) -> Iterator[tuple[int, str]]:
    try:
        limits.VECTOR_BYTES.check(Path(path).stat().st_size, str(path))
        with Path(path).open(encoding="utf-8-sig") as file:
            yield from ((number, line.rstrip(" \t\n")) for number, line in enumerate(file, start=1) if line.strip())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text: save the vectors in text form, not binary, as UTF-8") from error


class LexiconEntry(NamedTuple):
    word: str
    frequency: int  # 0 where it is not given
    tag: str


def read_lexicon(path: str | Path) -> list[LexiconEntry]:
    """A word on each line, then perhaps its frequency and a tag such as its part of speech, as in jieba's files."""
    entries = []
    for number, line in numbered_lines(read_text(path)):
        word, *rest = re.findall(r"[^\s,;]+", line) or [""]
        counts, tags = [cell for cell in rest if cell.isdecimal()], [cell for cell in rest if not cell.isdecimal()]
        if len(counts) > 1 or len(tags) > 1:
            raise InputError(f"{path}:{number}: expected a word, then perhaps its frequency and tag, not {shown(line)}")
        entries.append(LexiconEntry(word, int(counts[0][:18]) if counts else 0, tags[0].lower() if tags else ""))
    if not entries:
        raise InputError(f"{path}: the lexicon is empty")
    return entries
