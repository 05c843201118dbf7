"""The server of `ppkie review`: the page and its routes, for this machine alone."""

from __future__ import annotations

import os

from fastapi import FastAPI

from ppkie.review.folder_session import FolderSession
from ppkie.server.own_page import OwnPageOnly
from ppkie.server.page_routes import add_page_routes
from ppkie.server.settings import Settings
from ppkie.server.site import finish
from ppkie.server.work_queue import WorkQueue
from ppkie.utils import limits
from ppkie.utils.files import short_hash

_SETTINGS = Settings(queue=256, upload_bytes=limits.DOCUMENT_BYTES.most)


def create_review_app(session: FolderSession) -> FastAPI:
    app, path = FastAPI(openapi_url=None), session.folder.path.resolve()
    # Other folders are reviewed at the same address, and `place` keeps a browser's notes on them apart.
    names: dict[str, str | bool] = {"folder": path.name, "place": short_hash(os.fspath(path))}
    names |= {"period": str(session.period) if session.period else "", "has_statement": bool(session.payments)}
    add_page_routes(app, lambda _: session, session.extractor.schema, _SETTINGS, WorkQueue(_SETTINGS.queue), **names)
    app.add_middleware(OwnPageOnly)
    finish(app)
    return app
