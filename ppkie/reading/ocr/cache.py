"""OCR results kept on disk by the image's content, for training and scoring that read the same photos again."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import numpy as np

from ppkie.structures import Box, Page
from ppkie.utils import limits
from ppkie.utils.files import read_bytes, replacing
from ppkie.utils.private import create_private, private_cache

_PIPELINE = 5  # raise this when a change to `Ocr` changes what it reads


class OcrCache:
    """One private JSON file for each page, in a folder for each set of OCR models."""

    def __init__(self, model_dir: str | Path | None = None) -> None:
        engine = hashlib.sha256(f"{_PIPELINE} {version('rapidocr')}".encode())
        for path in sorted(Path(model_dir).rglob("*.*")) if model_dir else ():
            engine.update(path.read_bytes() if path.is_file() else b"")
        self._engine = engine.hexdigest()[:12]

    def read(self, page: Page, content: Path | bytes, number: int, ocr: Callable[[], Page]) -> Page:
        """The page with the boxes that are stored for page `number` of `content`, which `ocr` gives if none are."""
        data = content if isinstance(content, bytes) else read_bytes(str(content), limits.DOCUMENT_BYTES)
        name = f"{hashlib.sha256(data).hexdigest()}{'' if number == 1 else number}.json"
        entry = private_cache("ocr", self._engine) / name
        if not entry.exists():
            read = ocr()
            boxes = [[box.text, box.points.tolist(), box.score] for box in read.boxes]
            kept = {name: getattr(read, name) for name in ("width", "height", "turn", "unread")}
            text = json.dumps(kept | {"boxes": boxes})
            with replacing(entry) as temporary:
                create_private(temporary)
                temporary.write_text(text, "utf-8")
        stored = json.loads(entry.read_text("utf-8"))
        found = [Box(text, np.array(points), score=score) for text, points, score in stored.pop("boxes")]
        return replace(page, boxes=found, links=None, image=None, **stored)
