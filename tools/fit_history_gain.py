"""Fit how much a known seller raises a document's confidence, and score that fit with each seller left out.

python tools/fit_history_gain.py output/receipt_fold0 output/receipt_fold1 --output ppkie/collection/history.yml

The runs are those that `make receipt-model` leaves, or the first alone. Each reads the documents that it lacks.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from ppkie.benchmarks.history import Case, in_date_order, is_whole, month_by_month, with_one_confirmed
from ppkie.collection.history import gain_evidence, with_known_seller
from ppkie.data.datasets.purchases import known_purchases
from ppkie.data.folds import fold_numbers_by_name
from ppkie.data.readers.values_file import read_values
from ppkie.engine.kept_predictions import kept_predictions
from ppkie.inference.extractor import Extractor
from ppkie.inference.results import PageResult
from ppkie.metrics.document_metric import DocumentMetric
from ppkie.utils.config import dump_yaml, load_config
from ppkie.utils.files import write_text
from ppkie.utils.fitting import Ranking, fit
from ppkie.utils.log import log_to_terminal

_HEADING = "# Fitted by tools/fit_history_gain.py on documents whose owners or sellers the networks had not seen.\n"
_PARTS = load_config("configs/kie/receipt.yml")["Train"]["dataset"]["parts"]
_LABELLED = {name: part for name, part in _PARTS.items() if part.get("name") == "PurchaseValues"}
_NO_GAIN = {"confidence": 1.0}
_RUNS, _FOLDS = 2, 5


def held_out(runs: list[Path], name: str) -> Iterator[Case]:
    for fold, run in enumerate(runs):
        extractor, part = Extractor(run / "inference", pairs=False, cache=True), _LABELLED[name]
        own_fold = {"count": _RUNS, "take": [fold]}
        if found := known_purchases(part["folder"], part["values_file"], extractor.schema, own_fold):
            predicted = kept_predictions(run / f"{name}_predictions.npz", extractor, [path for path, _ in found])
            for (_, known), pages in zip(found, predicted, strict=True):
                yield Case(known, extractor, [PageResult.of(each, extractor.builder) for each in pages])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("runs", nargs="+", type=Path, help="the exported runs without fold 0 and without fold 1")
    parser.add_argument("--output", help="the file that takes the weights")
    args = parser.parse_args()
    log_to_terminal()
    trials = []
    for name in _LABELLED:
        cases = in_date_order(list(held_out(args.runs, name)))
        builder = cases[0].extractor.builder
        metric = DocumentMetric(builder.schema, read_values(_LABELLED[name]["values_file"], schema=builder.schema))
        # One person's expenses come month by month. The other collections have no order.
        for case, history, _ in (month_by_month if name == "expenses" else with_one_confirmed)(cases, metric):
            if (seller := history.known_seller_of(plain := case.read())) and seller.is_sure:
                document = case.extractor.document_of(case.pages, seller.habits) if any(seller.habits) else plain
                is_right = is_whole(case, with_known_seller(document, seller, builder.schema, _NO_GAIN), metric)
                ranking = Ranking.yes_or_no(gain_evidence(document, seller), is_right)
                trials.append((case, document, seller, ranking, plain))
    folds, counts = fold_numbers_by_name([case.seller for case, *_ in trials], _FOLDS), Counter[str]()
    gains = [
        fit([each[3] for each, own in zip(trials, folds, strict=True) if own != at], _NO_GAIN) for at in range(_FOLDS)
    ]
    for (case, document, seller, _, plain), fold in zip(trials, folds, strict=True):
        builder.set_status(taught := with_known_seller(document, seller, builder.schema, gains[fold]))
        for way, each in (("with no history", plain), ("with it", taught)):
            is_right, is_accepted = is_whole(case, each, metric), each.status == "accepted"
            found = {"right": is_right, "accepted": is_accepted, "accepted and wrong": is_accepted and not is_right}
            counts.update({f"{what} {way}": count for what, count in found.items()})
    print(f"documents of known sellers: {len(trials)}", *(f"{key}: {count}" for key, count in counts.items()), sep="\n")
    if args.output:
        write_text(args.output, _HEADING + dump_yaml(fit([each[3] for each in trials], _NO_GAIN)))


if __name__ == "__main__":
    main()
