"""One run of `ppkie extract`: pages go into the journal, and all that is shown or written comes out of it."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO

from ppkie.cli.extract_closing import Closing
from ppkie.cli.extract_drawings import Drawings
from ppkie.cli.extract_outputs import is_by_document, makes_documents, named_files, write_files, writes_pairs
from ppkie.cli.json_lines import json_line
from ppkie.inference.extractor import Extractor
from ppkie.inference.jobs.contents import file_of
from ppkie.inference.jobs.journal import Journal
from ppkie.inference.jobs.plan import Job
from ppkie.inference.results import PageResult, page_of, record_of
from ppkie.outputs.doubts import Result, reasons
from ppkie.outputs.summary import StatusCounts, format_line, format_summary
from ppkie.structures import Document, Record
from ppkie.utils.files import scratch_file
from ppkie.utils.log import logger, progress
from ppkie.utils.parallel import thread_count
from ppkie.utils.shipped import ZOO
from ppkie.utils.terminal import stdout_has_failed


class ExtractionRun:
    """Standard output gets the results as they come: the summary, or with `prints` their JSON Lines."""

    def __init__(
        self,
        args: argparse.Namespace,
        extractor: Extractor,
        jobs: Sequence[Job],
        journal: Journal,
        closing: Closing,
        prints: bool,
    ) -> None:
        self._args, self._extractor, self._jobs, self._journal = args, extractor, jobs, journal
        self._closing, self._shows = closing, prints or args.summary
        self._shows_documents = is_by_document(args, "--summary" if args.summary else "--output")
        # A run of many purchases is read best as a list.
        self._is_list = extractor.schema.is_purchase and len({job.source for job in jobs}) > 1
        self._drawings = Drawings(jobs, args.draw, journal.record, extractor.builder.classes) if args.draw else None
        shows_pairs = self._shows and not (args.summary and self._is_list and self._shows_documents)
        if not (shows_pairs or writes_pairs(args, extractor.schema)):
            extractor.pair_finder = None

    def run(self) -> bool:
        """Whether every input was read."""
        if not makes_documents(self._args):
            for _ in self._read():
                pass
            self._write(None)
        else:
            with scratch_file() as spool:
                tally = self._make_documents(spool)
                self._write(spool)
                self._close(tally)
                if self._args.file_into:
                    self._closing.file(_spooled(spool), self._extractor.schema, self._jobs)
        return not self._journal.failed and not self._is_pointless()

    def _close(self, tally: StatusCounts) -> None:
        if not self._args.summary:
            for line in (tally.count(), *self._closing.lines()):
                logger.info(line)
        else:
            counted = "\n" * self._is_list + tally.closing() if tally.total > 1 else tally.count()
            print(counted, *self._closing.lines(), sep="\n", flush=True)

    def _make_documents(self, spool: IO[bytes]) -> StatusCounts:
        schema, tally = self._extractor.schema, StatusCounts()
        drawings = self._drawings if is_by_document(self._args, "--draw") else None
        for document in self._closing.documents(self._extractor.documents_of(self._read(), self._jobs)):
            spool.write(json.dumps(document.to_dict()).encode() + b"\n")
            spool.flush()  # so that its error is not taken for an output's
            tally.add(document, reasons(document, schema))
            if self._shows and self._shows_documents:
                self._show(document)
            if drawings:
                drawings.draw_document(document, schema)
        if drawings and not (self._args.start or self._args.end):
            drawings.draw_pages_of_no_document()
        return tally

    def _read(self) -> Iterator[PageResult | Record]:
        """Each job's result, once its record is in the journal, and has been shown and drawn if that goes by page."""
        journal = self._journal
        left = [job for at, job in enumerate(self._jobs) if not journal.has_read(at)]
        if self._args.resume:
            logger.info(f"{len(self._jobs) - len(left):,} of {len(self._jobs):,} pages were read already")
        if journal.departed:
            logger.info(f"pages of the earlier run whose files are gone or replaced: {journal.departed:,}")
        results, pairs = _results(self._args, self._extractor, left), bool(self._extractor.pair_finder)
        is_watched = self._shows and sys.stdout.isatty() and not self._args.statement
        coming = iter(results if is_watched else progress(results, "pages", len(left)))
        for at in range(len(self._jobs)):
            if not journal.has_read(at):
                journal.add(at, record := record_of(result := next(coming)), pairs)
                if record.error is not None:
                    logger.error(record.error)
                if self._shows and not self._shows_documents:
                    self._show(record)
            elif pairs and not journal.has_pairs(at):
                journal.add(at, record_of(result := self._again(at)))
            else:
                result = self._again(at) if makes_documents(self._args) else journal.record(at)
            if self._drawings and not is_by_document(self._args, "--draw"):
                self._drawings.draw_page(at)
            yield result
            if self._is_pointless():
                return
        # Running the source to its end stops the workers and clears the progress bar.
        next(coming, None)

    def _again(self, at: int) -> PageResult | Record:
        """From the boxes that an earlier run read. A network that looks at pixels finds them by the job's file."""
        page = replace(page_of(self._journal.record(at)), image_path=file_of(self._jobs[at]))
        return next(self._extractor.results([page]))

    def _is_pointless(self) -> bool:
        return stdout_has_failed() and not (self._drawings or self._args.file_into or named_files(self._args))

    def _show(self, result: Result) -> None:
        if not self._args.summary:
            print(json_line(result.to_dict()), flush=True)
        elif self._is_list and isinstance(result, Document):
            print(format_line(result), flush=True)
        else:
            print(format_summary(result, reasons(result, self._extractor.schema)), end="\n\n", flush=True)

    def _write(self, spool: IO[bytes] | None) -> None:
        def records() -> Iterator[Record]:
            return map(self._journal.record, range(len(self._jobs)))

        documents, has_read = partial(_spooled, spool), self._journal.has_read_any()
        write_files(self._args, self._extractor, records, documents, self._closing.unmatched, has_read)


def _spooled(spool: IO[bytes] | None) -> Iterator[Document]:
    if spool:
        spool.seek(0)
        yield from (Document.from_dict(json.loads(line)) for line in iter(spool.readline, b""))


def _results(args: argparse.Namespace, extractor: Extractor, jobs: list[Job]) -> Iterator[PageResult | Record]:
    if not args.workers and not args.ray:
        return extractor.results(jobs)
    from ppkie.inference.jobs.ray_data import results_from_ray
    from ppkie.inference.jobs.workers import results_from_workers

    # Another node does not see this one's cache, so it fetches the recogniser into its own.
    ocr_lang = args.ocr_lang if args.ray else None
    open_extractor = partial(
        type(extractor),
        # A shipped model goes by its name, since another node may have ppkie in another place.
        args.model and (args.model.name if args.model.parent == ZOO else args.model.absolute()),
        backend=args.backend or "onnx",
        locale=args.locale,
        ocr_lang=ocr_lang,
        ocr_model_dir=Path(args.ocr_model_dir).absolute() if args.ocr_model_dir and not ocr_lang else None,
        pdf_text=args.pdf_text,
        assume_purchase=args.assume_purchase,
        pairs=bool(extractor.pair_finder),
        cache=args.cache,
        find=args.find,
        threads=1 if args.ray else max(thread_count() // args.workers, 1),
    )
    if args.ray:
        return results_from_ray(open_extractor, jobs, args.ray, args.workers)
    return results_from_workers(open_extractor, jobs, args.workers)
