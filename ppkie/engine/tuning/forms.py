"""From labels that have links, fine-tuning learns a form's entities and pairs as OCR gives them."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ppkie.structures import Page
from ppkie.utils.config import Config
from ppkie.utils.shipped import FORM_MODEL, SHIPPED_MODEL

FORMS_SEEN = 6000  # in one round: links are learned more slowly than classes
_DRAWN_BOXES_RATIO = 0.5  # beside OCR's boxes, which are what the model will meet


def has_links(pages: Sequence[Page]) -> bool:
    return any(page.links for page in pages)


def default_start(pages: Sequence[Page]) -> Path:
    """The form model knows links, and the receipt model knows a purchase's classes."""
    is_purchase = any(box.label == "Total_value" for page in pages for box in page.boxes)
    return FORM_MODEL if has_links(pages) and not is_purchase else SHIPPED_MODEL


def teach_pairs(config: Config) -> None:
    """Changes, in place, a config that has its data and would learn classes alone."""
    dataset = config["Train"]["dataset"]
    steps = [{"RandomLines": None} if "RandomRegroup" in step else step for step in dataset["transforms"]]
    dataset["transforms"] = [*steps, {"LinkCandidates": None}, {"EntityTargets": None}]
    if dataset["ocr_ratio"]:
        dataset["ratio_list"] = _DRAWN_BOXES_RATIO
    config["Architecture"]["Head"]["entities"] = True
    config["PostProcess"] = {"link_threshold": 0.4, "unspaced_lines": True}
    config["Metric"]["main_indicator"] = "joint_hmean"
    # Validation sees the drawn boxes, on which there are no lines to group, so it must not end training early.
    config["Global"]["eval_epoch_step"] = config["Global"]["epoch_num"]
