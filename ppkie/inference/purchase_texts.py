"""The texts from which the extractor would tell the categories of a file's pages."""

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
    """Finds seller and customer as the extractor does, but keeps the text in place of its category."""

    def finish(self, document: Document, selection: Selection) -> None:
        text = text_of(document, selection)
        document.fields[CATEGORY] = Field(text, text, 1.0, [], origin="inferred")

    def headings(self, source: Source) -> Iterator[dict[str, Any]]:
        """For each page, where it is and its `text`, or else an `error`."""
        for each in self.extract(source):
            heading = {"source": each.source, **({"attachment": each.attachment} if each.attachment else {})}
            if each.error is not None:
                yield {**heading, "error": each.error}
            else:
                yield {**heading, "page": each.page, "text": each.fields[CATEGORY].text}
