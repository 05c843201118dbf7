"""What `ppkie serve` and `ppkie review` both have: the pages' files, safe headers, and failures as JSON."""

from __future__ import annotations

import mimetypes
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from ppkie import review
from ppkie.server.middleware import LingeringClose, SafeHeaders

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
    app.add_exception_handler(ClientDisconnect, _client_left)
    app.add_exception_handler(Exception, _failed)
    app.add_middleware(SafeHeaders)
    app.add_middleware(LingeringClose)


async def _client_left(request: Request, error: Exception) -> Response:
    return JSONResponse({"detail": "the client left before the answer"}, 400)


async def _failed(request: Request, error: Exception) -> Response:
    return JSONResponse({"detail": "the server failed on this request, and its log says why"}, 500)
