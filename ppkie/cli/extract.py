"""Read receipts, invoices or your own documents: fields, items and pairs, for each page or each document."""

from __future__ import annotations

import argparse
import glob
import os
import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.cli.collection_options import add_collection_arguments, check_collection_arguments, document_flags
from ppkie.cli.options import (
    add_cache_argument,
    add_config_arguments,
    add_model_arguments,
    chance,
    open_model,
    positive,
    resolve_ocr_lang,
)
from ppkie.utils.errors import PpkieError, UsageError
from ppkie.utils.log import logger

if TYPE_CHECKING:
    from ppkie.reading.page_reader import PageReader

_MOST_WORKERS = 256  # on one machine


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="an image, a PDF, a mail, a ZIP, an e-invoice, a folder, a label file or OCR results",
    )
    parser.add_argument(
        "--by",
        choices=("page", "document"),
        help="a result for each page, or for each purchase, however many pages it has "
        "(default: --xlsx, --csv, --items-csv and the summary by document, and the rest by page)",
    )
    parser.add_argument(
        "--accept-above",
        type=chance,
        metavar="P",
        help="the confidence, from 0 to 1, below which a document is up for review (default: 0.9)",
    )
    add_model_arguments(parser)
    parser.add_argument(
        "--assume-purchase", action="store_true", help="take fields even from what does not look like a purchase"
    )
    parser.add_argument(
        "--pdf-text",
        choices=("auto", "never"),
        default="auto",
        help="take a PDF's own text where it can be trusted (the default), or always use OCR",
    )
    add_cache_argument(parser)
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="the folder that a label file's image paths start from"
    )
    parser.add_argument(
        "--keep-labels", action="store_true", help="take a corrected label file's classes, in place of the model's"
    )
    add_collection_arguments(parser)
    outputs = parser.add_argument_group("outputs", "Any of them may be asked for together.")
    outputs.add_argument(
        "--output", type=Path, metavar="FILE", help="the results as JSON Lines (default: standard output)"
    )
    outputs.add_argument(
        "--summary",
        action=argparse.BooleanOptionalAction,
        help="print a readable summary in place of JSON Lines (default: when printing to a terminal)",
    )
    for flag, purpose in {
        "--xlsx": "an Excel workbook with sheets of documents or pages, items, taxes and sums",
        "--csv": "a table with a row for each document or page",
        "--items-csv": "a table with a row for each item",
        "--pairs-csv": "a table with a row for each key and its value, as on a form",
        "--ppocrlabel": "a Label.txt to correct in PPOCRLabel",
        "--label-studio": "tasks to correct in Label Studio",
    }.items():
        outputs.add_argument(flag, type=Path, metavar="FILE", help=purpose)
    outputs.add_argument(
        "--no-classes", action="store_true", help="give those two only boxes and text, for classes of your own"
    )
    outputs.add_argument("--draw", type=Path, metavar="DIR", help="each page with its boxes, and its fields beside it")
    jobs = parser.add_argument_group("long jobs")
    jobs.add_argument(
        "--workers",
        type=positive,
        metavar="N",
        help="read in N processes that share the cores, so that a crash costs one page (default: threads in this one)",
    )
    jobs.add_argument(
        "--resume", action="store_true", help="keep what an earlier run with the same --output read, and do the rest"
    )
    jobs.add_argument(
        "--ray",
        metavar="ADDRESS",
        help="read on a Ray cluster whose nodes see the same files; --workers caps its actors",
    )
    add_config_arguments(parser, required=False)
    parser.epilog = "PaddleOCR's form runs a checkpoint: -c CONFIG -o Global.checkpoints=PREFIX Global.infer_img=PATH"


def run(args: argparse.Namespace) -> int:
    _check_call(args)
    resolve_ocr_lang(args)
    reader = _early_reader(args)

    from ppkie.cli.extract_closing import Closing
    from ppkie.cli.extract_drawings import without_drawings
    from ppkie.cli.extract_journal import open_journal
    from ppkie.cli.extract_outputs import check_files, makes_documents
    from ppkie.cli.extract_run import ExtractionRun
    from ppkie.inference.corrected_labels import LabelExtractor
    from ppkie.inference.extractor import Extractor
    from ppkie.inference.jobs.plan import jobs_of, left_out_message

    closing = Closing(args)
    predictor, experiment = open_model(args)
    if experiment:
        _fill_from_config(args, experiment.config)
    args.paths = [path for typed in args.paths for path in _matching(typed)]
    prints = not args.output
    for table in ("csv", "xlsx"):
        if args.output and args.output.suffix.lower() == f".{table}" and not getattr(args, table):
            setattr(args, table, args.output)
            args.output = None
    if args.summary is None:
        args.summary = prints and sys.stdout.isatty()
    if args.accept_above is not None and not makes_documents(args):
        raise UsageError("--accept-above sets the status of documents, and this call gives pages: give --by document")
    open_extractor = partial(LabelExtractor, args.paths, args.data_dir) if args.keep_labels else partial(Extractor)
    extractor = open_extractor(
        model=predictor,
        locale=args.locale,
        ocr_model_dir=args.ocr_model_dir,
        pdf_text=args.pdf_text,
        accept_above=args.accept_above,
        assume_purchase=args.assume_purchase,
        cache=args.cache,
        find=args.find,
        history=closing.history,
        reader=reader,
    )
    closing.check(extractor.schema)
    left_out: Counter[str] = Counter()
    jobs = list(jobs_of(args.paths, args.data_dir, left_out))
    jobs = without_drawings(jobs, args.draw) if args.draw else jobs
    files = (getattr(job, "image_path", None) or job.source for job in jobs)
    check_files(args, [*args.paths, args.config, *closing.inputs, *files])
    with open_journal(args, jobs) as journal:
        has_read_all = ExtractionRun(args, extractor, jobs, journal, closing, prints).run()
    if experiment:
        for what, place in (("results", args.output), ("drawings", args.draw)):
            if place and place.exists():
                logger.info(f"the {what} are in {place}")
    if left_out:
        logger.warning(left_out_message(left_out))
    return 0 if has_read_all else 1


def _early_reader(args: argparse.Namespace) -> PageReader | None:
    """Where this process is likely to need OCR, its models load while the rest of ppkie does."""
    from ppkie.reading.folders import files_under
    from ppkie.reading.page_reader import PageReader
    from ppkie.reading.suffixes import DOCUMENT_SUFFIXES

    if args.config or args.workers or args.ray or args.keep_labels or args.resume:
        return None
    reader = PageReader(args.ocr_model_dir, pdf_text=args.pdf_text, cached=args.cache)
    with suppress(OSError, ValueError, RuntimeError, PpkieError):  # the run will say what is wrong
        path = Path(args.paths[0])
        first = next(files_under(path), None) if path.is_dir() else path
        if isinstance(first, Path) and first.suffix.lower() in DOCUMENT_SUFFIXES and first.is_file():
            reader.start_ocr(first)
    return reader


def _check_call(args: argparse.Namespace) -> None:
    if args.config and (args.workers or args.ray):
        raise UsageError("--workers and --ray run an export: make one with `ppkie export`, and give it as --model")
    if not args.ray and (args.workers or 0) > _MOST_WORKERS:
        raise UsageError(f"--workers: {args.workers} is past the limit of {_MOST_WORKERS}")
    if not args.paths and not args.config:
        raise UsageError("give a PATH to read")
    if args.data_dir and not args.data_dir.is_dir():
        raise UsageError(f"--data-dir: {args.data_dir} is not a folder")
    if args.keep_labels and (args.workers or args.ray or args.resume):
        raise UsageError("--keep-labels runs neither OCR nor the model, so it takes no --workers, --ray or --resume")
    if args.no_classes and not (args.ppocrlabel or args.label_studio):
        raise UsageError("--no-classes is for the drafts of --ppocrlabel or --label-studio")
    check_collection_arguments(args)
    if flags := document_flags(args):
        if args.by == "page":
            raise UsageError(f"{flags[0]} works on documents, and --by page gives pages: drop --by page")
        args.by = "document"


def _matching(typed: str) -> list[str]:
    """Windows's shells pass `scans/*.pdf` on as it is."""
    is_pattern = ("*" in typed or "?" in typed) and not os.path.lexists(typed)
    return (is_pattern and sorted(glob.glob(typed.replace("[", "[[]")))) or [typed]  # noqa: PTH207 (it may be absolute)


def _fill_from_config(args: argparse.Namespace, config: dict) -> None:
    from ppkie.data.readers import is_label_source, read_labels

    settings = config["Global"]
    if not args.paths and not settings["infer_img"]:
        raise UsageError("give a PATH to read, or -o Global.infer_img=PATH")
    if not args.paths:
        # PaddleOCR's form, which also draws, and into this folder.
        args.paths = [str(settings["infer_img"])]
        beside = Path(settings["save_res_path"]).parent if settings["save_res_path"] else settings["save_model_dir"]
        args.draw = args.draw or Path(beside, "kie_results")
    args.ocr_model_dir = args.ocr_model_dir or settings["ocr_model_dir"]
    if settings["save_res_path"] and not args.output:
        args.output = Path(settings["save_res_path"])
    # As in PaddleOCR, a label file kept apart from its images finds them through the Eval set's folder.
    if not args.data_dir and Path(args.paths[0]).is_file() and is_label_source(args.paths[0]):
        images = [page.image_path for page in read_labels(args.paths[0], labelled=False)]
        if not any(image and image.exists() for image in images):
            args.data_dir = ((config.get("Eval") or {}).get("dataset") or {}).get("data_dir")
