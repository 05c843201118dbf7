"""One timing of the full SDMGR, as a program, because Paddle reads its settings once in a process.

`python -m ppkie.benchmarks.sdmgr_run FORM WORK FOLDER` prints the mean seconds for the batches in FOLDER.
FORM is `dense` (the paper's head and plain convolutions, in Paddle as it is installed), `eager`, `onnx` or `paddle`.
WORK is `predict` or `train`. FOLDER also holds the export, whose weights every form uses.
"""

from __future__ import annotations

import statistics
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ppkie.inference.model_folder import ModelFolder
from ppkie.inference.runtimes import BACKENDS, open_runtime
from ppkie.utils.paddle_setup import import_paddle, keep_freed_memory

Batch = Mapping[str, np.ndarray]


def _eager(export: ModelFolder, is_dense: bool, trains: bool) -> Callable[[Batch], Any]:
    if not is_dense:
        import_paddle()
        keep_freed_memory()
    import paddle

    from ppkie.benchmarks.sdmgr_head import dense_loss, factored_loss
    from ppkie.engine.checkpoints import Checkpoint
    from ppkie.engine.experiment import to_tensors
    from ppkie.engine.weights import load_weights
    from ppkie.modeling import build_model
    from ppkie.modeling.layers.tiled_convolution import TiledConv

    if is_dense:
        del TiledConv.forward
    model = build_model(export.config["Architecture"], export.resources)
    load_weights(model, Checkpoint.load(str(export.path)).weights, str(export.path))
    optimizer = paddle.optimizer.Adam(1e-4, parameters=model.parameters())
    (model.train if trains else model.eval)()

    def run(batch: Batch) -> None:
        tensors = to_tensors(batch)
        assert model.backbone is not None
        with paddle.set_grad_enabled(trains):
            tensors |= model.backbone(tensors["image"], tensors["boxes"])
            loss = (dense_loss if is_dense else factored_loss)(model.head, tensors)
        if trains:
            loss.backward()
            optimizer.step()
            optimizer.clear_grad()

    return run


def main(form: str, work: str, folder: str) -> float:
    export = ModelFolder.open(folder)
    run = open_runtime(export, form) if form in BACKENDS else _eager(export, form == "dense", work == "train")
    seconds = []
    for file in sorted(Path(folder).glob(f"{work}*.npz")):
        batch = dict(np.load(file))
        started = time.perf_counter()
        run(batch)
        seconds.append(time.perf_counter() - started)
    # The first batch pays for warming up.
    return statistics.mean(seconds[1:])


if __name__ == "__main__":
    print(main(*sys.argv[1:]))
