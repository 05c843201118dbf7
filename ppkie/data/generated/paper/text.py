"""Strings that carry their classes, so that they can be joined, recased and wrapped like any other.

A character of Unicode's private area stands for each class, and holds until the next such mark.
"""

from __future__ import annotations

import re
from functools import lru_cache

import numpy as np

from ppkie.data.generated.purchase import PURCHASE_CLASSES
from ppkie.structures import Box
from ppkie.structures.page import ClassSpan

_MARK_OF = {name: chr(0xE000 + index) for index, name in enumerate(PURCHASE_CLASSES)}
_CLASS_OF = {mark: name for name, mark in _MARK_OF.items()}
_OTHERS = _MARK_OF["Others"]
_MARK = re.compile("([\ue000-\ue0ff])")
_WIDE = 0x2E80  # East Asian characters, which are square, start here
_EMS = {
    **dict.fromkeys("iljI.,:;!|' ()-/tfr·", 0.3),
    **dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZ&", 0.67),
    **dict.fromkeys("mwMW@%", 0.85),
}


def marked(text: str, name: str) -> str:
    return f"{_MARK_OF[name]}{text}{_OTHERS}" if text else ""


def plain(text: str) -> str:
    return _MARK.sub("", text)


@lru_cache(maxsize=20_000)
def ems(text: str, mono: bool) -> float:
    """About how wide the text is, in font sizes."""
    return sum(1.0 if ord(sign) >= _WIDE else 0.6 if mono else _EMS.get(sign, 0.54) for sign in plain(text))


def wrap(text: str, most_ems: float, mono: bool) -> list[str]:
    """Lines that fit, broken at spaces and at every `;`. Each starts with the class that the one before ended in."""
    lines = []
    for part in text.split(";"):
        line, used = "", 0.0
        for word in part.split(" "):
            width = ems(word + " ", mono)
            if line and used + width > most_ems + 0.6:
                lines.append(line)
                line, used = "", 0.0
            line, used = f"{line} {word}" if line else word, used + width
        lines.append(line)
    for index in range(1, len(lines)):
        lines[index] = "".join(_MARK.findall(lines[index - 1])[-1:]) + lines[index]
    return [line for line in lines if plain(line).strip()]


def as_box(text: str, left: float, top: float, right: float, bottom: float) -> Box:
    parts = _MARK.split(_OTHERS + text)
    runs: list[tuple[str, str]] = []
    space = ""
    for mark, part in zip(parts[1::2], parts[2::2], strict=True):
        if not part.strip():
            space = space or part[:1]
            continue
        words = " ".join(part.split())
        if runs:
            before, name = runs.pop()
            before += " " * bool(space or part[0].isspace())
            if name == _CLASS_OF[mark]:
                words = before + words
            else:
                runs.append((before, name))
        runs.append((words, _CLASS_OF[mark]))
        space = " " * part[-1].isspace()
    spans, start = [], 0
    for words, name in runs:
        spans.append(ClassSpan(start, start := start + len(words), name))
    label = max(runs, key=lambda run: len(run[0]))[1]
    corners = np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
    return Box("".join(words for words, _ in runs), corners, label, tuple(spans) if len(spans) > 1 else ())
