"""Each page goes through the network once, and through the form model only if an output shows its pairs."""

import csv
import pickle
from collections import Counter
from pathlib import Path

import pytest

from ppkie import Extractor
from ppkie.cli import main
from ppkie.inference.jobs.plan import jobs_of
from ppkie.inference.predictor import Predictor

TWO_PAGES = str(Path(__file__).parents[1] / "fixtures" / "format_2" / "order.pdf")
CREDIT_NOTE = str(Path(__file__).parents[1] / "fixtures" / "cases" / "credit-note-german.pdf")


@pytest.fixture
def calls(monkeypatch, tmp_path):
    counts, predict = Counter(), Predictor.predict

    def counted(self, samples):
        counts[Path(self.context["model_dir"]).name] += 1
        return predict(self, samples)

    monkeypatch.setattr(Predictor, "predict", counted)
    monkeypatch.chdir(tmp_path)
    return counts


def test_tables_of_documents_take_one_call_for_a_page(calls):
    assert main(["extract", TWO_PAGES, CREDIT_NOTE, "--output=d.csv", "--xlsx=d.xlsx"]) == 0
    assert calls == {"receipt": 3, "category": 3 + 1}  # and once more for the two pages together


def test_records_and_documents_share_the_calls_for_pairs(calls):
    assert main(["extract", TWO_PAGES, CREDIT_NOTE, "--output=pages.jsonl", "--csv=d.csv"]) == 0
    assert calls["receipt"] == 3 and 1 <= calls["form"] <= 3


def test_a_resumed_run_finds_the_pairs_that_the_first_had_no_use_for(calls, capsys):
    assert main(["extract", CREDIT_NOTE, "--output=d.csv"]) == 0
    assert main(["extract", CREDIT_NOTE, "--output=d.csv", "--pairs-csv=p.csv", "--resume"]) == 0
    assert "1 of 1 pages were read already" in capsys.readouterr().err
    keys = [row["key"] for row in csv.DictReader(Path("p.csv").read_text("utf-8-sig").splitlines())]
    assert keys and keys == [pair.key.text for pair in Extractor()(CREDIT_NOTE).pairs]


def test_documents_are_the_same_from_results_from_another_process_and_from_records():
    extractor = Extractor()
    results = list(extractor.results(jobs_of([TWO_PAGES, CREDIT_NOTE])))
    ways = (results, pickle.loads(pickle.dumps(results)), [each.record for each in results])
    first, *others = ([each.to_dict() for each in extractor.documents_of(way)] for way in ways)
    assert others == [first, first] and first[-1]["pairs"]
    bare = next(Extractor(pairs=False).documents(CREDIT_NOTE)).to_dict()
    assert bare == first[-1] | {"pairs": []}
