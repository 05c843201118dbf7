"""Running an exported graph: named arrays in, named arrays out."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping

import numpy as np

from ppkie.inference.model_folder import PARAMETERS, STEM, ModelFolder
from ppkie.utils.errors import UsageError, did_you_mean
from ppkie.utils.onnx_session import open_session
from ppkie.utils.paddle_setup import has_gpu, import_paddle, keep_freed_memory
from ppkie.utils.parallel import thread_count

Runtime = Callable[[Mapping[str, np.ndarray]], dict[str, np.ndarray]]


def _reads_pages(model: ModelFolder) -> bool:
    return model.config["Architecture"].get("model_type", "kie") == "kie"


def _convolves(model: ModelFolder) -> bool:
    return _reads_pages(model) and bool(model.config["Architecture"].get("Backbone"))


class OnnxRuntime:
    def __init__(self, model: ModelFolder, threads: int | None = None) -> None:
        file, weights = model.path / f"{STEM}.onnx", model.path / PARAMETERS if model.is_packed else None
        self._session = open_session(file, threads, "export the model again", arena=_convolves(model), weights=weights)
        self._inputs = [tensor.name for tensor in self._session.get_inputs()]
        self._outputs = model.outputs

    def __call__(self, batch: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        results = self._session.run(None, {name: batch[name] for name in self._inputs})
        return dict(zip(self._outputs, results, strict=True))


class PaddleRuntime:
    """Paddle Inference: on a GPU if there is one and `use_gpu` allows it, or with oneDNN where it convolves."""

    def __init__(self, model: ModelFolder, threads: int | None = None) -> None:
        paddle = import_paddle()
        is_paddle_2 = paddle.__version__.startswith("2.")
        graphs = [model.path / f"{STEM}.{suffix}" for suffix in (("pdmodel",) if is_paddle_2 else ("json", "pdmodel"))]
        graph = next(filter(lambda file: file.is_file(), graphs), None)
        if graph is None:
            raise UsageError(
                f"{model.path} has no {graphs[0].name} for Paddle {paddle.__version__}: "
                "use the onnx backend, or export the model again with this Paddle"
            )
        try:
            config = paddle.inference.Config(str(graph), str(model.path / PARAMETERS))
            config.disable_glog_info()
            config.set_cpu_math_library_num_threads(thread_count(threads))
            if model.config["Global"]["use_gpu"] and has_gpu(paddle):
                config.enable_use_gpu(256, 0)
            elif _convolves(model):
                keep_freed_memory()
                config.enable_mkldnn()
                config.set_mkldnn_cache_capacity(4)
            else:
                config.disable_mkldnn()
            if is_paddle_2:
                config.enable_memory_optim()
                # Its graph passes fail on the text models.
                config.switch_ir_optim(_reads_pages(model))
            # This pass is for recommendation models. Both Paddles run it on a .pdmodel, and it crashes the process
            # where that joins weights along axis 1, as a user's own head or an export of SDMGR from 0.1 may.
            config.delete_pass("seqpool_cvm_concat_fuse_pass")
            self._predictor = paddle.inference.create_predictor(config)
        except (RuntimeError, ValueError, OSError) as error:
            raise UsageError(f"{graph} or its weights are missing or damaged: export the model again") from error
        self._outputs = model.outputs
        self._running = threading.Lock()  # a predictor holds its inputs and outputs, so threads take turns

    def __call__(self, batch: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        predictor = self._predictor
        with self._running:
            for name in predictor.get_input_names():
                predictor.get_input_handle(name).copy_from_cpu(np.ascontiguousarray(batch[name]))
            predictor.run()
            results = [predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names()]
        return dict(zip(self._outputs, results, strict=True))


BACKENDS: dict[str, Callable[[ModelFolder, int | None], Runtime]] = {"onnx": OnnxRuntime, "paddle": PaddleRuntime}


def open_runtime(model: ModelFolder, backend: str, threads: int | None = None) -> Runtime:
    if backend not in BACKENDS:
        raise UsageError(f"unknown backend '{backend}': {did_you_mean(backend, BACKENDS)}")
    return BACKENDS[backend](model, threads)
