"""Undo and redo. A step is taken back by its id, and only while its documents are as it left them."""

from __future__ import annotations

import secrets
import time
from collections.abc import Sequence
from typing import Any

from ppkie.review.contents import Contents, contents_of
from ppkie.review.edits import DocumentEdits
from ppkie.review.errors import GoneError, StaleError
from ppkie.review.parts import content_of

UNDO_STEPS = 50  # for each file
Step = dict[str, Any]


def take_step(contents: Contents, before: Sequence[DocumentEdits], after: Sequence[DocumentEdits], label: str) -> Step:
    step = {
        "id": f"{content_of(after[0].id)}-{secrets.token_hex(6)}",
        "label": label,
        "time": time.time(),
        "before": [each.to_dict() for each in before],
        "after": [each.to_dict() for each in after],
        "is_undone": False,
    }
    for content in contents.exchange(before, after):
        contents.edits(content).history = [*contents.edits(content).history, step][-UNDO_STEPS:]
        contents.save(content)
    return step


def turn_step(contents: Contents, step_id: str, is_undone: bool) -> tuple[Step, list[DocumentEdits]]:
    """Undo or redo it, and give the documents that then stand. Asking twice does it once, since answers get lost."""
    step = next((each for each in contents.edits(content_of(step_id)).history if each["id"] == step_id), None)
    if step is None:
        raise GoneError(f"That change is older than the last {UNDO_STEPS} to its file, and stays as it is.")
    sides = ("after", "before") if is_undone else ("before", "after")
    leaving, coming = ([contents.up_to_date(DocumentEdits.from_dict(each)) for each in step[side]] for side in sides)
    if step["is_undone"] != is_undone:
        present = {each.id: each for content in contents_of(leaving) for each in contents.documents(content)}
        if any(each.id not in present or present[each.id].to_dict() != each.to_dict() for each in leaving):
            verb = "undone" if is_undone else "redone"
            raise StaleError(f"Nothing was {verb}: the document was changed since {step['label']}, as in another tab.")
        for content in contents.exchange(leaving, coming):
            for each in contents.edits(content).history:
                each["is_undone"] = is_undone if each["id"] == step_id else each["is_undone"]
            contents.save(content)
    return step, coming


def last_step(contents: Contents, edits: DocumentEdits) -> Step | None:
    """The one that made the document what it is."""
    first = edits.parts[0].part.to_dict()
    done = (step for step in reversed(contents.edits(content_of(edits.id)).history) if not step["is_undone"])
    return next((step for step in done if any(each["parts"][0]["part"] == first for each in step["after"])), None)


def step_view(step: Step | None) -> dict[str, Any] | None:
    return step and {name: step[name] for name in ("id", "label", "time")}
