"""Entities and classes of texts, text files and scans, from an exported model."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ppkie.inference.inputs import Source, Sources, each_source, loaded, one_page, source_name
from ppkie.inference.model_with_ocr import ModelWithOcr
from ppkie.inference.running_text import is_long
from ppkie.inference.texts import SourceText, files_of, is_text_file, texts_of
from ppkie.reading.suffixes import DOCUMENT_SUFFIXES, READ_SUFFIXES
from ppkie.structures import Passage
from ppkie.structures.text import join_texts
from ppkie.structures.tokens import pieces
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.log import logger
from ppkie.utils.shipped import CATEGORY_MODEL

if TYPE_CHECKING:
    from ppkie.inference.purchase_texts import PurchaseTexts

Result = dict[str, Any]  # plain values, ready for JSON
_LINE = re.compile(r"[^\r\n]+")
_SURE = 0.5  # the score of an entity that stands by itself


class _TextModel(ModelWithOcr):
    def _result(self, text: SourceText, image: np.ndarray | None) -> Result:
        raise NotImplementedError

    @property
    def _suffixes(self) -> frozenset[str]:
        """Those of the files that are read as documents, and not as plain text."""
        return DOCUMENT_SUFFIXES

    def _runs_on(self, first: str, second: str) -> bool:
        return is_long(first, second)

    def _picture(self, picture: Source | None) -> np.ndarray | None:
        if picture is None:
            return None
        if "region_dim" not in self.predictor.context:
            raise UsageError("this model reads text alone, and takes no picture")
        if not self.predictor.context.get("saw_pictures", True):
            logger.warning("this model was trained without pictures, so the picture is not used")
        return loaded(one_page(picture)).image

    def __call__(self, text: str, picture: Source | None = None) -> Result:
        """The result for a text. A multimodal model also takes its picture."""
        if not isinstance(text, str):
            raise InputError(f"{source_name(text)}: this is no text; `read` takes files")
        return self._result(SourceText(text), self._picture(picture))

    def read(self, *sources: Sources, by_line: bool = False, picture: Source | None = None) -> Iterator[Result]:
        """A result for each text file and each page of images and PDFs, in order. What fails gives one with `error`."""
        image = self._picture(picture)
        for source in each_source(*sources):
            try:
                for file in files_of(source, self._suffixes):
                    yield from self._file_results(file, by_line, image)
            except InputError as error:
                yield {"source": source_name(source), "error": str(error)}

    def _file_results(self, file: Source, by_line: bool, image: np.ndarray | None) -> Iterator[Result]:
        try:
            yield from (self._result(text, image) for text in texts_of(file, self.reader, by_line, self._runs_on))
        except InputError as error:
            yield {"source": source_name(file), "error": str(error)}


class EntityFinder(_TextModel):
    """Finds entities with an export of CGN or MAF; by default the shipped CGN, which reads Chinese.

        finder = EntityFinder()
        finder("他毕业于北京大学。")["entities"]      # text, label, start, end and score of each
        results = list(finder.read("cv.pdf"))      # and on a scan, its boxes

    Each line is read apart, and a long one in pieces.
    """

    kind = "ner"

    def _runs_on(self, first: str, second: str) -> bool:
        """Whether an entity goes from one line into the other, and is not one on each that happen to meet."""
        first, second = first.strip(), second.strip()
        joined = join_texts([first, second])
        across = [each for each in self(joined)["entities"] if each["start"] < len(first) < each["end"]]
        if not across:
            return False
        start, end = across[0]["start"], across[0]["end"] - (len(joined) - len(second))
        halves = (((start, len(first)), first), ((0, end), second))
        return not all(
            any((each["start"], each["end"]) == span and each["score"] > _SURE for each in self(text)["entities"])
            for span, text in halves
        )

    def _result(self, text: SourceText, image: np.ndarray | None) -> Result:
        entities: list[Result] = []
        matches = []
        for line in _LINE.finditer(text.text):
            for piece in pieces(text.text, self.predictor.postprocess.piece_characters, *line.span()):
                if not text.text[piece.start : piece.end].strip():
                    continue
                found = self.predictor(Passage(text.text[piece.start : piece.end], origin=text.source, image=image))
                matches += [] if found.match_probability is None else [found.match_probability]
                for (first, last, label), score in zip(found.entities, found.scores(), strict=True):
                    start, end = piece.start + first, piece.start + last
                    if max(piece.own_start, entities[-1]["end"] if entities else 0) <= start < piece.own_end:
                        entity = {"text": text.text[start:end], "label": label, "start": start, "end": end}
                        boxes = {"boxes": text.boxes(start, end)} if text.page else {}
                        entities.append({**entity, "score": round(score, 4), **boxes})
        matched = {"match_probability": round(float(np.mean(matches)), 4)} if matches else {}
        return {**text.heading(), "entities": entities, **matched}


class TextClassifier(_TextModel):
    """Sorts texts and scans with an export of GGNN-AM; by default the shipped one, which gives purchases categories.

        classifier = TextClassifier("output/ggnn_am_mr/inference")
        classifier("a moving film")["label"]

    A long text is read in pieces, whose probabilities are averaged by their length. An empty one has no label.
    The shipped model reads as it does for the extractor: a text's start alone, and a page without its customer.
    """

    kind = "cls"

    @cached_property
    def _is_shipped(self) -> bool:
        return Path(self.predictor.context.get("model_dir", "")).resolve() == CATEGORY_MODEL.resolve()

    @property
    def _suffixes(self) -> frozenset[str]:
        return READ_SUFFIXES if self._is_shipped else DOCUMENT_SUFFIXES

    @cached_property
    def _purchases(self) -> PurchaseTexts:
        from ppkie.inference.purchase_texts import PurchaseTexts

        return PurchaseTexts(backend=self._backend, threads=self._threads, pairs=False, reader=self.reader)

    def _file_results(self, file: Source, by_line: bool, image: np.ndarray | None) -> Iterator[Result]:
        if not self._is_shipped or is_text_file(file, self._suffixes):
            yield from super()._file_results(file, by_line, image)
            return
        for heading in self._purchases.headings(file):
            yield heading if "error" in heading else heading | self._classes(heading["text"], heading["source"])

    def _result(self, text: SourceText, image: np.ndarray | None) -> Result:
        return text.heading() | self._classes(text.text, text.source)

    def _classes(self, text: str, source: str) -> Result:
        if self._is_shipped:
            parts = [text] if any(map(str.isalpha, text)) else []
        else:
            parts = [
                text[start:end].strip() for *_, start, end in pieces(text, self.predictor.postprocess.piece_characters)
            ]
        classes = self.predictor.context["classes"]
        sums = np.zeros(len(classes))
        for part in filter(None, parts):
            sums += len(part) * self.predictor(Passage(part, origin=source)).probabilities
        order: list[int] = np.argsort(-sums, kind="stable").tolist() if sums.any() else []
        scores = {classes[at]: round(float(sums[at] / sums.sum()), 4) for at in order}
        label = next(iter(scores), None)
        return {"label": label, "score": scores.get(label), "scores": scores}
