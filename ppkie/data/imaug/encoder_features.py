"""Each box's text as a frozen pretrained encoder sees it."""

from __future__ import annotations

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cached_property
from typing import Any

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.data.imaug.characters import padded_rows
from ppkie.structures import Page
from ppkie.utils.errors import UsageError
from ppkie.utils.files import cache_dir
from ppkie.utils.paddle_setup import import_paddle
from ppkie.utils.pretrained import load_tokenizer, read_json, required_file

_MOST_TOKENS = 48  # the n-grams still see the end of a longer text
_BATCH = 8


@TRANSFORMS.register
class EncoderFeatures(Transform):
    """`encoded` (N, D): the mean of a BERT's token states, at unit length. It needs Paddle, in prediction too.

    `model` is a hub name or a folder, and `layers` keeps only its first so many. Training caches the results on
    disk, and puts this before the transforms that change text, so that each text is encoded once.
    """

    def __init__(self, model: str, layers: int | None = None) -> None:
        self.model, self.layers = model, layers
        settings = read_json(required_file(model, "config.json"))
        if not isinstance(settings.get("hidden_size"), int):
            raise UsageError(f"'{model}' is not a BERT: its config.json has no hidden_size")
        self.dim = settings["hidden_size"]
        self._most_tokens = min(_MOST_TOKENS, settings.get("max_position_embeddings", _MOST_TOKENS))
        self._is_training = False
        self._lock = threading.Lock()

    def fit(self, pages: Callable[[], Sequence[Page]]) -> dict[str, Any]:
        self._is_training = True
        return {"encoder_dim": self.dim}

    @cached_property
    def _encoder(self) -> tuple[Any, Any]:
        import_paddle()
        from ppkie.modeling.backbones.bert import Bert

        return load_tokenizer(self.model), Bert.from_pretrained(self.model, self.layers)

    @cached_property
    def _cache_file(self) -> str:
        weights = required_file(self.model, "model.safetensors").resolve()
        identity = f"{weights} {weights.stat().st_mtime_ns} {self.layers} {_MOST_TOKENS}"
        cache_dir("encoder").mkdir(parents=True, exist_ok=True)
        return str(cache_dir("encoder") / f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}.sqlite")

    def __call__(self, sample: Sample) -> None:
        texts = sample["page"].texts
        with self._lock:
            vectors = self._cached(set(texts)) if self._is_training else self._encode(set(texts))
        sample["encoded"] = np.array([vectors[text] for text in texts], np.float32).reshape(-1, self.dim)

    def _cached(self, texts: set[str]) -> dict[str, np.ndarray]:
        with closing(sqlite3.connect(self._cache_file, timeout=60)) as cache, cache:
            cache.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB)")
            rows = (cache.execute("SELECT * FROM vectors WHERE text = ?", [text]).fetchone() for text in texts)
            vectors = {text: np.frombuffer(vector, np.float32) for text, vector in filter(None, rows)}
            new = self._encode(texts - vectors.keys())
            cache.executemany("REPLACE INTO vectors VALUES (?, ?)", [(text, new[text].tobytes()) for text in new])
        return vectors | new

    def _encode(self, texts: set[str]) -> dict[str, np.ndarray]:
        if not texts:
            return {}
        tokenizer, bert = self._encoder
        paddle = import_paddle()
        ids = {text: list(tokenizer.encode(text).ids) for text in sorted(texts)}
        ordered = sorted(ids, key=lambda text: len(ids[text]))
        vectors: dict[str, np.ndarray] = {}
        for start in range(0, len(ordered), _BATCH):
            batch = ordered[start : start + _BATCH]
            rows = [ids[text][:-1][: self._most_tokens - 1] + ids[text][-1:] for text in batch]
            mask = padded_rows([[1] * len(row) for row in rows])
            with paddle.no_grad():
                states = bert(paddle.to_tensor(padded_rows(rows)), paddle.to_tensor(mask)).numpy()
            pooled = (states * mask[..., None]).sum(axis=1, dtype=np.float32)
            vectors.update(zip(batch, pooled / np.linalg.norm(pooled, axis=1, keepdims=True), strict=True))
        return vectors
