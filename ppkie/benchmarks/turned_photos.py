"""Field F1 on labelled photos as they are, and turned, tilted or enlarged."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from ppkie.inference.extractor import Extractor
from ppkie.metrics.field_metric import FieldMetric
from ppkie.reading.files import with_image
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Page
from ppkie.utils.log import progress

CHANGES: dict[str, Callable[[Image.Image], Image.Image]] = {
    "as_is": lambda image: image,
    "turned_90": lambda image: image.rotate(90, expand=True),
    "turned_180": lambda image: image.rotate(180),
    "tilted_8": lambda image: image.rotate(8, Image.Resampling.BICUBIC, expand=True, fillcolor="white"),
    "enlarged_3": lambda image: image.resize((3 * image.width, 3 * image.height), Image.Resampling.BICUBIC),
}


def turned_photos(extractor: Extractor, pages: Sequence[Page]) -> dict[str, float]:
    reader = PageReader()
    metrics = {name: FieldMetric(extractor.schema) for name in CHANGES}
    for page in progress(pages, "photos"):
        image = Image.fromarray(np.asarray(with_image(page).image))
        for name, change in CHANGES.items():
            metrics[name].update(extractor(reader(Page(image=np.asarray(change(image))))), page)
    return {name: metric.summarise()["field_hmean"] for name, metric in metrics.items()}
