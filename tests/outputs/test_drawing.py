import itertools
import logging
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import cv2
import matplotlib
import numpy as np
import pytest
from matplotlib.font_manager import findSystemFonts
from matplotlib.ft2font import FT2Font
from PIL import Image

from ppkie.outputs.canvas.colours import FAINT, class_styles
from ppkie.outputs.canvas.panel import RED
from ppkie.outputs.drawing import draw_labels, draw_mistakes, draw_record
from ppkie.structures import Box, ClassSpan, Field, Item, LabelledBox, Notice, Page, Pair, Record, Text
from ppkie.utils import fonts
from ppkie.utils.errors import UsageError
from ppkie.utils.font_files import characters_of
from ppkie.utils.shipped import SHIPPED_CONFIGS

MARGIN = 12
PHOTO = np.full((200, 400, 3), (250, 240, 200), np.uint8)
KEY, VALUE = (
    Box.from_bounds("TOTAL", 20, 100, 120, 124, "Total_key"),
    Box.from_bounds("12.50", 280, 100, 380, 124, "Total_value"),
)
PAGE = Page([KEY, VALUE], links=[(0, 1)], width=400, height=200)
COLOUR = class_styles(["Total_value"])["Total_value"].colour


def record_of(page, **parts):
    boxes = [LabelledBox(at, box.text, box.points.tolist(), box.label, 1.0) for at, box in enumerate(page.boxes)]
    return Record("a.jpg", 1, page.width, page.height, boxes=boxes, **parts)


def region(image, left, top, right, bottom):
    return np.asarray(image)[MARGIN + top : MARGIN + bottom, MARGIN + left : MARGIN + right]


def holds(pixels, colour):
    return (np.asarray(pixels) == colour).all(axis=-1).any()


@pytest.fixture
def fresh_fonts():
    caches = (fonts._path_for, fonts._warn_once)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def test_boxes_and_pairs_are_drawn_on_the_photo():
    pair = Pair(Text("TOTAL", [0]), Text("12.50", [1]), 0.9)
    paired, unpaired = draw_record(record_of(PAGE, pairs=[pair]), PHOTO), draw_record(record_of(PAGE), PHOTO)
    assert (region(paired, 0, 0, 400, 90) == PHOTO[0, 0]).all()
    assert holds(region(paired, 300, 99, 360, 102), COLOUR)
    assert (region(unpaired, 130, 105, 270, 120) == PHOTO[0, 0]).all()
    assert (region(paired, 130, 105, 270, 120) != PHOTO[0, 0]).any()


@pytest.mark.parametrize(
    "part",
    [
        lambda text: {"fields": {"total": Field(text, Decimal(text), 0.9, [1], "amount")}},
        lambda text: {"items": [Item(amount=Field(text, Decimal(text), 0.9, [1], "amount"))]},
        lambda text: {"warnings": [Notice("total_mismatch", text)]},
    ],
)
def test_the_panel_shows_the_record(part):
    first, second = (np.asarray(draw_record(record_of(PAGE, **part(text)), PHOTO)) for text in ("12.50", "17.50"))
    changed_columns = np.nonzero((first != second).any(axis=(0, 2)))[0]
    assert changed_columns.min() > 400


def test_without_a_photo_each_text_is_in_its_box():
    image = draw_record(record_of(PAGE), None)
    assert region(image, 25, 104, 115, 120).max(axis=-1).min() < 80
    assert (region(image, 0, 0, 400, 90) == 255).all()


def test_a_box_that_mixes_classes_has_both_colours():
    box = replace(VALUE, text="01/02/19 14:05", label="Date", spans=(ClassSpan(9, 14, "Time"),))
    image, styles = draw_labels(Page([box], image=PHOTO)), class_styles(["Date", "Time"])
    assert holds(region(image, 285, 123, 335, 126), styles["Date"].colour)
    assert holds(region(image, 350, 123, 375, 126), styles["Time"].colour)


def test_labels_use_the_image_file_if_it_opens(tmp_path):
    page = replace(PAGE, image_path=tmp_path / "收据.png")
    assert not holds(draw_labels(page), PHOTO[0, 0])
    Image.fromarray(PHOTO).save(page.image_path)
    assert holds(draw_labels(page), PHOTO[0, 0])
    page.image_path.write_bytes(b"not an image")
    assert not holds(draw_labels(page), PHOTO[0, 0])


def test_a_later_page_is_drawn_on_its_own_picture(tmp_path):
    page = replace(PAGE, image_path=tmp_path / "scan.tif", number=2)
    Image.new("RGB", (400, 200)).save(page.image_path, save_all=True, append_images=[Image.fromarray(PHOTO)])
    assert holds(draw_labels(page), PHOTO[0, 0])


def test_only_mistakes_are_red():
    image = draw_mistakes(PAGE, ["Total_key", "Tax_value"])
    assert holds(region(image, 270, 95, 390, 130), RED)
    assert not holds(region(image, 10, 95, 130, 130), RED)
    assert not holds(draw_mistakes(PAGE.without_labels(), ["Tax_key", "Tax_value"]), RED)


@pytest.mark.parametrize("scale", [0.01, 100])
def test_print_is_drawn_at_a_legible_size(scale):
    page = Page([replace(box, points=box.points * scale) for box in PAGE.boxes])
    rows = np.nonzero((np.asarray(draw_mistakes(page, ["Total_key", "x"])) == RED).all(axis=-1).any(axis=1))[0]
    assert 18 <= np.ptp(rows) <= 36


def test_a_till_roll_is_folded_into_columns():
    page = Page([Box.from_bounds("Tea", 0, 300 * row, 400, 300 * row + 24, "item") for row in range(50)])
    width, height = draw_mistakes(page, ["item"] * 50).size
    assert width > 5 * 400
    assert height < 3100


@pytest.mark.parametrize(
    "boxes",
    [
        [],
        [Box.from_bounds("", 5, 5, 5, 5, "a")],
        [Box.from_bounds("x\n\0" * 1600, -50, -50, 300, -20, "a")],
        [KEY, Box.from_bounds("far", 1e12, 1e12, 2e12, 2e12, "a")],
    ],
)
@pytest.mark.parametrize("photo", [None, PHOTO[:1, :1]])
def test_odd_pages_stay_bounded(boxes, photo):
    width, height = draw_record(record_of(Page(boxes)), photo).size
    assert 600 < width * height < 15_000_000


def test_every_class_has_its_own_style():
    styles = class_styles([f"class{number}" for number in range(100)] + ["Others"])
    assert len(set(styles.values())) == 101
    assert styles["Others"] == FAINT


def test_a_class_keeps_its_colour_whatever_else_is_on_the_page():
    shipped = (SHIPPED_CONFIGS / "kie" / "_base_" / "purchase_classes.txt").read_text("utf-8").split()
    own = [f"field{number}" for number in range(20)]
    for names, known in ((shipped, ()), (["question", "answer", "header"], ()), (own, own), ([*own, "Total"],) * 2):
        together = class_styles(names, known)
        assert {name: class_styles([name], known)[name] for name in names} == together
        colours = np.array([[*{style.colour for style in together.values() if style != FAINT}]], np.float32)
        lab = cv2.cvtColor(colours / 255, cv2.COLOR_RGB2Lab)[0]
        assert len(lab) == len(
            {name.removesuffix("_key").removesuffix("_value") for name in names} - {"Ignore", "Others"}
        )
        assert min(np.linalg.norm(one - other) for one, other in itertools.combinations(lab, 2)) > 15


def glyphs_differ(first, second):
    """A font draws the same box for every character that it lacks."""
    return bytes(fonts.font_for(first, 20).getmask(first)) != bytes(fonts.font_for(second, 20).getmask(second))


def test_chinese_has_glyphs():
    if not any(ord("合") in characters_of(path) for path in fonts._system_fonts()):
        pytest.skip("no Chinese font is installed")
    assert glyphs_differ("合", "计")


def test_without_system_fonts_accents_draw_and_chinese_warns_once(monkeypatch, fresh_fonts):
    warnings = []
    monkeypatch.delenv("PPKIE_FONT", raising=False)
    monkeypatch.setattr(fonts, "_system_fonts", list)
    monkeypatch.setattr(logging.getLogger("ppkie"), "warning", warnings.append)
    assert glyphs_differ("ř", "ğ")
    assert not warnings
    assert not glyphs_differ("合", "计")
    assert ["PPKIE_FONT" in warning for warning in warnings] == [True]


def test_a_fonts_characters_are_those_that_freetype_finds():
    own = Path(matplotlib.get_data_path(), "fonts", "ttf")
    files = [str(own / name) for name in ("DejaVuSans.ttf", "DejaVuSansMono-Oblique.ttf", "STIXGeneralBolIta.ttf")]
    for file in files + [file for file in findSystemFonts() if file.endswith(".ttc")][:1]:
        assert characters_of(file) == FT2Font(file).get_charmap().keys()


@pytest.mark.parametrize("size", [0, 10, 200, 100_000])
def test_a_font_that_is_cut_off_is_passed_over(tmp_path, size):
    (tmp_path / "cut.ttf").write_bytes((fonts.FONTS / "DejaVuSans.ttf").read_bytes()[:size])
    assert not characters_of(str(tmp_path / "cut.ttf"))


def test_the_users_font_comes_first(monkeypatch, tmp_path):
    monkeypatch.setenv("PPKIE_FONT", f"{matplotlib.get_data_path()}/fonts/ttf/DejaVuSerif.ttf")
    assert fonts.font_for("Total", 20).getname()[0] == "DejaVu Serif"
    monkeypatch.setenv("PPKIE_FONT", str(tmp_path / "absent.ttf"))
    with pytest.raises(UsageError, match="PPKIE_FONT"):
        fonts.font_for("Total", 20)
