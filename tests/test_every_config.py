from pathlib import Path

import numpy as np
import pytest

from ppkie.data.batching import collate
from ppkie.inference.predictor import Predictor

CONFIGS = Path(__file__).parents[1] / "configs"
SHIPPED = sorted(f"{path.parent.name}/{path.stem}" for path in CONFIGS.glob("*/*.yml"))
SLOW = ("kie/sdmgr_cpu", "vqa/sma_receipts")  # other configs take their networks through the quick tests


def cut_to(array, shape):
    return array[tuple(map(slice, shape))]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.slow) if name in SLOW else name for name in SHIPPED]
)
def test_it_trains_evaluates_exports_and_predicts(exported, name):
    experiment, folder = exported(name)
    states = experiment.checkpoint.states
    assert states["global_step"] == 1 and np.isfinite(states["losses"]["loss"]).all()
    assert states["scores"] and all(0 <= score <= 1 for ((_, score),) in states["scores"].values())
    assert not [file for file in folder.glob("*.*") if str(CONFIGS.parent).encode() in file.read_bytes()]

    # The export has seen none of these sizes.
    examples = sorted(experiment.train_set.examples, key=lambda example: example.size)
    examples, trained = [examples[0], examples[-1]], experiment.predictor()
    samples = [trained.pipeline(example) for example in examples]
    alone, together = [experiment.run(collate([sample])) for sample in samples], experiment.run(collate(samples))
    for backend in ("onnx", "paddle"):
        predictor = Predictor.from_export(folder, backend)
        for example, expected in zip(examples, alone, strict=True):
            outputs = predictor.runtime(collate([predictor.pipeline(example)]))
            assert outputs.keys() == expected.keys()
            for key, values in expected.items():
                np.testing.assert_allclose(outputs[key], values, 1e-6, 1e-4, err_msg=f"{backend} {key}")
        assert answer_in(predictor(examples[0])) == answer_in(trained(examples[0]))
    for at, expected in enumerate(alone):
        for key, (values,) in expected.items():
            np.testing.assert_allclose(cut_to(together[key][at], values.shape), values, 1e-6, 1e-4, err_msg=key)


def answer_in(prediction):
    if hasattr(prediction, "entities"):
        return [(entity.start, entity.end, entity.label) for entity in prediction.entities]
    return next(getattr(prediction, name) for name in ("labels", "label", "text") if hasattr(prediction, name))
