"""How the page's own requests are read and answered, under either command."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from starlette.responses import Response

from ppkie.review.changes import StaleError
from ppkie.review.corrections import RefusedError, offered, with_plain_numbers
from ppkie.review.database import StoreError
from ppkie.review.reviewed_file import GoneError
from ppkie.utils.errors import PpkieError
from ppkie.utils.log import logger

_STATUSES = {GoneError: 404, StaleError: 409, StoreError: 507}


def json_of(body: bytes) -> Any:
    return json.loads(body, object_hook=with_plain_numbers, parse_constant=int)


def json_response(content: Any, status: int = 200) -> Response:
    # As ASCII, since a file's name may hold bytes that are no text.
    return Response(json.dumps(content, separators=(",", ":")), status, media_type="application/json")


def answered(work: Callable[[], Any]) -> Response:
    """The result of `work`, or the reason why there is none."""
    try:
        result = work()
    except RefusedError as error:
        return json_response({"detail": str(error), "choices": [*map(offered, error.choices)]}, 422)
    except PpkieError as error:
        return json_response({"detail": str(error)}, _STATUSES.get(type(error), 422))
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        logger.warning(f"a request did not fit what the page sends: {error!r:.200}")
        return json_response({"detail": "the server did not understand the request: reload the page"}, 422)
    return result if isinstance(result, Response) else json_response(result)
