"""What `ppkie serve` and `ppkie review` both have: the pages' files, safe headers, and failures as JSON."""

from __future__ import annotations

import mimetypes
from functools import partial
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from ppkie import review
from ppkie.server.middleware import BugsAs500, LingeringClose, SafeHeaders
from ppkie.server.responses import add_error_handlers

_STATIC = Path(review.__file__).parent / "static"


def add_page(app: FastAPI, path: str, name: str) -> None:
    app.add_route(path, lambda _: FileResponse(_STATIC / name), include_in_schema=False)


def finish(app: FastAPI) -> None:
    # Windows' registry may call scripts plain text, which browsers then refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    # A browser asks for the icon again whenever the page's address changes, unless it may keep it.
    icon = partial(FileResponse, _STATIC / "icon.svg", headers={"Cache-Control": "max-age=3600"})
    app.add_route("/static/icon.svg", lambda _: icon(), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))
    add_error_handlers(app)
    for middleware in (BugsAs500, SafeHeaders, LingeringClose):
        app.add_middleware(middleware)
