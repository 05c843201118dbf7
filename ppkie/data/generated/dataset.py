"""Generated receipts as a data set on disk, in WildReceipt's form."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from PIL import Image

from ppkie.data.generated.drawing import draw_receipt
from ppkie.data.generated.purchase import RECEIPT_CLASSES
from ppkie.data.generated.receipts import generate_receipt
from ppkie.structures import Page
from ppkie.utils.errors import UsageError
from ppkie.utils.files import replacing, write_text

_SEEDS_PER_SPLIT = 10**9


def write_receipts(folder: str | Path, train: int, val: int, seed: int = 0) -> None:
    """Write `image_files/*.jpg`, `class_list.txt`, and `train.txt` and `val.txt` with that many receipts.

    Both splits draw from the training locales and layouts, and neither changes with the size of the other.
    The label files come last, so a set that has them is whole.
    """
    if train < 0 or val < 0:
        raise UsageError(f"the numbers of receipts cannot be negative: train={train}, val={val}")
    folder = Path(folder)
    labels = {}
    for offset, (split, count) in enumerate((("val", val), ("train", train))):
        lines = []
        for index in range(count):
            own_seed = (2 * seed + offset) * _SEEDS_PER_SPLIT + index
            receipt, name = generate_receipt(own_seed), f"image_files/{split}_{seed}_{index:05}.jpg"
            with replacing(folder / name) as temporary:
                Image.fromarray(draw_receipt(receipt, own_seed)).save(temporary, quality=85)
            lines.append(json.dumps(_entry(receipt.page, name), ensure_ascii=False) + "\n")
        labels[split] = "".join(lines)
    write_text(folder / "class_list.txt", "".join(f"{name}\n" for name in RECEIPT_CLASSES))
    for split, text in labels.items():
        write_text(folder / f"{split}.txt", text)


def _entry(page: Page, file_name: str) -> dict[str, Any]:
    key_of = {value: key for key, value in page.links or ()}
    annotations = [
        {
            "box": box.points.ravel().tolist(),
            "text": box.text,
            "label": RECEIPT_CLASSES.index(box.label),
            "edge": key_of.get(index, index),
        }
        for index, box in enumerate(page.boxes)
    ]
    return {"file_name": file_name, "height": page.height, "width": page.width, "annotations": annotations}
