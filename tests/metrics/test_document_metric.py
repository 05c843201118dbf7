import datetime
import json
import random
import subprocess
import sys
from decimal import Decimal
from statistics import NormalDist

import pytest

from ppkie.data.readers.values_file import read_values
from ppkie.metrics.agreement import agrees
from ppkie.metrics.document_metric import DocumentMetric, Share
from ppkie.structures import Document, Field, Item, Notice, Schema
from ppkie.structures.schema import FieldSpec


def cells(**values):
    return {name: Field(str(value), value, 1, []) for name, value in values.items()}


@pytest.mark.parametrize("name", ["expenses", "invoices"])
def test_the_measures_are_those_of_the_reference_scorer(real_data, tmp_path, name):
    """On documents that are made from the values, with slips of every kind."""
    rng, truth = random.Random(0), real_data / name / "truth.jsonl"

    def slipped(value):
        if rng.random() < 0.8:
            return value
        if isinstance(value, Decimal):
            return rng.choice([value + Decimal("0.01"), -value, value.normalize(), Decimal(0), None])
        if isinstance(value, datetime.date):
            return rng.choice([value + datetime.timedelta(1), None])
        return rng.choice([value.upper(), value[:-1], value[: len(value) // 2], f"The {value} S.A.", f"{value} " * 4])

    def document_like(known):
        others = {"tax": Decimal(0), "subtotal": Decimal(1), "due_date": datetime.date(2020, 1, 1)}
        values = {name: value for name, value in others.items() if rng.random() < 0.3}
        values |= {name: slipped(rng.choice(each.values)) for name, each in known.fields.items() if each.values}
        rows = [row for row in known.items or [] for _ in range(rng.choice([0, 1, 1, 1, 2]))]
        items = [Item(cells(**{name: slipped(each.values[0]) for name, each in row.items()})) for row in rows]
        return Document(known.file, [1], status=rng.choice(["accepted", "review"]), fields=cells(**values), items=items)

    values = read_values(truth)
    metric, lines = DocumentMetric(Schema("purchase"), values), []
    for known in values.documents:
        documents = [document_like(known) for _ in range(rng.choice([0, 2, *[1] * 12]))]
        metric.update(known, documents)
        lines += [json.dumps(document.to_dict()) + "\n" for document in documents]
    (tmp_path / "documents.jsonl").write_text("".join(lines))
    command = [sys.executable, real_data.parent / "tools/score_documents.py", truth, tmp_path / "documents.jsonl"]
    theirs = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert sorted(f"{name} {share}" for name, share in metric.shares().items()) == sorted(theirs)
    assert 0.1 < metric.shares()["whole documents"].ratio < 0.9


@pytest.fixture
def values(tmp_path):
    rows = ["file,pages,client,order_no,gross", "a.pdf,1-2,Mill and Sons,A-17,10.00", "a.pdf,3,Harbour Inn,B-2,"]
    (tmp_path / "values.csv").write_text("\n".join(rows))
    return read_values(tmp_path / "values.csv")


def test_a_users_document_is_whole_when_its_required_fields_are_right(values):
    schema = Schema(fields={"client": FieldSpec(required=True), "gross": FieldSpec("amount", required=True)})
    documents = [
        Document("a.pdf", [1, 2], fields=cells(client="Mill & Sons", order_no="A-18", gross=Decimal("10.0"))),
        Document("a.pdf", [3], fields=cells(client="Harbour Inn and Suites", order_no="b 2", gross=Decimal(5))),
    ]
    metric = DocumentMetric(schema, values)
    first, second = (metric.update(known, documents) for known in values.documents)
    assert (first.fields, first.is_whole) == ({"client": True, "order_no": False, "gross": True}, True)
    assert (second.fields, second.is_whole) == ({"client": False, "order_no": True}, False)
    assert list(map(str, first.mistakes())) == ["order_no: expected 'A-17', read 'A-18'"]
    assert metric.mean_accuracy() == pytest.approx((0.5 + 0.5 + 1) / 3)


def test_a_threshold_accepts_by_confidence_but_never_a_repeat(values):
    right = cells(client="Harbour Inn", order_no="B-2")
    metric = DocumentMetric(Schema(), values)
    for confidence, fields, codes in [(0.9, right, []), (0.6, {}, []), (0.99, right, ["duplicate"]), (0.1, right, [])]:
        warnings = [Notice(code, "") for code in codes]
        metric.update(
            values.documents[1], [Document("a.pdf", [3], confidence=confidence, fields=fields, warnings=warnings)]
        )
    assert metric.accepted_above(0.5) == (Share(2, 4), Share(1, 2))
    assert metric.accepted_above(0.9) == (Share(1, 4), Share(1, 1))


@pytest.mark.parametrize(
    ("kind", "read", "right", "expected"),
    [
        ("time", datetime.time(20, 13, 47), datetime.time(20, 13), True),
        ("time", datetime.time(20, 13, 47), datetime.time(20, 13, 46), False),
        ("phone", "+49 30 1234567", "030/123 45 67", True),
        ("phone", "4567", "030 1234567", False),
        ("amount", "12.50", Decimal("12.50"), False),
    ],
)
def test_times_and_phone_numbers(kind, read, right, expected):
    assert agrees(kind, read, right) is expected


@pytest.mark.parametrize(("right", "out_of"), [(45, 45), (42, 45), (970, 1000), (1, 2)])
def test_the_lower_bound_lies_the_normal_quantile_under_the_share(right, out_of):
    bound = Share(right, out_of).lower_bound
    deviations = (right / out_of - bound) / (bound * (1 - bound) / out_of) ** 0.5
    assert NormalDist().cdf(deviations) == pytest.approx(0.95, abs=1e-4)


def test_nothing_accepted_promises_nothing():
    assert [Share(0, 0).lower_bound, Share(0, 9).lower_bound] == pytest.approx([0, 0])
