import base64
import csv
import io
import json
import shutil

import numpy as np
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect, sync_playwright

from ppkie.benchmarks.server_load import small_receipt

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser, serve):
    """Open a page of a new server. It must ask nothing of another host, break no policy and raise no error."""
    page, urls, problems, origins = browser.new_page(), [], [], ["data:", "blob:"]
    page.on("request", lambda request: urls.append(request.url))
    page.on("pageerror", problems.append)
    page.on("console", lambda message: "Security Policy" in message.text and problems.append(message.text))

    def visit(path="/", **settings):
        origins.append(str(serve(**settings).base_url))
        page.goto(origins[-1] + path)
        return page

    yield visit
    page.close()
    assert not problems
    assert [url for url in urls if not url.startswith(tuple(origins))] == []


def choose(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label, exact=True).click()
    return started.value.path().read_text("utf-8-sig")


def test_a_dropped_sideways_photo_shows_its_fields_and_their_boxes(visit, encoded):
    upright, exif = small_receipt("12.50"), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    photo = encoded("JPEG", upright.rotate(90, expand=True), exif=exif, quality=95)
    page, name = visit(), "=<img src=x onerror=alert(1)>.jpg"
    page.evaluate(DROP, [name, list(photo)])
    total, lit = page.locator("[data-field=total]"), page.locator("polygon.lit")
    expect(total).to_contain_text("12.50")
    expect(page.locator("#name")).to_have_text(name)
    expect(page.locator("#items")).to_contain_text("Coffee")
    expect(page.locator("#warnings")).to_contain_text("03/04/2021")

    picture = page.locator("#sheet image")
    shown = Image.open(io.BytesIO(base64.b64decode(picture.get_attribute("href").partition(",")[2])))
    assert np.abs(np.asarray(shown, float) - np.asarray(upright)).mean() < 3
    expect(lit).to_have_count(0)
    total.hover()
    expect(page.locator("#source")).to_contain_text("12.50")
    box, frame = lit.bounding_box(), picture.bounding_box()
    x, y = ((box[at] + box[size] / 2 - frame[at]) / frame[size] for at, size in (("x", "width"), ("y", "height")))
    assert (x, y) == pytest.approx((0.85, 0.82), abs=0.05)
    page.mouse.move(0, 0)
    expect(lit).to_have_count(0)
    page.locator("[data-field=date]").focus()
    expect(page.locator("#source")).to_contain_text("03/04/2021")

    (record,) = json.loads(download(page, "JSON"))
    assert (record["source"], record["fields"]["total"]["value"]) == (name, "12.50")
    for label, column in (("CSV", "total"), ("Items CSV", "amount")):
        (row,) = csv.DictReader(download(page, label).splitlines())
        assert (row["source"], row[column]) == (f"'{name}", "12.50")


@pytest.mark.parametrize("format", ["TIFF", pytest.param("PDF", marks=pytest.mark.slow)])
def test_a_key_is_asked_for_and_pages_are_turned(visit, encoded, format):
    page = visit(api_key="s3cret", upload_bytes=400_000)
    choose(page, "big.png", bytes(400_001))
    expect(page.get_by_role("alert")).to_contain_text("past the limit")
    choose(page, "scan", encoded(format, small_receipt("12.50"), small_receipt("47.25", (230, 160))))
    expect(page.get_by_role("alert")).to_contain_text("needs an API key")
    page.get_by_label("API key").fill("s3cret")
    page.get_by_label("Locale").fill("en_GB")
    page.keyboard.press("Enter")
    expect(page.locator("[data-field=total]")).to_contain_text("12.50")
    expect(page.locator("[data-field=date]")).to_contain_text("2021-04-03")
    first = page.locator("#sheet image").get_attribute("href")
    page.get_by_label("Next page").click()
    expect(page.locator("[data-field=total]")).to_contain_text("47.25")
    expect(page.locator("#position")).to_have_text("Page 2 of 2")
    assert page.locator("#sheet image").get_attribute("href") != first

    choose(page, "<b>notes.txt", b"no image")
    expect(page.get_by_role("alert")).to_contain_text("<b>notes.txt: not a JPEG")
    expect(page.locator("#result")).to_be_hidden()


def test_the_docs_show_the_routes_and_the_record(visit):
    page = visit("/docs")
    expect(page.locator("#extract")).to_contain_text("list of Record")
    expect(page.locator("#extract")).to_contain_text("503")
    expect(page.locator("#Field")).to_contain_text("box_ids")
