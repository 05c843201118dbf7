"""The name of a filed copy: a template with a document's values in it, which are safe on every system."""

from __future__ import annotations

import datetime
import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from pathlib import PurePath

from ppkie.outputs.cells import shown_value
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.structures import Document
from ppkie.utils.errors import UsageError, did_you_mean
from ppkie.values.minor_units import with_minor_units

DEFAULT_NAME = "{date} {merchant_name} {total}"

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_OF_THE_DATE = {"year": "%Y", "month": "%m", "day": "%d"}
_OF_THE_DOCUMENT = ("kind", "status", "source")
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)")  # on Windows
_VALUE_BYTES, _NAME_BYTES = 100, 200  # of the 255 that a disk allows, which leaves room for a number and an ending
_MOST_LEVELS = 8
_MISSING = "unknown"


class NameTemplate:
    """`{NAME}` stands for a value and for nothing more, and only the template's own slashes make subfolders.

    `fields` are the names that a document may have, and `date` is the one that gives `{year}`, `{month}` and `{day}`.
    """

    def __init__(self, template: str, fields: Collection[str], date: str = "date") -> None:
        # A copy's ending follows from its content.
        suffix = PurePath(template).suffix
        bare = template.removesuffix(suffix) if suffix.lower() in READ_SUFFIXES else template
        self._levels, self._fields, self._date = re.split(r"[/\\]", bare), fields, date
        known = [*fields, *(_OF_THE_DATE if date in fields else ()), *_OF_THE_DOCUMENT]
        for name in _PLACEHOLDER.findall(template):
            if name.strip() not in known:
                raise UsageError(f"the file name '{template}' has the unknown '{name}': {did_you_mean(name, known)}")
        if re.search("[{}]", _PLACEHOLDER.sub("", template)):
            raise UsageError(f"the file name '{template}' has a stray brace: write it as '{DEFAULT_NAME}'")
        if not all(each.strip(". ") for each in self._levels) or re.match(r"[A-Za-z]:[/\\]", template):
            raise UsageError(f"the file name '{template}' must lead into the folder, as '{{year}}/{{date}}' does")
        if len(self._levels) > _MOST_LEVELS:
            raise UsageError(f"the file name '{template}' is past the limit of {_MOST_LEVELS} levels")

    def __call__(self, document: Document) -> list[str]:
        """Its subfolders, and its name without an ending. Where the name would have no value, it is the original's."""

        def filled(level: str) -> str:
            return _PLACEHOLDER.sub(lambda name: self._value(name[1].strip(), document) or _MISSING, level)

        names, last = list(map(filled, self._levels)), _PLACEHOLDER.findall(self._levels[-1])
        if last and not any(self._value(name.strip(), document) for name in last):
            names[-1] = _original(document)
        safe = (_safe(name, _NAME_BYTES) or _MISSING for name in names)
        return [f"_{name}" if _DEVICE.match(name) else name for name in safe]

    def _value(self, name: str, document: Document) -> str:
        value, day = document.value(name), document.value(self._date)
        if name in _OF_THE_DATE and name not in self._fields:
            text = day.strftime(_OF_THE_DATE[name]) if isinstance(day, datetime.date) else ""
        elif name not in self._fields:
            text = _original(document) if name == "source" else getattr(document, name)
        elif isinstance(value, Decimal) and document.fields[name].type == "amount":
            text = f"{with_minor_units(value, document.value('currency')):f}"
        else:
            text = "" if value is None else shown_value(document.fields[name])
        return _safe(text, _VALUE_BYTES)


def _original(document: Document) -> str:
    return PurePath(document.source).stem


def _safe(text: str, most_bytes: int) -> str:
    """One name, with nothing that hides it, leads elsewhere or turns its letters round."""
    text = "".join(" " if unicodedata.category(each)[0] == "C" else each for each in unicodedata.normalize("NFC", text))
    text = re.sub(r"\.{2,}", ".", " ".join(_FORBIDDEN.sub("_", text).split())).lstrip(". ")
    return text.encode()[:most_bytes].decode(errors="ignore").rstrip(". ")
