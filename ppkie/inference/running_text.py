"""A page's boxes as running text: the lines of a paragraph are joined, and cells, fields and columns are kept apart."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ppkie.structures import Page, geometry
from ppkie.structures.text import join_texts
from ppkie.structures.tokens import UNSPACED

Judge = Callable[[str, str], bool]  # whether a line runs on into the next, where the layout leaves that open

# Lengths are in line heights, which is also about a Chinese character's width.
_WORD_GAP, _CHARACTER_GAP, _SPREAD_GAP = 1.0, 0.5, 2.5
_MOST_LEADING = 1.6
_SLACK, _INDENT = 1.5, 3.0
_LIKE_SIZE = 0.7
_LEAST_LINE, _LEAST_PROSE = 4, 15  # characters
_KEY = re.compile(r"[^，。；,;:：]{1,16}[:：]")
_PROSE = re.compile(r"[，。；！？]|[,.;] ")
_SENTENCE_ENDS = ("。", "！", "？")
_NEW_ITEM = re.compile(r"[•·●■\-*]|[（(]?(?:\d{1,2}|[一二三四五六七八九十]{1,3})[)）、.．](?!\d)")
_FIRST_WORD = re.compile(rf"[^\s{UNSPACED}]*")


@dataclass(frozen=True)
class _Run:
    """Boxes that stand close on one line. `bounds` are left, top, right and bottom."""

    boxes: list[int]
    text: str
    bounds: np.ndarray


def is_long(first: str, second: str) -> bool:
    return len(first) >= _LEAST_PROSE


def running_text(page: Page, runs_on: Judge = is_long) -> tuple[str, dict[int, int]]:
    """The text, with a line for each paragraph, cell or field. And in its order, where each box's text starts."""
    rectangles, texts = geometry.upright(page.points, page.turn), page.texts
    runs = [run for line in geometry.text_lines(rectangles) for run in _runs(line, texts, rectangles, runs_on)]
    following = _wraps(runs, runs_on)
    text, starts = "", {}
    for head in sorted(set(range(len(runs))) - set(following.values())):
        at: int | None = head
        while at is not None:
            for box in runs[at].boxes:
                if box != runs[at].boxes[0]:
                    text += " "
                elif text:
                    text += "\n" if at == head else " " * (" " in join_texts([text[-1], texts[box][0]]))
                starts[box] = len(text)
                text += texts[box]
            at = following.get(at)
    return text, starts


def _runs(line: Sequence[int], texts: Sequence[str], rectangles: np.ndarray, runs_on: Judge) -> Iterator[_Run]:
    line = [box for box in line if texts[box].strip()]
    groups = [line[:1]] if line else []
    for before, box in itertools.pairwise(line):
        left, top, _, bottom = rectangles[box]
        gap = (left - rectangles[before, 2]) / max(bottom - top, 1e-3)
        if not _is_next(texts[before].strip(), texts[box].strip(), gap, runs_on):
            groups.append([])
        groups[-1].append(box)
    for group in groups:
        bounds = np.concatenate([rectangles[group, :2].min(axis=0), rectangles[group, 2:].max(axis=0)])
        yield _Run(group, " ".join(texts[box] for box in group), bounds)


def _is_next(before: str, after: str, gap: float, runs_on: Judge) -> bool:
    """Whether a box goes on from the one at its left. A value stays with its key, which tells what it is."""
    if before.endswith((":", "：")) and not _KEY.match(after):
        return True
    if " " in join_texts([before[-1], after[0]]):
        return gap <= _WORD_GAP
    if len(after) == len(re.split("[:：]", before)[-1]) == 1:  # a name of two characters is often spread to three
        return gap <= _SPREAD_GAP
    # Boxes have margins, so those of two tight cells may touch.
    return gap <= _CHARACTER_GAP and (bool(_PROSE.search(before + after)) or runs_on(before, after))


def _wraps(runs: Sequence[_Run], runs_on: Judge) -> dict[int, int]:
    """For each run that goes on in another, that one."""
    bounds = np.array([run.bounds for run in runs]).reshape(-1, 4)
    left, top, right, bottom = bounds.T
    level, stacked = geometry.overlap(top, bottom), geometry.overlap(left, right) > 0
    beside = (level > 0.1) & ~stacked
    heights = np.maximum(bottom - top, 1e-3)
    under = stacked & (level < 0.5) & (top > top[:, None]) & (top - bottom[:, None] < _MOST_LEADING * heights[:, None])
    following: dict[int, int] = {}
    above: dict[int, int] = {}
    for at, run in enumerate(runs):
        lower = np.flatnonzero(under[at])
        # The leftmost of the nearest line, since a field may follow the wrapped end on it.
        nearest = lower[level[lower[top[lower].argmin()], lower] > 0.5] if len(lower) else lower
        below = next((int(each) for each in nearest[left[nearest].argsort()]), None)
        if below is None or below in above or not _could_wrap(run, runs[below]):
            continue
        after = runs[below]
        has_prose = bool(_PROSE.search(run.text) or _PROSE.search(after.text))
        # In a table, each cell beside this one has another under it.
        if beside[at].any() and under[beside[at]][:, beside[below]].any(axis=1).all() and not has_prose:
            continue
        slack = (_SLACK + len(_FIRST_WORD.findall(after.text)[0]) / 2) * heights[at]
        is_full = right[at] + slack >= right[[below, above.get(at, at)]].max()
        is_keyed = bool(_KEY.match(after.text))
        if (is_keyed and not _PROSE.search(run.text)) or not (is_full or has_prose):
            continue
        is_in_table = any(not _PROSE.search(runs[each].text) for each in np.flatnonzero(beside[at]).tolist())
        is_paragraph = is_full and has_prose and not is_keyed and not is_in_table and is_long(run.text, after.text)
        if is_paragraph or runs_on(run.text, after.text):
            following[at], above[below] = below, at
    return following


def _could_wrap(first: _Run, second: _Run) -> bool:
    """Whether they are of one size, and start at one margin, with an indent or under a key's value, or are centred."""
    (left, top, right, bottom), (next_left, next_top, next_right, next_bottom) = first.bounds, second.bounds
    height, next_height = bottom - top, next_bottom - next_top
    if len(first.text) < _LEAST_LINE or min(height, next_height) < _LIKE_SIZE * max(height, next_height):
        return False
    if first.text.endswith(_SENTENCE_ENDS) or _NEW_ITEM.match(second.text):
        return False
    is_centred = abs(left + right - next_left - next_right) < 2 * _SLACK * height
    return is_centred or -_INDENT * height < next_left - left < (
        right - left if _KEY.match(first.text) else _INDENT * height
    )
