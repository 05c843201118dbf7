"""Strings that carry their classes, so that they can be joined, recased and wrapped like any other.

A character of Unicode's private area opens each class, and another closes it.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from ppkie.data.generated.purchase import OTHERS, PURCHASE_CLASSES

OPENERS = {label: chr(0xE000 + index) for index, label in enumerate(PURCHASE_CLASSES)}
CLOSER = "\ue0ff"
_LABELS = {opener: label for label, opener in OPENERS.items()}
_MARK = re.compile("([\ue000-\ue0ff])")


def marked(text: str, label: str) -> str:
    """Of nested marks, the innermost counts."""
    return f"{OPENERS[label]}{text}{CLOSER}" if text else ""


def plain(text: str) -> str:
    return _MARK.sub("", text)


def runs(text: str) -> list[tuple[str, str]]:
    """The stretches of bare text, each with its class."""
    first, *parts = _MARK.split(text)
    found, opened = [(first, OTHERS)], ""
    for mark, part in zip(parts[::2], parts[1::2], strict=True):
        opened = opened[:-1] if mark == CLOSER else opened + mark
        found.append((part, _LABELS.get(opened[-1:], OTHERS)))
    return [run for run in found if run[0]]


def labels_in(text: str) -> list[str]:
    return [_LABELS[mark] for mark in _MARK.findall(text) if mark != CLOSER]


def wrap(text: str, most: float, width: Callable[[str], float]) -> list[str]:
    """Lines broken at every `;` and at spaces, so that none is wider than `most` with a space after it.

    A word that is too long keeps a line to itself. Each line opens the classes that the one before left open.
    """
    lines = []
    for part in text.split(";"):
        line, used = "", 0.0
        for word in part.split(" "):
            needed = width(word + " ")
            if line and used + needed > most:
                lines.append(line)
                line, used = "", 0.0
            line, used = f"{line} {word}" if line else word, used + needed
        lines.append(line)
    for index in range(1, len(lines)):
        opened = ""
        for mark in _MARK.findall(lines[index - 1]):
            opened = opened[:-1] if mark == CLOSER else opened + mark
        lines[index] = opened + lines[index]
    return [line for line in lines if plain(line).strip()]
