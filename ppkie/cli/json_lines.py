"""Results as JSON Lines."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ppkie.utils.errors import UsageError
from ppkie.utils.files import replacing
from ppkie.utils.log import logger


def json_line(content: Mapping[str, Any]) -> str:
    # A file name that is not UTF-8 holds lone surrogates, which JSON can carry only as escapes.
    return json.dumps(content, ensure_ascii=False).encode(errors="backslashreplace").decode()


def write_results(results: Iterable[Mapping[str, Any]], output: str | Path | None, inputs: Sequence[str | Path]) -> int:
    """Write to `output` or to standard output, and give the exit status: 1 if a result has an `error`."""
    if output and (Path(output).is_dir() or Path(output).resolve() in {Path(path).resolve() for path in inputs}):
        raise UsageError(f"--output: {output} is a folder or an input")
    status = 0
    with ExitStack() as stack:
        target = sys.stdout
        if output:
            target = stack.enter_context(stack.enter_context(replacing(output)).open("w", encoding="utf-8"))
        for result in results:
            print(json_line(result), file=target, flush=True)
            if "error" in result:
                logger.error(result["error"])
                status = 1
    return status
