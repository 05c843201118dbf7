"""List every problem in label files or in a values file, count what they hold, and draw it."""

from __future__ import annotations

import argparse
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.cli.options import add_cache_argument, add_label_arguments, add_ocr_arguments, resolve_ocr_lang
from ppkie.cli.value_options import add_value_arguments, check_use_of_values, declared_fields
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.log import logger, progress
from ppkie.utils.shipped import SHIPPED_MODEL, find_model
from ppkie.utils.terminal import escaped

if TYPE_CHECKING:
    from ppkie.data.readers import Problem
    from ppkie.structures import Page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "labels",
        nargs="+",
        metavar="LABELS",
        help="a label file or folder for each split, or with --values a folder of documents",
    )
    add_label_arguments(parser)
    parser.add_argument("--classes", type=Path, metavar="FILE", help="the class list; any other class is an error")
    parser.add_argument("--draw", type=Path, metavar="DIR", help="save each page here with its labels drawn")
    group = add_value_arguments(parser)
    group.add_argument("--model", type=find_model, metavar="DIR", help="the export that `finetune` will start from")
    add_ocr_arguments(group)
    add_cache_argument(parser)


def run(args: argparse.Namespace) -> int:
    from ppkie.data.check import check_labels
    from ppkie.data.readers import read_class_list
    from ppkie.data.readers.tagged_texts import holds_tagged_texts
    from ppkie.reading.cache import cache_allowed

    check_use_of_values(
        args, ("data_dir", "format", "classes"), ("field", "fields", "model", "ocr_model_dir", "ocr_lang")
    )
    if args.data_dir and not args.data_dir.is_dir():
        raise UsageError(f"--data-dir: {args.data_dir} is not a folder")
    if args.draw and args.draw.is_file():
        raise UsageError(f"--draw: {args.draw} is a file; name a folder")
    if args.values:
        with cache_allowed(args.cache):
            return _check_values(args)
    classes = read_class_list(args.classes) if args.classes else None
    if not args.format and any(map(holds_tagged_texts, args.labels)):
        return _check_texts(args, classes)
    findings = check_labels(args.labels, form=args.format, data_dir=args.data_dir, classes=classes)
    splits = findings.splits
    totals = {
        "pages": [len(split.pages) for split in splits],
        "boxes": [sum(len(page.boxes) for page in split.pages) for split in splits],
        **_class_rows([split.class_counts for split in splits], classes),
        "links": [sum(len(page.links or ()) for page in split.pages) for split in splits],
    }
    status = _report(findings.problems, [split.name for split in splits], totals)
    if args.draw:
        _draw([page for split in splits for page in split.pages], args.draw)
    return status


def _check_texts(args: argparse.Namespace, classes: Sequence[str] | None) -> int:
    from ppkie.data.check_texts import check_texts

    if args.draw:
        raise UsageError("--draw is for labelled pages, and these are texts")
    splits, problems = check_texts(args.labels, classes)
    totals = {
        "passages": [len(split.passages) for split in splits],
        "entities": [split.class_counts.total() for split in splits],
        **_class_rows([split.class_counts for split in splits], classes),
    }
    return _report(problems, args.labels, totals)


def _report(problems: Sequence[Problem], splits: Sequence[str], totals: Mapping[str, Sequence[int]]) -> int:
    """The problems, and a table with a column for each split. It gives the exit status."""
    print(
        *(escaped(f"{problem.severity}: {problem}") + "\n" for problem in problems), sep="", end="\n" * bool(problems)
    )
    rows = ([name, *(f"{count:,}" for count in counts)] for name, counts in totals.items())
    print(*_aligned([["", *splits], *rows]), sep="\n")
    errors = sum(problem.severity == "error" for problem in problems)
    print(f"\n{_counted(errors, 'error')}, {_counted(len(problems) - errors, 'warning')}", flush=True)
    return 1 if errors else 0


def _check_values(args: argparse.Namespace) -> int:
    """Nothing here stops `finetune`, so each finding is a warning."""
    from ppkie.data.datasets.own import study_values
    from ppkie.data.datasets.own.findings import Findings, pages_to_draw, remarks

    may_adapt = None if args.own_fields else str(args.model or SHIPPED_MODEL)
    fields = declared_fields(args)
    resolve_ocr_lang(args)
    study = study_values(
        args.labels[0],
        args.values,
        args.items,
        fields,
        may_adapt,
        ocr_model_dir=args.ocr_model_dir,
        add_fields=args.add_fields or None,
    )
    findings = Findings.of(study)
    problems = [*study.problems, *findings.not_found]
    print(*(escaped(f"warning: {problem}") + "\n" for problem in problems), sep="", end="\n" * bool(problems))
    rows = [
        [each.name, each.type, *(f"{count:,}" for count in (each.given, each.found, each.several))]
        for each in findings.counts
    ]
    print(*_aligned([["", "type", "given", "found", "several times"], *rows]), "", sep="\n")
    for remark in remarks(study, findings):
        print(escaped(remark))
    print(f"{_counted(len(study.examples), 'document')}, {_counted(len(problems), 'warning')}", flush=True)
    if args.draw:
        _draw(pages_to_draw(study), args.draw)
    return 0


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def _class_rows(counts: Sequence[Counter[str]], listed: Sequence[str] | None) -> dict[str, list[int]]:
    from ppkie.structures.classes import natural_key

    names = [*(listed or ()), *sorted({name for count in counts for name in count}, key=natural_key)]
    return {f"  {name}": [count[name] for count in counts] for name in names}


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    rows = [list(map(escaped, row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        yield "  ".join([row[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))])


def _width(text: str) -> int:
    """Terminal cells: a Chinese character takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _draw(pages: Sequence[Page], folder: Path) -> None:
    from ppkie.outputs.drawing import draw_labels, save_drawing
    from ppkie.structures.classes import classes_of

    classes = classes_of(pages)
    for number, page in enumerate(progress(pages, "drawings"), 1):
        try:
            picture = draw_labels(page, classes)
        except InputError:
            # The image's fault is in the list already, and the boxes are still worth seeing.
            picture = draw_labels(replace(page, image_path=None), classes)
        # The number keeps pages of one name apart, and keeps a drawing from replacing its own image.
        save_drawing(picture, folder / f"{number:04}_{Path(page.source).stem[:50]}.jpg")
    logger.info(f"drew {_counted(len(pages), 'page')} in {folder}")
