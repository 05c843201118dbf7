"""A page of text boxes: what readers and OCR give, and what transforms take."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ppkie.structures.document import NOT_BOOKABLE_KINDS, PURCHASE_KINDS, Document
from ppkie.structures.geometry import stretch_of
from ppkie.structures.region import Region
from ppkie.utils import limits

# What a whole page is: the first of some kind of document, one that goes on, or an advert or terms on a back.
PAGE_KINDS = (*PURCHASE_KINDS, "other", "more", "back", *NOT_BOOKABLE_KINDS)
_MUCH_UNREAD = 0.25
_WORD = re.compile(r"\S*?[^\W\d_][:：](?=\S)|\S+")  # `TOTAL:12.50` is two


class ClassSpan(NamedTuple):
    """The class of `text[start:end]`."""

    start: int
    end: int
    label: str | None


@dataclass(frozen=True, eq=False)
class Box:
    """A run of text and its place.

    `points` is (4, 2), in pixels; it may start at any corner and run either way.
    `label` is a class name, or None for a box that nobody labelled.
    `spans` overrides `label` for parts of a text that mixes classes.
    `score` is OCR's confidence in the text.
    """

    text: str
    points: np.ndarray
    label: str | None = None
    spans: tuple[ClassSpan, ...] = ()
    score: float = 1.0

    def __post_init__(self) -> None:
        points = np.asarray(self.points, dtype=np.float64)
        if points.shape != (4, 2):
            raise ValueError(f"a box needs four (x, y) corners, not an array of shape {points.shape}")
        object.__setattr__(self, "points", points)

    @classmethod
    def from_bounds(
        cls, text: str, left: float, top: float, right: float, bottom: float, label: str | None = None
    ) -> Box:
        return cls(text, np.array([[left, top], [right, top], [right, bottom], [left, bottom]]), label)

    @property
    def character_labels(self) -> list[str | None]:
        labels = [self.label] * len(self.text)
        for start, end, label in self.spans:
            labels[start:end] = [label] * (end - start)
        return labels

    def with_character_labels(self, labels: Sequence[str | None]) -> Box:
        """The box with the class of most of its characters, and with spans if they differ."""
        spans, start = [], 0
        for label, run in itertools.groupby(labels):
            spans.append(ClassSpan(start, start := start + len(list(run)), label))
        return replace(self, label=Counter(labels).most_common(1)[0][0], spans=tuple(spans) if len(spans) > 1 else ())

    def label_of(self, start: int, end: int) -> str | None:
        """The class of most of `text[start:end]`."""
        if not self.spans or start >= end:
            return self.label
        return Counter(self.character_labels[start:end]).most_common(1)[0][0]


@dataclass(frozen=True, eq=False, kw_only=True)
class Word(Box):
    """A word of the box `line`, in whose text it has the place `start`."""

    line: Box
    start: int


@dataclass(frozen=True, eq=False)
class Page:
    """One page and its boxes.

    `links` holds (key, value) pairs of indices into `boxes`; None means that links were not labelled.
    `source` names the page as its user does, and `origin` is the `file:line` that it was read from.
    `image` is RGB, (H, W, 3), where the pixels are at hand; otherwise `image_path` may lead to them.
    `width` and `height` are 0 when unknown.
    `turn` is the clockwise angle of the print in degrees (0, 90, 180 or 270), where OCR has found it.
    `attachment` is the file's name inside a mail, whose pages are counted through all of its attachments.
    `e_invoice` is what the XML of the page's file states. The first page of that file holds it.
    `kind` is the label of the whole page, one of `PAGE_KINDS`, where it has one.
    `unread` is the share of its print that OCR found and could not read.
    `illegible` has the corners of each line that OCR found and that gave no box. It is None if OCR did not read.
    `regions` are where its documents lie, if it holds several. With `unparted`, it seems to hold more than those.
    """

    boxes: Sequence[Box] = ()
    links: Sequence[tuple[int, int]] | None = None
    source: str = ""
    number: int = 1
    width: int = 0
    height: int = 0
    image_path: Path | None = None
    image: np.ndarray | None = field(default=None, repr=False)
    origin: str = ""
    turn: int | None = None
    attachment: str | None = None
    e_invoice: Document | None = None
    kind: str | None = None
    unread: float = 0.0
    regions: Sequence[Region] = ()
    illegible: Sequence[Sequence[Sequence[int]]] | None = field(default=None, repr=False)
    unparted: bool = False

    def __post_init__(self) -> None:
        lengths = [len(box.text) for box in self.boxes]
        limits.BOXES.check(len(lengths), self.where)
        limits.BOX_CHARACTERS.check(max(lengths, default=0), self.where)
        limits.PAGE_CHARACTERS.check(sum(lengths), self.where)
        if any(not 0 <= index < len(lengths) for link in self.links or () for index in link):
            raise ValueError(f"{self.where}: a link points past the page's {len(lengths)} boxes")

    @property
    def where(self) -> str:
        """The page's name in a message."""
        return self.origin or self.source or "page"

    @property
    def is_unread(self) -> bool:
        return self.unread >= _MUCH_UNREAD

    @property
    def size(self) -> int:
        return len(self.boxes)

    @property
    def texts(self) -> list[str]:
        return [box.text for box in self.boxes]

    @property
    def points(self) -> np.ndarray:
        """(N, 4, 2)"""
        return np.array([box.points for box in self.boxes]).reshape(-1, 4, 2)

    def select(self, indices: Sequence[int]) -> Page:
        """The page with only these boxes, in this order, and the links among them."""
        links = self.links_among({old: [new] for new, old in enumerate(indices)})
        return replace(self, boxes=[self.boxes[index] for index in indices], links=links)

    def within(self, region: Region, indices: Sequence[int]) -> Page:
        """One of its regions, which has these boxes, as an ordinary page."""
        return replace(self.select(indices), turn=region.turn, unread=region.unread, regions=(), illegible=None)

    def links_among(self, became: Mapping[int, Sequence[int]]) -> list[tuple[int, int]] | None:
        """The links once each box has become some new ones: from a key's last part to every part of its value."""
        if self.links is None:
            return None
        moved = ((key, value) for a, b in self.links for key in became.get(a, ())[-1:] for value in became.get(b, ()))
        return [(key, value) for key, value in dict.fromkeys(moved) if key != value]

    def relabelled(self, rename: Callable[[str], str | None]) -> Page:
        boxes = [
            replace(
                box,
                label=box.label and rename(box.label),
                spans=tuple(span._replace(label=span.label and rename(span.label)) for span in box.spans),
            )
            for box in self.boxes
        ]
        return replace(self, boxes=boxes)

    def in_words(self) -> Page:
        """A page that OCR read, with a box for each word, placed as if all characters were equally wide."""
        boxes = [
            Word(
                word[0],
                stretch_of(box.points, *np.divide(word.span(), len(box.text))),
                score=box.score,
                line=box,
                start=word.start(),
            )
            for box in self.boxes
            for word in _WORD.finditer(box.text)
        ]
        return replace(self, boxes=boxes, links=None)

    def without_labels(self) -> Page:
        return replace(self, boxes=[replace(box, label=None, spans=()) for box in self.boxes], links=None, kind=None)
