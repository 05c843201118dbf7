"""The routes behind the page, under `ppkie review` and `ppkie serve` alike. They are no public interface."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel

from ppkie.outputs.unmatched import unmatched_bytes
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.review.added_fields import reviewed_schema
from ppkie.review.browser_session import BrowserSession, SentStore
from ppkie.review.errors import GoneError
from ppkie.review.exports import MEDIA_TYPES, export_bytes
from ppkie.review.session import ReviewSession
from ppkie.review.views import schema_view
from ppkie.server import page_requests
from ppkie.server.kept_shapes import LocaleRequest, MigrateRequest
from ppkie.server.responses import json_response
from ppkie.server.settings import Settings
from ppkie.server.site import add_page
from ppkie.server.uploads import Upload, body_of, check_key, check_size, received
from ppkie.server.work_queue import WorkQueue
from ppkie.structures import Schema

_REQUEST_BYTES = 128 * 2**20  # a browser sends all of its documents for an export, whatever the size of an upload
_WORKERS = 3  # so that a correction waits for no picture

Work = Callable[[ReviewSession, Any], dict[str, Any] | Response]


def add_page_routes(
    app: FastAPI,
    session_of: Callable[[Any], ReviewSession],
    schema: Schema,
    settings: Settings,
    uploads: WorkQueue,
    **setup: str | bool,
) -> None:
    """`session_of` takes what a browser has sent of its store, if anything. `setup` is more for the page to know."""
    queue = WorkQueue(settings.queue, _WORKERS)
    of_requests = replace(settings, upload_bytes=max(_REQUEST_BYTES, 2 * min(settings.upload_bytes, _REQUEST_BYTES)))

    def answer(work: Work, asked: Any, kept: Any = None) -> Response:
        found = work(session := session_of(kept), asked)
        if isinstance(found, Response):
            return found
        return json_response(found | ({"writes": session.store.writes} if isinstance(session.store, SentStore) else {}))

    async def asked_in_json(work: Work, shape: type[BaseModel], request: Request) -> Response:
        def run(_: object) -> Response:
            asked = page_requests.checked(body, shape)
            return answer(work, asked, asked.get("kept"))

        check_key(request, settings.api_key)
        with queue.place():
            body = await body_of(request, of_requests)
            return await queue.run(run, request.receive)

    async def add(request: Request) -> Response:
        check_key(request, settings.api_key)
        check_size(int(request.headers.get("content-length", 0)), settings)
        with uploads.place():
            async with received(request, settings) as upload:
                return await uploads.run(lambda _: answer(_add, upload), request.receive)

    facts: dict[str, Any] = {"most_bytes": settings.upload_bytes, "needs_key": settings.api_key is not None, **setup}
    facts |= {"schema": schema_view(reviewed_schema(schema)), "endings": sorted(READ_SUFFIXES)}
    app.add_route("/page/setup", lambda _: json_response(facts | {"time": time.time()}), include_in_schema=False)
    app.add_route("/page/add", add, ["POST"], include_in_schema=False)
    for name, (work, shape) in _ROUTES.items():
        app.add_route(f"/page/{name}", partial(asked_in_json, work, shape), ["POST"], name, include_in_schema=False)
    add_page(app, "/", "index.html")


def _add(session: ReviewSession, upload: Upload) -> dict[str, Any]:
    return {"is_new": session.add(upload.name, upload.file.read(), upload.locale)}


def _list(session: ReviewSession, asked: Any) -> dict[str, Any]:
    # The progress comes first, so that no row is missing from an answer that says that all is read.
    return {"progress": session.progress(), **session.rows_since(asked["since"])}


def _files(session: ReviewSession, asked: Any) -> dict[str, Any]:
    session.set_files(asked["ids"], asked["action"])
    return {}


def _picture(session: ReviewSession, asked: Any) -> Response:
    return Response(session.picture(asked["content"], asked["page"]), media_type="image/jpeg")


def _export(session: ReviewSession, asked: Any) -> Response:
    if asked["form"] == "unmatched":
        session.catch_up()
        content = unmatched_bytes(session.unmatched(), "csv")
    else:
        content = export_bytes(asked["form"], session.documents(asked["ids"]), session.schema, bool(session.payments))
    return Response(content, media_type=MEDIA_TYPES[asked["form"]])


def _propose_field(session: ReviewSession, asked: Any) -> dict[str, Any]:
    return session.propose_field(asked["id"], asked["page"], asked["boxes"])


def _add_field(session: ReviewSession, asked: Any) -> dict[str, Any]:
    return {"name": session.add_field(asked["name"], asked["type"], asked["key"])}


def _remove_field(session: ReviewSession, asked: Any) -> dict[str, Any]:
    session.remove_field(asked["name"])
    return {}


def _locale(session: ReviewSession, asked: Any) -> dict[str, Any]:
    _of_a_browser(session).set_locale(asked["locale"])
    return {}


def _migrate(session: ReviewSession, asked: Any) -> dict[str, Any]:
    return {"content": _of_a_browser(session).adopt(asked["file"])}


def _of_a_browser(session: ReviewSession) -> BrowserSession:
    if not isinstance(session, BrowserSession):
        raise GoneError("A folder's review has its own store and options.")
    return session


_ROUTES: dict[str, tuple[Work, type[BaseModel]]] = {
    "list": (_list, page_requests.ListRequest),
    "view": (lambda session, asked: session.view(asked["id"]), page_requests.ViewRequest),
    "change": (lambda session, asked: session.change(asked["id"], asked["change"]), page_requests.ChangeRequest),
    "undo": (lambda session, asked: session.undo(asked["step"], asked["is_undone"]), page_requests.UndoRequest),
    "files": (_files, page_requests.FilesRequest),
    "picture": (_picture, page_requests.PictureRequest),
    "export": (_export, page_requests.ExportRequest),
    "propose_field": (_propose_field, page_requests.ProposalRequest),
    "add_field": (_add_field, page_requests.NewFieldRequest),
    "remove_field": (_remove_field, page_requests.FieldRequest),
    "payments": (lambda session, asked: {"lines": session.lines(asked["id"])}, page_requests.PaymentsRequest),
    "locale": (_locale, LocaleRequest),
    "migrate": (_migrate, MigrateRequest),
}
