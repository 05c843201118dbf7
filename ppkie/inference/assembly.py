"""From the results of a run's pages to its documents."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from ppkie.collection.history import History, with_known_seller
from ppkie.extraction.confidence import with_join_doubt
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.joining import PageGroup
from ppkie.extraction.selector import Selection
from ppkie.extraction.slips import with_slip
from ppkie.inference.results import Finisher, document_of
from ppkie.structures import Document, Habits, Notice, Record

Reading = Callable[[Habits], Document]  # of one document's pages


def page_groups(
    builder: DocumentBuilder, pages: Iterable[Selection | Record], join_all: bool = False
) -> Iterator[PageGroup]:
    """In order. A `Record` is that of a page that failed, and goes with the group that it interrupts."""
    group, file = PageGroup(builder.select), None
    for each in pages:
        page = each if isinstance(each, Record) else each.text.predictions[0].page
        goes_on = is_of_the_file = file == (page.source, page.attachment)
        if goes_on and not join_all and isinstance(each, Selection):
            goes_on = each.text.predictions[0].page.number > max(group.numbers, default=0) and group.takes(each)
        if file and not (goes_on or join_all):
            yield group
            group = PageGroup(builder.select, join_doubt=group.last_doubt if is_of_the_file else 0.0)
        file = page.source, page.attachment
        group.failed.append(each) if isinstance(each, Record) else group.add(each)
    yield group


def documents_of(
    builder: DocumentBuilder, groups: Iterable[PageGroup], locale: str | None = None, finish: Finisher | None = None
) -> Iterator[Document]:
    return (read(Habits()) for read in readings_of(builder, groups, locale, finish))


def readings_of(
    builder: DocumentBuilder, groups: Iterable[PageGroup], locale: str | None, finish: Finisher | None
) -> Iterator[Reading]:
    """A page that failed comes after the document that it interrupts, which is warned of it."""

    def read(group: PageGroup, habits: Habits) -> Document:
        found = document_of(group.selection(locale, habits), builder, finish)
        if slip := group.slip:
            found = with_slip(found, document_of(slip, builder, finish), builder.schema)
        failed = [Notice("page_failed", f"a page may be missing: {each.error}") for each in group.failed[:1]]
        document = replace(found, pages=group.numbers, warnings=[*found.warnings, *failed, *group.missing_pages()])
        if group.join_doubt and not group.counted[0].text.predictions[0].page.e_invoice:
            document.confidence = with_join_doubt(document.confidence, group.join_doubt, builder.calibration)
        builder.set_status(document)
        return document

    def fail(record: Record, _: Habits) -> Document:
        return Document(record.source, attachment=record.attachment, error=record.error)

    for group in groups:
        if group.numbers:
            yield partial(read, group)
        yield from (partial(fail, each) for each in group.failed)


def with_history(read: Reading, history: History, builder: DocumentBuilder) -> Document:
    """A first reading finds the seller, and a second, if need be, weighs that seller's habits."""
    document = read(Habits())
    if document.error is not None or (seller := history.known_seller_of(document)) is None:
        return document
    document = with_known_seller(read(seller.habits) if any(seller.habits) else document, seller, builder.schema)
    builder.set_status(document)
    return document
