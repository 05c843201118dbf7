"""The shipped models on real documents, through the commands that give doc/results.md its figures."""

import json
import re
from pathlib import Path

import pytest

from ppkie.cli import main

# Floors, in percent. Each lies a little under its measured figure, since OCR differs slightly between processors.
FLOORS = {
    "wildreceipt": {"receipt.field_hmean": 87, "receipt.row_recall": 89, "receipt.item_amount_precision": 94},
    "expenses": {"whole documents": 82, "merchant_name": 90, "date": 93, "total": 95, "tax": 93, "item F1": 80}
    | {"accepted": 45, "right among accepted": 96},
    "strangers": {"whole documents": 85, "merchant_name": 90, "item F1": 91, "accepted": 55, "right among accepted": 97}
    | {"merchant_country": 96, "payment_method": 90, "card_last4": 96, "category": 93},
    "invoices": {"whole documents": 84, "invoice_number": 87, "due_date": 87, "customer_name": 84, "item F1": 85},
    "by_keys": {"contract_num": 92, "advertiser": 92, "gross_amount": 96},
    "sroie": {"total": 94, "date": 94},
    "form": {"pair_hmean": 59, "word_entity_hmean": 66},
    "chinese_form": {"hmean": 90, "link_hmean": 81},
    "sdmgr": {"hmean": 86},
    "sdmgr_unet": {"hmean": 87},
}
COMMANDS = {
    "wildreceipt": ["{wildreceipt_val}", "--from-images"],
    "expenses": ["{data}/expenses/labelled", "--values={data}/expenses/truth.jsonl"],
    "strangers": ["{data}/strangers/labelled", "--values={data}/strangers/truth.jsonl"],
    "invoices": ["{data}/invoices/labelled", "--values={data}/invoices/truth.jsonl", "--no-xml"],
    "by_keys": [
        *("{data}/ad_invoices/val", "--values={data}/ad_invoices/val/values.csv", "--find=advertiser=Advertiser"),
        "--find=contract_num:identifier=Contract|Invoice #|Order",
        "--find=gross_amount:amount=Gross Total|Gross Amount|Grand Total|Total",
    ],
    "sroie": ["{data}/sroie/img", "--values={data}/sroie/key"],
    "form": ["{data}/funsd/testing_data", "--from-images", "--model=form"],
    "chinese_form": ["{data}/xfund_zh/val.json", "--model=form"],
    "sdmgr": ["{wildreceipt_val}", "--model=sdmgr"],
    "sdmgr_unet": ["{wildreceipt_val}", "--model=sdmgr_unet"],
}


def percentages(output):
    """From the lines `name:0.5` and `name 50.0  (1 of 2)`."""
    ratios = {name: 100 * float(score) for name, score in re.findall(r"^(\S+):([\d.]+)$", output, re.MULTILINE)}
    return ratios | {
        name: float(score) for name, score in re.findall(r"^(\D.*?) ([\d.]+)(?:  \(|$)", output, re.MULTILINE)
    }


# The invoices need hardly any OCR, so every run checks them.
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "invoices")) for name in FLOORS]
)
def test_accuracy_stays_above_its_floors(name, real_data, capsys):
    # `prepare-data` writes another val.txt, and then these photos are in shipped_val.txt.
    val = next(path for split in ("shipped_val", "val") if (path := real_data / f"wildreceipt/{split}.txt").is_file())
    assert main(["eval", *(part.format(data=real_data, wildreceipt_val=val) for part in COMMANDS[name])]) == 0
    scores = percentages(capsys.readouterr().out)
    assert {measure: scores[measure] for measure, floor in FLOORS[name].items() if scores[measure] < floor} == {}


def test_the_shipped_validation_values_are_the_scored_ones_and_none_is_trained_on(real_data):
    def lines(path):
        return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]

    labels = Path(__file__).parents[1] / "labels"
    public = dict(line.split("\t") for line in (real_data / "expenses/sources.tsv").read_text("utf-8").splitlines())
    scored = [line | {"file": public[f"labelled/{line['file']}"]} for line in lines(real_data / "expenses/truth.jsonl")]
    added = {"merchant_country", "payment_method", "card_last4", "category"}
    shipped = [{key: line[key] for key in line.keys() - added} for line in lines(labels / "expenses_val.jsonl")]
    assert shipped == scored
    assert not {line["file"] for line in scored} & {line["file"] for line in lines(labels / "expenses.jsonl")}
