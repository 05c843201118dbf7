"""The texts from which the extractor would tell the categories of a file's pages."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ppkie.extraction.selector import Selection
from ppkie.inference.categories import text_of
from ppkie.inference.extractor import Extractor
from ppkie.inference.inputs import Source
from ppkie.inference.jobs.plan import jobs_of
from ppkie.inference.results import record_of
from ppkie.structures import Document, Field, Record
from ppkie.structures.categories import CATEGORY


class PurchaseTexts(Extractor):
    """Finds seller and customer as the extractor does, but keeps the text in place of its category."""

    def finish(self, document: Document, selection: Selection) -> None:
        text = text_of(document, selection)
        document.fields[CATEGORY] = Field(text, text, 1.0, [], origin="inferred")

    def headings(self, source: Source) -> Iterator[dict[str, Any]]:
        """For each page, or each of several documents on one, where it is and its `text`. Or else an `error`."""
        for result in self.results(jobs_of([source])):
            record = record_of(result)
            heading = {"source": record.source, **({"attachment": record.attachment} if record.attachment else {})}
            if isinstance(result, Record):
                yield {**heading, "error": result.error}
                continue
            for each in result.parts or [result.document]:
                part = {"part_of_page": each.region.name} if each.region else {}
                yield {**heading, "page": record.page, **part, "text": each.fields[CATEGORY].text}
