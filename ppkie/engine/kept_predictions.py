"""A network's predictions on some files, kept on disk so that its ranker can be fitted again and again."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ppkie.inference.extractor import Extractor
from ppkie.inference.model_folder import STEM
from ppkie.inference.results import PageResult, page_of
from ppkie.postprocess import KiePrediction
from ppkie.structures import Record
from ppkie.utils.files import checksum, replacing
from ppkie.utils.log import progress
from ppkie.utils.private import create_private


def kept_predictions(file: Path, extractor: Extractor, paths: Sequence[Path]) -> list[list[KiePrediction]]:
    """For each path, those of its pages. They are made anew if the export's graph or any of the files has changed."""
    key = [checksum(each) for each in (Path(extractor.predictor.context["model_dir"], f"{STEM}.onnx"), *paths)]
    if not file.exists() or _read(file)[0]["key"] != key:
        results = [list(map(extractor.result_of, extractor.reader.pages(path))) for path in progress(paths, "files")]
        _write(file, key, results)
    index, table = _read(file)
    rows, found = 0, list[list[KiePrediction]]()
    for pages in index["files"]:
        found.append([])
        for record, pieces, kinds in pages:
            page = page_of(Record.from_dict(record))
            boxes, own = np.split(table[rows : (rows := rows + page.size + len(pieces))], [page.size])
            found[-1].append(KiePrediction(page, extractor.builder.classes, boxes, pieces, own, kinds=kinds))
    return found


def _write(file: Path, key: list[str], results: Sequence[Sequence[PageResult]]) -> None:
    files = [
        [[each.record.to_dict(), each.prediction.pieces, each.prediction.kinds] for each in own] for own in results
    ]
    predictions = [each.prediction for own in results for each in own]
    table = np.concatenate(
        [part for each in predictions for part in (each.box_probabilities, each.piece_probabilities)]
    )
    with replacing(file) as temporary:
        create_private(temporary)
        np.savez(
            temporary, index=np.frombuffer(json.dumps({"key": key, "files": files}).encode(), np.uint8), table=table
        )


def _read(file: Path) -> tuple[dict, np.ndarray]:
    with np.load(file, allow_pickle=False) as stored:
        return json.loads(stored["index"].tobytes()), stored["table"]
