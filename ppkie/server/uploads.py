"""A request's key, size and form, checked as early as each can be."""

from __future__ import annotations

import asyncio
import hmac
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import BinaryIO

from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message, Receive

from ppkie.server.settings import Settings, spoken_size
from ppkie.utils.errors import UsageError
from ppkie.values import check_locale

_HOW_TO_SEND = "send one image, PDF, mail, ZIP or e-invoice as the file of the multipart form field 'file'"
_MOST_FIELDS = 8
_LONGEST_LOCALE = 40


@dataclass(frozen=True)
class Upload:
    """`name` is a label for records and messages. It is never used as a path."""

    name: str
    file: BinaryIO
    locale: str | None


def check_key(request: Request, key: str | None) -> None:
    if key is None:
        return
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    offered = (token.strip() if scheme.lower() == "bearer" else "", request.headers.get("x-api-key", ""))
    if not any(hmac.compare_digest(each.encode(), key.encode()) for each in offered):
        reason = "the API key is missing or wrong: send it as 'Authorization: Bearer KEY' or 'X-API-Key: KEY'"
        raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})


def check_size(size: int, settings: Settings) -> None:
    if size > settings.upload_bytes:
        raise HTTPException(413, f"the upload is past the limit of {spoken_size(settings.upload_bytes)}")


@asynccontextmanager
async def received(request: Request, settings: Settings) -> AsyncIterator[Upload]:
    """The request's file. Past 1 MiB it waits in a temporary file, which goes when the block ends."""
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        raise HTTPException(422, f"the request is not a multipart form: {_HOW_TO_SEND}")
    form = await _form(Request(request.scope, _bounded(request.receive, settings)))
    try:
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise HTTPException(422, f"no file came, and paths and URLs are not read: {_HOW_TO_SEND}")
        locale = form.get("locale") or request.query_params.get("locale")
        yield Upload(file.filename or "upload", file.file, checked_locale(str(locale)) if locale else None)
    finally:
        await form.close()


async def body_of(request: Request, settings: Settings) -> bytes:
    """The whole body, within the same bounds as an upload."""
    check_size(int(request.headers.get("content-length", 0)), settings)
    return await Request(request.scope, _bounded(request.receive, settings)).body()


async def _form(request: Request) -> FormData:
    try:
        return await request.form(max_files=1, max_fields=_MOST_FIELDS)
    except (HTTPException, ValueError) as error:
        # Starlette says 400 for a broken form, and its older versions let the parser's ValueError through.
        if isinstance(error, HTTPException) and error.status_code != 400:
            raise
        cause = str(getattr(error, "detail", error)).rstrip(".")
        raise HTTPException(422, f"the form cannot be read ({cause}): {_HOW_TO_SEND}") from error


def _bounded(receive: Receive, settings: Settings) -> Receive:
    """`receive`, refusing a body that grows too large, stalls or trickles."""
    size, deadline = 0, time.monotonic() + settings.upload_seconds

    async def bounded() -> Message:
        nonlocal size
        try:
            message = await asyncio.wait_for(receive(), min(settings.pause_seconds, deadline - time.monotonic()))
        except asyncio.TimeoutError as error:
            allowed = f"{settings.upload_seconds:g} s in all, and pause for {settings.pause_seconds:g} s"
            raise HTTPException(408, f"the upload is too slow: it may take {allowed}") from error
        size += len(message.get("body", b""))
        check_size(size, settings)
        return message

    return bounded


def checked_locale(locale: str) -> str:
    # Parsed locales are cached by name, so a client's is cut short. An encoding or a modifier changes nothing.
    name = locale[:_LONGEST_LOCALE].partition(".")[0].partition("@")[0]
    try:
        check_locale(name)
    except UsageError as error:
        raise HTTPException(422, str(error)) from error
    return name
