"""CORD as revised by Zhang et al. 2023: a JSON file for each receipt, and lists of `IMAGE JSON` lines.

An entity names the characters that it covers, so one segment may mix classes.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ppkie.data.readers import values
from ppkie.data.readers.class_names import BACKGROUND
from ppkie.data.readers.draft import Draft, LabelFile
from ppkie.data.readers.image_paths import ImageFinder, is_file
from ppkie.data.readers.problems import Fault, shown
from ppkie.data.readers.runs import spans_of
from ppkie.utils import limits

_LIST_LINE = re.compile(r'"?([^"\t]{1,1024}?\.\w{3,4})"?[ \t,;|]{1,64}"?([^"\t]{1,1024}\.json)"?', re.IGNORECASE)


def _listed_pair(line: str) -> re.Match[str] | None:
    return _LIST_LINE.fullmatch(line.strip(" \t,;"))


def recognises_line(line: str) -> bool:
    return _listed_pair(line) is not None


def recognises(value: Any) -> bool:
    return "document" in values.keys_of(value)


def listed_drafts(file: LabelFile) -> Iterator[Draft]:
    finder = ImageFinder()
    folders = [file.folder, file.data_dir] if file.data_dir else [file.folder]
    for number, line in values.numbered_lines(file.text):
        with file.reporter.at(f"{file.path}:{number}"):
            pair = _listed_pair(line)
            if pair is None:
                raise Fault(f"expected an image's path and a JSON file's path, not {shown(line)}")
            receipt = replace(file, path=finder.find(pair[2].replace("\\", "/"), folders, moves=False))
            if not is_file(receipt.path):
                raise Fault(f"there is no file {receipt.path}")
            with file.reporter.at(str(receipt.path)):
                for draft in drafts(values.parse_file(receipt.text, receipt.path), str(receipt.path), receipt):
                    yield replace(draft, image=pair[1], folders=[file.folder])


def drafts(value: Any, where: str, file: LabelFile) -> Iterator[Draft]:
    page = values.mapping(value, "a receipt")
    image = values.mapping(page.get("img") or {}, "'img'")
    segments = values.sequence(page.get("document"), "'document'")
    limits.BOXES.check(len(segments), where)
    owners: dict[str, int] = {}
    labels: dict[int, Any] = {}
    labelled = file.names is not None and "label_entities" in page
    for index, listed in enumerate(values.sequence(page["label_entities"], "'label_entities'") if labelled else ()):
        entity = values.mapping(listed, "an entity")
        labels[index] = values.identifier(entity.get("label"), "an entity's label")
        for word in values.sequence(entity.get("word_idx"), "an entity's 'word_idx'"):
            if owners.setdefault(values.identifier(word, "a word's id"), index) != index:
                raise Fault(f"the word {shown(word)} is in two entities")
    unplaced = set(owners)
    yield Draft(
        where,
        segments,
        image.get("image_path"),
        image.get("width"),
        image.get("height"),
        translate=partial(_labelled_entry, owners, labels, unplaced) if labelled else _entry,
        folders=[file.sibling("images"), file.folder],
    )
    # The caller has translated every segment by the time that it asks for another draft.
    if unplaced:
        raise Fault(f"an entity names the word {shown(min(unplaced))}, which no segment holds")


def _entry(value: Any) -> dict[str, Any]:
    segment = values.mapping(value, "a segment")
    return {"text": values.string(segment.get("text"), "the text"), "points": values.first_of(segment, "bndbox", "box")}


def _labelled_entry(owners: dict[str, int], labels: dict[int, Any], unplaced: set[str], value: Any) -> dict[str, Any]:
    entry = _entry(value)
    characters: list[int | None] = [None] * len(entry["text"])
    end = 0
    for listed in values.sequence(values.mapping(value, "a segment").get("words"), "'words'"):
        word = values.mapping(listed, "a word")
        text, name = values.string(word.get("text"), "a word's text"), values.identifier(word.get("id"), "a word's id")
        start = entry["text"].find(text, end)
        if start < 0:
            raise Fault(f"the word {shown(text)} is not in the segment's text {shown(entry['text'])}")
        owner = owners.get(name)
        if end and characters[end - 1] == owner:
            # Words leave out the spaces between them, which belong to an entity that holds both.
            characters[end:start] = [owner] * (start - end)
        end = start + len(text)
        characters[start:end] = [owner] * len(text)
        unplaced.discard(name)
    votes = Counter(BACKGROUND if owner is None else labels[owner] for owner in characters)
    label = max(votes, key=votes.__getitem__, default=BACKGROUND)
    return {**entry, "label": label, "spans": spans_of(characters, labels) if votes.keys() - {BACKGROUND} else []}
