"""Print in a script that the recogniser lacks. The pictures are generated."""

import numpy as np
import pytest
from matplotlib.font_manager import findfont
from PIL import Image, ImageDraw, ImageFont

from ppkie import Page

CYRILLIC = ["ТОВ СВІТАНОК", "МАГАЗИН", "ВУЛ. ЛІСОВА", "ХЛІБ УКРАЇНСЬКИЙ", "КАВА МЕЛЕНА", "ФІСКАЛЬНИЙ ЧЕК"]
LATIN = ["DAYBREAK LTD", "GROCERIES", "FOREST ROAD", "WHOLEMEAL BREAD", "GROUND COFFEE", "SALES RECEIPT"]


@pytest.mark.parametrize(("lines", "turn"), [(CYRILLIC, 0), (CYRILLIC, 180), (LATIN, 0)])
def test_it_is_told_apart_and_its_numbers_are_read_the_right_way_up(reader, lines, turn):
    picture, font = Image.new("RGB", (480, 440), "white"), ImageFont.truetype(findfont("DejaVu Sans Mono"), 26)
    for at, line in enumerate([*lines, "185.40", "14.03.2024"]):
        ImageDraw.Draw(picture).text((30, 40 + 44 * at), line, "black", font)
    page = reader(Page(image=np.asarray(picture.rotate(turn))))
    assert page.turn == turn and "185.40" in page.texts
    assert page.unread > 0.4 if lines is CYRILLIC else page.unread == 0
