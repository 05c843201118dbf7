"""The data set and the folds that the shipped receipt model is trained with."""

import json
from pathlib import Path

from PIL import Image

from ppkie.data.datasets.base import DATASETS
from ppkie.data.datasets.purchases import known_purchases, owner_of
from ppkie.data.generated import draw_receipt, generate_receipt
from ppkie.data.generated.purchase import PURCHASE_CLASSES
from ppkie.structures.schema_config import schema_of

SCHEMA = schema_of({"Schema": {"kind": "purchase"}}, PURCHASE_CLASSES)


def values_file(folder, lines):
    Path(folder, "values.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return str(folder / "values.jsonl")


def test_a_document_is_labelled_by_its_values_with_or_without_a_back(tmp_path):
    receipt = generate_receipt(0)
    picture, values = (
        Image.fromarray(draw_receipt(receipt, 0)),
        {"kind": "receipt", "total": [str(receipt.truth.total)]},
    )
    picture.save(tmp_path / "one.png")
    picture.save(tmp_path / "two.tif", save_all=True, append_images=[picture])
    file = values_file(tmp_path, [{"file": "one.png", **values}, {"file": "two.tif", "later_pages": "back", **values}])
    spec = {"name": "PurchaseValues", "folder": str(tmp_path), "values_file": file}
    pages = DATASETS.build(spec, {"classes": PURCHASE_CLASSES}).examples
    labels = ["".join(str(each.label) for box in page.boxes for each in (box, *box.spans)) for page in pages]
    assert [(page.kind, "Total_value" in own) for page, own in zip(pages, labels, strict=True)] == [
        ("receipt", True),
        ("receipt", True),
        ("back", False),
    ]


def test_an_owners_documents_share_a_fold(tmp_path):
    lines = [{"file": f"{at}.png", "merchant_name": [f"{at} Shop"], "group": "ab"[at % 2]} for at in range(12)]
    for line in lines:
        Image.new("L", (8, 8)).save(tmp_path / line["file"])
    folds = [
        known_purchases(tmp_path, values_file(tmp_path, lines), SCHEMA, {"count": 2, "take": [at]}) for at in (0, 1)
    ]
    assert sorted("".join(owner_of(known) for _, known in fold) for fold in folds) == ["aaaaaa", "bbbbbb"]
