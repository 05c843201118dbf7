"""The whole path from files to records against stock RapidOCR: time, time by stage, memory, start-up and accuracy."""

from __future__ import annotations

import json
import math
import os
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from ppkie.benchmarks.processes import Measured, measured
from ppkie.inference.extractor import Extractor
from ppkie.inference.results import PageResult
from ppkie.metrics.field_metric import FieldMetric
from ppkie.reading.files import with_image
from ppkie.structures import Box, Page
from ppkie.utils.errors import PpkieError
from ppkie.utils.log import logger, progress
from ppkie.utils.parallel import thread_count

_STOCK = "ppkie.benchmarks.stock_ocr"
_STARTS = 5


def _extract(folder: Path, model: Path | None, *options: str) -> Measured:
    return measured("ppkie", "extract", folder, "--no-cache", *(["--model", model] if model else []), *options)


def _copied(files: Sequence[Path], folder: Path) -> Path:
    folder.mkdir()
    for number, file in enumerate(files):
        shutil.copyfile(file, folder / f"{number:06}{file.suffix}")
    return folder


def speed(pages: Sequence[Page], model: Path | None = None) -> dict[str, float]:
    """Times are seconds a page. Those of whole runs include their start-up. `pages` are labelled, and name images."""
    count, extractor = len(pages), Extractor(model, threads=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = _copied([Path(str(page.image_path)) for page in pages], Path(scratch, "photos"))
        logger.info(f"timing {count} photos: ppkie, stock RapidOCR, ppkie with workers, and then stage by stage")
        ours, stock = _extract(folder, model), measured(_STOCK, folder)
        workers = _extract(folder, model, f"--workers={thread_count()}")
        cold_start = _cold_start([Path(str(page.image_path)) for page in pages[:_STARTS]], Path(scratch), model)
    stages, field_f1 = _stages(extractor, pages)
    stock_metric = FieldMetric(extractor.schema)
    for page, line in zip(pages, stock.output.splitlines(), strict=True):
        boxes = [Box(text, np.array(quad), score=score) for text, quad, score in json.loads(line)]
        stock_metric.update(extractor(replace(page, boxes=boxes, links=None)), page)
    return {
        "seconds": ours.seconds / count,
        "workers_seconds": workers.seconds / count,
        "stock_ocr_seconds": stock.seconds / count,
        "share_of_stock_ocr": ours.seconds / stock.seconds,
        "pages_a_second": count / ours.seconds,
        "peak_megabytes": ours.peak_megabytes,
        "worker_peak_megabytes": workers.peak_megabytes,
        "stock_ocr_peak_megabytes": stock.peak_megabytes,
        "field_hmean": field_f1,
        "stock_ocr_field_hmean": stock_metric.summarise()["field_hmean"],
        **{f"stage.{name}": seconds / count for name, seconds in stages.items()},
        "boxes_to_record_share": (stages["model"] + stages["record"]) / sum(stages.values()),
        **cold_start,
    }


def _stages(extractor: Extractor, pages: Sequence[Page]) -> tuple[dict[str, float], float]:
    """Seconds by stage, on one thread so that they add up, and the field F1."""
    seconds: dict[str, float] = defaultdict(float)

    def timed(name: str, function: Callable[..., Any]) -> Any:
        def run(*arguments: Any) -> Any:
            started = time.perf_counter()
            result = function(*arguments)
            seconds[name] += time.perf_counter() - started
            return result

        return run

    ocr, metric = extractor.ocr, FieldMetric(extractor.schema)
    ocr.detector, ocr.recogniser = timed("detect", ocr.detector), timed("recognise", ocr.recogniser)
    for page in progress(pages, "stages"):
        photo = timed("decode", with_image)(Page(image_path=page.image_path))
        prediction = timed("model", extractor.predictor)(timed("resize_and_crop", ocr)(photo))
        metric.update(timed("record", lambda found: PageResult.of(found, extractor.builder).record)(prediction), page)
    seconds["resize_and_crop"] -= seconds["detect"] + seconds["recognise"]
    return seconds, metric.summarise()["field_hmean"]


def _cold_start(photos: Sequence[Path], scratch: Path, model: Path | None) -> dict[str, float]:
    """The mean time of a new process that reads one photo."""
    folders = [_copied([photo], scratch / f"alone{at}") for at, photo in enumerate(photos)]
    runs = [(_extract(folder, model).seconds, measured(_STOCK, folder).seconds) for folder in folders]
    ours, stock = map(statistics.mean, zip(*runs, strict=True))
    return {"cold_start_seconds": ours, "stock_ocr_cold_start_seconds": stock, "cold_start_ratio": ours / stock}


def review_after_extract(files: Sequence[Path], model: Path | None = None) -> dict[str, float]:
    """Whole runs of `ppkie review` that read a new folder and export it: with an empty cache, and after `extract`."""
    chosen, runs = ["--model", model] if model else [], {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = _copied(files, Path(scratch, "photos"))
        for name in ("empty_cache", "after_extract"):
            place = Path(scratch, name)
            with patch.dict(os.environ, PPKIE_CACHE=str(place)):
                if name == "after_extract":
                    measured("ppkie", "extract", folder, *chosen)
                outputs = f"--store={place}.sqlite", f"--output={place}.jsonl"
                runs[name] = measured("ppkie", "review", folder, *outputs, *chosen)
        if len({file.read_bytes() for file in Path(scratch).glob("*.jsonl")}) != 1:
            raise PpkieError("the two reviews gave different documents")
    cold, warm = runs.values()
    return {
        "photos": len(files),
        **{f"{name}.{kind}": getattr(run, kind) for name, run in runs.items() for kind in ("seconds", "cpu_seconds")},
        "times_as_fast": cold.seconds / warm.seconds,
        "times_less_cpu": cold.cpu_seconds / (warm.cpu_seconds or math.nan),
    }


def memory(files: Sequence[Path], model: Path | None = None) -> dict[str, float]:
    """The peak memory of `ppkie extract` on all the files, against that on every tenth."""
    with tempfile.TemporaryDirectory() as scratch:
        few, many = (_extract(_copied(files[::step], Path(scratch, str(step))), model) for step in (10, 1))
    return {
        "photos": len(files),
        "seconds": many.seconds / len(files),
        "tenth_peak_megabytes": few.peak_megabytes,
        "peak_megabytes": many.peak_megabytes,
        "ratio": many.peak_megabytes / few.peak_megabytes,
    }
