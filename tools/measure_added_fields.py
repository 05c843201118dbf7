"""Add columns to the receipt model on some documents, and score them and their confidence on others.

    python tools/measure_added_fields.py TRAIN TRAIN_VALUES VAL VAL_VALUES category=cost_centre [--sample N]

A column may get a new name after `=`. The last line counts, of every fifth file, those on which all that the shipped
model gives has stayed the same.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from pathlib import Path

import ppkie
from ppkie.data.readers.values_file import match_files, read_values
from ppkie.metrics.document_metric import DocumentMetric, Share


def renamed(values_file: str, names: dict[str, str], path: Path) -> Path:
    """A values file with only these columns."""
    rows = (
        {"file": row.file, **{new: list(row.fields[old].texts) for old, new in names.items() if old in row.fields}}
        for row in read_values(values_file).documents
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def shipped_part(document: ppkie.Document, added: list[str]) -> list[object]:
    fields = {name: each for name, each in document.fields.items() if name not in added}
    warnings = [each for each in document.warnings if each.field not in added]
    return [document.pages, document.kind, fields, document.items, document.taxes, document.pairs, warnings]


def score(model: Path, folder: str, values_file: Path, names: list[str]) -> None:
    extractor, both = (
        ppkie.Extractor(model, cache=True, pairs=False),
        [ppkie.Extractor(each, cache=True) for each in (model, None)],
    )
    values = read_values(values_file, schema=extractor.schema)
    metric, same = DocumentMetric(extractor.schema, values), []
    for at, (path, known) in enumerate(match_files(values.documents, folder).found):
        metric.update(known, list(extractor.documents(path)))
        if at % 5 == 0:
            new, old = ([shipped_part(document, names) for document in each.documents(path)] for each in both)
            same.append(new == old)
    for name in names:
        fields = [
            (each.document.fields.get(name), each.fields[name]) for each in metric.outcomes if name in each.fields
        ]
        given = [(field.confidence, is_right) for field, is_right in fields if field]
        sure = [is_right for confidence, is_right in given if confidence >= extractor.accept_above]
        print(
            f"{name}: right {metric.shares()[name]}; right among given {Share(sum(r for _, r in given), len(given))}, "
            f"at a mean confidence of {100 * sum(c for c, _ in given) / max(len(given), 1):.1f}; "
            f"right among sure {Share(sum(sure), len(sure))}"
        )
    print(f"files that give one document {sum(len(each.found) == 1 for each in metric.outcomes)}")
    print(f"the shipped results are unchanged on {Share(sum(same), len(same))}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("train", "train_values", "val", "val_values"):
        parser.add_argument(name)
    parser.add_argument("columns", nargs="+")
    args, options = parser.parse_known_args()
    names = {old: new or old for old, _, new in (each.partition("=") for each in args.columns)}
    with tempfile.TemporaryDirectory() as scratch:
        model, taught = Path(scratch, "model"), renamed(args.train_values, names, Path(scratch, "train.jsonl"))
        if status := ppkie.main(
            ["finetune", args.train, f"--values={taught}", f"--output={model}", "--add-fields", *options]
        ):
            return status
        print(f"\ninference.yml has {(model / 'inference.yml').stat().st_size:,} bytes; on {args.val}:")
        score(model, args.val, renamed(args.val_values, names, Path(scratch, "val.jsonl")), list(names.values()))
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
