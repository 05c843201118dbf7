import io
import json
import shutil

import cv2
import numpy as np
import onnx
import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from rapidocr.ch_ppocr_det.utils import DBPostProcess
from rapidocr.ch_ppocr_rec.utils import CTCLabelDecode

from ppkie import Box, Extractor, Page, UsageError
from ppkie.reading.direction import in_reading_order
from ppkie.reading.ocr.decoding import best_path, text_quads
from ppkie.reading.ocr.engine import Ocr
from ppkie.reading.ocr.models import ocr_input, ocr_model_file
from ppkie.reading.ocr.networks import Detector
from ppkie.reading.ocr.small_print import missed_print
from ppkie.reading.page_reader import PageReader
from ppkie.utils.onnx_session import open_session, without_denormals
from tests.reading.pdfs import lettering


@given(st.integers(0, 10**6))
def test_quads_are_rapidocrs(seed):
    rng, heat = np.random.default_rng(seed), np.zeros((128, 160), np.float32)
    for _ in range(rng.integers(8)):
        corners = cv2.boxPoints((rng.uniform(10, 120, 2), (rng.uniform(1, 90), rng.uniform(1, 14)), rng.normal(0, 8)))
        cv2.fillPoly(heat, [corners.astype(np.int32)], rng.uniform(0.2, 1))
    theirs = DBPostProcess(box_thresh=0.5, unclip_ratio=1.6, use_dilation=True)(heat[None, None], heat.shape)[0]
    found = [sorted(sorted(quad.tolist()) for quad in quads) for quads in (text_quads(heat), theirs)]
    assert found[0] == found[1]


@given(st.integers(0, 10**6))
def test_readings_are_rapidocrs(seed):
    probabilities = np.random.default_rng(seed).dirichlet(np.ones(4), size=1 + seed % 9).astype(np.float32)
    ((text, score),), _ = CTCLabelDecode(["a", "b"])(probabilities[None])
    assert best_path(probabilities, "ab ") == (text, pytest.approx(score, abs=2e-5))


def denormal_count(model):
    weights = np.concatenate([onnx.numpy_helper.to_array(tensor).ravel() for tensor in model.graph.initializer])
    return np.count_nonzero((weights != 0) & (np.abs(weights) < 2.0**-126))


def test_the_detector_sees_the_same_without_its_denormal_weights():
    file = ocr_model_file("det")
    assert denormal_count(onnx.load(file)) > 100_000
    assert denormal_count(onnx.load_from_string(without_denormals(file))) == 0

    image = cv2.putText(np.full((96, 320, 3), 255, np.uint8), "TOTAL 12.50", (9, 60), 0, 1.2, (0, 0, 0), 2)
    sessions = [open_session(file, 1, "", zero_denormals=zero) for zero in (False, True)]
    stock, ours = (session.run(None, {session.get_inputs()[0].name: ocr_input(image)})[0] for session in sessions)
    assert stock.max() > 0.5
    np.testing.assert_array_equal(ours, stock)


def test_a_detector_may_keep_its_weights_in_another_file(tmp_path):
    onnx.save(onnx.load(ocr_model_file("det")), tmp_path / "det.onnx", save_as_external_data=True)
    image = cv2.putText(np.full((96, 320, 3), 255, np.uint8), "TOTAL", (9, 60), 0, 1.2, (0, 0, 0), 2)
    assert len(Detector(tmp_path, 1)(image)) == 1


def test_a_damaged_detector_is_named(tmp_path):
    (tmp_path / "det.onnx").write_bytes(ocr_model_file("det").read_bytes()[:5000])
    with pytest.raises(UsageError, match=r"det\.onnx is missing or damaged"):
        Detector(tmp_path, 1)


def test_own_models_take_their_dictionary_from_a_file(tmp_path):
    shutil.copy(ocr_model_file("det"), tmp_path)
    model = onnx.load(ocr_model_file("rec"))
    characters = next(entry.value for entry in model.metadata_props if entry.key == "character")
    del model.metadata_props[:]
    onnx.save(model, tmp_path / "my_rec.onnx")
    with pytest.raises(UsageError, match="embeds no dictionary"):
        Ocr(tmp_path)
    (tmp_path / "keys.txt").write_text("a\nb\n")
    with pytest.raises(UsageError, match="dictionary is of another size"):
        Ocr(tmp_path)
    (tmp_path / "keys.txt").write_text(characters, "utf-8-sig", newline="\r\n")
    image = Image.new("RGB", (300, 100), "white")
    ImageDraw.Draw(image).text((20, 30), "Total 12.50", "black", font_size=36)
    assert " ".join(Ocr(tmp_path)(Page(image=np.asarray(image))).texts) == "Total 12.50"


def test_a_very_long_roll_and_a_grey_page_are_read():
    roll = Image.new("L", (800, 30000), "white")
    for number in range(30):
        ImageDraw.Draw(roll).text((40, 100 + 1000 * number), f"Item {number}.50", "black", font_size=36)
    record = Extractor()(Page(image=np.asarray(roll)))
    assert [box.transcription for box in record.boxes] == [f"Item {number}.50" for number in range(30)]


def test_a_cut_off_pil_image_is_an_error_record():
    data = io.BytesIO()
    Image.effect_noise((200, 200), 50).save(data, "PNG")
    (record,) = Extractor().extract(Image.open(io.BytesIO(data.getvalue()[:2000])))
    assert "cut off" in record.error


def bare_recogniser(folder):
    """Saves the default recogniser as PaddleOCR 3 would, with a free height, and gives its characters."""
    model = onnx.load(ocr_model_file("rec"))
    characters = next(entry.value for entry in model.metadata_props if entry.key == "character")
    del model.metadata_props[:]
    model.graph.input[0].type.tensor_type.shape.dim[2].dim_param = "height"
    (folder / "my_rec").mkdir()
    onnx.save(model, folder / "my_rec/inference.onnx")
    return characters.removesuffix("\n").split("\n")


def test_paddleocr_3s_yaml_gives_the_dictionary_and_the_height_and_hebrew_is_in_reading_order(tmp_path):
    shutil.copy(ocr_model_file("det"), tmp_path)
    # The model reads Latin, and its dictionary names three of the letters as Hebrew ones.
    characters = [{"A": "א", "B": "ב", "C": "ג"}.get(each, each) for each in bare_recogniser(tmp_path)]
    steps = [{"DecodeImage": {"img_mode": "BGR"}}, {"RecResizeImg": {"image_shape": [3, 56, 320]}}]
    settings = {"PreProcess": {"transform_ops": steps}, "PostProcess": {"character_dict": characters}}
    (tmp_path / "my_rec/inference.yml").write_text(json.dumps(settings, ensure_ascii=False), "utf-8")
    ocr, image = Ocr(tmp_path), Image.new("RGB", (300, 80), "white")
    ImageDraw.Draw(image).text((20, 20), "12.50 CBA", "black", font_size=36)
    assert ocr.recogniser.height == 56
    assert ocr.read_line(np.asarray(image), np.array([[10, 15], [210, 15], [210, 70], [10, 70]]))[0] == "אבג 12.50"


@pytest.mark.parametrize(
    "typed", ["סה״כ 12.50 ש״ח", "المجموع 1,250.00", "חשבונית ABC מס 17", "Green Mart שלום Ltd", "Total 12.50"]
)
def test_reading_order_undoes_the_layout_of_a_line(typed):
    assert in_reading_order(get_display(typed)) == typed


@pytest.mark.parametrize("turn", [0, 90])
def test_small_print_under_a_large_heading_is_found(reader, turn):
    scan = Image.new("RGB", (2480, 3508), "white")
    ImageDraw.Draw(scan).text((300, 200), "Green Mart", "black", font_size=90)
    lines = [f"Wholemeal bread {number}.50" for number in range(6)]
    ImageDraw.Draw(scan).text((300, 400), "\n".join(lines), "black", font_size=19, spacing=10)
    assert set(lines) <= set(reader(Page(image=np.asarray(scan.rotate(turn, expand=True)))).texts)


def test_grain_and_ordinary_print_get_no_closer_look():
    grain = np.random.default_rng(0).normal(150, 25, (500, 40, 1)).clip(0, 255).astype(np.uint8).repeat(3, axis=2)
    photo = Image.fromarray(grain).resize((3000, 4000))
    ImageDraw.Draw(photo).text((500, 500), "Wholemeal bread 2.50\n" * 20, "black", font_size=90)
    assert missed_print(np.asarray(photo), 0.19, np.zeros((0, 4, 2))) is None


def test_the_cache_gives_the_first_reading_without_starting_ocr(reader, tmp_path):
    lettering("Total 12.50").save(tmp_path / "a.png")
    labelled = Page([Box.from_bounds("old", 0, 0, 9, 9)], source="mine", image_path=tmp_path / "a.png")
    first, later = PageReader(threads=1, cached=True).reread(labelled), PageReader(cached=True)
    again = next(later.pages(tmp_path / "a.png"))
    assert later._ocr is None and first.source == "mine"
    assert first.texts == again.texts == next(reader.pages(tmp_path / "a.png")).texts != ["old"]


@pytest.mark.parametrize(
    "read, doubt, expected",
    [
        ("Gri11 0ktober", 0.1, "Grill Oktober"),
        ("CHEVR0N", 0.1, "CHEVRON"),
        ("Gri11", 0.001, "Gri11"),
        ("POS1 1kg 11:00AM 3,00EUR Saft0,5 Rc12 A10", 0.4, "POS1 1kg 11:00AM 3,00EUR Saft0,5 Rc12 A10"),
    ],
)
def test_a_digit_in_a_word_gives_way_to_a_likely_letter(read, doubt, expected):
    characters = sorted({*read, "l", "O"})
    steps = np.zeros((2 * len(read), len(characters) + 1))
    steps[1::2, 0] = 1
    for step, character in zip(steps[::2], read, strict=True):
        step[1 + characters.index(character)] = 1 - doubt
        step[1 + characters.index({"1": "l", "0": "O"}.get(character, character))] += doubt
    assert best_path(steps, characters)[0] == expected
