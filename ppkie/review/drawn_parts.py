"""Splitting off a region that a person has drawn. Both halves are read anew, since each may lie another way up."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from ppkie.inference.extractor import Extractor
from ppkie.review.edits import DocumentEdits, PartEdits
from ppkie.review.errors import RefusedError
from ppkie.review.parts import Part
from ppkie.review.reviewed_document import ReviewedDocument
from ppkie.structures import Field, LabelledBox, Page, Record, Region, geometry
from ppkie.utils.limits import Limit

PixelsOf = Callable[[str, int], np.ndarray]  # by content and page
_REGIONS = Limit(50, "regions drawn on a page")
_NARROWEST = 16  # pixels


def split_off(
    document: ReviewedDocument, at: int, bounds: Sequence[float], pixels_of: PixelsOf
) -> tuple[PartEdits, PartEdits]:
    """What lies within `bounds` (left, top, right, bottom) on the part with the index `at`, and the rest of it."""
    old, number = document.edits.parts[at], document.edits.numbers[at]
    record = next((each for each in document.records if each.page == number), None)
    if record is None or record.e_invoice or len(bounds) != 4:
        raise RefusedError("No region can be split off this page.")
    _REGIONS.check(len(old.part.holes) + 1, "this page")
    region = Region(geometry.corners(np.clip(bounds, 0, [record.width, record.height] * 2).round()).tolist())
    # What is drawn on one of a page's regions takes nothing from the others.
    outline = _overlap(region, old.part.region) if old.part.region else region
    inside = replace(old.part, region=outline, is_drawn=True)
    rest = replace(old.part, holes=(*old.part.holes, region), is_drawn=True)
    pixels, contents = pixels_of(old.part.content, old.part.page), document.contents
    for part, where in ((inside, "in that region"), (rest, "outside that region, so nothing would be left")):
        found = _read(contents.extractor_for(part.content), part, pixels, record)
        if found is None:
            raise RefusedError(f"No text was found {where}.")
        contents.store.put("records", part.record_id, found.to_dict())
    within = {box.id for box in record.boxes if region.holds(box.points)}

    def is_inside(*fields: Field | None) -> bool:
        return any(field and within.intersection(field.box_ids) for field in fields)

    def place_of(name: str) -> Field | None:
        """A typed value has no boxes, and goes with those of the value that it replaces."""
        read = document.read.fields.get(name)
        return old.fields[name] if old.fields[name].box_ids or not read or read.page != number else read

    halves = replace(old, part=inside, fields={}, tables={}), replace(old, part=rest, fields={}, tables={})
    for name, field in old.fields.items():
        halves[not is_inside(place_of(name))].fields[name] = field
    for (table, rows), half in itertools.product(old.tables.items(), halves):
        own = {key: row for key, row in rows.items() if is_inside(*row.values()) == (half.part is inside)}
        changed = {key: row for key, row in own.items() if any(c and c.origin == "corrected" for c in row.values())}
        if any(cell and cell.box_ids for row in changed.values() for cell in row.values()):
            half.tables[table] = own
        elif changed:  # rows that were added, which go after those that are read now
            read = getattr(contents.as_read(DocumentEdits([half])), table)
            half.tables[table] = {f"new{at}": row for at, row in enumerate(read)} | changed
    first, second = (half.moved(lambda *_: (None, [])) for half in halves)
    return replace(first, kind=None, twins=[], note="", paid_by=None, not_paid_by=[]), second


def _overlap(drawn: Region, region: Region) -> Region:
    area, corners = cv2.intersectConvexConvex(*(np.array(each.points, np.float32) for each in (drawn, region)))
    if area <= 0:
        raise RefusedError("That region is not on this document.")
    return Region(cv2.boxPoints(cv2.minAreaRect(corners)).round().tolist())


def _read(extractor: Extractor, part: Part, pixels: np.ndarray, whole: Record) -> Record | None:
    """With its boxes in the whole page's pixels."""
    height, width = pixels.shape[:2]
    outline = np.array(part.region.points if part.region else [[0, 0], [width, 0], [width, height], [0, height]])
    corner, end = (np.clip(each, 0, [width, height]).astype(int) for each in (outline.min(0), outline.max(0)))
    crop = pixels[corner[1] : end[1], corner[0] : end[0]].copy()
    if min(crop.shape[:2]) < _NARROWEST:
        return None
    is_kept = cv2.fillConvexPoly(np.zeros(crop.shape[:2], np.uint8), (outline - corner).astype(np.int32), 1)
    for hole in part.holes:
        cv2.fillConvexPoly(is_kept, (np.array(hole.points) - corner).astype(np.int32), 0)
    if not is_kept.any():
        return None
    crop[is_kept == 0] = np.median(crop[is_kept == 1][::16], axis=0)
    page = extractor.reader(Page(image=crop, source=whole.source))
    boxes = [
        LabelledBox(at, box.text, (box.points + corner).tolist(), "", 0.0, legibility=float(box.score))
        for at, box in enumerate(page.boxes)
    ]
    found = Record("", part.page, whole.width, whole.height, boxes=boxes, turn=page.turn, unread=page.unread)
    return replace(found, attachment=whole.attachment) if boxes else None
