"""The routes behind the page of `ppkie serve`. The browser keeps the files, and sends what each answer needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response

from ppkie import __version__
from ppkie.inference.extractor import Extractor
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.review.changes import apply_change
from ppkie.review.document_list import Pile
from ppkie.review.edits import Edits
from ppkie.review.exports import MEDIA_TYPES, export_bytes, exported_documents
from ppkie.review.file_result import Reading
from ppkie.review.reviewed_file import ReviewedFile
from ppkie.review.summaries import Brief, briefs_of
from ppkie.review.views import document_view, schema_view
from ppkie.server.answers import with_locale
from ppkie.server.page_answers import answered, json_of, json_response
from ppkie.server.settings import Settings
from ppkie.server.uploads import body_of, check_key, checked_locale
from ppkie.server.work_queue import WorkQueue
from ppkie.structures import Record
from ppkie.utils import limits


def add_page_routes(app: FastAPI, extractor: Extractor, settings: Settings) -> None:
    # A queue of their own, so that a correction never waits behind an upload.
    queue = WorkQueue(settings.queue)

    async def answer(work: Callable[[Extractor, Any], Any], request: Request) -> Response:
        check_key(request, settings.api_key)
        with queue.place():
            body = await body_of(request, settings)
            return await queue.run(lambda _: answered(lambda: work(extractor, json_of(body))), request.receive)

    setup = {
        "version": __version__,
        "schema": schema_view(extractor.schema),
        "most_bytes": settings.upload_bytes,
        "endings": sorted(READ_SUFFIXES),
        "needs_key": settings.api_key is not None,
    }
    app.add_route("/page/setup", lambda _: json_response(setup), include_in_schema=False)
    for name, work in (("assemble", _assemble), ("list", _list), ("document", _document), ("export", _export)):
        app.add_route(f"/page/{name}", partial(answer, work), ["POST"], name, include_in_schema=False)


def _assemble(extractor: Extractor, asked: Any) -> Any:
    file = _file(extractor, asked["file"])
    return {"reading": file.reading.to_dict(), "briefs": [brief.to_dict() for brief in briefs_of(file)]}


def _list(extractor: Extractor, asked: Any) -> Any:
    return {"rows": list(_pile(asked).rows())}


def _document(extractor: Extractor, asked: Any) -> Any:
    file, pile, shown = _file(extractor, asked["file"]), _pile(asked), asked["id"]
    if asked.get("change"):
        shown = apply_change(file, shown, asked["change"])
    briefs = briefs_of(file)
    pile.put(file.id, briefs)
    view = document_view(file, shown, pile)
    return {"view": view, "edits": file.edits.to_dict(), "briefs": [brief.to_dict() for brief in briefs]}


def _export(extractor: Extractor, asked: Any) -> Response:
    files, ids = (_file(extractor, file) for file in asked["files"]), asked["ids"]
    documents = exported_documents(files, _pile(asked), None if ids is None else set(ids))
    return Response(export_bytes(asked["form"], documents, extractor.schema), media_type=MEDIA_TYPES[asked["form"]])


def _pile(asked: Any) -> Pile:
    pile = Pile()
    for file_id, briefs in asked["briefs"]:
        pile.put(file_id, [Brief.from_dict(brief) for brief in briefs])
    return pile


def _file(extractor: Extractor, sent: Any) -> ReviewedFile:
    records, extractor = sent["records"], with_locale(extractor, sent["locale"] and checked_locale(sent["locale"]))
    limits.PAGES.check(len(records), sent["name"])
    for boxes in (record.get("boxes", ()) for record in records):
        limits.BOXES.check(len(boxes), sent["name"])
        limits.PAGE_CHARACTERS.check(sum(len(box["transcription"]) for box in boxes), sent["name"])

    def loaded() -> list[Record]:
        return [Record.from_dict(record) for record in records]

    reading = Reading.from_dict(sent["reading"], loaded) if sent.get("reading") else Reading.of(extractor, loaded())
    edits = Edits.from_dict(sent["edits"]) if sent.get("edits") else Edits()
    for parts in (reading.documents, edits.entries):
        limits.PAGES.check(sum(max(len(part.pages), 1) for part in parts), sent["name"])
    return ReviewedFile(sent["id"], sent["name"], sent["sha256"], reading, edits, extractor)
