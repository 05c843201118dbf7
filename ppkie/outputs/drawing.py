"""Pictures of a record, of a page's labels, and of a model's mistakes.

draw_record(record, read_image("receipt.jpg")).save("drawn.png")
"""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
from PIL import Image

from ppkie.outputs.canvas.colours import FAINT, Style, class_styles
from ppkie.outputs.canvas.page import PageCanvas
from ppkie.outputs.canvas.panel import AMBER, GREY, INK, RED, Panel, PanelText
from ppkie.outputs.cells import item_table, shown_confidence, shown_value, title_of, with_currency_decimals
from ppkie.outputs.doubts import DOUBTFUL_BELOW, Result, shown_fields, shown_pairs
from ppkie.outputs.guard import writing
from ppkie.postprocess.vqa_postprocess import AnswerPrediction
from ppkie.reading.files import read_image
from ppkie.structures import Box, ClassSpan, Document, Field, Notice, Page, Record, geometry
from ppkie.structures.classes import is_background
from ppkie.utils.errors import InputError
from ppkie.utils.log import logger

_NOTED_SHARE, _BLUE = 0.5, (30, 90, 220)
_WRONG, _RIGHT = Style(RED), Style((26, 145, 51), fill=0, width=1)
_SHOWN_REGION, _OTHER_REGION = Style(_BLUE, fill=0, width=4), Style(GREY, fill=0, width=1)


def save_drawing(picture: Image.Image, path: Path) -> None:
    """As a JPEG. Pillow would not notice that a full disk took only a part of its last write."""
    encoded = io.BytesIO()
    picture.convert("RGB").save(encoded, "JPEG", quality=90)
    with writing(path) as temporary:
        temporary.write_bytes(encoded.getvalue())


def draw_record(
    record: Record,
    image: np.ndarray | None,
    document: Document | None = None,
    warnings: Sequence[Notice] | None = None,
    classes: Sequence[str] = (),
) -> Image.Image:
    """The page with its boxes and pairs, and beside it the record, or the `document` that it is a page of.

    Without an RGB `image`, the texts stand in. `warnings` are shown in place of the result's own.
    `classes` are all of the model's, which keeps their colours from page to page.
    """
    boxes = [
        Box(box.transcription, np.array(box.points), box.label, tuple(ClassSpan(**span) for span in box.spans))
        for box in record.boxes
    ]
    points = np.array([box.points for box in boxes] + [region.points for region in record.regions])
    texts = [box.text for box in boxes] + [""] * len(record.regions)
    canvas = PageCanvas(points, texts, (record.width, record.height), image, as_read=bool(record.regions))
    styles = _draw_boxes(canvas, boxes, classes)
    shown = document.region if document else next(iter(record.regions), None)
    for at, region in enumerate(record.regions, len(boxes)):
        canvas.box(at, _SHOWN_REGION if region == shown else _OTHER_REGION)
    index_of = {box.id: index for index, box in enumerate(record.boxes)}
    for pair in document.pairs if document and document.region else record.pairs:
        keys, values = ([index_of[id_] for id_ in side.box_ids if id_ in index_of] for side in (pair.key, pair.value))
        if keys and values and keys[-1] != values[0]:
            canvas.link(keys[-1], values[0], styles.get(boxes[values[0]].label or "", FAINT).colour)

    def style_of(field: Field) -> Style:
        """The style of the characters that the field was read from."""
        box = next((boxes[index_of[id_]] for id_ in field.box_ids if id_ in index_of), None)
        if box is None or field.page not in (None, record.page):
            return FAINT
        at = box.text.find(field.text) if field.text else -1
        return styles.get((box.character_labels[at] if at >= 0 else box.label) or "", FAINT)

    result = document or record
    field_styles = {name: style_of(field) for name, field in result.fields.items()}
    panel = _result_panel(with_currency_decimals(result), field_styles, warnings or result.warnings)
    panel.legend(styles)
    return panel.beside(canvas.folded())


def draw_labels(page: Page, classes: Sequence[str] = ()) -> Image.Image:
    """A labelled page, with each class's name by its box and a line for each link. `classes` are its data set's."""
    canvas = _canvas(page)
    styles = _draw_boxes(canvas, page.boxes, classes)
    for key, value in page.links or ():
        canvas.link(key, value, INK)
    for index, box in enumerate(page.boxes):
        names = [
            name for name in dict.fromkeys(box.character_labels or [box.label]) if name and not is_background(name)
        ]
        if names:
            canvas.tag(index, " | ".join(names), styles[names[0]].colour)
    panel = Panel()
    panel.note(page.source or page.where, GREY)
    panel.legend(styles)
    return panel.beside(canvas.folded())


def draw_mistakes(page: Page, predicted: Sequence[str]) -> Image.Image:
    """Wrong boxes in red and tagged "true → predicted", right ones in green, and unlabelled ones faint."""
    canvas = _canvas(page)
    wrong = mistakes(page, predicted)
    for index, (box, name) in enumerate(zip(page.boxes, predicted, strict=True)):
        if box.label in (None, name):
            canvas.box(index, FAINT if box.label is None or is_background(name) else _RIGHT)
    for index in wrong:
        canvas.box(index, _WRONG)
    for index in wrong:
        canvas.tag(index, f"{page.boxes[index].label} → {predicted[index]}", RED)
    return canvas.folded()


def draw_attention(prediction: AnswerPrediction) -> Image.Image:
    """The graph's attention as red on words and blue around objects, stronger where it is more; the answer in green."""
    page = prediction.question.page
    points = np.concatenate([page.points, geometry.corners(prediction.object_bounds)])
    canvas = _canvas(page, points)
    for at, share in enumerate(prediction.token_attention / prediction.token_attention.max(initial=1e-6)):
        canvas.box(at, Style(RED, fill=round(130 * share), edge=round(40 + 160 * share), width=1))
    for at, share in enumerate(prediction.object_attention / prediction.object_attention.max(initial=1e-6)):
        if share > _NOTED_SHARE:
            canvas.box(len(page.boxes) + at, Style(_BLUE, fill=0, edge=round(200 * share), width=1))
    for at in prediction.boxes:
        canvas.box(at, Style(_RIGHT.colour, fill=0, width=3))
    panel = Panel()
    for heading, text in (("Question", prediction.question.text), ("Answer", prediction.text or "None found")):
        panel.heading(heading)
        panel.note(text)
    return panel.beside(canvas.folded())


def mistakes(page: Page, predicted: Sequence[str]) -> list[int]:
    """The indices of the labelled boxes that got another class."""
    both = zip(page.boxes, predicted, strict=True)
    return [index for index, (box, name) in enumerate(both) if box.label not in (None, name)]


def _canvas(page: Page, points: np.ndarray | None = None) -> PageCanvas:
    """`points` may add shapes with no text after the page's boxes."""
    photo = page.image
    if photo is None and page.image_path is not None and page.image_path.is_file():
        try:
            photo = read_image(page.image_path, page.number)
        except InputError as error:
            logger.warning("%s; drawing the boxes without it", error)
    points = page.points if points is None else points
    return PageCanvas(points, page.texts + [""] * (len(points) - len(page.boxes)), (page.width, page.height), photo)


def _draw_boxes(canvas: PageCanvas, boxes: Sequence[Box], classes: Sequence[str]) -> dict[str, Style]:
    """Colour each run of one class, and give the styles by class."""
    labels = [box.character_labels or [box.label] for box in boxes]
    names = {name for each in labels for name in each} | {box.label for box in boxes}
    styles = class_styles(filter(None, names), classes)
    for index, characters in enumerate(labels):
        start = 0
        for name, run in groupby(characters):
            end = start + len(list(run))
            canvas.box(index, styles.get(name or "", FAINT), (start / len(characters), end / len(characters)))
            start = end
    return styles


def _result_panel(result: Result, field_styles: Mapping[str, Style], warnings: Sequence[Notice]) -> Panel:
    panel = Panel()
    panel.note(title_of(result), GREY)
    if result.error is not None:
        panel.note(result.error, RED)
    elif isinstance(result, Document):
        verdict = f"{result.kind}, {result.status} ({shown_confidence(result.confidence)})"
        panel.note(verdict, AMBER if result.status == "review" else INK)
    elif not (result.fields or result.items or result.pairs):
        panel.note("Nothing found")
    if fields := shown_fields(result):
        panel.heading("Fields")
        rows = [
            [
                PanelText(name, GREY, field_styles[name]),
                PanelText(shown_value(field), AMBER if field.value is None else INK),
                _confidence(field.confidence),
            ]
            for name, field in fields.items()
        ]
        panel.table(rows, [False, False, True])
    if warnings:
        panel.heading("Warnings")
        panel.table([[PanelText(warning.message, AMBER)] for warning in warnings], [False])
    for title, parts in (("Items", result.items), ("Taxes", result.taxes)):
        if parts:
            panel.heading(title)
            (heading, *lines), numeric = item_table(parts)
            panel.table(
                [[PanelText(name, GREY) for name in heading], *(list(map(PanelText, line)) for line in lines)], numeric
            )
    if pairs := shown_pairs(result):
        panel.heading("Pairs")
        rows = [
            [PanelText(pair.key.text, GREY), PanelText(pair.value.text), _confidence(pair.confidence)] for pair in pairs
        ]
        panel.table(rows, [False, False, True])
    return panel


def _confidence(confidence: float) -> PanelText:
    return PanelText(shown_confidence(confidence), AMBER if confidence < DOUBTFUL_BELOW else GREY)
