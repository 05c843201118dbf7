import json
from dataclasses import replace

import numpy as np
import pytest

from ppkie import Extractor, TextClassifier
from ppkie.cli import main
from ppkie.inference.categories import Categoriser, text_of
from ppkie.inference.predictor import Predictor
from ppkie.structures.categories import CATEGORIES
from ppkie.structures.region import Region
from ppkie.utils.shipped import CATEGORY_MODEL
from tests.labelled_lines import page_of
from tests.reading.test_e_invoices import UBL


@pytest.fixture(scope="module")
def extractor():
    return Extractor(threads=1, pairs=False)


def receipt(seller, *items):
    rows = [f"i={item}|p=4.00" for item in items]
    total = f"{4 * len(items)}.00"
    return page_of(f"m={seller}", "d=2024-05-03 12:30", *rows, f"T=TOTAL|t={total}", f"o=CASH|o={total}")


@pytest.mark.parametrize(
    ("seller", "items", "category"),
    [
        ("Harbour Grill", ["Cheeseburger", "Iced tea"], "meals"),
        ("Hale & Sons", ["Whole milk 2L", "Bananas", "Eggs dozen"], "groceries"),
        ("Aral", ["Artikel 1"], "fuel"),
        ("Farmacia Rossi", ["Reparto 1"], "health"),
        ("山田交通", ["運賃"], "transport"),
        ("Parkhaus am Markt", ["Parkgebühr"], "parking"),
    ],
)
def test_a_receipt_gets_its_category_by_its_goods_its_brand_or_its_trade(extractor, seller, items, category):
    found = extractor(receipt(seller, *items)).fields["category"]
    assert (found.value, found.origin, found.box_ids) == (category, "inferred", [])


def test_a_doubtful_category_has_alternatives_and_changes_nothing_else(extractor, monkeypatch):
    page = receipt("Hale & Sons", "Item 1")
    (document,) = extractor.documents(page)
    found = document.fields.pop("category")
    chances = [each.confidence for each in (found, *found.alternatives)]
    assert len(chances) > 1 and chances == sorted(chances, reverse=True) and chances[0] < 0.8 and sum(chances) <= 1
    monkeypatch.setattr(extractor, "categoriser", None)
    assert [each.to_dict() for each in extractor.documents(page)] == [document.to_dict()]


def test_an_e_invoice_is_sorted_by_its_items(extractor, tmp_path):
    for name, item in (("a", "Rye flour"), ("b", "Strom Arbeitspreis"), ("c", "Softwarelizenz")):
        (tmp_path / f"{name}.xml").write_text(UBL.replace("Rye\n     flour", item), "utf-8")
    assert [each.value("category") for each in extractor.documents(tmp_path)] == ["groceries", "utilities", "software"]


def test_the_customers_trade_is_left_out(extractor):
    page = page_of(
        "m=Hale & Sons", "o=INVOICE", "o=Bill to:", "o=Harbour Hotel Ltd", "i=Toner|p=4.00", "T=Total|t=4.00"
    )
    result = extractor.result_of(page)
    assert result.document.value("customer_name") == "Harbour Hotel Ltd"
    text = text_of(result.document, result.selection)
    assert "Toner" in text and "Hotel" not in text


def test_what_is_no_purchase_has_none_and_opens_no_model(extractor):
    lines = ("o=The committee met in the hotel to review its plans.", "o=Members agreed that the report be short.")
    result = extractor.result_of(page_of(*lines))
    Categoriser(pytest.fail)(result.document, result.selection)
    assert result.document.kind == "other" and "category" not in result.document.fields


def test_a_category_that_is_there_stays(extractor):
    result = extractor.result_of(receipt("Harbour Grill", "Cheeseburger"))
    result.document.fields["category"] = replace(result.document.fields["category"], value="entertaining")
    extractor.categoriser(result.document, result.selection)
    assert result.document.value("category") == "entertaining"


def test_an_export_from_before_the_field_gets_none():
    assert Categoriser.of(Predictor.from_export("sdmgr")) is None


def test_the_shipped_model_is_an_ordinary_export(capsys):
    assert main(["infer-cls", "--model", str(CATEGORY_MODEL), "--text", "Hotel Adler, 2 Übernachtungen"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["label"] == "lodging" and set(found["scores"]) == set(CATEGORIES)
    assert sum(file.stat().st_size for file in CATEGORY_MODEL.iterdir()) < 4e6


def test_the_classifier_gives_a_page_and_its_text_what_the_extractor_does(extractor, tmp_path):
    page = page_of(
        "m=Hale & Sons", "o=INVOICE", "o=Bill to:", "o=Harbour Hotel Ltd", "i=Item 1|p=4.00", "T=Total|t=4.00"
    )
    (tmp_path / "a.xml").write_text(UBL, "utf-8")
    (tmp_path / "b.pdf").write_text("damaged")
    classifier = TextClassifier(threads=1)
    *results, failed = classifier.read(page, tmp_path)
    for result, record in zip(results, extractor.extract(page, tmp_path / "a.xml"), strict=True):
        category = record.fields["category"]
        assert (result["label"], result["score"]) == (category.value, pytest.approx(category.confidence, abs=1e-4))
        assert classifier(result["text"])["scores"] == result["scores"]
    assert "b.pdf" in failed["error"] and classifier("12.50")["label"] is None


def test_the_classifier_sorts_each_receipt_of_a_shared_page():
    left, right = receipt("Harbour Grill", "Cheeseburger", "Iced tea"), receipt("Aral", "Diesel")
    boxes = [*left.boxes, *(replace(box, points=box.points + np.array([2000, 0])) for box in right.boxes)]
    regions = [Region([[x, -10], [x + 1900, -10], [x + 1900, 990], [x, 990]]) for x in (-10, 1990)]
    results = TextClassifier(threads=1).read(replace(left, boxes=boxes, regions=regions, width=4000, height=1000))
    assert [(each["label"], each.get("part_of_page")) for each in results] == [
        ("meals", "x940 y490"),
        ("fuel", "x2940 y490"),
    ]
