"""What a history saves: documents are confirmed with their right values, and later ones are read with that."""

from __future__ import annotations

import datetime
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ppkie.collection.earlier import earlier_documents
from ppkie.collection.history import History, with_known_seller
from ppkie.data.datasets.purchases import known_purchases
from ppkie.data.readers.values_file import KnownDocument, read_values
from ppkie.extraction.keyed import key_of
from ppkie.inference.extractor import Extractor
from ppkie.inference.results import PageResult
from ppkie.metrics.agreement import letters, same_name
from ppkie.metrics.document_metric import PURCHASE_FIELDS, DocumentMetric
from ppkie.structures import Document, Field
from ppkie.utils.log import progress


class Case(NamedTuple):
    """One purchase. Its `seller` is the same for all whose right names have a spelling in common."""

    known: KnownDocument
    extractor: Extractor
    pages: list[PageResult]
    seller: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        return self.known.fields["merchant_name"].texts

    @property
    def date(self) -> datetime.date:
        dates = self.known.fields["date"].values if "date" in self.known.fields else ()
        return next((each for each in dates if isinstance(each, datetime.date)), datetime.date.max)

    def read(self, history: History | None = None) -> Document:
        self.extractor.history = history
        return next(self.extractor.documents_of(self.pages))


def cases_in(folder: Path, values: Path, extractor: Extractor) -> list[Case]:
    return [
        Case(known, extractor, [*map(extractor.result_of, extractor.reader.pages(path))])
        for path, known in progress(known_purchases(folder, values, extractor.schema), "documents")
    ]


def in_date_order(cases: Sequence[Case]) -> list[Case]:
    """Those that have a seller, which is then known by its first document's first name."""
    sellers: dict[str, str] = {}
    ordered = []
    for case in sorted(cases, key=lambda each: (each.date, each.known.file)):
        if "merchant_name" in case.known.fields and case.names:
            seller = next((sellers[each] for each in map(letters, case.names) if each in sellers), case.names[0])
            sellers = dict.fromkeys(map(letters, case.names), seller) | sellers
            ordered.append(case._replace(seller=seller))
    return ordered


def confirmed(case: Case, metric: DocumentMetric) -> Document:
    """As a person leaves it who corrects the required fields, and always spells a seller the same."""
    document = case.read()
    fields = dict(document.fields)
    for name, right in ((name, case.known.fields[name]) for name in PURCHASE_FIELDS if name in case.known.fields):
        is_name, read = name == "merchant_name", document.fields.get(name)
        value = case.seller if is_name else next(iter(right.values), None)
        if not (document.value(name) == value if is_name else metric.is_right(name, document.value(name), right)):
            kind = case.extractor.schema.fields[name].value_type
            fields[name] = Field(str(value), value, 1.0, [], kind, "corrected", alternatives=[read] if read else [])
            fields[name].key = next(filter(None, (key_of(page.record, fields[name]) for page in case.pages)), None)
    return replace(document, fields=fields, status="confirmed")


def with_one_confirmed(cases: Sequence[Case], metric: DocumentMetric) -> Iterator[tuple[Case, History, bool]]:
    """Twice, half of the sellers have their first document confirmed. Each other case, and whether it is of those."""
    firsts = list({each.seller: each for each in reversed(cases)}.values())
    for half in (firsts[::2], firsts[1::2]):
        history, known = (
            History(earlier_documents(confirmed(each, metric) for each in half)),
            {each.seller: each for each in half},
        )
        yield from ((each, history, each.seller in known) for each in cases if known.get(each.seller) is not each)


def month_by_month(cases: Sequence[Case], metric: DocumentMetric) -> Iterator[tuple[Case, History, bool]]:
    """Each case with the history of all earlier months, and whether its seller is in that."""
    earlier: list[Document] = []
    sellers: set[str] = set()
    for _, of_a_month in groupby(cases, lambda each: each.date.replace(day=1)):
        month, history = list(of_a_month), History(earlier_documents(earlier))
        yield from ((each, history, each.seller in sellers) for each in month)
        earlier += [confirmed(each, metric) for each in month]
        sellers |= {each.seller for each in month}


def is_misnamed(case: Case, document: Document) -> bool:
    name = document.fields.get("merchant_name")
    is_other = name and name.origin == "history" and name.value != case.seller
    return bool(name and is_other and not any(same_name(str(name.value), each) for each in case.names))


def history_figures(scored: Sequence[Case], earlier: Sequence[Case], values: Path) -> dict[str, float]:
    """The `earlier` cases are confirmed in their turn too, and not scored, since the model may have trained on them."""
    schema = scored[0].extractor.schema
    metric, is_scored = DocumentMetric(schema, read_values(values, schema=schema)), {id(each.known) for each in scored}
    cases, counts = in_date_order([*scored, *earlier]), Counter[str]()
    for case, history, is_known in with_one_confirmed(cases, metric):
        if id(case.known) in is_scored:
            document = case.read(history)
            counts.update({"one.documents": 1, "one.misnamed": is_misnamed(case, document), "one.later": is_known})
            counts["one.later_named"] += is_known and document.value("merchant_name") == case.seller
            counts["one.later_named_without"] += is_known and case.read().value("merchant_name") == case.seller
    for case, history, is_known in month_by_month(cases, metric):
        if id(case.known) in is_scored:
            counts.update({"months.documents": 1, "months.known": is_known})
            counts["months.misnamed"] += is_misnamed(case, document := case.read(history))
            for suffix, each in (("", document), ("_without", case.read())) if is_known else ():
                is_right = is_whole(case, each, metric)
                counts[f"months.known_to_look_at{suffix}"] += each.status != "accepted"
                counts[f"months.known_right{suffix}"] += is_right
                counts[f"months.known_wrongly_accepted{suffix}"] += each.status == "accepted" and not is_right
    return dict(sorted(counts.items()))


def is_whole(case: Case, document: Document, metric: DocumentMetric) -> bool:
    """The person's spelling is right too."""
    names = case.known.fields["merchant_name"]
    fields = case.known.fields | {"merchant_name": replace(names, values=(*names.values, case.seller))}
    return metric.judge(replace(case.known, fields=fields), [document]).is_whole


def history_speed(most: int) -> dict[str, float]:
    """Seconds to learn so many generated documents, each of its own seller, and to look up as many more."""
    figures, schema = {}, Extractor().schema
    for size in (most // 4, most // 2, most):
        chance = random.Random(size)
        earlier = [_generated(chance, number) for number in range(size)]
        later = [*(_generated(chance, size + number) for number in range(size // 2)), *earlier[size // 2 :]]
        start, history = time.process_time(), History(earlier_documents(earlier))
        for document in later:
            history.repeated(with_known_seller(document, history.known_seller_of(document), schema), None)
        figures[f"seconds.{size}"] = time.process_time() - start
    return figures


def _generated(chance: random.Random, number: int) -> Document:
    word = "".join(chance.choices("aeioubdklmnrst", k=8)).title()
    texts = {
        "merchant_name": f"{chance.choice(['Hotel', 'Cafe', 'Taxi', 'Studio'])} {word}",
        "merchant_address": f"{chance.randrange(200)} Main Street",
        "merchant_phone": f"030 {chance.randrange(10**7, 10**8)}",
        "invoice_number": f"R-{number}",
    }
    fields = {name: Field(text, text, 0.9, []) for name, text in texts.items()}
    fields["date"] = Field("", datetime.date(2024, 1, 1) + datetime.timedelta(number % 365), 0.9, [], "date")
    fields["total"] = Field("", Decimal(chance.randrange(100, 5000)) / 100, 0.9, [], "amount")
    return Document(f"{number}.pdf", [1], "receipt", "accepted", 0.9, fields)
