"""Read receipts or your own documents into records: fields, items, pairs and labelled boxes."""

from __future__ import annotations

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, TYPE_CHECKING

from ppkie.cli.json_lines import json_line
from ppkie.cli.options import add_config_arguments, add_model_arguments, open_model
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.files import replacing
from ppkie.utils.log import logger, progress

if TYPE_CHECKING:
    from ppkie.inference.extractor import Extractor
    from ppkie.structures import Page, Record

_FILES = ("output", "csv", "items_csv", "ppocrlabel", "label_studio")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="an image, a PDF, a folder, a label file or OCR results"
    )
    add_model_arguments(parser)
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="the folder that a label file's image paths start from"
    )
    outputs = parser.add_argument_group("outputs", "Any of them may be asked for together.")
    outputs.add_argument(
        "--output", type=Path, metavar="FILE", help="the records as JSON Lines (default: standard output)"
    )
    outputs.add_argument(
        "--summary",
        action=argparse.BooleanOptionalAction,
        help="print a readable summary in place of JSON Lines (default: when printing to a terminal)",
    )
    outputs.add_argument("--csv", type=Path, metavar="FILE", help="a table with a row for each page")
    outputs.add_argument("--items-csv", type=Path, metavar="FILE", help="a table with a row for each item")
    outputs.add_argument("--ppocrlabel", type=Path, metavar="FILE", help="a Label.txt to correct in PPOCRLabel")
    outputs.add_argument("--label-studio", type=Path, metavar="FILE", help="tasks to correct in Label Studio")
    outputs.add_argument("--draw", type=Path, metavar="DIR", help="each page with its boxes, and its fields beside it")
    add_config_arguments(parser, required=False)
    parser.epilog = "PaddleOCR's form runs a checkpoint: -c CONFIG -o Global.checkpoints=PREFIX Global.infer_img=PATH"


def run(args: argparse.Namespace) -> int:
    from ppkie.inference.extractor import Extractor

    if not args.paths and not args.config:
        raise UsageError("give a PATH to read")
    if args.data_dir and not args.data_dir.is_dir():
        raise UsageError(f"--data-dir: {args.data_dir} is not a folder")
    predictor, experiment = open_model(args)
    if experiment:
        _fill_from_config(args, experiment.config)
    if args.output and args.output.suffix.lower() == ".csv" and not args.csv:
        args.csv, args.output = args.output, Path(os.devnull)
    _check_outputs(args)
    extractor = Extractor(predictor, locale=args.locale, ocr_model_dir=args.ocr_model_dir)
    # The other files are written from this copy afterwards, so that no run holds its records in memory.
    with tempfile.TemporaryFile("w+", encoding="utf-8") as copy:
        failed = _write_records(args, extractor, copy)
        _write_other_files(args, extractor, copy)
    return 1 if failed else 0


def _fill_from_config(args: argparse.Namespace, config: dict) -> None:
    from ppkie.data.readers import is_label_source, read_labels

    settings = config["Global"]
    if not args.paths and not settings["infer_img"]:
        raise UsageError("give a PATH to read, or -o Global.infer_img=PATH")
    args.paths = args.paths or [settings["infer_img"]]
    args.ocr_model_dir = args.ocr_model_dir or settings["ocr_model_dir"]
    if settings["save_res_path"] and not args.output:
        args.output = Path(settings["save_res_path"])
    # As in PaddleOCR, a label file kept apart from its images finds them through the Eval set's folder.
    if not args.data_dir and Path(args.paths[0]).is_file() and is_label_source(args.paths[0]):
        images = [page.image_path for page in read_labels(args.paths[0], labelled=False)]
        if not any(image and image.exists() for image in images):
            args.data_dir = ((config.get("Eval") or {}).get("dataset") or {}).get("data_dir")


def _check_outputs(args: argparse.Namespace) -> None:
    """Refuse before the work starts, and never write over what a person made."""
    taken = {Path(path).resolve() for path in args.paths}
    for name in _FILES:
        path, flag = getattr(args, name), f"--{name.replace('_', '-')}"
        if path and path.resolve() in taken:
            raise UsageError(f"{flag}: {path} is also an input or another output")
        if path and path.is_dir():
            raise UsageError(f"{flag}: {path} is a folder; name a file")
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            taken.add(path.resolve())
    if args.ppocrlabel and args.ppocrlabel.is_file():
        raise UsageError(f"--ppocrlabel: {args.ppocrlabel} exists and may hold corrections: move it away first")


def _write_records(args: argparse.Namespace, extractor: Extractor, copy: IO[str]) -> int:
    from ppkie.inference.outputs.summary import format_summary

    to_stdout = not args.output
    summarise = args.summary if args.summary is not None else to_stdout and sys.stdout.isatty()
    failed, drawn = 0, set[str]()
    with ExitStack() as stack:
        targets = [copy]
        if args.output:
            temporary = stack.enter_context(replacing(args.output))
            targets.append(stack.enter_context(temporary.open("w", encoding="utf-8", errors="backslashreplace")))
        elif to_stdout and not summarise:
            targets.append(sys.stdout)
        results = extractor.with_pages(args.paths, args.data_dir)
        for record, page in results if sys.stdout.isatty() and (to_stdout or summarise) else progress(results, "pages"):
            line = json_line(record.to_dict())
            for target in targets:
                print(line, file=target, flush=True)
            if summarise:
                print(format_summary(record), end="\n\n", flush=True)
            if record.error is not None:
                failed += 1
                logger.error(record.error)
            elif args.draw and page:
                _draw(record, page, args.draw, drawn)
    return failed


def _draw(record: Record, page: Page, folder: Path, drawn: set[str]) -> None:
    from ppkie.data.images import with_image
    from ppkie.inference.drawing import draw_record

    try:
        image = with_image(page).image
    except InputError:
        image = None
    stem = Path(record.source).stem[:100] + (f"_page{record.page}" if record.page > 1 else "")
    name, count = stem, 1
    while name.casefold() in drawn:
        name = f"{stem}_{(count := count + 1)}"
    drawn.add(name.casefold())
    with replacing(folder / f"{name}_kie.jpg") as temporary:
        draw_record(record, image).convert("RGB").save(temporary, quality=90)


def _write_other_files(args: argparse.Namespace, extractor: Extractor, copy: IO[str]) -> None:
    from ppkie.inference.outputs import label_files, tables
    from ppkie.structures import Record

    def records() -> Iterator[Record]:
        copy.seek(0)
        return (Record.from_dict(json.loads(line)) for line in copy)

    if args.csv:
        tables.write_receipts_csv(records(), args.csv, extractor.builder.field_names)
    if args.items_csv:
        tables.write_items_csv(records(), args.items_csv, extractor.builder.column_names)
    if args.ppocrlabel:
        label_files.write_ppocrlabel(records(), args.ppocrlabel)
    if args.label_studio:
        label_files.write_label_studio(records(), args.label_studio, extractor.builder.classes)
