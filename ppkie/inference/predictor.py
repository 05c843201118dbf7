"""Transforms, a runtime and a postprocess, in a row."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import ppkie.inference.token_classes  # noqa: F401 (it registers a transform)
from ppkie.data.batching import collate
from ppkie.data.imaug import Pipeline, Sample
from ppkie.inference.bands import outputs_in_bands
from ppkie.inference.model_folder import ModelFolder
from ppkie.inference.runtimes import Runtime, open_runtime
from ppkie.postprocess import Unfinished, build_postprocess
from ppkie.structures import Example
from ppkie.utils.config import Config, section
from ppkie.utils.errors import UsageError
from ppkie.utils.shipped import find_model

_MOST_BOXES_AT_ONCE = 1500  # on which the layout model needs about 700 MB


def prediction_transforms(config: Config) -> list[Any]:
    """Those of `Eval`, which by default are those of `Train`."""
    own = ((config.get("Eval") or {}).get("dataset") or {}).get("transforms")
    return own or section(config, "Train", "dataset").get("transforms") or []


class Predictor:
    """Predicts on one kind of example: pages that already have their boxes, passages or questions.

    prediction = Predictor.from_export("inference/sdmgr")(page)
    """

    def __init__(self, config: Config, resources: Mapping[str, Any], runtime: Runtime) -> None:
        self.config, self.runtime = config, runtime
        self.context = {**config["Global"], **resources}
        head = config["Architecture"].get("Head") or {}
        bands = {"bands_above": _MOST_BOXES_AT_ONCE} if head.get("name") == "LayoutHead" else {}
        self.pipeline = Pipeline(prediction_transforms(config), {**self.context, **bands})
        self.postprocess = build_postprocess(config, self.context)

    @classmethod
    def from_export(cls, folder: str | Path, backend: str = "onnx", threads: int | None = None) -> Predictor:
        folder = find_model(folder)
        model = ModelFolder.open(folder)
        return cls(model.config, {**model.resources, "model_dir": str(folder)}, open_runtime(model, backend, threads))

    @classmethod
    def of_kind(cls, kind: str, model: str | Path | Predictor, backend: str, threads: int | None) -> Predictor:
        """An export or an open predictor, which must have the model type `kind`."""
        predictor = model if isinstance(model, Predictor) else cls.from_export(model, backend, threads)
        found = predictor.config["Architecture"].get("model_type", "kie")
        if found != kind:
            command = "extract" if found == "kie" else f"infer-{found}"
            raise UsageError(f"the model's type is {found}, not {kind}: `ppkie {command}` runs it")
        return predictor

    def __call__(self, example: Example) -> Any:
        return self.predict([self.pipeline(example)])[0]

    def predict(self, samples: Sequence[Sample]) -> list[Any]:
        """A prediction for each sample. An export takes one sample at a time."""
        if not any(sample.get("in_bands") for sample in samples):
            return self.decode(self.runtime(collate(samples)), samples)
        if len(samples) == 1:
            return self.decode(outputs_in_bands(self.runtime, samples[0]), samples)
        return [self.predict([sample])[0] for sample in samples]

    def decode(self, outputs: Mapping[str, Any], samples: Sequence[Sample]) -> list[Any]:
        """A model that answers in steps runs again on the samples that are `Unfinished`."""
        results = [
            self.postprocess({name: values[index] for name, values in outputs.items()}, sample)
            for index, sample in enumerate(samples)
        ]
        unfinished = [result.sample for result in results if isinstance(result, Unfinished)]
        finished = iter(self.predict(unfinished) if unfinished else ())
        return [next(finished) if isinstance(result, Unfinished) else result for result in results]
