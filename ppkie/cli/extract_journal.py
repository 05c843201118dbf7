"""Where `ppkie extract` keeps its records: beside the output while it runs, and in the cache once it has finished."""

from __future__ import annotations

import argparse
import gzip
import hashlib
import json
import zlib
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ppkie import __version__
from ppkie.cli.extract_outputs import named_files
from ppkie.inference.jobs.contents import Contents
from ppkie.inference.jobs.journal import NO_RECORD, Entry, Journal, lines_of
from ppkie.inference.jobs.plan import Job
from ppkie.inference.model_folder import STEM
from ppkie.outputs.guard import has_content, keep_beside, only_writer
from ppkie.outputs.ledger import path_key
from ppkie.structures import Record
from ppkie.utils.errors import UsageError
from ppkie.utils.files import is_stream, replacing, scratch_file, writing_to
from ppkie.utils.log import logger
from ppkie.utils.private import create_private, private_cache, prune
from ppkie.utils.shipped import SHIPPED_MODEL

_JOURNAL_START = b'{"model or backend"'


@contextmanager
def open_journal(args: argparse.Namespace, jobs: Sequence[Job]) -> Iterator[Journal]:
    """The run's journal, which stays on disk if the block is interrupted.

    A run that cannot read anything, as after a mistyped path, leaves the journal of an earlier one alone.
    """
    outputs = [path for path in named_files(args).values() if not is_stream(path)]
    if args.resume and not outputs:
        raise UsageError("--resume continues a run that wrote to a file: give the same --output FILE")
    if not outputs or all(isinstance(job, Record) for job in jobs):
        with scratch_file() as file:
            yield Journal(file, jobs)
        return
    settings = _settings(args)
    # A resumed run may ask for more outputs than the earlier one did.
    partials = [Path(f"{output.resolve()}.partial") for output in outputs]
    path = next((path for path in partials if args.resume and path.exists()), partials[0])
    finished = next((output for output in outputs if args.resume and output.is_file()), None)
    with only_writer(path):
        if not _goes_on(path, args.resume, settings):
            with replacing(path) as temporary:
                _write(temporary, lines_of(settings, _finished_run(finished, settings) if finished else ()))
        with writing_to(path), path.open("a+b") as file:
            journal = Journal(file, jobs, Contents(jobs))
            yield journal
            if journal.has_read_any():
                # JSON Lines of pages are the records themselves, with whatever the user corrects in them.
                has_records = outputs[0] == args.output and args.by != "document"
                # With --no-cache, no document's text stays in the cache.
                entries = journal.entries() if args.cache or has_records else ()
                _keep_finished_run(outputs[0], settings, entries, has_records)
        path.unlink()


def _settings(args: argparse.Namespace) -> dict[str, Any]:
    """All that changes a record. Documents and files are made afresh from the records, so their options are free."""
    graph = "pdiparams" if args.backend == "paddle" else "onnx"
    files = [(args.model or SHIPPED_MODEL) / f"{STEM}.{suffix}" for suffix in ("yml", graph) if not args.config]
    model = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    return {
        "model or backend": [args.config, *args.opt] if args.config else model,
        "version": __version__,
        "--data-dir": args.data_dir and str(args.data_dir),
        "--locale": args.locale,
        "--ocr-model-dir": args.ocr_model_dir,
        "--pdf-text": args.pdf_text,
        "--assume-purchase": args.assume_purchase or None,
        "--keep-labels": args.keep_labels or None,
        "--find": args.find or None,
    }


def _write(path: Path, lines: Iterable[bytes], packed: bool = False) -> None:
    create_private(path)  # a journal holds every word of the documents
    with gzip.open(path, "wb", 1) if packed else path.open("wb") as file:
        file.writelines(lines)


def _goes_on(path: Path, resumes: bool, settings: dict[str, Any]) -> bool:
    """Whether `path` is a journal to continue. Anything else is cleared out of the way."""
    if has_content(path):
        with path.open("rb") as file:
            header = file.readline(2**20)
        if not _JOURNAL_START.startswith(header[: len(_JOURNAL_START)]):
            keep_beside(path)
        elif not resumes:
            logger.warning(f"starting again: --resume would have continued from {path}")
        elif _is_reusable(header, settings, path):
            return True
    path.unlink(missing_ok=True)
    return False


def _is_reusable(header: bytes, settings: dict[str, Any], path: Path) -> bool:
    """Another version has other rules, so its records are dropped. Other settings may be a slip, and are refused."""
    try:
        stored = json.loads(header)
    except ValueError:
        stored = {}
    if stored.get("version") != settings["version"]:
        logger.warning(f"{path} is not from this version of ppkie, so its pages are read again")
        return False
    for name, value in settings.items():
        if stored.get(name) != value:
            named = name.replace("--ocr-model-dir", "--ocr-lang or --ocr-model-dir")
            raise UsageError(f"--resume: the earlier run had another {named}: give the same, or drop --resume")
    return True


def _kept_run(output: Path) -> Path:
    return private_cache("runs") / f"{path_key(output)}.jsonl.gz"


def _keep_finished_run(output: Path, settings: dict[str, Any], entries: Iterable[Entry], has_records: bool) -> None:
    """Of records that the output has, only the source and the page are kept."""
    entries = (entry for entry in entries if "error" not in entry[1])
    if has_records:
        entries = ((key, {"source": record["source"], "page": record["page"]}) for key, record in entries)
    try:
        kept = _kept_run(output)
        kept.unlink(missing_ok=True)  # its keys must not outlive the output that they were for
        with replacing(kept) as temporary:
            _write(temporary, lines_of(settings, entries), packed=True)
        prune(kept.parent)
    except (OSError, RuntimeError) as error:  # RuntimeError: there is no home folder
        logger.warning(f"{error}; a later --resume may have to read every page again")


def _finished_run(output: Path, settings: dict[str, Any]) -> Iterator[Entry]:
    in_output: dict[object, deque[str]] = defaultdict(deque)  # the keys of its records, by source and page
    try:
        with gzip.open(_kept_run(output)) as kept:
            if not _is_reusable(kept.readline(), settings, output):
                return
            for key, record in map(json.loads, kept):
                if "boxes" in record:
                    yield key, record
                else:
                    in_output[record["source"], record["page"]].append(key)
    except (OSError, RuntimeError, EOFError, zlib.error, *NO_RECORD):
        logger.warning(f"the cache no longer knows which files made {output}, so they are read again")
        return
    for record in _records_in(output) if in_output else ():
        if keys := in_output[record["source"], record.get("page")]:
            yield keys.popleft(), record


def _records_in(output: Path) -> Iterator[dict[str, Any]]:
    with output.open(encoding="utf-8-sig", errors="surrogateescape") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                yield Record.from_dict(json.loads(line)).to_dict()
            except NO_RECORD as error:
                if line.strip() and line.endswith("\n"):
                    raise UsageError(f"--resume: {output}:{number}: not a record") from error
