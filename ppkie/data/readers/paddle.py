"""PaddleOCR's lines of `path<TAB>[boxes]`: its training labels, PPOCRLabel's Label.txt and system_results.txt."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ppkie.data.readers import values
from ppkie.data.readers.draft import Draft, LabelFile
from ppkie.data.readers.image_paths import parent_folder
from ppkie.data.readers.problems import Fault, shown

PPOCRLABEL_FILE = "Label.txt"

# Editors turn the tab into spaces, and spreadsheets into their own separator, with quotes around the cells.
_LINE = re.compile(
    r"""\ufeff?\s*(?P<image>"[^"]{1,4096}"|(?![{"]|\[\s*[\[{(\]])[^"\t]{1,4096}?)[\t ,;|]{1,64}"""
    r"""(?P<quote>"?)(?=\[\s*(?:[{\]]|$))"""
)


def recognises(line: str) -> bool:
    return _LINE.match(line) is not None


def drafts(text: str, file: LabelFile, ppocrlabel: bool | None = None) -> Iterator[Draft]:
    """`ppocrlabel` says whether paths start with the file's own folder; by default the content tells."""
    if ppocrlabel is None:
        ppocrlabel = file.path.name.casefold() == PPOCRLABEL_FILE.casefold() or '"difficult"' in text
    folders = [parent_folder(file.folder), file.folder] if ppocrlabel else []
    for number, line in values.numbered_lines(text):
        where = f"{file.path}:{number}"
        draft = None
        with file.reporter.at(where):
            image, entries = _split(line)
            draft = Draft(where, entries, image, folders=folders, moves=ppocrlabel)
        if draft:
            yield draft


def _split(line: str) -> tuple[str, Any]:
    match = _LINE.match(line)
    if match is None:
        raise Fault(f"expected an image's path, a tab and a JSON list of boxes, not {shown(line)}")
    listed = line[match.end() :].rstrip(" \t,;")
    if match["quote"]:
        listed = listed.removesuffix('"').replace('""', '"')
    return match["image"].strip('"'), values.parse_json(listed, match.end())
