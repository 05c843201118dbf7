"""Tables of what is known of the world: brands, towns and words. README.md has their sources and terms."""

from __future__ import annotations

import bisect
import gzip
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def lines_of(name: str) -> list[str]:
    """Sorted, and kept as text, since a search is quick and a dictionary of them all would slow the start."""
    return gzip.decompress((FOLDER / f"{name}.tsv.gz").read_bytes()).decode().splitlines()


def rows_of(name: str, key: str) -> list[list[str]]:
    """The other cells of each row of a table that has this key."""
    lines = lines_of(name)
    first, after = (bisect.bisect_left(lines, key + sign) for sign in "\t\n")
    return [line.split("\t")[1:] for line in lines[first:after]]


def has_keys_from(name: str, start: str) -> bool:
    lines = lines_of(name)
    at = bisect.bisect_left(lines, start)
    return at < len(lines) and lines[at].startswith(start)
