"""A prediction as a labelled page, with a box for each entity and a link from each value's key."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ppkie.postprocess.entities import Form
from ppkie.postprocess.kie_postprocess import KiePrediction
from ppkie.postprocess.pairs import form_pairs, pair_by_geometry
from ppkie.structures import Box, Page, geometry
from ppkie.structures.classes import is_background
from ppkie.structures.text import join_texts

Stretches = Sequence[tuple[int, int, int]]  # (box, start, end)


def labelled_form(prediction: KiePrediction, keep_boxes: bool, labeller: KiePrediction | None = None) -> Page:
    """A model that finds entities cuts and joins the boxes, unless `keep_boxes` says that they are the entities.

    `labeller` is another model's prediction for the page, which then gives the classes.
    """
    page, form = prediction.page, None if keep_boxes else prediction.form
    if form:
        labels = [_label_of(each.stretches, labeller) if labeller else each.label for each in form.entities]
        boxes = _entity_boxes(form, page)
        links = [link for link in form.links if form_pairs(Form(form.entities, [link]), page)]
    else:
        labels, boxes, links = (labeller or prediction).labels, list(page.boxes), prediction.links or []
        if prediction.links is None:
            links = [(*pair, 1.0) for pair in pair_by_geometry(geometry.upright(page.points, page.turn), labels)]
    # As in PaddleOCR, a value keeps one key. The likeliest comes last.
    key_of = {
        value: key
        for key, value, _ in sorted(links, key=lambda link: link[2])
        if not is_background(labels[key]) and not is_background(labels[value])
    }
    boxes = [Box(box.text, box.points, label) for box, label in zip(boxes, labels, strict=True)]
    return replace(page, boxes=boxes, links=sorted((key, value) for value, key in key_of.items()))


def _entity_boxes(form: Form, page: Page) -> list[Box]:
    """An entity of several lines gets the rectangle around them, at the angle of the print."""
    if not form.entities:
        return []
    angle = geometry.text_angle(page.points, page.turn)
    quads, texts, boxes = geometry.from_text_start(page.points, angle), page.texts, []
    for stretches, _, _ in form.entities:
        parts = [geometry.stretch_of(quads[at], *np.divide([a, b], len(texts[at]))) for at, a, b in stretches]
        around = geometry.corners(geometry.bounds(geometry.rotate(np.concatenate(parts), -angle)[None]))[0]
        text = join_texts(texts[at][start:end] for at, start, end in stretches)
        boxes.append(Box(text, geometry.rotate(around, angle) if len(parts) > 1 else parts[0]))
    return boxes


def _label_of(stretches: Stretches, labeller: KiePrediction) -> str:
    boxes, starts, ends = np.array(labeller.pieces, int).reshape(-1, 3).T
    shared = sum(
        (boxes == box) * (np.minimum(ends, end) - np.maximum(starts, start)).clip(0) for box, start, end in stretches
    )
    return labeller.classes[int((shared @ labeller.piece_probabilities).argmax())]
