"""What the extractor, the text models and the answerer all hold."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from ppkie.inference.predictor import Predictor
from ppkie.reading.page_reader import PageReader
from ppkie.utils.shipped import DEFAULT_MODELS

if TYPE_CHECKING:
    from ppkie.reading.ocr.engine import Ocr


class ModelWithOcr:
    """A model of the type `kind`, by default the one that ships, and the reader that gives its pages their boxes."""

    kind: ClassVar[str]

    def __init__(
        self,
        model: str | Path | Predictor | None = None,
        *,
        backend: str = "onnx",
        ocr_model_dir: str | Path | None = None,
        threads: int | None = None,
        reader: PageReader | None = None,
    ) -> None:
        self.predictor = Predictor.of_kind(self.kind, model or DEFAULT_MODELS[self.kind], backend, threads)
        self.reader, self._backend, self._threads = reader or PageReader(ocr_model_dir, threads), backend, threads

    @property
    def ocr(self) -> Ocr:
        return self.reader.ocr
