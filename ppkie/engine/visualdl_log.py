"""A run's figures for VisualDL, in PaddleOCR's folder and under its tags."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ppkie.utils.errors import UsageError, require
from ppkie.utils.files import writing_to
from ppkie.utils.log import logger

# Takes `TRAIN` or `EVAL`, the figures by name, and the step.
Scalars = Callable[[str, Mapping[str, float], int], None]


def no_scalars(group: str, values: Mapping[str, float], step: int) -> None:
    pass


@contextmanager
def visualdl_log(run_folder: Path) -> Iterator[Scalars]:
    """Without the package, training goes on: a config from another machine should not fail for a plot."""
    try:
        visualdl = require("visualdl", "visualdl")
    except UsageError as error:
        visualdl = None
        logger.warning(f"Global.use_visualdl: {error}. The curves go only to {run_folder / 'curves.png'}")
    if visualdl is None:
        yield no_scalars
        return
    folder = run_folder / "vdl"
    with writing_to(folder):
        writer = visualdl.LogWriter(logdir=str(folder))
    logger.info(f"to watch the curves, run: visualdl --logdir {folder}")

    def add(group: str, values: Mapping[str, float], step: int) -> None:
        for name, value in values.items():
            writer.add_scalar(f"{group}/{name}", value, step)

    with writer:
        yield add
