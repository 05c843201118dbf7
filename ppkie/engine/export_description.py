"""What a program without ppkie needs to use an export: its tensors and preprocessing in words, and a sample."""

from __future__ import annotations

import inspect
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from ppkie.data.imaug.base import named_spec, runs_in_prediction
from ppkie.data.tasks import model_type
from ppkie.engine.experiment import Experiment
from ppkie.inference.predictor import Predictor, prediction_transforms
from ppkie.registries import TRANSFORMS
from ppkie.structures import Page, Passage, Question
from ppkie.utils.files import write_text

SAMPLE = "sample"  # sample.json, sample.npz and perhaps sample.png
_ANY_SIZE = -1
_FROM_PIXELS = {"image", "regions", "token_appearance", "token_reading"}

Arrays = Mapping[str, np.ndarray]


def describe(experiment: Experiment, batch: Arrays, results: Sequence[Arrays]) -> dict[str, Any]:
    """`results` are the model's for examples of different sizes, which show the axes that vary."""
    config = experiment.stored_config
    inputs = [
        {"name": name, "shape": [1, *(size or _ANY_SIZE for size in shape)], "dtype": batch[name].dtype.name}
        for name, shape in experiment.model.inputs.items()
    ]
    outputs = []
    for name, first in results[0].items():
        axes = zip(*(result[name].shape for result in results), strict=True)
        shape = [sizes[0] if len(set(sizes)) == 1 else _ANY_SIZE for sizes in axes]
        outputs.append({"name": name, "shape": shape, "dtype": first.dtype.name})
    steps = [named_spec(step) for step in prediction_transforms(config) if runs_in_prediction(step)]
    known = {**experiment.resources, "img_scale": list(config["Global"]["img_scale"])}
    return {
        "inputs": inputs,
        "outputs": outputs,
        "about_outputs": _about(type(experiment.model.head)),
        "preprocessing": [_step(spec, known) for spec in steps],
    }


def _step(spec: Mapping[str, Any], known: Mapping[str, Any]) -> dict[str, Any]:
    """A number that the transform is given stands with its settings. A table is named, and lies in the resources."""
    factory = TRANSFORMS.get(spec["name"])
    given = {key: known[key] for key in inspect.signature(factory).parameters if key in known and key not in spec}
    numbers = {key: value for key, value in given.items() if key == "img_scale" or isinstance(value, int | float)}
    settings = {key: value for key, value in spec.items() if key != "name"} | numbers
    tables = [key for key in given if key not in numbers]
    return {"name": spec["name"], "does": _about(factory), "settings": settings, "resources": tables}


def _about(component: Any) -> str:
    return " ".join((component.__doc__ or "").split())


def write_sample(predictor: Predictor, example: Any, inputs: Arrays, result: Arrays, folder: Path) -> None:
    """An example as a user has it and its result, and the graph's tensors for it."""
    given, expected = _PLAIN[model_type(predictor.config)](example, predictor(example))
    image = getattr(example, "page", example).image
    if image is not None and inputs.keys() & _FROM_PIXELS:
        Image.fromarray(image).save(folder / f"{SAMPLE}.png")
        given["image"] = f"{SAMPLE}.png"
    content = json.dumps({"input": given, "expected": expected}, ensure_ascii=False)
    write_text(folder / f"{SAMPLE}.json", f"{content}\n")
    tensors: dict[str, Any] = {**inputs, **result}
    np.savez_compressed(folder / f"{SAMPLE}.npz", **tensors)


def _page(page: Page) -> dict[str, Any]:
    boxes = [{"transcription": box.text, "points": box.points.tolist()} for box in page.boxes]
    return {"width": page.width, "height": page.height, "boxes": boxes}


def _question(question: Question) -> dict[str, Any]:
    arrays = vars(question.objects) if question.objects else {}
    objects = {name: array.tolist() for name, array in arrays.items() if array is not None}
    return {"question": question.text, **_page(question.page), **({"objects": objects} if objects else {})}


def _text(passage: Passage) -> dict[str, Any]:
    return {"text": passage.text}


_PLAIN: dict[str, Any] = {
    "kie": lambda page, found: (_page(page), {"labels": found.labels}),
    "ner": lambda passage, found: (_text(passage), {"entities": [each._asdict() for each in found.entities]}),
    "cls": lambda passage, found: (_text(passage), {"label": found.label}),
    "vqa": lambda question, found: (_question(question), {"answer": found.text}),
}
