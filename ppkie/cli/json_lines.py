"""Results as JSON Lines."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, Any

from ppkie.utils.log import logger
from ppkie.utils.terminal import stdout_has_failed

Line = Callable[[Mapping[str, Any]], str | None]  # a result's line, if it gets one


def json_line(content: object) -> str:
    # A file name that is not UTF-8 holds lone surrogates, which JSON can carry only as escapes.
    return json.dumps(content, ensure_ascii=False).encode(errors="backslashreplace").decode()


def write_results(
    results: Iterable[Mapping[str, Any]],
    output: str | Path | None,
    inputs: Sequence[str | Path],
    line: Line = json_line,
) -> int:
    """Write to `output` or to standard output, and give the exit status: 1 if a result has an `error`."""
    from ppkie.outputs.guard import check_outputs, has_content, writing

    if not output:
        return int("failed" in _print_all(results, sys.stdout, line))
    check_outputs({"--output": output}, inputs)
    try:
        with writing(output) as temporary, temporary.open("w", encoding="utf-8") as file:
            outcomes = _print_all(results, file, line)
            if "read" not in outcomes and has_content(Path(output)):
                raise _NothingReadError
    except _NothingReadError:
        logger.warning(f"nothing was read, so {output} stays as it was")
    return int("failed" in outcomes)


class _NothingReadError(Exception):
    """Leaves `writing` without replacing the file."""


def _print_all(results: Iterable[Mapping[str, Any]], file: IO[str], line: Line) -> set[str]:
    outcomes = set()
    for result in results:
        if (text := line(result)) is not None:
            print(text, file=file, flush=True)
        outcomes.add("failed" if "error" in result else "read")
        if "error" in result:
            logger.error(result["error"])
        if file is sys.stdout and stdout_has_failed():
            return {"failed"}
    return outcomes
