"""Fit the receipt model's calibration, and score it, on models that each trained without one fold of the sellers.

python tools/calibrate_receipt_model.py output/receipt_fold0 output/receipt_fold1
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from ppkie.data.datasets.purchases import known_purchases
from ppkie.data.readers.values_file import read_values
from ppkie.engine.calibration import Case, calibrated
from ppkie.extraction.documents import DocumentBuilder
from ppkie.inference.extractor import Extractor
from ppkie.metrics.document_metric import DocumentMetric
from ppkie.utils.config import dump_yaml, load_config
from ppkie.utils.files import write_text

_HEADING = "# Fitted by tools/calibrate_receipt_model.py on documents whose sellers the models had not seen.\n"
_THRESHOLDS = (0.5, 0.7, 0.8, 0.9, 0.95)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "runs", nargs="+", type=Path, help="the exported runs without fold 0, without fold 1, and so on"
    )
    parser.add_argument("--output", default="configs/kie/_base_/receipt_calibration.yml")
    parser.add_argument("--mistakes", action="store_true", help="list each wrong value")
    args = parser.parse_args()
    sources: dict[str, list[Case]] = {}
    for fold, run in enumerate(args.runs):
        extractor = Extractor(run / "inference")
        parts = load_config(run / "config.yml")["Train"]["dataset"]["parts"].values()
        for part in (part for part in parts if part.get("name") == "PurchaseValues"):
            folds = {"count": len(args.runs), "take": [fold]}
            for pages, known in known_purchases(part["folder"], part["values_file"], extractor.schema, folds):
                case = Case(extractor.assembler().bundle_of(pages).predictions, known)
                sources.setdefault(part["values_file"], []).append(case)
    schema = extractor.schema
    values = read_values(next(iter(sources)), schema=schema)
    calibration = calibrated(schema, values, [case for cases in sources.values() for case in cases])
    write_text(args.output, _HEADING + dump_yaml({"Record": {"calibration": calibration}}))
    builder = DocumentBuilder(extractor.builder.classes, schema, calibration)
    for name, cases in sources.items():
        metric = DocumentMetric(schema, values)
        for case in cases:
            outcome = metric.update(case.known, [builder(case.predictions)])
            for mistake in outcome.mistakes() if args.mistakes else ():
                print(f"{case.known.file}: {mistake} ({outcome.verdict})")
        print(name, *(f"{measure} {share}" for measure, share in metric.shares().items()), sep="\n  ")
        for threshold in _THRESHOLDS:
            print("  above {}: accepted {}, right {}".format(threshold, *metric.accepted_above(threshold)))


if __name__ == "__main__":
    main()
