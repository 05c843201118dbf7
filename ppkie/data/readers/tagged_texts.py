"""The one entry for texts with entities: columns of tags, and the exports of doccano and Label Studio."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from ppkie.data.readers import conll, doccano, label_studio_text
from ppkie.data.readers.class_names import ClassNames
from ppkie.data.readers.draft import LabelFile
from ppkie.data.readers.forms import first_lines, json_documents
from ppkie.data.readers.problems import Fault, Problem, Reporter
from ppkie.data.readers.text_spans import passages_of
from ppkie.structures import Passage
from ppkie.utils.errors import InputError

_FIRST_TEXTS = 20
_OBJECT = re.compile(r"""^[\s\[]*\{\s*["'][^"'\n]+["']\s*:""", re.MULTILINE)
_OFFSETS = re.compile(r"""["']start["']\s*:\s*"?\d""", re.IGNORECASE)


def read_tagged(path: str | Path, report: Callable[[Problem], None] | None = None) -> list[tuple[Passage, str | None]]:
    """Each passage, with the name of its picture if it has one. The file's content tells its form.

    The first error raises InputError, unless `report` is given: it is told the problems.
    """
    file = _file(path, report)
    with file.reporter.at(str(path)):
        if not _is_json(file):
            return conll.read_conll(path)
        documents = list(json_documents(file, lambda tasks: "task"))
        if any(label_studio_text.recognises(value) for _, value in documents):
            passages = passages_of(list(label_studio_text.marked_texts(documents, file)), False, file.reporter)
        elif not documents or any(doccano.recognises(value) for _, value in documents):
            passages = passages_of(doccano.marked_texts(documents, file), True, file.reporter)
        else:
            raise Fault("expected doccano's JSONL, with 'text' and 'label' or 'entities', or Label Studio's JSON")
        return [(passage, None) for passage in passages]
    return []


def holds_tagged_texts(path: str | Path) -> bool:
    """Whether a file is for `read_tagged`, and not one of labelled pages. One that cannot be opened is not."""
    file = _file(path, lambda problem: None)
    try:
        if not _is_json(file):
            return conll.recognises(file.text)
    except InputError:
        return False
    first = [value for _, value in islice(json_documents(file, lambda tasks: "task"), _FIRST_TEXTS)]
    has_spans = any(map(label_studio_text.recognises, first)) and _OFFSETS.search(file.text)
    return bool(has_spans) or any(map(doccano.recognises, first))


def _file(path: str | Path, report: Callable[[Problem], None] | None) -> LabelFile:
    return LabelFile(Path(path), None, ClassNames([], closed=False), Reporter(report))


def _is_json(file: LabelFile) -> bool:
    """A bracket alone does not tell, since it may be a sentence's first token."""
    return bool(_OBJECT.search("\n".join(first_lines(file))))
