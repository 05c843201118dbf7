"""Check and correct a folder's documents in the browser, or export them with their corrections."""

from __future__ import annotations

import argparse
import gc
import os
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ppkie.cli.collection_options import add_collection_arguments, check_collection_arguments, check_schema
from ppkie.cli.options import add_cache_argument, add_model_arguments, chance, resolve_ocr_lang
from ppkie.cli.serve import port_number
from ppkie.utils.errors import PpkieError, UsageError, require
from ppkie.utils.log import logger, progress
from ppkie.utils.shipped import ZOO, find_model

if TYPE_CHECKING:
    from ppkie.inference.extractor import Extractor
    from ppkie.review.added_fields import AddedFields
    from ppkie.review.folder_session import FolderSession
    from ppkie.review.folder_store import FolderStore
    from ppkie.review.session import Surroundings

_USUAL_PORT = 8010
_OCR_OPTIONS = {"ocr_model_dir", "ocr_lang"}  # either takes the other's place
_KEPT_OPTIONS = ("model", "backend", "locale", "pdf_text", "accept_above", *sorted(_OCR_OPTIONS), "statement")
_MOST_NAMED = 20
_BETWEEN_REPORTS = 5  # seconds
_EXPORTS = {
    "--xlsx": ("xlsx", "a workbook with sheets for documents, items and taxes"),
    "--csv": ("csv", "a table with a row for each document"),
    "--items-csv": ("items_csv", "a table with a row for each item"),
    "--pairs-csv": ("pairs_csv", "a table with a row for each key and its value"),
    "--output": ("jsonl", "the documents as JSON Lines"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="images, PDFs, mails, ZIPs and e-invoices")
    add_model_arguments(parser)
    parser.add_argument("--pdf-text", choices=("auto", "never"), help="as for `ppkie extract`")
    add_cache_argument(parser)
    parser.add_argument("--accept-above", type=chance, metavar="P", help="the confidence that needs no look")
    parser.add_argument("--reset-options", action="store_true", help="drop the options that the review has kept")
    forget = "drop a kept history or statement by its path, or an added field by its name; repeatable"
    parser.add_argument("--forget", action="append", default=[], metavar="WHAT", help=forget)
    parser.add_argument("--store", type=Path, metavar="FILE", help="where the review is kept (default: in FOLDER)")
    parser.add_argument("--port", type=port_number, help=f"(default: {_USUAL_PORT}, or any free one if that is in use)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    add_collection_arguments(parser)
    ends = "With any of these, --unmatched or --file-into, it reads what is new, writes and ends."
    exports = parser.add_argument_group("exports", ends)
    for flag, (form, meaning) in _EXPORTS.items():
        exports.add_argument(flag, dest=form, type=Path, metavar="FILE", help=meaning)
    exports.add_argument("--confirmed", action="store_true", help="only the documents that a person has confirmed")


def run(args: argparse.Namespace) -> int:
    from ppkie.outputs.guard import check_outputs
    from ppkie.review.earlier import store_of
    from ppkie.review.folder import ReviewFolder
    from ppkie.review.folder_session import FolderSession
    from ppkie.review.folder_store import STORE_NAME, FolderStore

    if not args.folder.is_dir():
        raise UsageError(f"{args.folder} is not a folder: give the folder that holds the documents")
    if args.jsonl and (form := args.jsonl.suffix.lower()[1:]) in ("csv", "xlsx") and not getattr(args, form):
        vars(args).update({form: args.jsonl, "jsonl": None})
    exports = {flag: path for flag, (form, _) in _EXPORTS.items() if (path := getattr(args, form))}
    exports |= {"--unmatched": args.unmatched} if args.unmatched else {}
    only_writes = bool(exports or args.file_into)
    if args.confirmed and not only_writes:
        raise UsageError("--confirmed chooses what is exported: give a file too, as in --output confirmed.jsonl")
    path = args.store or args.folder / STORE_NAME
    if not path.exists() and not os.access(path.parent, os.W_OK):
        raise UsageError(f"the review cannot be kept in {path.parent}: name a file elsewhere with --store")
    check_outputs(exports, inputs=[path])
    for module in () if only_writes else ("fastapi", "uvicorn", "python_multipart"):
        require(module, "serve")
    with closing(FolderStore(path)) as store:
        if store.is_read_only and not only_writes:
            advice = "export it, as with --xlsx FILE, or allow writing to it and its folder, or give a copy as --store"
            raise UsageError(f"the review's store {path} is read-only, so no change could be saved: {advice}")
        with _kept_options(args, store) as forgotten:
            check_collection_arguments(args)
            check_outputs(exports, inputs=[*map(store_of, args.history), *filter(None, [args.statement])])
            (extractor, read_by), around = _extractor(args), _surroundings(args, path)
            added = _added_fields(args, store, extractor, forgotten)
            check_schema(args, added.schema, [args.folder])
        session = FolderSession(ReviewFolder(args.folder), store, extractor, read_by, around, added)
        return _export(session, exports, args) if only_writes else _serve(session, args)


@contextmanager
def _kept_options(args: argparse.Namespace, store: FolderStore) -> Iterator[list[str]]:
    """An option that is not given is the one that the store has. One that is given is kept, if the block takes it.

    It gives what `--forget` names that is no kept path.
    """
    given = {name: _as_kept(name, value) for name in _KEPT_OPTIONS if (value := getattr(args, name)) is not None}
    (stored,) = store.get("options", ["flags"], dict)
    replaced = {*given, *(_OCR_OPTIONS if given.keys() & _OCR_OPTIONS else ())}
    forgotten = {_as_kept("history", each): each for each in args.forget}
    paths = [(stored or {}).get("statement"), *(stored or {}).get("history", ())]
    replaced |= {"statement"} if paths[0] in forgotten else set()
    kept = {} if args.reset_options else {name: each for name, each in (stored or {}).items() if name not in replaced}
    vars(args).update({name: value for name, value in kept.items() if name in _KEPT_OPTIONS})
    args.statement = args.statement and Path(args.statement)
    # Histories add up, since to forget one would let its repeats through.
    named = [_as_kept("history", each) for each in args.history]
    earlier = [each for each in kept.pop("history", ()) if each not in (*named, *forgotten)]
    args.history = [*map(Path, earlier), *args.history]
    given |= {"history": list(dict.fromkeys([*earlier, *named]))} if args.history else {}
    used = [*kept.items(), *(("history", each) for each in earlier)]
    flags = " ".join(f"--{name.replace('_', '-')} {value}" for name, value in used)
    try:
        yield [each for path, each in forgotten.items() if path not in paths]
    except PpkieError as error:
        drops = "--forget PATH drops a history or the statement, and --reset-options all options and added fields"
        error.advice = [*error.advice, *[f"This review keeps {flags}. {drops}."] * bool(used)]
        raise
    if used:
        logger.info(f"using this review's {flags}")
    if kept | given != (stored or {}):
        store.put("options", "flags", kept | given)


def _added_fields(
    args: argparse.Namespace, store: FolderStore, extractor: Extractor, forgotten: list[str]
) -> AddedFields:
    from ppkie.review.added_fields import AddedFields

    kept = AddedFields.kept_in(store, extractor)
    for name in (name for name in forgotten if not kept.has(name)):
        raise UsageError(f"--forget {name}: this review keeps no such history, statement or field")
    kept = kept.without(kept.options if args.reset_options else forgotten)
    if kept.finds:
        logger.info(f"using this review's {' '.join(f'--find {each!r}' for each in kept.finds)}")
    return kept.with_finds(args.find)


def _extractor(args: argparse.Namespace) -> tuple[Extractor, str]:
    """With its hash."""
    from ppkie.inference.extractor import Extractor
    from ppkie.reading.page_reader import PageReader
    from ppkie.review.file_result import extractor_hash

    resolve_ocr_lang(args)
    reader = PageReader(args.ocr_model_dir, pdf_text=args.pdf_text or "auto", cached=args.cache)
    if args.ocr_model_dir:
        _ = reader.ocr  # a wrong folder shows now, and not at the first scan
    model, settings = args.model and find_model(args.model), {"accept_above": args.accept_above, "reader": reader}
    extractor = Extractor(model, backend=args.backend or "onnx", locale=args.locale, **settings)
    return extractor, extractor_hash(extractor, args.ocr_model_dir)


def _surroundings(args: argparse.Namespace, own_store: Path) -> Surroundings:
    from ppkie.collection.periods import Period
    from ppkie.collection.statements import read_statement
    from ppkie.review.earlier import read_history
    from ppkie.review.session import Surroundings

    # Its own confirmed documents teach as they are now, and not as they were at the start.
    history = read_history(*args.history, locale=args.locale, of_store=own_store)
    statement = read_statement(args.statement, args.locale) if args.statement else None
    return Surroundings(history, statement, Period(args.start, args.end))


def _as_kept(name: str, value: Any) -> Any:
    """A path must lead to the same place from any folder, and a shipped model's name in any release."""
    if name == "model" and value.parent == ZOO:
        return value.name
    return str(Path(value).absolute()) if name in ("model", "ocr_model_dir", "history", "statement") else value


def _export(session: FolderSession, exports: dict[str, Path], args: argparse.Namespace) -> int:
    from ppkie.outputs.filed_copies import file_into
    from ppkie.outputs.guard import writing
    from ppkie.outputs.unmatched import write_unmatched
    from ppkie.review.exports import export_bytes

    # What was confirmed needs no reading, whichever model is given now. A statement's lines may be any document's.
    only_confirmed, reads = args.confirmed, not args.confirmed or bool(session.payments)
    session.scan()
    if session.store.is_read_only and session.waiting and reads:
        logger.info(f"{session.store.path} is read-only, so what is read now is exported and not kept")
    for _ in progress(range(len(session.waiting)), "files") if reads else ():
        session.read_next()
    while behind := session.catch_up(_BETWEEN_REPORTS):
        logger.info(f"documents that the history or the added fields may still change: {behind:,}")
    documents = [each for each in session.documents() if each.status == "confirmed" or not only_confirmed]
    errors = [each.error for each in documents if each.error is not None]
    # A copy is exported, as a repeat.
    lacking = [each for each in session.listing().unlisted() if not (each[0].is_present and each[0].content)]
    lines = [f"not exported: {file.name}: {reason}" for file, reason in lacking if not file.is_cleared]
    for line in lines[:_MOST_NAMED] + [f"not exported: {len(lines) - _MOST_NAMED:,} more"] * bool(lines[_MOST_NAMED:]):
        logger.warning(line)
    for line in errors:
        logger.error(line)
    if unmatched_file := exports.pop("--unmatched", None):
        write_unmatched(session.unmatched(), unmatched_file)
    if len(errors) == len(documents) and (exports or args.file_into):
        which = f"{'confirmed ' * only_confirmed}documents{f' {session.period}' * bool(session.period)}"
        logger.error(f"{'no table' if unmatched_file else 'nothing'} was written: {session.folder.path} has no {which}")
        return 1
    for flag, path in exports.items():
        with writing(path) as temporary:
            temporary.write_bytes(export_bytes(_EXPORTS[flag][0], documents, session.schema, bool(session.payments)))
    if args.file_into:
        filed = file_into(documents, args.file_into, args.file_name, schema=session.schema, read=[args.folder])
        logger.info(f"copies in {args.file_into}: {len(filed):,}")
    waiting = sum(each.status == "review" for each in documents)
    logger.info(f"documents exported: {len(documents) - len(errors):,}, of which still to check: {waiting:,}")
    if held := sum(not each.counts for each in documents) - len(errors):
        logger.info(f"repeated or not bookable, and so not to be summed until they are confirmed: {held:,}")
    if session.period:
        logger.info(f"documents left out, as they are not {session.period}: {len(session.outside_the_period()):,}")
    if session.payments:
        paid, unmatched = sum(each.payment is not None for each in documents), len(session.unmatched())
        logger.info(f"documents with a payment: {paid:,}; payments with no document: {unmatched:,}")
    if error_rate := str(session.listing().error_rate):
        logger.info(error_rate[0].lower() + error_rate[1:-1])
    return 1 if errors else 0


def _serve(session: FolderSession, args: argparse.Namespace) -> int:
    from ppkie.server.review_app import create_review_app
    from ppkie.server.running import listen, server_for, url_of

    try:
        listener = listen("127.0.0.1", _USUAL_PORT if args.port is None else args.port)
    except UsageError:
        if args.port is not None:
            raise
        listener = listen("127.0.0.1", 0)
    session.rows_since("")  # the first list is ready when the page asks
    gc.freeze()  # a collection would walk all of it, each time
    thread = threading.Thread(target=session.watch, name="ppkie-watcher")
    with listener:
        server = server_for(create_review_app(session))
        logger.info(f"reviewing on {url_of(listener)} (Ctrl+C stops it); your work is kept in {session.store.path}")
        if not args.no_browser and _has_screen():
            # Opening a browser may not return until that is closed.
            threading.Thread(target=webbrowser.open, args=(url_of(listener),), daemon=True).start()
        thread.start()
        try:
            server.run([listener])
        finally:
            session.stop()
            thread.join()
    return 0


def _has_screen() -> bool:
    """Without one, Python would start a text browser in the terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
