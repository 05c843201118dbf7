"""The routes of `ppkie review`. They serve its page, and are no public interface."""

from __future__ import annotations

from typing import Any

from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool

from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.review.exports import MEDIA_TYPES, export_bytes
from ppkie.review.session import ReviewSession
from ppkie.review.views import schema_view
from ppkie.review.watcher import FolderWatcher
from ppkie.server.own_page import OwnPageOnly
from ppkie.server.page_requests import ChangeRequest, ExportRequest, checked
from ppkie.server.responses import json_response
from ppkie.server.settings import Settings
from ppkie.server.site import add_page, finish
from ppkie.server.uploads import body_of, received
from ppkie.utils import limits

_UPLOADS = Settings(upload_bytes=limits.DOCUMENT_BYTES.most)
_CHANGES = Settings()
_PICTURE_HEADERS = {"Cache-Control": "private, max-age=600"}


def create_review_app(session: ReviewSession, watcher: FolderWatcher) -> FastAPI:
    app, schema = FastAPI(openapi_url=None), session.extractor.schema

    @app.get("/page/setup")
    def setup() -> Response:
        folder = session.folder.path.resolve().name
        limit, endings = _UPLOADS.upload_bytes, sorted(READ_SUFFIXES)
        return json_response({"folder": folder, "schema": schema_view(schema), "most_bytes": limit, "endings": endings})

    @app.get("/page/list")
    def rows(since: str = "") -> Response:
        # The progress comes first, so that no row is missing from an answer that says that all is read.
        return json_response({"progress": watcher.progress(), **session.rows_since(since)})

    @app.get("/page/documents/{document_id}")
    def view(document_id: str) -> Response:
        return json_response(session.view(document_id))

    @app.post("/page/documents/{document_id}")
    async def change(document_id: str, request: Request) -> Response:
        asked = checked(await body_of(request, _CHANGES), ChangeRequest)
        return json_response(await run_in_threadpool(session.change, document_id, asked))

    @app.get("/page/pictures/{file_id}/{page}")
    def picture(file_id: str, page: int) -> Response:
        return Response(session.picture(file_id, page), 200, _PICTURE_HEADERS, "image/jpeg")

    @app.post("/page/files")
    async def add(request: Request) -> Response:
        async with received(request, _UPLOADS) as upload:
            name = await run_in_threadpool(lambda: watcher.add(upload.name, upload.file.read()))
        return json_response({"name": name})

    @app.post("/page/export")
    async def export(request: Request) -> Response:
        def exported(asked: Any) -> Response:
            documents = session.documents(None if asked["ids"] is None else set(asked["ids"]))
            return Response(export_bytes(asked["form"], documents, schema), media_type=MEDIA_TYPES[asked["form"]])

        return await run_in_threadpool(exported, checked(await body_of(request, _CHANGES), ExportRequest))

    add_page(app, "/", "index.html")
    app.add_middleware(OwnPageOnly)
    finish(app)
    return app
