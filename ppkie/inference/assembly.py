"""From the results of a run's pages to its documents."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.joining import PageGroup
from ppkie.inference.pairs import PairFinder
from ppkie.inference.results import PageResult, document_of
from ppkie.structures import Document, Notice, Record


def page_groups(
    builder: DocumentBuilder, results: Iterable[PageResult | Record], join_all: bool = False
) -> Iterator[PageGroup]:
    """In order. A `Record` is that of a page that failed, and goes with the group that it interrupts."""
    group, file = PageGroup(builder.select), None
    for result in results:
        page = result if isinstance(result, Record) else result.page
        goes_on = file == (page.source, page.attachment)
        if goes_on and not join_all and isinstance(result, PageResult):
            goes_on = result.page.number > max(group.numbers, default=0) and group.takes(result.selection)
        if file and not (goes_on or join_all):
            yield group
            group = PageGroup(builder.select)
        file = page.source, page.attachment
        group.failed.append(result) if isinstance(result, Record) else group.add(result.selection)
    yield group


def documents_of(
    builder: DocumentBuilder,
    groups: Iterable[PageGroup],
    locale: str | None = None,
    add_pairs: PairFinder | None = None,
) -> Iterator[Document]:
    """A page that failed comes after the document that it interrupts, which is warned of it."""
    for group in groups:
        if group.numbers:
            read = document_of(group.selection(locale), builder, add_pairs)
            failed = [Notice("page_failed", f"a page may be missing: {each.error}") for each in group.failed[:1]]
            document = replace(read, pages=group.numbers, warnings=[*read.warnings, *failed, *group.missing_pages()])
            builder.set_status(document)
            yield document
        yield from (Document(each.source, attachment=each.attachment, error=each.error) for each in group.failed)
