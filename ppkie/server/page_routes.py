"""The routes behind the page of `ppkie serve`. The browser keeps the files, and sends what each answer needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel

from ppkie import __version__
from ppkie.inference.extractor import Extractor
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.review.changes import apply_change
from ppkie.review.document_list import DocumentList
from ppkie.review.edits import FileEdits
from ppkie.review.exports import MEDIA_TYPES, export_bytes, exported_documents
from ppkie.review.file_result import FileResult
from ppkie.review.reviewed_file import ReviewedFile
from ppkie.review.summaries import DocumentSummary, summaries_of
from ppkie.review.views import document_view, schema_view
from ppkie.server import page_requests
from ppkie.server.answers import with_locale
from ppkie.server.responses import json_response
from ppkie.server.settings import Settings
from ppkie.server.uploads import body_of, check_key, checked_locale
from ppkie.server.work_queue import WorkQueue
from ppkie.structures import Record
from ppkie.utils import limits


def add_page_routes(app: FastAPI, extractor: Extractor, settings: Settings) -> None:
    # A queue of their own, so that a correction never waits behind an upload.
    queue = WorkQueue(settings.queue)

    async def answer(work: Callable[[Extractor, Any], Response], shape: type[BaseModel], request: Request) -> Response:
        check_key(request, settings.api_key)
        with queue.place():
            body = await body_of(request, settings)
            return await queue.run(lambda _: work(extractor, page_requests.checked(body, shape)), request.receive)

    setup = {
        "version": __version__,
        "schema": schema_view(extractor.schema),
        "most_bytes": settings.upload_bytes,
        "endings": sorted(READ_SUFFIXES),
        "needs_key": settings.api_key is not None,
    }
    app.add_route("/page/setup", lambda _: json_response(setup), include_in_schema=False)
    for name, work, shape in (
        ("assemble", _assemble, page_requests.AssembleRequest),
        ("list", _list, page_requests.ListRequest),
        ("document", _document, page_requests.DocumentRequest),
        ("export", _export, page_requests.BrowserExportRequest),
    ):
        app.add_route(f"/page/{name}", partial(answer, work, shape), ["POST"], name, include_in_schema=False)


def _assemble(extractor: Extractor, asked: Any) -> Response:
    file = _file(extractor, asked["file"])
    summaries = [each.to_dict() for each in summaries_of(file)]
    return json_response({"result": file.result.to_dict(), "summaries": summaries})


def _list(extractor: Extractor, asked: Any) -> Response:
    return json_response({"rows": list(_listing(asked).rows())})


def _document(extractor: Extractor, asked: Any) -> Response:
    file, listing, shown = _file(extractor, asked["file"]), _listing(asked), asked["id"]
    if asked.get("change"):
        shown = apply_change(file, shown, asked["change"])
    summaries = summaries_of(file)
    listing.put(file.id, summaries)
    view = document_view(file, shown, listing)
    return json_response({"view": view, "edits": file.edits.to_dict(), "summaries": [s.to_dict() for s in summaries]})


def _export(extractor: Extractor, asked: Any) -> Response:
    files, ids = (_file(extractor, file) for file in asked["files"]), asked["ids"]
    documents = exported_documents(files, _listing(asked), None if ids is None else set(ids))
    return Response(export_bytes(asked["form"], documents, extractor.schema), media_type=MEDIA_TYPES[asked["form"]])


def _listing(asked: Any) -> DocumentList:
    listing = DocumentList()
    for file in asked["summaries"]:
        listing.put(file["id"], [DocumentSummary.from_dict(summary) for summary in file["documents"]])
    return listing


def _file(extractor: Extractor, sent: Any) -> ReviewedFile:
    records, extractor = sent["records"], with_locale(extractor, sent["locale"] and checked_locale(sent["locale"]))
    limits.PAGES.check(len(records), sent["name"])
    for boxes in (record["boxes"] for record in records if "error" not in record):
        limits.BOXES.check(len(boxes), sent["name"])
        limits.PAGE_CHARACTERS.check(sum(len(box["transcription"]) for box in boxes), sent["name"])

    def loaded() -> list[Record]:
        return [Record.from_dict(record) for record in records]

    result = FileResult.from_dict(sent["result"], loaded) if sent.get("result") else FileResult.of(extractor, loaded())
    edits = FileEdits.from_dict(sent["edits"]) if sent.get("edits") else FileEdits()
    for parts in (result.documents, edits.documents):
        limits.PAGES.check(sum(max(len(part.pages), 1) for part in parts), sent["name"])
    return ReviewedFile(sent["id"], sent["name"], sent["sha256"], result, edits, extractor)
