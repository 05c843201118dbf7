import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from ppkie.reading.files import document_pages, page_pixels
from ppkie.reading.folders import documents_in
from ppkie.reading.images import image_size
from ppkie.utils.errors import InputError
from tests.reading.pdfs import pdf

# White, with a black top left corner.
GREY = np.full((64, 96), 255, np.uint8)
GREY[:32, :32] = 0
PAGE = Image.fromarray(GREY)


def document_images(data, name):
    yield from (page.pixels() for page in document_pages(data, name))


def saved(image, form, **options):
    image.save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def sideways(form):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(PAGE.rotate(90, expand=True), form, exif=exif)


@pytest.mark.parametrize(
    "data",
    [
        *(saved(PAGE.convert("RGB"), form) for form in ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "AVIF")),
        *(sideways(form) for form in ("JPEG", "PNG", "WEBP", "TIFF", "AVIF")),
        (Path(__file__).parents[1] / "fixtures/sideways.heic").read_bytes(),  # PAGE
        saved(PAGE, "PNG"),
        saved(PAGE.convert("1"), "TIFF", compression="group4"),
        saved(PAGE.convert("CMYK"), "JPEG"),
        saved(Image.fromarray(GREY.astype(np.uint16) * 257), "PNG"),
        saved(Image.fromarray(GREY.astype(np.uint16) * 16), "TIFF"),
        saved(Image.fromarray(np.dstack([0 * GREY] * 3 + [255 - GREY])), "PNG"),
    ],
    ids=lambda _: "",
)
def test_every_form_gives_the_displayed_pixels(data, tmp_path):
    (image,) = document_images(data, "page")
    assert image.shape == (64, 96, 3) and image.dtype == np.uint8
    assert np.abs(image.astype(int) - GREY[..., None]).mean() < 3
    (tmp_path / "page").write_bytes(data)
    assert image_size(tmp_path / "page") == (96, 64)


def test_the_heic_decoder_has_the_fix_for_cve_2026_84383():
    assert tuple(map(int, pillow_heif.libheif_version().split("."))) >= (1, 23, 4)


@pytest.mark.parametrize("form", ["PDF", "TIFF"])
def test_each_page_of_a_document_is_read_in_order(form):
    first, *rest = (Image.new("L", (30, 40), shade) for shade in (0, 120, 250))
    pages = document_images(saved(first, form, save_all=True, append_images=rest), "scan")
    assert [np.median(page) for page in pages] == pytest.approx([0, 120, 250], abs=3)


@pytest.mark.parametrize("form", ["PDF", "TIFF"])
def test_too_many_pages_are_refused_before_any_is_read(form):
    dot = Image.new("L", (1, 1))
    with pytest.raises(InputError, match="501 is past the limit of 500 pages"):
        next(document_images(saved(dot, form, save_all=True, append_images=[dot] * 500), "scan"))


@pytest.mark.parametrize("side", [12_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    data = saved(PAGE, "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(InputError, match="limit of 120,000,000 pixels"):
        next(document_images(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:], "huge.png"))


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "TIFF", "PDF"])
@pytest.mark.parametrize("share", [0, 0.1, 0.5])
def test_a_cut_off_file_is_named(form, share):
    data = saved(Image.effect_noise((96, 64), 50), form)
    with pytest.raises(InputError, match=r"^cut: "):
        list(document_images(data[: int(share * len(data))], "cut"))


def test_a_folder_gives_its_documents_in_natural_order(tmp_path):
    names = ["a/scan2.JPG", "a/scan10.png", "b.pdf"]
    for name in [*names, "notes.docx", "a/._scan2.JPG", ".trash/old.jpg"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert documents_in(tmp_path) == [tmp_path / name for name in names]


@pytest.mark.parametrize("mode", ["RGB", "P", "L"])
def test_a_large_image_is_decoded_whole(mode):
    noise = np.random.default_rng(0).integers(256, size=(701, 509, 3), dtype=np.uint8)
    image = Image.fromarray(noise).convert(mode)
    (pixels,) = document_images(saved(image, "PNG"), "noise.png")
    np.testing.assert_array_equal(pixels, image.convert("RGB"))


def test_a_jpeg_that_mentions_pdf_is_a_jpeg():
    (image,) = document_images(saved(PAGE, "JPEG", comment="made from %PDF-1.4"), "page")
    assert image.shape == (64, 96, 3)


def test_a_pdf_may_follow_a_downloads_headers():
    (image,) = document_images(b"Content-Type: application/pdf\r\n\r\n" + saved(PAGE, "PDF"), "page")
    assert image[10, 10, 0] < 9


def test_white_print_on_nothing_gets_a_dark_ground():
    (image,) = document_images(saved(Image.fromarray(np.dstack([0 * GREY + 255] * 3 + [255 - GREY])), "PNG"), "page")
    np.testing.assert_array_equal(image[..., 0], 255 - GREY)


@pytest.mark.parametrize("form", ["TIFF", "PNG"])
def test_a_faxs_tall_pixels_become_square(form, tmp_path):
    (tmp_path / "fax").write_bytes(saved(Image.new("1", (204, 98)), form, dpi=(204, 98)))
    assert page_pixels(tmp_path / "fax").shape == (204, 204, 3) and image_size(tmp_path / "fax") == (204, 204)


def test_a_thin_image_is_refused_and_a_till_roll_is_not():
    assert page_pixels(saved(Image.new("1", (300, 15_000)), "PNG")).shape == (15_000, 300, 3)
    for size in [(1, 2_000_000), (5000, 1)]:
        with pytest.raises(InputError, match="limit of 200 times as long as wide"):
            page_pixels(saved(Image.new("1", size), "PNG"))


def outcomes(data):
    for page in document_pages(data, "scan"):
        try:
            yield round(np.median(page.pixels()))
        except InputError as error:
            yield str(error).partition(": ")[2][:6]


@pytest.mark.parametrize("options", [{}, {"compression": "tiff_lzw"}, {"big_tiff": True}])
@pytest.mark.parametrize("tag", [256, 259], ids=["too wide", "unknown compression"])
def test_a_bad_page_of_a_tiff_costs_only_itself(options, tag):
    first, *rest = (Image.new("L", (30, 40), shade) for shade in (10, 120, 250))
    data = bytearray(saved(first, "TIFF", save_all=True, append_images=rest, **options))
    image = Image.open(io.BytesIO(data))
    image.seek(1)
    is_big = data[2] == 43
    entry = image.tag_v2.offset + (8 if is_big else 2) + (20 if is_big else 12) * sorted(image.tag_v2).index(tag)
    struct.pack_into("<H", data, entry + (12 if is_big else 8), 60_000)
    assert list(outcomes(bytes(data))) == [10, "page 2", 250]


def test_a_tiff_that_is_cut_off_keeps_its_first_pages_and_tells_of_the_rest():
    first, *rest = (Image.new("L", (30, 40), shade) for shade in (10, 120, 250))
    data = saved(first, "TIFF", save_all=True, append_images=rest, compression="tiff_lzw")
    assert list(outcomes(data[: len(data) * 3 // 4])) == [10, 120, "page 3"]


def test_a_bad_page_of_a_pdf_costs_only_itself():
    assert list(outcomes(pdf("", None, ""))) == [255, "page 2", 255]
