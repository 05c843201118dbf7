"""The files that `ppkie extract` writes."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.cli.json_lines import json_line
from ppkie.outputs import label_files
from ppkie.outputs.csv_files import write_csv
from ppkie.outputs.doubts import form_fields
from ppkie.outputs.guard import check_outputs, check_writable, has_content, writing
from ppkie.outputs.tables import document_tables, page_tables
from ppkie.structures import Document, Payment, Record, Schema
from ppkie.utils.errors import UsageError
from ppkie.utils.log import logger

if TYPE_CHECKING:
    from ppkie.inference.extractor import Extractor

# The journal lies beside the first of these that is given.
_FLAGS = ("--output", "--csv", "--items-csv", "--ppocrlabel", "--label-studio", "--xlsx", "--pairs-csv", "--unmatched")
# What people add up has a row for each document. The others give what stands on each page.
_BY_DOCUMENT = ("--csv", "--items-csv", "--xlsx", "--summary")


def named_files(args: argparse.Namespace) -> dict[str, Path]:
    return {flag: path for flag in _FLAGS if (path := getattr(args, flag[2:].replace("-", "_")))}


def is_by_document(args: argparse.Namespace, flag: str) -> bool:
    return args.by == "document" if args.by else flag in _BY_DOCUMENT


def makes_documents(args: argparse.Namespace) -> bool:
    flags = ["--summary" if args.summary else "--output", *named_files(args)]
    return any(is_by_document(args, flag) for flag in flags)


def writes_pairs(args: argparse.Namespace, schema: Schema) -> bool:
    without = ("--csv", "--items-csv", "--unmatched", *["--xlsx"] * schema.is_purchase)
    return bool(args.draw) or any(flag not in without for flag in named_files(args))


def check_files(args: argparse.Namespace, inputs: Iterable[str | Path | None]) -> None:
    """Refuse before the work starts."""
    interface = args.label_studio and label_files.interface_file(args.label_studio)
    check_outputs({**named_files(args), "--label-studio's .xml": interface}, inputs)
    if args.ppocrlabel and label_files.may_hold_corrections(args.ppocrlabel, _made_by(args)):
        raise UsageError(f"--ppocrlabel: {args.ppocrlabel} exists and may hold corrections: move it away first")
    if args.draw and args.draw.is_file():
        raise UsageError(f"--draw: {args.draw} is a file; name a folder")
    if args.draw:
        check_writable(args.draw)


def write_files(
    args: argparse.Namespace,
    extractor: Extractor,
    records: Callable[[], Iterator[Record]],
    documents: Callable[[], Iterator[Document]],
    unmatched: Sequence[Payment],
    has_read: bool,
) -> None:
    """Each call of `records` or `documents` gives them all again. Errors alone never replace an earlier output."""
    drafts = (lambda: map(label_files.without_classes, records())) if args.no_classes else records
    for flag, path in named_files(args).items():
        if not has_read and has_content(path):
            logger.warning(f"nothing was read, so {path} stays as it was")
        elif flag == "--unmatched":
            from ppkie.outputs.unmatched import write_unmatched

            write_unmatched(unmatched, path)
        elif flag == "--ppocrlabel":
            label_files.write_ppocrlabel(drafts(), path, _made_by(args))
        elif flag == "--label-studio":
            label_files.write_label_studio(drafts(), path, () if args.no_classes else extractor.builder.classes)
        else:
            results = documents if is_by_document(args, flag) else records
            schema = extractor.schema
            tables = document_tables(schema, bool(args.statement)) if results is documents else page_tables(schema)
            csv_tables = {"--csv": tables.main, "--items-csv": tables.items, "--pairs-csv": tables.pairs}
            with writing(path) as temporary:
                if flag in csv_tables:
                    write_csv(csv_tables[flag], results(), temporary)
                elif flag == "--xlsx":
                    from ppkie.outputs.workbook import write_xlsx

                    write_xlsx(tables, results(), temporary)
                else:
                    with temporary.open("w", encoding="utf-8") as file:
                        file.writelines(f"{json_line(result.to_dict())}\n" for result in results())
    if args.csv and not args.pairs_csv and form_fields(extractor.schema.fields):
        logger.warning("a form has many questions and answers, which one row cannot hold: --pairs-csv lists them all")


def _made_by(args: argparse.Namespace) -> str:
    """Drafts are replaced only by new drafts of the same inputs."""
    return repr(sorted(map(os.path.realpath, args.paths)))
