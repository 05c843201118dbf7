"""Check and correct a folder's documents in the browser, or export them with their corrections."""

from __future__ import annotations

import argparse
import os
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.cli.options import add_cache_argument, add_model_arguments, chance
from ppkie.cli.serve import port_number
from ppkie.utils.errors import UsageError, require
from ppkie.utils.log import logger, progress

if TYPE_CHECKING:
    from ppkie.review.session import ReviewSession

_USUAL_PORT = 8010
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
    parser.add_argument("--pdf-text", choices=("auto", "never"), default="auto", help="as for `ppkie extract`")
    add_cache_argument(parser)
    parser.add_argument("--accept-above", type=chance, metavar="P", help="the confidence that needs no look")
    parser.add_argument("--store", type=Path, metavar="FILE", help="where the review is kept (default: in FOLDER)")
    parser.add_argument("--port", type=port_number, help=f"(default: {_USUAL_PORT}, or any free one if that is in use)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    exports = parser.add_argument_group("exports", "With any of these, it reads what is new, writes and ends.")
    for flag, (form, meaning) in _EXPORTS.items():
        exports.add_argument(flag, dest=form, type=Path, metavar="FILE", help=meaning)
    exports.add_argument("--confirmed", action="store_true", help="only the documents that a person has confirmed")


def run(args: argparse.Namespace) -> int:
    from ppkie.inference.extractor import Extractor
    from ppkie.outputs.guard import check_outputs
    from ppkie.reading.page_reader import PageReader
    from ppkie.review.file_result import extractor_hash
    from ppkie.review.folder import ReviewFolder
    from ppkie.review.session import ReviewSession
    from ppkie.review.store import STORE_NAME, ReviewStore

    if not args.folder.is_dir():
        raise UsageError(f"{args.folder} is not a folder: give the folder that holds the documents")
    if args.jsonl and (form := args.jsonl.suffix.lower()[1:]) in ("csv", "xlsx") and not getattr(args, form):
        vars(args).update({form: args.jsonl, "jsonl": None})
    exports = {flag: path for flag, (form, _) in _EXPORTS.items() if (path := getattr(args, form))}
    if args.confirmed and not exports:
        raise UsageError("--confirmed chooses what is exported: give a file too, as in --output confirmed.jsonl")
    path = args.store or args.folder / STORE_NAME
    if not path.exists() and not os.access(path.parent, os.W_OK):
        raise UsageError(f"the review cannot be kept in {path.parent}: name a file elsewhere with --store")
    check_outputs(exports, inputs=[path])
    for module in () if exports else ("fastapi", "uvicorn", "python_multipart"):
        require(module, "serve")
    reader = PageReader(args.ocr_model_dir, pdf_text=args.pdf_text, cached=args.cache)
    if args.ocr_model_dir:
        _ = reader.ocr  # a wrong folder shows now, and not at the first scan
    extractor = Extractor(
        args.model, backend=args.backend or "onnx", locale=args.locale, accept_above=args.accept_above, reader=reader
    )
    with closing(ReviewStore(path)) as store:
        if store.is_read_only and not exports:
            advice = "export it, as with --xlsx FILE, or allow writing to it and its folder, or give a copy as --store"
            raise UsageError(f"the review's store {path} is read-only, so no change could be saved: {advice}")
        session = ReviewSession(
            ReviewFolder(args.folder), store, extractor, extractor_hash(extractor, args.ocr_model_dir)
        )
        return _export(session, exports, args.confirmed) if exports else _serve(session, args)


def _export(session: ReviewSession, exports: dict[str, Path], only_confirmed: bool) -> int:
    from ppkie.outputs.guard import writing
    from ppkie.review.exports import export_bytes
    from ppkie.review.watcher import FolderWatcher

    watcher = FolderWatcher(session)
    watcher.scan()
    if session.store.is_read_only and watcher.waiting and not only_confirmed:
        logger.info(f"{session.store.path} is read-only, so what is read now is exported and not kept")
    # What was confirmed needs no reading, whichever model is given now.
    for _ in () if only_confirmed else progress(range(len(watcher.waiting)), "files"):
        watcher.read_next()
    documents = [each for each in session.documents() if each.status == "confirmed" or not only_confirmed]
    errors = [each.error for each in documents if each.error is not None]
    for line in watcher.remarks():
        logger.warning(line)
    for line in errors:
        logger.error(line)
    if len(errors) == len(documents):
        logger.error(f"nothing was written: {session.folder.path} has no {'confirmed ' * only_confirmed}documents")
        return 1
    for flag, path in exports.items():
        with writing(path) as temporary:
            temporary.write_bytes(export_bytes(_EXPORTS[flag][0], documents, session.extractor.schema))
    waiting = sum(each.status == "review" for each in documents)
    logger.info(f"documents exported: {len(documents) - len(errors):,}, of which still to check: {waiting:,}")
    if held := sum(not each.counts for each in documents) - len(errors):
        logger.info(f"repeated or not bookable, and so not to be summed until they are confirmed: {held:,}")
    return 1 if errors else 0


def _serve(session: ReviewSession, args: argparse.Namespace) -> int:
    from ppkie.review.watcher import FolderWatcher
    from ppkie.server.review_app import create_review_app
    from ppkie.server.running import listen, server_for, url_of

    try:
        listener = listen("127.0.0.1", _USUAL_PORT if args.port is None else args.port)
    except UsageError:
        if args.port is not None:
            raise
        listener = listen("127.0.0.1", 0)
    watcher = FolderWatcher(session)
    thread = threading.Thread(target=watcher.watch, name="ppkie-watcher")
    with listener:
        server = server_for(create_review_app(session, watcher))
        logger.info(f"reviewing on {url_of(listener)} (Ctrl+C stops it); your work is kept in {session.store.path}")
        if not args.no_browser and _has_screen():
            # Opening a browser may not return until that is closed.
            threading.Thread(target=webbrowser.open, args=(url_of(listener),), daemon=True).start()
        thread.start()
        try:
            server.run([listener])
        finally:
            watcher.stop()
            thread.join()
    return 0


def _has_screen() -> bool:
    """Without one, Python would start a text browser in the terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
