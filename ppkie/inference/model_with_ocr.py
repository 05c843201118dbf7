"""What the extractor, the text models and the answerer all hold."""

from __future__ import annotations

import threading
from pathlib import Path
from typing import ClassVar

from ppkie.inference.ocr import Ocr
from ppkie.inference.predictor import Predictor


class ModelWithOcr:
    """A model of the type `kind`, and an OCR engine that starts when an image first needs it."""

    kind: ClassVar[str]

    def __init__(
        self,
        model: str | Path | Predictor,
        *,
        backend: str = "onnx",
        ocr_model_dir: str | Path | None = None,
        threads: int | None = None,
    ) -> None:
        self.predictor = Predictor.of_kind(self.kind, model, backend, threads)
        self._ocr_model_dir, self._threads = ocr_model_dir, threads
        self._ocr: Ocr | None = None
        self._starting = threading.Lock()

    @property
    def ocr(self) -> Ocr:
        with self._starting:
            self._ocr = self._ocr or Ocr(self._ocr_model_dir, self._threads)
        return self._ocr
