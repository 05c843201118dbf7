"""Fit the receipt model's ranker and confidence, and score them out of fold.

python tools/fit_receipt_ranker.py output/receipt_fold0 output/receipt_fold1 --into ppkie/zoo/receipt

Each run's network lacks one fold of the sellers. What it predicts for those is kept beside it, so a refit needs no OCR.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from ppkie.data.datasets.purchases import known_purchases
from ppkie.data.readers.values_file import read_values
from ppkie.engine.calibration import Calibrator, PredictedDocument
from ppkie.engine.document_scores import score_lines, threshold_lines
from ppkie.engine.kept_predictions import kept_predictions
from ppkie.inference.extractor import Extractor
from ppkie.inference.model_folder import ModelFolder
from ppkie.metrics.document_metric import DocumentMetric
from ppkie.utils.config import dump_yaml, load_config
from ppkie.utils.files import write_text
from ppkie.utils.log import log_to_terminal

_HEADING = "# Fitted by tools/fit_receipt_ranker.py on documents whose sellers the networks had not seen.\n"
_UNTRAINED = {"folder": "train_data/strangers", "values_file": "labels/strangers.jsonl"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "runs", nargs="+", type=Path, help="the exported runs without fold 0, without fold 1, and so on"
    )
    parser.add_argument("--output", default="configs/kie/_base_/receipt_ranker.yml")
    parser.add_argument("--into", type=Path, help="an export that takes the weights too")
    parser.add_argument("--mistakes", action="store_true", help="list each wrong value")
    args = parser.parse_args()
    log_to_terminal()
    documents, sources = [], []
    for fold, run in enumerate(args.runs):
        extractor = Extractor(run / "inference", pairs=False, cache=True)
        parts = load_config(run / "config.yml")["Train"]["dataset"]["parts"].values()
        for part in (*(part for part in parts if part.get("name") == "PurchaseValues"), _UNTRAINED):
            folds, name = {"count": len(args.runs), "take": [fold]}, Path(part["values_file"]).stem
            found = known_purchases(part["folder"], part["values_file"], extractor.schema, folds)
            predicted = kept_predictions(run / f"{name}_predictions.npz", extractor, [path for path, _ in found])
            documents += [PredictedDocument(own, known) for own, (_, known) in zip(predicted, found, strict=True)]
            sources += [name] * len(found)
    schema = extractor.schema
    metric = DocumentMetric(schema, read_values(_UNTRAINED["values_file"], schema=schema), schema.fields)
    # From the weights of ranker.yml, since the runs' own have seen these documents.
    record, outcomes = Calibrator(extractor.builder.with_weights({}, {}), metric)(documents)
    write_text(args.output, _HEADING + dump_yaml({"Record": record}))
    if args.into:
        ModelFolder.replace_record(args.into, record)
    for name in dict.fromkeys(sources):
        metric.outcomes = [each for each, source in zip(outcomes, sources, strict=True) if source == name]
        for outcome in metric.outcomes if args.mistakes else ():
            for mistake in outcome.mistakes():
                print(f"{outcome.known.file}: {mistake} ({outcome.verdict})")
        print(f"\n{name}, out of fold", *score_lines(metric), *threshold_lines(metric), sep="\n")


if __name__ == "__main__":
    main()
