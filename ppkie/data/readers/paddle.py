"""PaddleOCR's lines of `path<TAB>[boxes]`: its training labels, PPOCRLabel's Label.txt and system_results.txt."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ppkie.data.readers import ocr, pdf_scale, values
from ppkie.data.readers.draft import Draft, LabelFile
from ppkie.data.readers.image_paths import parent_folder
from ppkie.data.readers.problems import Fault, Reporter, shown
from ppkie.utils.errors import InputError

PPOCRLABEL_FILE = "Label.txt"

_JSON_START = r"""[\s{"]|\[\s*(?:[\[{(\]]|null\b|None\b)"""
_IMAGE = rf"""\s{{0,64}}(?P<image>"[^"]{{1,4096}}"|(?!{_JSON_START})[^"\t]{{1,4096}}?)"""
_LINES = (
    re.compile(_IMAGE + r'\t[\t ]{0,64}(?P<quote>"?)(?=\[)'),
    # Editors turn the tab into spaces, and spreadsheets into their own separator, with quotes around the cells.
    re.compile(_IMAGE + r'[ ,;|]{1,64}(?P<quote>"?)(?=\[\s*[{\]])'),
)
_PDF_PAGE = re.compile(r"(.*\.pdf)_([0-9]{1,4})", re.IGNORECASE)  # how system_results.txt names a page
_PPOCRLABEL_KEY = re.compile('"(?:difficult|key_cls)"', re.IGNORECASE)
# PPOCRLabel turns JSON's three words into Python's wherever they stand, so `annullato` comes back as `anNoneato`.
# No real word has them between two small letters. A letter after a backslash is an escape.
_INSIDE_A_WORD = re.compile(r"(?<=[a-z])(?<!\\[a-z])(?:None|True|False)(?=[a-z])")
_JSON_WORDS = {"None": "null", "True": "true", "False": "false"}


def _match(line: str) -> re.Match[str] | None:
    return _LINES[0].match(line) or _LINES[1].match(line)


def recognises(line: str) -> bool:
    return _match(line) is not None


def drafts(file: LabelFile, ppocrlabel: bool | None = None) -> Iterator[Draft]:
    """`ppocrlabel` says whether paths start with the name of the file's own folder; by default the content tells."""
    if ppocrlabel is None:
        named = file.path.name.casefold() == PPOCRLABEL_FILE.casefold()
        ppocrlabel = named or bool(_PPOCRLABEL_KEY.search(file.text))
    folders = [parent_folder(file.folder), file.folder] if ppocrlabel else []
    for number, line in values.numbered_lines(file.text):
        where = f"{file.path}:{number}"
        with file.reporter.at(where):
            match = _match(line)
            if match is None:
                raise Fault(f"expected an image's path, a tab and a JSON list of boxes, not {shown(line)}")
            listed = line[match.end() :].rstrip(" \t,;")
            if match["quote"]:
                listed = listed.removesuffix('"').replace('""', '"')
            if ppocrlabel:
                listed = _INSIDE_A_WORD.sub(lambda word: _JSON_WORDS[word[0]], listed)
            image, page, scale = match["image"].strip('"'), 1, None
            if in_pdf := _PDF_PAGE.fullmatch(image):
                image, page, scale = in_pdf[1], int(in_pdf[2]) + 1, pdf_scale.paddleocr_2
            entries = values.parse_json(listed, match.end())
            yield Draft(
                where,
                entries,
                image,
                number=page,
                translate=ocr.entry,
                folders=folders,
                moves=ppocrlabel,
                pdf_scale=scale,
            )


def own_entries(path: Path) -> dict[str, list[dict[str, Any]]]:
    """Each page's boxes with all their keys, by the page's origin. It is empty for a file in another form."""
    try:
        found = list(drafts(LabelFile(path, None, None, Reporter(None)))) if path.is_file() else []
    except InputError:
        return {}
    # A PDF's boxes are moved onto our rendering, so those in the file no longer hold.
    kept = (draft for draft in found if not draft.pdf_scale and isinstance(draft.entries, list))
    return {draft.origin: draft.entries for draft in kept if all(isinstance(each, dict) for each in draft.entries)}
