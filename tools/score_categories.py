"""Score the category's GGNN-AM beside a TF-IDF linear model that learns from the same texts.

python tools/score_categories.py
    Trains both without each half of the owners and sellers, scores them on that half, and fits the temperature.
python tools/score_categories.py train_data/strangers/labelled train_data/strangers/truth.jsonl
    Scores the shipped model, and the linear one after all the training texts, on folders with their values files.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from ppkie.data.datasets import DataSet, build_dataset
from ppkie.data.datasets.categories import categorised_purchases
from ppkie.data.datasets.purchases import known_purchases, owner_of
from ppkie.extraction.word_classifier import WordClassifier
from ppkie.inference.categories import text_of
from ppkie.inference.extractor import Extractor
from ppkie.inference.predictor import Predictor
from ppkie.metrics.document_metric import Share
from ppkie.structures import Passage
from ppkie.structures.categories import CATEGORY
from ppkie.utils.config import Config, apply_override, checked, load_config
from ppkie.utils.log import log_to_terminal
from ppkie.utils.shipped import CATEGORY_MODEL
from ppkie.values.brands import brands_in

_FOLDS, _HEAD_LINES = 2, 4
_RIDGE, _REAL_WEIGHT, _MOST_WORDS = 0.02, 4.0, 40_000  # of the linear model
_TEMPERATURES = np.arange(0.5, 3, 0.05)
_BANDS = ((0, 0.6), (0.6, 0.9), (0.9, 1.01))


class Case(NamedTuple):
    source: str
    right: Sequence[str]
    network: dict[str, float]
    linear: dict[str, float]


def with_brands(text: str) -> str:
    """The linear model gets the brand table too: a word for the category of each brand at the head."""
    brands = (brand for line in text.splitlines()[:_HEAD_LINES] for brand in brands_in(line))
    return " ".join([text, *(f"{name}brand" for brand in brands for name in sorted(brand.categories))])


def linear_model(dataset: DataSet) -> WordClassifier:
    texts, labels = [with_brands(each.text) for each in dataset.examples], [each.label for each in dataset.examples]
    weights = [1 if each.origin.startswith("generated") else _REAL_WEIGHT for each in dataset.examples]
    return WordClassifier.fit(texts, labels, weights, _RIDGE, _MOST_WORDS, least_texts=2)


def case_of(source: str, right: Sequence[str], text: str, network: Predictor, linear: WordClassifier) -> Case:
    chances = dict(zip(network.context["classes"], network(Passage(text)).probabilities.tolist(), strict=True))
    return Case(source, right, chances, linear(with_brands(text)))


def training_set(config: Config, folds: dict | None = None) -> DataSet:
    parts = config["Train"]["dataset"]["parts"]
    parts = {name: part | {"folds": folds} if "folder" in part else part for name, part in parts.items() if part}
    return build_dataset({"name": "MixedDataSet", "parts": parts}, {})


def on_folds(config: Config) -> Iterator[Case]:
    from ppkie.engine.experiment import Experiment
    from ppkie.engine.trainer import train

    config["Architecture"]["Head"]["temperature"] = 1.0
    parts = {name: part for name, part in config["Train"]["dataset"]["parts"].items() if part and "folder" in part}
    for fold in range(_FOLDS):
        dataset = training_set(config, {"count": _FOLDS, "take": [each for each in range(_FOLDS) if each != fold]})
        with tempfile.TemporaryDirectory() as folder:
            train(config | {"Global": config["Global"] | {"save_model_dir": folder}}, dataset)
            network = Experiment(
                config | {"Global": config["Global"] | {"checkpoints": f"{folder}/latest"}}
            ).predictor()
        linear, own = linear_model(dataset), {"count": _FOLDS, "take": [fold]}
        for name, part in parts.items():
            for passage, known in categorised_purchases(part["folder"], part["values_file"], own):
                yield case_of(owner_of(known) or name, known.fields[CATEGORY].texts, passage.text, network, linear)


def on_folders(config: Config, sets: Sequence[str]) -> Iterator[Case]:
    """Each file counts as one document, and is a purchase whatever `extract` takes it for."""
    linear, network = linear_model(training_set(config)), Predictor.from_export(CATEGORY_MODEL)
    extractor = Extractor(pairs=False, cache=True)
    for folder, values_file in zip(sets[::2], sets[1::2], strict=True):
        for path, known in known_purchases(folder, values_file, extractor.schema):
            if CATEGORY in known.fields and (right := known.fields[CATEGORY].texts):
                selection = extractor.builder.select([extractor.predictor(p) for p in extractor.reader.pages(path)])
                yield case_of(folder, right, text_of(extractor.builder(selection), selection), network, linear)


def verdict(chances: dict[str, float], right: Sequence[str], temperature: float = 1) -> tuple[float, bool]:
    """The best class's confidence, and whether it is right."""
    powers = np.array(list(chances.values())) ** (1 / temperature)
    return float(powers.max() / powers.sum()), max(chances, key=chances.__getitem__) in right


def best_temperature(cases: Sequence[Case]) -> float:
    def surprise(temperature: float) -> float:
        verdicts = (verdict(case.network, case.right, temperature) for case in cases)
        return -fmean(np.log(max(chance if is_right else 1 - chance, 1e-6)) for chance, is_right in verdicts)

    return float(min(_TEMPERATURES, key=surprise))


def print_scores(cases: Sequence[Case], temperature: float) -> None:
    groups = {name: [case for case in cases if case.source == name] for name in sorted({c.source for c in cases})}
    groups |= {"all": list(cases), "all but meals": [case for case in cases if "meals" not in case.right]}
    print(f"{'':32}{'GGNN-AM':24}{'TF-IDF':24}always meals")
    for name, own in groups.items():
        guesses = ([case.network for case in own], [case.linear for case in own], [{"meals": 1.0}] * len(own))
        counts = (sum(verdict(each, case.right)[1] for each, case in zip(one, own, strict=True)) for one in guesses)
        print(f"{name:32}" + "".join(f"{Share(count, len(own))!s:24}" for count in counts))
    verdicts = [verdict(case.network, case.right, temperature) for case in cases]
    for low, high in _BANDS:
        if own_verdicts := [each for each in verdicts if low <= each[0] < high]:
            chances, rights = zip(*own_verdicts, strict=True)
            print(
                f"confidence from {low}: {100 * fmean(chances):.1f} on average, {Share(sum(rights), len(rights))} right"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", metavar="FOLDER VALUES", help="documents that neither model trains on")
    parser.add_argument("-o", nargs="+", default=[], metavar="KEY=VALUE", help="changes to configs/cls/category.yml")
    args = parser.parse_args()
    if len(args.sets) % 2:
        parser.error("each folder needs its values file")
    log_to_terminal()
    settings = load_config("configs/cls/category.yml")
    for override in args.o:
        apply_override(settings, override)
    if args.sets:
        print_scores(list(on_folders(checked(settings), args.sets)), 1)
    else:
        held_out = list(on_folds(checked(settings)))
        print_scores(held_out, fitted := best_temperature(held_out))
        print(f"those confidences are with Architecture.Head.temperature={fitted:.2f}, which fits them best")
