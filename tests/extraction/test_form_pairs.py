"""From labelled forms, through OCR's boxes and a faultless model, to pairs and their scores."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

from ppkie import Extractor
from ppkie.data.datasets.ocr_labels import carry_labels
from ppkie.data.generated import generate_receipt
from ppkie.data.generated.forms import FORM_CLASSES, as_form, generate_chinese_form, generate_form
from ppkie.data.generated.paper import generate_paper
from ppkie.data.imaug import Pipeline
from ppkie.data.imaug.relining import RandomLines
from ppkie.data.readers import read_labels
from ppkie.engine.tuning.forms import default_start
from ppkie.inference.pairs import with_further_pairs
from ppkie.metrics.pair_metric import EntityMetric, PairMetric
from ppkie.postprocess import KIEPostProcess
from ppkie.postprocess.pairs import linked_pairs
from ppkie.structures import Box, Document, Field, Item, Page, Pair, Record, Text
from ppkie.structures.entities import GOES_ON, form_boxes
from ppkie.structures.text import HAN
from ppkie.utils.shipped import FORM_MODEL, SHIPPED_MODEL

STEPS = ["LayoutRelations", "TextFeatures", {"LinkCandidates": {"count": 48}}, "ClassTargets", "EntityTargets"]
LABELLED = Page(
    [
        Box.from_bounds("ORDER FORM", 200, 0, 320, 12, "header"),
        Box.from_bounds("Name:", 0, 30, 40, 42, "question"),
        Box.from_bounds("Ada Lovelace", 48, 30, 144, 42, "answer"),
        Box.from_bounds("Date:", 152, 30, 192, 42, "question"),
        Box.from_bounds("5/6/99", 200, 30, 248, 42, "answer"),
        Box.from_bounds("Remarks:", 0, 60, 56, 72, "question"),
        Box.from_bounds("Leave the parcel at the back door, and mark it", 64, 60, 256, 88, "answer"),
        Box.from_bounds("Unit price", 0, 110, 40, 138, "question"),
        Box.from_bounds("1.50", 0, 145, 32, 157, "answer"),
        Box.from_bounds("2.75", 0, 160, 32, 172, "answer"),
    ],
    [(0, 1), (1, 2), (3, 4), (5, 6), (7, 8), (7, 9)],
)
READ = Page(
    [
        Box.from_bounds("ORDER FORM", 200, 0, 320, 12),
        Box.from_bounds("Name: Ada Lovelace Date: 5/6/99", 0, 30, 248, 42),
        Box.from_bounds("Remarks: Leave the parcel at the", 0, 60, 256, 72),
        Box.from_bounds("back door, and mark it", 64, 76, 240, 88),
        Box.from_bounds("Unit", 0, 110, 32, 122),
        Box.from_bounds("price", 0, 126, 40, 138),
        Box.from_bounds("1.50", 0, 145, 32, 157),
        Box.from_bounds("2.75", 0, 160, 32, 172),
        Box.from_bounds("80412", 300, 200, 340, 212),
    ]
)
PAIRS = [
    ("Name:", "Ada Lovelace"),
    ("Date:", "5/6/99"),
    ("Remarks:", "Leave the parcel at the back door, and mark it"),
    ("Unit price", "1.50"),
    ("Unit price", "2.75"),
]


def faultless(page, first_steps=(), seed=0, joins=True, **options):
    """The prediction of a model whose outputs are its targets."""
    sample = Pipeline([*first_steps, *STEPS], {"classes": FORM_CLASSES})(page, np.random.default_rng(seed))
    outputs = {f"{name}_logits": 20 * sample[f"{name}_targets"] for name in ("node", "piece", "piece_step")}
    outputs["piece_step_logits"][:, GOES_ON] += 5
    for name, is_used in (("edge", True), ("join", joins)):
        is_link = (sample[f"{name}_labels"] == 1) & is_used
        outputs[f"{name}_logits"] = 20.0 * np.stack([~is_link, is_link], axis=2)
    return KIEPostProcess(FORM_CLASSES, [["question", "answer"]], **options)(outputs, sample)


def texts(pairs):
    return [(pair.key.text, pair.value.text) for pair in pairs]


def pair(key, value, box=0):
    return Pair(Text(key, [box]), Text(value, [box]), 0.9, 1)


def test_pairs_survive_what_ocr_does_to_a_forms_boxes():
    pairs = linked_pairs(faultless(carry_labels(LABELLED, READ, "other")))
    assert texts(pairs) == PAIRS
    assert (pairs[2].key.box_ids, pairs[2].value.box_ids, pairs[3].key.box_ids) == ([2], [2, 3], [4, 5])


@pytest.mark.parametrize("seed", range(8))
def test_pairs_survive_random_lines(seed):
    steps = [{"RandomGeometry": {"jitter": 0}}, {"RandomLines": {"pages": 1, "split": 0.2, "drop": 0}}]
    # Letters that run into the next key's are never parted, as doc/forms.md says. So this value ends in a digit.
    boxes = [replace(box, text=box.text.replace("Ada Lovelace", "Harbour No 4")) for box in LABELLED.boxes]
    prediction = faultless(labelled := replace(LABELLED, boxes=boxes), steps, seed)
    assert prediction.page.texts != labelled.texts
    assert sorted(texts(linked_pairs(prediction))) == sorted([("Name:", "Harbour No 4"), *PAIRS[1:]])


def test_a_headers_link_to_its_question_is_no_pair():
    assert Pipeline(STEPS, {"classes": FORM_CLASSES}).fit(lambda: [LABELLED])["link_classes"] == [
        ["question", "answer"]
    ]


def test_dots_and_rules_are_no_part_of_a_pair():
    boxes = [
        Box.from_bounds("Size.......", 0, 0, 80, 12, "question"),
        Box.from_bounds("__4.5_", 90, 0, 140, 12, "answer"),
    ]
    assert texts(linked_pairs(faultless(Page(boxes, [(0, 1)])))) == [("Size", "4.5")]


@pytest.mark.parametrize("boxes", [[], [Box.from_bounds(" ", 0, 0, 9, 9, "other")]])
def test_a_page_with_no_text_has_no_pairs(boxes):
    assert linked_pairs(faultless(Page(boxes, []))) == []


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("generate", [generate_form, generate_chinese_form])
def test_a_generated_forms_pairs_are_those_of_its_entities(generate, seed):
    page = generate(seed)
    lines = {}
    for box in page.boxes:
        lines.setdefault(box.parts[0].entity, []).append((box.parts[0].order, box.text, box.parts[0].keys))
    plain = {
        entity: "".join(filter(str.isalnum, "".join(line[1] for line in sorted(own)))) for entity, own in lines.items()
    }
    true = {(plain[key], plain[value]) for value, own in lines.items() for key in own[0][2]}
    true = {(key, value) for key, value in true if key}  # a sign alone, such as %, is no key
    found = {
        tuple("".join(filter(str.isalnum, text)) for text in each) for each in texts(linked_pairs(faultless(page)))
    }
    assert found <= true
    assert len(found) >= 0.9 * len(true)  # the head of a long column may be no candidate
    assert generate(seed).texts == page.texts


def test_generated_chinese_forms_have_the_usual_kinds_of_keys_and_answers():
    boxes = [box for seed in range(30) for box in generate_chinese_form(seed).boxes]
    keys, answers, others = ([box for box in boxes if box.label == name] for name in ("question", "answer", "other"))
    assert 0.1 < np.mean([key.text.endswith("：") for key in keys]) < 0.5
    assert any(np.ptp(key.points[:, 1]) > 3 * np.ptp(key.points[:, 0]) for key in keys)
    assert any(re.fullmatch(f"[{HAN}] [{HAN}]", key.text) for key in keys)
    assert any("☑" in answer.text for answer in answers) and all(answer.parts[0].keys for answer in answers)
    assert any(other.text.endswith("日期：") for other in others)  # a key with no answer
    assert not any(re.search(r"[{}|]", box.text) for box in boxes)


def test_a_vertical_key_stays_one_box():
    page = Page([Box.from_bounds("家庭主要成员情况", 0, 0, 1, 9, "question")], [])
    assert RandomLines(pages=1, drop=0)(page, np.random.default_rng(0)).texts == page.texts


@pytest.mark.parametrize(("options", "key"), [({}, "出生 年月"), ({"unspaced_lines": True}, "出生年月")])
def test_chinese_lines_are_joined_as_the_model_was_stored(options, key):
    answer = Box.from_bounds("1990.5", 40, 8, 90, 20, "answer")
    labelled = Page([Box.from_bounds("出生年月", 0, 0, 24, 28, "question"), answer], [(0, 1)])
    read = Page([Box.from_bounds("出生", 0, 0, 24, 12), Box.from_bounds("年月", 0, 16, 24, 28), answer])
    assert texts(linked_pairs(faultless(carry_labels(labelled, read, "other"), **options))) == [(key, "1990.5")]


def test_an_invoice_as_a_form_pairs_its_total():
    purchase = generate_paper(3, kind="invoice")
    totals = [box.text for page in purchase.pages for box in page.boxes if box.label == "Total_value"]
    values = [pair.value.text for page in purchase.pages for pair in linked_pairs(faultless(as_form(page)))]
    assert totals
    assert any(value in total for total in totals for value in values)


def test_a_page_whose_links_nobody_labelled_teaches_none():
    assert not any(part for box in form_boxes(replace(LABELLED, links=None)) for part in box.parts)


def test_entities_count_only_with_all_of_their_words():
    page = carry_labels(LABELLED, READ, "other")
    for joins, score in ((True, 1), (False, 2 * 8 / (12 + 10))):
        metric = EntityMetric()
        metric.update(faultless(page, joins=joins), LABELLED)
        assert metric.summarise() == {"word_entity_hmean": pytest.approx(score)}


def test_a_pair_may_be_misread_a_little_but_not_cut_short_or_repeated():
    metric = PairMetric()
    found = [("NAME", "Ada Love1ace"), ("Name", "Ada Lovelace"), ("Remarks:", "Leave the parcel"), ("Date", "-")]
    metric.update(Record("a", pairs=[pair(*each) for each in found]), LABELLED)
    assert metric.summarise() == pytest.approx({"pair_precision": 1 / 3, "pair_recall": 1 / 5, "pair_hmean": 1 / 4})
    assert PairMetric().summarise() == {}


def test_pair_f1_agrees_with_the_reference_scorer(tmp_path):
    shared = Path(os.environ.get("PPKIE_TEST_DATA", "absent"))
    scorer, folder = shared / "tools/score_pairs.py", shared / "data/funsd/training_data"
    if not scorer.is_file():
        pytest.skip("needs PPKIE_TEST_DATA")
    rng, metric, lines = np.random.default_rng(0), PairMetric(), []
    for page in read_labels(folder):
        ends = [(page.texts[key], page.texts[value]) for key, value in page.links or ()]
        pairs = [pair(key, value[rng.integers(3) :]) for key, value in ends[:12] * 2 if rng.random() < 0.6]
        record = Record(page.source, pairs=pairs)
        metric.update(record, page)
        lines.append(json.dumps(record.to_dict()))
    (tmp_path / "records.jsonl").write_text("\n".join(lines), "utf-8")
    command = [sys.executable, scorer, folder / "annotations", tmp_path / "records.jsonl"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    precision, recall, f1 = (f"{100 * score:.1f}" for score in metric.summarise().values())
    assert f"precision {precision}, recall {recall}" in printed
    assert f"pair F1 {f1}" in printed


def test_further_pairs_repeat_neither_a_purchases_own_nor_its_items():
    amount = Field("4.00", Decimal(4), 0.9, [1], "amount", page=1)
    document = Document("a", [1], items=[Item({"amount": amount})], pairs=[pair("Total", "9.00")])
    found = [pair("Total:", "$9.00"), pair("Amount", "4.00", 1), pair("Ref", "A-1"), pair("Fee", "9.00", 2)]
    assert texts(with_further_pairs(document, found)) == [("Total", "9.00"), ("Ref", "A-1"), ("Fee", "9.00")]


DELIVERY = Page(
    [
        Box.from_bounds("DELIVERY REQUEST", 220, 20, 400, 40),
        Box.from_bounds("Name: Ada Lovelace", 40, 80, 190, 96),
        Box.from_bounds("Department:", 40, 112, 130, 128),
        Box.from_bounds("Engineering", 160, 112, 250, 128),
        Box.from_bounds("Comments:", 40, 144, 120, 160),
        Box.from_bounds("Please leave the parcel with the porter at the", 160, 144, 500, 160),
        Box.from_bounds("back door of the building.", 160, 160, 350, 176),
    ]
)


@pytest.mark.parametrize("model", [None, "form"])
def test_the_shipped_models_give_a_plain_forms_pairs(model):
    extractor = Extractor(model)
    record = extractor(DELIVERY)
    comment = "Please leave the parcel with the porter at the back door of the building."
    assert texts(record.pairs) == [("Name:", "Ada Lovelace"), ("Department:", "Engineering"), ("Comments:", comment)]
    document = extractor.document_of([record])
    assert texts(document.pairs) == texts(record.pairs)
    if model:
        assert document.confidence == pytest.approx(np.prod([pair.confidence for pair in record.pairs]))
    assert extractor.document_of([extractor(Page())]).status == "review"


def test_the_form_model_pairs_a_chinese_grid_that_has_no_colons():
    boxes = [
        Box.from_bounds("读者登记表", 220, 20, 360, 48),
        Box.from_bounds("姓", 40, 90, 60, 110),
        Box.from_bounds("名", 80, 90, 100, 110),
        Box.from_bounds("王小明", 170, 90, 230, 110),
        Box.from_bounds("出生", 320, 78, 360, 98),
        Box.from_bounds("年月", 320, 102, 360, 122),
        Box.from_bounds("1992.07", 420, 90, 495, 110),
        Box.from_bounds("借阅卡种", 40, 145, 120, 165),
        Box.from_bounds("是否续借", 300, 145, 380, 165),
        Box.from_bounds("☑是 □否", 415, 145, 505, 165),
    ]
    pairs = texts(Extractor("form")(Page(boxes)).pairs)
    assert set(pairs) == {("姓名", "王小明"), ("出生年月", "1992.07"), ("是否续借", "☑是 □否")}


def test_a_till_receipt_does_not_run_the_form_model():
    extractor = Extractor()
    extractor.pair_finder.form_model = lambda: pytest.fail("the form model ran")
    assert extractor(generate_receipt(0).page.without_labels()).pairs


def test_fine_tuning_starts_from_the_form_model_for_links_but_not_for_receipts():
    assert default_start([LABELLED]) == FORM_MODEL
    assert default_start([replace(LABELLED, links=None)]) == default_start([generate_receipt(0).page]) == SHIPPED_MODEL
