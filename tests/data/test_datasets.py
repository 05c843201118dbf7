import numpy as np
import pytest

from ppkie.data.batching import Loader
from ppkie.data.datasets import build_dataset
from ppkie.data.datasets.ocr_labels import carry_labels
from ppkie.data.folds import fold_numbers
from ppkie.data.generated import RECEIPT_CLASSES, generate_receipt
from ppkie.data.imaug import Pipeline
from ppkie.structures import Box, ClassSpan, Page
from ppkie.utils.errors import UsageError


def test_a_shop_stays_in_one_fold():
    names = ["Walmart", "WAL-MART Supercenter", "Aldi", "aldi", "Lidl", "Spar"]
    folds = fold_numbers([Page([Box.from_bounds(name, 0, 0, 9, 9, "shop")]) for name in names], 3, "shop")
    assert folds[0] == folds[1] and folds[2] == folds[3] and set(folds) == {0, 1, 2}


def test_ratios_folds_and_left_out_pages_choose_what_is_drawn(receipts):
    def drawn(**options):
        dataset = build_dataset({"label_file_list": str(receipts / "train.txt"), **options}, {})
        return [page.source for page in dataset.draw(np.random.default_rng(0))]

    assert [len(drawn(ratio_list=ratio)) for ratio in (0.5, 1, 2.25)] == [4, 8, 18]
    assert sorted(drawn(folds={"count": 3, "take": [0]}) + drawn(folds={"count": 3, "take": [1, 2]})) == drawn()
    assert drawn(leave_out=["train_0_00000"]) == drawn()[1:]


def test_a_class_map_may_only_narrow_a_class_down(receipts):
    class_map = {"Total_value": "sum", "Tax_value": {"except": ["sum"]}, "*": None}
    context = {"classes": ["sum", "tax", "other"]}
    pages = build_dataset({"label_file_list": str(receipts / "train.txt"), "class_map": class_map}, context).examples
    pipeline, rng = Pipeline(["ClassTargets"], context), np.random.default_rng(0)
    rows = {tuple(row) for page in pages for row in pipeline(page, rng)["node_targets"]}
    assert rows == {(1, 0, 0), (0, 1, 1), (0, 0, 0)}
    with pytest.raises(UsageError, match="did you mean 'sum'"):
        build_dataset({"label_file_list": str(receipts / "train.txt"), "class_map": {"*": "summ"}}, context)


def test_long_pages_get_smaller_batches(grid_page):
    pages = [grid_page(count) for count in (5, 5, 5, 600, 5)]
    assert [len(batch) for batch in Loader(4).plan(pages)] == [3, 1, 1]


def test_labels_and_links_are_carried_onto_ocr_boxes():
    labelled = [
        Box.from_bounds("TOTAL:", 0, 0, 60, 20, "key"),
        Box.from_bounds("12.50", 70, 0, 120, 20, "total"),
        Box.from_bounds("MainStreet", 0, 30, 120, 50, "address"),
    ]
    read = [
        Box.from_bounds("T0TAL: 12.50", 0, 1, 121, 22),
        Box.from_bounds("Main", 0, 30, 50, 50),
        Box.from_bounds("Street", 55, 30, 120, 50),
        Box.from_bounds("Thank you", 0, 90, 120, 110),
    ]
    page = carry_labels(Page(labelled, [(0, 2)]), Page(read), "other")
    assert page.boxes[0].spans == (ClassSpan(0, 7, "key"), ClassSpan(7, 12, "total"))
    assert [box.label for box in page.boxes[1:]] == ["address", "address", "other"]
    assert page.links == [(0, 1), (0, 2)]


@pytest.mark.parametrize("options", [{"join": 1, "split": 0}, {"join": 0, "split": 1}])
def test_joins_and_splits_keep_each_characters_class(options):
    def characters(page):
        pairs = (pair for box in page.boxes for pair in zip(box.text, box.character_labels, strict=True))
        return sorted(pair for pair in pairs if not pair[0].isspace())

    pipeline = Pipeline(["RandomGeometry", {"RandomRegroup": {**options, "drop": 0}}], {})
    pages = [generate_receipt(seed).page for seed in range(5)]
    changed = [pipeline(page, np.random.default_rng(0))["example"] for page in pages]
    assert list(map(characters, changed)) == list(map(characters, pages))
    assert sum(len(page.boxes) for page in changed) != sum(len(page.boxes) for page in pages)


def test_spaces_and_case_do_not_change_a_boxs_features():
    pipeline = Pipeline(["LayoutRelations", "TextFeatures"], {"classes": RECEIPT_CLASSES})
    spaced, joined = (pipeline(Page([Box.from_bounds(text, 0, 0, 99, 9)])) for text in ("Grand Total", "GRANDTOTAL"))
    for name in ("grams", "text_features", "places"):
        np.testing.assert_array_equal(spaced[name], joined[name])
