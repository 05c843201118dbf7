"""The width of proportional print, and the box of a line of marked text."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ppkie.data.generated.marks import plain, runs
from ppkie.structures import Box
from ppkie.structures.page import ClassSpan

_WIDE = 0x2E80  # East Asian characters, which are square, start here
_EMS = {
    **dict.fromkeys("iljI.,:;!|' ()-/tfr·", 0.3),
    **dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZ&", 0.67),
    **dict.fromkeys("mwMW@%", 0.85),
}


@lru_cache(maxsize=20_000)
def ems(text: str, mono: bool) -> float:
    """About how wide the text is, in font sizes."""
    return sum(1.0 if ord(sign) >= _WIDE else 0.6 if mono else _EMS.get(sign, 0.54) for sign in plain(text))


def as_box(text: str, left: float, top: float, right: float, bottom: float) -> Box:
    """Spaces are squeezed to one, which takes the class of the words before it."""
    found: list[tuple[str, str]] = []
    space = ""
    for part, name in runs(text):
        if not part.strip():
            space = " "
            continue
        words = " ".join(part.split())
        if found:
            before, earlier = found.pop()
            before += " " * bool(space or part[0].isspace())
            if earlier == name:
                words = before + words
            else:
                found.append((before, earlier))
        found.append((words, name))
        space = " " * part[-1].isspace()
    spans, start = [], 0
    for words, name in found:
        spans.append(ClassSpan(start, start := start + len(words), name))
    label = max(found, key=lambda run: len(run[0]))[1]
    corners = np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
    return Box("".join(words for words, _ in found), corners, label, tuple(spans) if len(spans) > 1 else ())
