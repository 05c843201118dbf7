"""A review has no password, so it must answer only its own page, on this machine."""

from __future__ import annotations

import re

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_THIS_MACHINE = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)


class OwnPageOnly:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = _refusal(Headers(scope=scope), scope["method"], scope["path"])
        await (JSONResponse({"detail": refusal}, 403) if refusal else self.app)(scope, receive, send)


def _refusal(headers: Headers, method: str, path: str) -> str | None:
    host = headers.get("host", "")
    # Another site can make its own name lead to this machine, and would then count as the same origin.
    if not _THIS_MACHINE.fullmatch(host):
        return "a review answers only at 127.0.0.1 or localhost"
    if (method, path) == ("GET", "/"):
        return None  # a link from anywhere may lead to the page
    is_own = headers.get("origin", f"http://{host}") == f"http://{host}"
    if not is_own or headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return "a review answers only its own page"
    return None
