"""What `ppkie extract` does with all of a run's documents: their history, their payments, the period and the copies."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ppkie.cli.collection_options import check_schema
from ppkie.collection.periods import Period, date_field
from ppkie.collection.repeats import name_in_a_message
from ppkie.inference.jobs.contents import file_of
from ppkie.inference.jobs.plan import Job
from ppkie.structures import Document, Field, Payment, Schema
from ppkie.utils.files import scratch_file
from ppkie.utils.log import logger

_MOST_NAMED = 20


class Closing:
    """Reads the history and the statement at once, so that a fault in either shows before any page is read."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args, self._period, self._date = args, Period(args.start, args.end), "date"
        self._counts: Counter[str] = Counter()
        self._late: list[str] = []
        self.history, self._statement = None, None
        self.inputs: list[Path] = []
        self.unmatched: list[Payment] = []  # of the period, once `documents` has ended
        if args.statement:
            from ppkie.collection.statements import read_statement

            self._statement = read_statement(args.statement, args.locale)
            self.inputs.append(args.statement)
        if args.history:
            from ppkie.review.earlier import read_history, store_of

            self.history = read_history(*args.history, locale=args.locale)
            self.inputs += map(store_of, args.history)

    def check(self, schema: Schema) -> None:
        """Refuse what this model cannot give."""
        check_schema(self._args, schema, self._args.paths)
        if self._period:
            self._date = date_field(schema)

    def documents(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Those of the period, with their payments. Without a statement, each comes as soon as it is read."""
        for document in self._with_payments(documents):
            if not self._period.keeps(document, self._date):
                self._counts["outside"] += 1
                self._late += [name_in_a_message(document)] if self._is_late(document) else []
                continue
            codes, day = {warning.code for warning in document.warnings}, document.value(self._date)
            self._counts.update(
                codes & {"new_iban", "doubtful_payment"},
                kept=int(document.error is None),
                unsure=int(document.error is None and (day is None or not self._period.holds(day))),
                known=int(any(each.origin == "history" for each in document.fields.values())),
                repeated=int(any(each.message.endswith(" of the history") for each in document.warnings)),
                paid=int(document.payment is not None),
            )
            yield document

    def _is_late(self, document: Document) -> bool:
        """Whether one from before the period may be in no period's books."""
        day, start = document.value(self._date), self._period.start
        if not (document.counts and day and start and day < start):
            return False
        if self.history is not None:
            return not self.history.has(document)
        return document.payment is not None and self._period.holds(document.payment.date)

    def _with_payments(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Matching takes all documents at once, so only their values stay in memory meanwhile."""
        if self._statement is None:
            yield from documents
            return
        from ppkie.collection.statements import with_payments

        with scratch_file() as spool:
            outlines = []
            for document in documents:
                spool.write(json.dumps(document.to_dict()).encode() + b"\n")
                fields = {name: Field("", each.value, 1.0, [], each.type) for name, each in document.fields.items()}
                outlines.append(replace(document, fields=fields, items=[], taxes=[], pairs=[]))
            outlines, unmatched = with_payments(outlines, self._statement, self.history)
            self.unmatched = [each for each in unmatched if self._period.holds(each.date)]
            spool.seek(0)
            for line, paid in zip(spool, outlines, strict=True):
                whole = Document.from_dict(json.loads(line))
                yield replace(whole, payment=paid.payment, warnings=paid.warnings, status=paid.status)

    def lines(self) -> Iterator[str]:
        """What the history, the statement and the period did."""
        counts = self._counts
        if self.history is not None:
            yield (
                f"history: {len(self.history.earlier):,} earlier; {counts['known']:,} from a known seller, "
                f"{counts['repeated']:,} repeated, {counts['new_iban']:,} with a new IBAN"
            )
        if self._statement is not None:
            yield (
                f"statement: {counts['paid']:,} paid, {counts['doubtful_payment']:,} in doubt; "
                f"payments with no document: {len(self.unmatched):,}"
            )
        if self._period:
            unsure = f", {counts['unsure']:,} of them with no sure date" * bool(counts["unsure"])
            yield f"period {self._period}: {counts['kept']:,} kept{unsure}; {counts['outside']:,} left out"
        if self._late:
            why = "paid in it" if self.history is None else "not in the history"
            more = f" and {len(self._late) - _MOST_NAMED:,} more" * (len(self._late) > _MOST_NAMED)
            yield f"left out as from before the period, though {why}: {'; '.join(self._late[:_MOST_NAMED])}{more}"

    def file(self, documents: Iterable[Document], schema: Schema, jobs: Sequence[Job]) -> None:
        from ppkie.outputs.filed_copies import file_into

        # A label file names its images from its own folder.
        args, files = self._args, {job.source: str(file_of(job) or job.source) for job in jobs}
        located = (replace(each, source=files[each.source]) for each in documents)
        paths = file_into(located, args.file_into, args.file_name, schema=schema, read=args.paths)
        logger.info(f"documents filed in {args.file_into}: {len(paths):,}")
