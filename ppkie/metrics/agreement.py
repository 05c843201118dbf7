"""Whether a value that was read is the right one. Nothing here is shared with extraction, which it judges."""

from __future__ import annotations

import datetime
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from difflib import SequenceMatcher

from ppkie.structures.record import Value

ITEMS = "items"
ALIKE = 0.8  # how alike two free texts must be
_NAME_ROOM = 3  # a name is right inside a text of up to so many times its length
_DESCRIPTION_ROOM = 8  # the same for an item, whose row often has a code or a second line too
_COUNTRY_CODE = 3  # digits that one of two equal phone numbers may have before the rest
_LEGAL_FORMS = "ab ag bv co doo gmbh inc kg limited llc ltd mbh nv ohg ou oy plc sa sarl sas se sl slu sro uab"
_NOT_PART_OF_A_NAME = {"the", "hotel", "hotels", "restaurant", *_LEGAL_FORMS.split()}


@dataclass(frozen=True)
class Mistake:
    """The right value of a field, or a row of `ITEMS`, beside what was read. Either may be empty."""

    name: str
    expected: str
    read: str
    cause: str | None = None

    def __str__(self) -> str:
        expected, read = (f"'{text}'" if text else "nothing" for text in (self.expected, self.read))
        return f"{self.name}: expected {expected}, read {read}" + (f", {self.cause}" if self.cause else "")


def letters(text: str) -> str:
    """The letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def is_alike(read: str, right: str, room: float = 1) -> bool:
    """Whether the texts are alike, or the right one stands whole in one of at most `room` times its length."""
    read, right = letters(read), letters(right)
    if right and right in read and len(read) <= room * len(right):
        return True
    return SequenceMatcher(None, read, right, autojunk=False).ratio() >= ALIKE


def same_name(read: str, right: str) -> bool:
    """`The Mill Ltd.` is `Mill`."""
    return is_alike(read, right, _NAME_ROOM) or is_alike(_bare(read), _bare(right), _NAME_ROOM)


def _bare(name: str) -> str:
    pieces = re.split(r"(\w+)", name.casefold().replace(".", ""))
    return "".join(piece for piece in pieces if piece not in _NOT_PART_OF_A_NAME).strip() or name


def same_description(read: str, right: str) -> bool:
    return is_alike(read, right, _DESCRIPTION_ROOM)


def agrees(kind: str, read: Value, right: Value) -> bool:
    """`kind` is a schema's type, or `name` or `description` for a text that may come with more around it."""
    if read is None or right is None:
        return False
    if kind in ("amount", "number"):
        return isinstance(read, Decimal) and read == right
    if isinstance(read, datetime.time) and isinstance(right, datetime.time):
        return read.replace(second=read.second if right.second else 0) == right  # 20:13 is given to the minute
    if kind in ("date", "time", "identifier"):
        return letters(str(read)) == letters(str(right))
    if kind == "phone":
        shorter, longer = sorted((digits(str(number)).lstrip("0") for number in (read, right)), key=len)
        return longer.endswith(shorter) and len(longer) - len(shorter) <= _COUNTRY_CODE * (len(shorter) > 6)
    return {"name": same_name, "description": same_description}.get(kind, is_alike)(str(read), str(right))
