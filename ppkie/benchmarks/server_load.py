"""Many clients at once against a real server: is each answer the right one, and does memory stay level?"""

from __future__ import annotations

import http.client
import io
import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from ppkie.server.settings import KEY_VARIABLE, Settings
from ppkie.utils import limits
from ppkie.utils.errors import PpkieError, missing
from ppkie.utils.log import progress

try:
    import psutil
except ModuleNotFoundError as error:
    raise missing("psutil", "benchmark") from error

_BAD_EVERY = 4
_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Case:
    """An upload, with the status that it must get, and for a good one its total."""

    name: str
    content: bytes
    status: int = 200
    total: str | None = None


def server_load(clients: int, requests: int) -> dict[str, float]:
    """Send generated receipts, each with its own name and total. Every fourth request is bad.

    `right` counts answers with the request's name and total. `refused` counts bad requests that got their status
    and a reason, and the `busy` ones that got 503. All else is `wrong`. Memory is the server's resident size,
    before the first request, after a quarter and a half of them, and at the end.
    """
    cases = [_case(number) for number in range(requests)]
    outcomes: Counter[str] = Counter()
    key = secrets.token_hex(16)
    command = [sys.executable, "-m", "ppkie", "serve", "--port", "0"]
    with running(command, {KEY_VARIABLE: key}) as (process, port), ThreadPoolExecutor(clients) as pool:
        memory = [process.memory_info().rss / 2**20]
        start = time.perf_counter()
        for outcome in progress(pool.map(partial(_outcome, port, key), cases), "requests", requests):
            outcomes[outcome] += 1
            memory.append(process.memory_info().rss / 2**20)
        seconds = time.perf_counter() - start
    return {
        "right": outcomes["right"],
        "refused": outcomes["refused"] + outcomes["busy"],
        "busy": outcomes["busy"],
        "wrong": outcomes["wrong"],
        "seconds": seconds,
        "memory_idle_mib": memory[0],
        "memory_early_mib": memory[requests // 4],
        "memory_halfway_mib": memory[requests // 2],
        "memory_end_mib": memory[-1],
    }


def small_receipt(total: str, size: tuple[int, int] = (230, 130)) -> Image.Image:
    """A generated receipt of four lines, which is quick to read."""
    image = Image.new("RGB", size, "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(16)
    lines = [("CORNER CAFE", ""), ("Date 03/04/2021", ""), ("Coffee", total), ("TOTAL", total)]
    for row, (left, right) in enumerate(lines):
        draw.text((14, 12 + 28 * row), left, "black", font)
        draw.text((size[0] - 14, 12 + 28 * row), right, "black", font, anchor="ra")
    return image


def _case(number: int) -> Case:
    # Sizes differ as photos' do, since a runtime may keep memory for each shape that it has seen.
    rng, total = Random(number), f"{10 + number}.{number * 7 % 100:02}"
    content = _png(small_receipt(total, (rng.randrange(210, 290), rng.randrange(130, 190))))
    name = f"{number}.png"
    if number % _BAD_EVERY != _BAD_EVERY - 1:
        return Case(name, content, total=total)
    match number // _BAD_EVERY % 4:
        case 0:
            return Case(name, rng.randbytes(5000), 422)
        case 1:
            return Case(name, _too_many_bytes(), 413)
        case 2:
            return Case(name, content[:600], 422)
        case _:
            return Case(name, _too_many_pixels(), 413)


@cache
def _too_many_bytes() -> bytes:
    return bytes(Settings.upload_bytes + 1)


@cache
def _too_many_pixels() -> bytes:
    return _png(Image.new("1", (10_000, limits.PIXELS.most // 10_000 + 1)))


def _png(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "PNG")
    return encoded.getvalue()


def _outcome(port: int, key: str, case: Case) -> str:
    try:
        status, body = _post(port, key, case)
        answer = json.loads(body)
        if status == case.status == 200:
            found = [(record["source"], record["fields"]["total"]["value"]) for record in answer]
            return "right" if found == [(case.name, case.total)] else "wrong"
        if status in (case.status, 503) and answer["detail"]:
            return "busy" if status == 503 else "refused"
    except (OSError, http.client.HTTPException, ValueError, KeyError):
        pass
    return "wrong"


def _post(port: int, key: str, case: Case) -> tuple[int, bytes]:
    boundary = secrets.token_hex(16)
    head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="{case.name}"\r\n\r\n'
    parts = [head.encode(), case.content, f"\r\n--{boundary}--\r\n".encode()]
    headers = {
        "Content-Type": f"multipart/form-data; boundary={boundary}",
        "Content-Length": str(sum(map(len, parts))),
        "X-API-Key": key,
    }
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as connection:
        connection.request("POST", "/extract", parts, headers)
        response = connection.getresponse()
        return response.status, response.read()


@contextmanager
def running(command: list[str], variables: dict[str, str] | None = None) -> Iterator[tuple[psutil.Process, int]]:
    """A server in a process of its own, which is killed when the block ends; and its port."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "server.log"
        environment = {**os.environ, **(variables or {})}
        with log.open("wb") as file, subprocess.Popen(command, stderr=file, env=environment) as process:
            try:
                yield psutil.Process(process.pid), _logged_port(process, log)
            finally:
                process.kill()


def _logged_port(process: subprocess.Popen[bytes], log: Path) -> int:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if found := re.search(rb"ing on http://127\.0\.0\.1:(\d+) ", log.read_bytes()):
            return int(found[1])
        time.sleep(0.1)
    raise PpkieError(f"the server did not start: {log.read_text(errors='replace').strip()}")
