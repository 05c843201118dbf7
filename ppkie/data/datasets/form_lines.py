"""A labelled page as tagged sentences: one for each line, with the picture around it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ppkie.data.readers.conll import tagged_passage
from ppkie.reading.files import with_image
from ppkie.structures import ClassSpan, Page, Passage, geometry
from ppkie.structures.classes import is_background

_MARGIN = 3  # line heights above and below


def form_lines(page: Page, pictures: bool = True) -> list[Passage]:
    """A box of a class other than background is an entity. The picture is a band across the whole page."""
    page = page.select([index for index, text in enumerate(page.texts) if text.strip()])
    if not page.boxes:
        return []
    image = with_image(page).image if pictures else None
    _, tops, _, bottoms = geometry.bounds(page.points).T
    margin = _MARGIN * np.median(bottoms - tops) + 1
    passages = []
    for line in geometry.text_lines(geometry.upright(page.points, page.turn)):
        tokens: list[str] = []
        entities = []
        for box in (page.boxes[index] for index in line):
            if box.label and not is_background(box.label):
                entities.append(ClassSpan(len(tokens), len(tokens) + len(box.text.split()), box.label))
            tokens += box.text.split()
        passage = tagged_passage(tokens, entities, " ", page.where)
        if image is not None:
            top = int(np.clip(tops[line].min() - margin, 0, len(image) - 1))
            passage = replace(passage, image=image[top : max(int(bottoms[line].max() + margin), top + 1)])
        passages.append(passage)
    return passages
