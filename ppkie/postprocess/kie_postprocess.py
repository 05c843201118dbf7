"""From a head's logits to the classes of boxes and of their pieces, and to links."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ppkie.postprocess.entities import Form, FormDecoder
from ppkie.structures import Page
from ppkie.structures.page import PAGE_KINDS


class Run(NamedTuple):
    """Neighbouring pieces of one box that have one class: `text[start:end]`."""

    box: int
    start: int
    end: int
    label: str
    score: float


@dataclass
class KiePrediction:
    """`pieces` are (box, start, end). A head that labels only boxes gives one piece for each.

    `links` are (key box, value box, probability), or None from a model that learned no links.
    `link_classes` are the (key class, value class) pairs that it learned to link.
    `kinds` gives the probability of each of `PAGE_KINDS` that the model has learned.
    `form` has the entities and their links, from a model that learned to group lines.
    """

    page: Page
    classes: Sequence[str]
    box_probabilities: np.ndarray  # (N, C)
    pieces: Sequence[tuple[int, int, int]]
    piece_probabilities: np.ndarray  # (P, C)
    links: list[tuple[int, int, float]] | None = None
    link_classes: Sequence[Sequence[str]] = ()
    kinds: dict[str, float] | None = None
    form: Form | None = None

    @classmethod
    def from_labels(cls, page: Page, classes: Sequence[str]) -> KiePrediction:
        """What a faultless model would predict for a labelled page."""

        def certain(labels: Sequence[str | None]) -> np.ndarray:
            return np.array([[name == label for name in classes] for label in labels], float).reshape(-1, len(classes))

        spans = [
            (index, *span)
            for index, box in enumerate(page.boxes)
            for span in box.spans or [(0, len(box.text), box.label)]
        ]
        links = None if page.links is None else [(key, value, 1.0) for key, value in page.links]
        boxes, pieces = certain([box.label for box in page.boxes]), certain([label for *_, label in spans])
        kinds = {kind: float(kind == page.kind) for kind in PAGE_KINDS} if page.kind else None
        return cls(page, classes, boxes, [(box, start, end) for box, start, end, _ in spans], pieces, links, (), kinds)

    @cached_property
    def labels(self) -> list[str]:
        return [self.classes[index] for index in self.box_probabilities.argmax(axis=1)]

    @cached_property
    def runs(self) -> list[Run]:
        best, scores = self.piece_probabilities.argmax(axis=1), self.piece_probabilities.max(axis=1)
        runs = []
        for (box, label), group in itertools.groupby(range(len(best)), lambda at: (self.pieces[at][0], best[at])):
            members = list(group)
            start, end = self.pieces[members[0]][1], self.pieces[members[-1]][2]
            runs.append(Run(box, start, end, self.classes[label], float(scores[members].mean())))
        return runs


def softmax(logits: np.ndarray) -> np.ndarray:
    exponentials = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


class KIEPostProcess:
    """A link is kept when its probability passes `link_threshold` and training linked its two classes.

    With `unspaced_lines`, no space comes between the Chinese or Japanese lines of a key or a value.
    """

    def __init__(
        self,
        classes: Sequence[str],
        link_classes: Sequence[Sequence[str]] = (),
        link_threshold: float = 0.5,
        unspaced_lines: bool = False,
    ) -> None:
        self.classes, self.link_classes, self.link_threshold = classes, link_classes, link_threshold
        self.unspaced_lines = unspaced_lines
        self._linkable = np.zeros((len(classes), len(classes)), bool)
        for key, value in link_classes:
            if key in classes and value in classes:
                self._linkable[classes.index(key), classes.index(value)] = True

    def __call__(self, outputs: Mapping[str, np.ndarray], sample: Mapping[str, Any]) -> KiePrediction:
        """`outputs` are one page's, and may still hold a batch's padding."""
        page = sample["example"]
        boxes = softmax(outputs["node_logits"][: len(page.boxes)])
        if "piece_logits" in outputs:
            pieces = sample["pieces"]
            prediction = KiePrediction(
                page, self.classes, boxes, pieces, softmax(outputs["piece_logits"][: len(pieces)])
            )
        else:
            whole = [(index, 0, len(text)) for index, text in enumerate(page.texts)]
            prediction = KiePrediction(page, self.classes, boxes, whole, boxes)
        if "page_logits" in outputs:
            prediction.kinds = dict(zip(PAGE_KINDS, softmax(outputs["page_logits"]).tolist(), strict=False))
        if self._linkable.any():
            prediction.link_classes = self.link_classes
            prediction.links = self._links(outputs["edge_logits"], sample.get("link_candidates"), boxes.argmax(axis=1))
        if "join_logits" in outputs:
            prediction.form = self._form(prediction, outputs, sample)
        return prediction

    def _form(self, prediction: KiePrediction, outputs: Mapping[str, np.ndarray], sample: Mapping[str, Any]) -> Form:
        page, pieces = prediction.page, prediction.pieces
        if not pieces:
            return Form([], [])
        keyed, joined = (softmax(outputs[name][: page.size])[..., 1] for name in ("edge_logits", "join_logits"))
        of_pieces = pieces, prediction.piece_probabilities, softmax(outputs["piece_step_logits"][: len(pieces)])
        decoder = FormDecoder(page, sample["rectangles"], *of_pieces, sample["link_candidates"], keyed, joined)
        form = decoder.form(self.classes, self._linkable, self.link_threshold)
        return Form(form.entities, form.links, self.unspaced_lines)

    def _links(
        self, logits: np.ndarray, candidates: np.ndarray | None, labels: np.ndarray
    ) -> list[tuple[int, int, float]]:
        count = len(labels)
        if candidates is None:
            logits, candidates = logits[:count, :count].swapaxes(0, 1), np.tile(np.arange(count), (count, 1))
        probabilities = softmax(logits[:count, : candidates.shape[1]])[..., 1]  # (value, its candidate keys)
        kept = (probabilities > self.link_threshold) & self._linkable[labels[candidates], labels[:, None]]
        kept &= candidates != np.arange(count)[:, None]
        return sorted(
            (int(candidates[value, slot]), int(value), float(probabilities[value, slot]))
            for value, slot in np.argwhere(kept)
        )
