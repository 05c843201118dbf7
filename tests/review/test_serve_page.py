import base64
import io
import json

import numpy as np
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from ppkie.benchmarks.server_load import small_receipt
from tests.review.browsing import (
    correct,
    csv_rows,
    download,
    drop,
    drop_from_disk,
    field,
    open_document,
    overflow,
    press,
    serious_findings,
)


def test_a_dropped_photo_is_corrected_and_outlasts_a_reload_a_bad_file_and_another_tab(serve, visit, encoded):
    upright, exif = small_receipt("12.50"), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    client, name = serve(), "=<img src=x onerror=alert(1)>.jpg"
    page = visit(client)
    drop(page, {name: encoded("JPEG", upright.rotate(90, expand=True), exif=exif, quality=95)})
    expect(field(page, "total")).to_have_value("12.50")
    expect(page.locator("#name")).to_have_text(name)
    picture = page.locator("#sheet image[href]")
    shown = Image.open(io.BytesIO(base64.b64decode(picture.get_attribute("href").partition(",")[2])))
    assert np.abs(np.asarray(shown, float) - np.asarray(upright)).mean() < 3
    field(page, "total").focus()
    box, frame = page.locator("polygon.lit").bounding_box(), picture.bounding_box()
    x, y = ((box[at] + box[size] / 2 - frame[at]) / frame[size] for at, size in (("x", "width"), ("y", "height")))
    assert (x, y) == pytest.approx((0.85, 0.82), abs=0.05)

    other = visit(client, f"/#{page.url.partition('#')[2]}")
    expect(field(other, "total")).to_have_value("12.50")
    correct(page, "total", "21,50")
    field(other, "total").fill("9")
    field(other, "total").press("Enter")
    expect(other.locator("[data-field=total]")).to_contain_text("changed in another tab")

    page.get_by_role("link", name="API").click()
    expect(page.locator("#documents")).to_contain_text("list of Document")
    page.go_back()
    page.reload()
    drop(page, {"<b>notes.txt": b"no image"})
    expect(page.locator("#problems")).to_contain_text("<b>notes.txt: not a JPEG")
    expect(field(page, "total")).to_have_value("21.50")
    (row,) = csv_rows(download(page, "CSV"))
    assert (row["source"], row["total"], row["corrected"]) == (f"'{name}", "21.50", "total")
    assert json.loads(download(page, "JSON Lines"))["fields"]["total"]["origin"] == "corrected"


def test_a_dropped_folder_waits_for_the_key_and_gives_a_row_for_each_file(serve, visit, tmp_path):
    (tmp_path / "receipts" / "more").mkdir(parents=True)
    small_receipt("12.50").save(tmp_path / "receipts" / "a.png")
    small_receipt("47.25").save(tmp_path / "receipts" / "more" / "b.png")
    (tmp_path / "receipts" / "big.png").write_bytes(bytes(2**21))
    (tmp_path / "receipts" / "notes.txt").touch()
    page = visit(serve(api_key="s3cret", upload_bytes=2**20))
    drop_from_disk(page, tmp_path / "receipts")
    expect(page.locator("#problems")).to_contain_text("needs an API key")
    expect(page.locator("#problems")).to_contain_text("receipts: left out 1 file of other kinds")
    assert serious_findings(page) == []
    page.get_by_label("API key").fill("s3cret")
    page.keyboard.press("Enter")
    expect(page.locator("#sums strong")).to_have_text("59.75")
    expect(page.locator("#problems")).to_contain_text("big.png: it has 2 MiB, which is past the limit of 1 MiB")

    open_document(page, "a.png")
    correct(page, "total", "1")
    press(page, "Back to the list")
    page.get_by_label("Locale").fill("en_GB")
    press(page, "Read again")
    expect(page.locator("#rows [data-column='field:date']")).to_have_text(["2021-04-03"] * 2)
    expect(page.locator("#sums strong")).to_have_text("48.25")
    page.set_viewport_size({"width": 360, "height": 740})
    assert overflow(page) == 0
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Clear")
    expect(page.locator("#drop")).to_be_visible()


def test_the_docs_show_routes_fields_warnings_and_a_sample(serve, visit):
    page = visit(serve(), "/docs")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator("#extract")).to_contain_text("list of Record")
    expect(page.locator("#extract")).to_contain_text("503")
    expect(page.locator("#Fields")).to_contain_text("merchant_name")
    expect(page.locator("#WarningCode")).to_contain_text("total_mismatch")
    page.locator("#documents summary").click()
    assert json.loads(page.locator("#documents details pre").inner_text())[0]["fields"]["total"]["value"] == "12.50"
    assert (serious_findings(page), overflow(page)) == ([], 0)
