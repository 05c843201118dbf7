"""The texts from which the extractor would tell the categories of a file's documents."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ppkie.extraction.selector import Selection
from ppkie.inference.categories import text_of
from ppkie.inference.extractor import Extractor
from ppkie.inference.inputs import Source
from ppkie.structures import Document, Field
from ppkie.structures.categories import CATEGORY


class PurchaseTexts(Extractor):
    """Joins pages, parts receipts and finds seller and customer as the extractor does, but keeps the text."""

    def finish(self, document: Document, selection: Selection) -> None:
        text = text_of(document, selection)
        document.fields[CATEGORY] = Field(text, text, 1.0, [], origin="inferred")

    def headings(self, source: Source) -> Iterator[dict[str, Any]]:
        """For each document, where it is and its `text`, or else an `error`."""
        for each in self.documents(source):
            heading = {"source": each.source, **({"attachment": each.attachment} if each.attachment else {})}
            if each.error is not None:
                yield {**heading, "error": each.error}
            else:
                text = each.value(CATEGORY) or ""
                yield {**heading, "page": each.pages[0], "pages": each.pages, "kind": each.kind, "text": text}
