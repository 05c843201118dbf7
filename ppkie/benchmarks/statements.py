"""Statements: how many lines of a generated one find their documents, and how the time grows."""

from __future__ import annotations

import itertools
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ppkie.collection.statements import Matching, match_payments, read_statement
from ppkie.data.generated.statements import Paid, generate_purchases, generate_statement
from ppkie.data.readers.values_file import KnownDocument
from ppkie.structures import Document, Field
from ppkie.utils.errors import InputError


def statement_matches(
    known: Sequence[tuple[Path, KnownDocument]], documents: Sequence[Document], seeds: range
) -> dict[str, float]:
    """Statements are generated from the right values, and matched against the `documents` that were read.

    In percent: of the lines that have a document, those matched rightly, and those for which it is asked about.
    """
    purchases = {str(path): paid for path, each in known if (paid := _paid(each))}
    if not purchases:
        raise InputError("no document has a date, a total and a currency among its values")
    counted = {at: each for at, each in enumerate(documents) if each.counts and each.source in purchases}
    truths = list({_what_was_bought(paid): paid for paid in purchases.values()}.values())
    figures: dict[str, float] = {}
    every = Counter[str]()
    for account, prints_foreign in itertools.product(("EUR", "USD"), (True, False)):
        counts = Counter[str]()
        for seed in seeds:
            text, owners = generate_statement(truths, seed, account, prints_foreign)
            rights = {line: _what_was_bought(truths[owner]) for line, owner in owners.items()}
            bought = {at: _what_was_bought(purchases[each.source]) for at, each in counted.items()}
            matching, _ = _matched(text, counted)
            counts["lines"] += len(owners)
            counts["matches"] += len(matching.paid)
            counts["right"] += sum(rights.get(each.line) == bought[at] for at, each in matching.paid.items())
            counts["open"] += len(matching.open)
            counts["offered"] += sum(
                any(rights.get(each.line) == bought[at] for each in lines) for at, lines in matching.open.items()
            )
        figures |= _shares(f"{account}.{'printed' if prints_foreign else 'converted'}.", counts)
        every += counts
    return (
        figures
        | _shares("", every)
        | {
            "lines_offered_as_open": 100 * every["offered"] / max(every["lines"], 1),
            "documents_left_open": 100 * every["open"] / max(len(counted) * 4 * len(seeds), 1),
            "documents": len(purchases),
        }
    )


def _shares(prefix: str, counts: Counter[str]) -> dict[str, float]:
    wholes = {"lines_matched": counts["lines"], "right_among_matches": counts["matches"]}
    return {prefix + name: 100 * counts["right"] / max(whole, 1) for name, whole in wholes.items()}


def _what_was_bought(paid: Paid) -> object:
    """A bill and its card slip have one line, which is right for either."""
    return paid.date, paid.total, paid.currency


def _paid(known: KnownDocument) -> Paid | None:
    def values(name: str) -> tuple[Any, ...]:
        return known.fields[name].values if name in known.fields else ()

    def first(name: str) -> Any:
        return next(iter(values(name)), None)

    if not (first("date") and first("total") and first("currency")):
        return None
    # Of two totals, the one with the tip was paid.
    total, kind = max(values("total")) if values("tip") else first("total"), known.extra.get("kind", "receipt")
    category = None if values("tip") else first("category") or known.extra.get("category")
    others = first("payment_method"), first("invoice_number"), first("due_date")
    return Paid(first("merchant_name") or "", first("date"), total, first("currency"), kind, category, *others)


def _matched(text: str, documents: dict[int, Document]) -> tuple[Matching[int], float]:
    """With the seconds of CPU that reading and matching took."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "statement.csv")).write_text(text, "utf-8")
        start = time.process_time()
        return match_payments(documents, read_statement(path)), time.process_time() - start


def statement_speed(count: int) -> dict[str, float]:
    """Seconds of CPU for a quarter, a half and all of `count` generated documents, against about as many lines."""
    figures = {}
    for seed, size in enumerate((20, max(count // 4, 1), max(count // 2, 1), count)):
        for name, purchases in _crowds(generate_purchases(size, seed)):
            text, _ = generate_statement(purchases[: size * 10 // 19 + 1], seed)
            _, seconds = _matched(text, dict(enumerate(map(_document, purchases))))
            if seed:  # the first run loads the tables
                figures[f"{name}.{size}.seconds"] = seconds
    return dict(sorted(figures.items(), key=lambda each: each[0].partition(".")[0]))


def _crowds(purchases: list[Paid]) -> Iterator[tuple[str, list[Paid]]]:
    first = purchases[0]
    yield "mixed", purchases
    yield "one_amount", [replace(each, total=first.total, currency="EUR") for each in purchases]
    yield "one_day", [replace(each, date=first.date) for each in purchases]
    yield "foreign", [replace(each, currency="USD") for each in purchases]
    yield "all_alike", [replace(first, currency="USD")] * len(purchases)


def _document(paid: Paid) -> Document:
    values: dict[str, Any] = {
        "merchant_name": paid.name,
        "date": paid.date,
        "total": paid.total,
        "currency": paid.currency,
    }
    fields = {name: Field("", value, 1, []) for name, value in (values | {"category": paid.category}).items()}
    return Document("generated", kind=paid.kind, fields=fields)
