"""A colour for each class."""

from __future__ import annotations

import itertools
import re
import zlib
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ImageColor

from ppkie.structures.classes import fold, is_background, natural_key

Colour = tuple[int, int, int]

# Far apart, and all dark enough to carry white text.
_PALETTE = (
    *("#1f5fd0", "#e07000", "#1a9133", "#d61f2c", "#8338d1", "#8c5424", "#e0309f"),
    *("#008f9c", "#8a8a00", "#1b2a78", "#8a1049", "#0b5d45", "#3f9be0", "#c49000"),
)
_ROLE = re.compile(r"[_.\- ](key|value)$", re.IGNORECASE)
_KEY = re.compile(r"[_.\- ]key$", re.IGNORECASE)
_FILL = 45
# The shipped models' classes have the same colour in every model and data set. The commonest have the clearest.
_OF_PURCHASES = (
    *("prod_item", "prod_price", "store_name", "total", "date", "store_addr", "tax", "subtotal", "prod_quantity"),
    *("tel", "time", "tips", "invoice_no", "prod_unit_price", "paid", "tax_id", "tax_rate", "tax_net", "order_no"),
    *("customer_name", "customer_addr", "due_date", "amount_due", "iban", "tax_gross", "prod_discount"),
)
_USUAL = {
    stem: place for stems in (_OF_PURCHASES, ("question", "answer", "header")) for place, stem in enumerate(stems)
}


class Style(NamedTuple):
    """How a box is drawn. `fill` and `edge` are opacities out of 255."""

    colour: Colour
    fill: int = _FILL
    edge: int = 255
    width: int = 2


FAINT = Style((130, 130, 130), fill=0, edge=110, width=1)


def class_styles(shown: Iterable[str], classes: Iterable[str] = ()) -> dict[str, Style]:
    """The styles of the `shown` classes. `Total_key` is the outline of the colour of `Total_value`.

    Colours are shared out among all `classes` of the model or the data set, so each is the same on every page.
    """
    names = sorted(set(shown), key=lambda name: (is_background(name), natural_key(name)))
    places = _places({_stem(name) for name in (*names, *classes) if not is_background(name)})
    colours = _colours(max(places.values(), default=0) + 1)
    return {
        name: FAINT if is_background(name) else Style(colours[places[_stem(name)]], 0 if _KEY.search(name) else _FILL)
        for name in names
    }


def _stem(name: str) -> str:
    return _ROLE.sub("", name)


def _places(stems: set[str]) -> dict[str, int]:
    """Each one's place among the colours: its usual one, or else the next that is free."""
    places: dict[str, int] = {}
    taken: set[int] = set()
    for stem in sorted(stems, key=lambda stem: (fold(stem) not in _USUAL, natural_key(stem))):
        wanted = _USUAL.get(fold(stem), zlib.crc32(stem.encode(errors="replace")) % len(_PALETTE))
        choices = itertools.chain([wanted], range(wanted, len(_PALETTE)), itertools.count())
        places[stem] = next(place for place in choices if place not in taken)
        taken.add(places[stem])
    return places


@cache
def _colours(count: int) -> list[Colour]:
    """The palette, and after it always the dark colour that looks least like all before it."""
    grid = np.array([*(ImageColor.getrgb(each) for each in _PALETTE), *itertools.product(range(0, 256, 17), repeat=3)])
    lab = cv2.cvtColor(grid[None].astype(np.float32) / 255, cv2.COLOR_RGB2Lab)[0]
    is_fit = (np.abs(lab[:, 0] - 44) < 18) & (np.hypot(lab[:, 1], lab[:, 2]) > 20)  # neither pale, black nor grey
    distances, chosen = np.where(is_fit, np.inf, -1), []
    for place in range(count):
        chosen.append(place if place < len(_PALETTE) else int(distances.argmax()))
        distances = np.minimum(distances, np.linalg.norm(lab - lab[chosen[-1]], axis=1))
    return [(red, green, blue) for red, green, blue in grid[chosen].tolist()]
