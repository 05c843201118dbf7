"""What only the page of `ppkie serve` has: a browser that keeps the work."""

import base64
import io
import json
import sqlite3
import zlib
from contextlib import closing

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
    held,
    open_document,
    overflow,
    press,
    second_tab,
    serious_findings,
)
from tests.review.folders import Slip, content_of, month
from tests.review.test_format import FIXTURE

KEEP_IN_FORMAT_1 = """(files) => new Promise((done) => {
  const [opening, names] = [indexedDB.open("ppkie /", 1), ["work", "read", "media"]];
  opening.onupgradeneeded = () => names.forEach((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => {
    const transaction = opening.result.transaction(names, "readwrite");
    transaction.oncomplete = () => done(opening.result.close());
    for (const [read, edits, bytes] of files) {
      const media = { pictures: [], file: new File([new Uint8Array(bytes)], read.name) };
      const parts = [{ key: read.id, edits: edits ?? undefined, briefs: [], revision: 1 }, read, media];
      names.forEach((name, at) => transaction.objectStore(name).put(parts[at], read.id));
    }
  };
})"""
KEEP_IN_FORMAT_2 = """(entries) => new Promise((done) => {
  const opening = indexedDB.open("ppkie /", 2);
  const names = ["entries", "work", "read", "media"];
  opening.onupgradeneeded = () => names.forEach((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("entries", "readwrite");
    transaction.oncomplete = () => done(opening.result.close());
    for (const [table, key, text] of entries) transaction.objectStore("entries").put(text, [table, key]);
  };
})"""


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
    expect(page.locator("#remark")).to_have_text("Added 1 file.")
    expect(field(page, "total")).to_have_value("21.50")
    row, failed = csv_rows(download(page, "CSV"))
    assert failed["error"].startswith("<b>notes.txt: not a JPEG")
    assert (row["source"], row["total"], row["corrected"]) == (f"'{name}", "21.50", "total")
    assert json.loads(download(page, "JSON Lines").splitlines()[0])["fields"]["total"]["origin"] == "corrected"


def test_a_dropped_folder_waits_for_the_key_and_gives_a_row_for_each_file(serve, visit, tmp_path):
    (tmp_path / "receipts" / "more").mkdir(parents=True)
    small_receipt("12.50").save(tmp_path / "receipts" / "a.png")
    small_receipt("47.25").save(tmp_path / "receipts" / "more" / "b.png")
    (tmp_path / "receipts" / "big.png").write_bytes(bytes(2**21))
    (tmp_path / "receipts" / "notes.txt").touch()
    page = visit(serve(api_key="s3cret", upload_bytes=2**20))
    drop_from_disk(page, tmp_path / "receipts")
    expect(page.locator("#problems")).to_contain_text("needs an API key")
    expect(page.locator("#rows")).to_contain_text("notes.txtIts ending is not that of a document.")
    assert serious_findings(page) == []
    page.get_by_label("API key").fill("s3cret")
    page.keyboard.press("Enter")
    expect(page.locator("#sums strong")).to_have_text("59.75")
    expect(page.locator("#rows")).to_contain_text("big.pngIt has 2 MiB, which is past the limit of 1 MiB")

    open_document(page, "a.png")
    correct(page, "total", "1")
    press(page, "Back to the list")
    page.get_by_label("Locale").fill("en_GB")
    press(page, "Read again")
    expect(page.locator("#rows [data-column='field:date']")).to_have_text(["2021-04-03"] * 2 + [""] * 2)
    expect(page.locator("#sums strong")).to_have_text("48.25")
    expect(second_tab(page).get_by_label("Locale")).to_have_value("en_GB")
    page.set_viewport_size({"width": 360, "height": 740})
    assert overflow(page) == 0


@pytest.mark.parametrize("route", ["add", "locale"])
def test_nothing_comes_back_after_clear(serve, visit, scripted, route):
    files = {name: content_of(slips) for name, slips in month().items()}
    for name, slips in month().items():
        scripted.teach(files[name], slips)
    page = visit(serve(scripted))
    page.on("dialog", lambda dialog: dialog.accept())
    drop(page, files)
    expect(page.locator("#remark")).to_have_text("Added 3 files.")
    with page.expect_response(f"**/page/{route}"), held(page, route):
        with page.expect_request(f"**/page/{route}"):
            drop(page, files) if route == "add" else press(page, "Read again")
        press(page, "Clear")
        expect(page.locator("#drop")).to_be_visible()
    expect(page.locator("#reading")).to_be_hidden()
    expect(second_tab(page).locator("#drop")).to_be_visible()


def test_more_than_an_upload_is_listed_and_exported(serve, visit, scripted):
    files = {f"{number}.png": [Slip(total=f"{number}.00")] for number in range(1, 9)}
    for slips in files.values():
        scripted.teach(content_of(slips), slips)
    page = visit(serve(scripted, upload_bytes=2**14))
    drop(page, {name: content_of(slips) for name, slips in files.items()})
    expect(page.locator("#sums strong")).to_have_text("36.00")
    with page.expect_request("**/page/export") as request:
        assert len(csv_rows(download(page, "CSV"))) == 8
    assert len(request.value.post_data) > 2**14


def test_the_work_that_a_browser_has_in_format_1_is_kept(serve, visit):
    files = []
    with closing(sqlite3.connect(f"file:{FIXTURE / 'store.sqlite'}?immutable=1", uri=True)) as database:
        columns = "id, path, sha256, edits, documents, records"
        for number, path, sha256, edits, *read in database.execute(
            f"SELECT {columns} FROM files JOIN readings USING (sha256)"
        ):
            reading, records = (json.loads(zlib.decompress(each)) for each in read)
            file = {"id": f"170000000000{number}0000", "name": path.decode(), "sha256": sha256, "locale": ""}
            content = list((FIXTURE / file["name"]).read_bytes())
            files.append([file | {"records": records, "reading": reading}, edits and json.loads(edits), content])
    client = serve()
    page = visit(client, "/docs")
    page.evaluate(KEEP_IN_FORMAT_1, files)
    page.goto(f"{client.base_url}/")
    expect(page.locator("#rows tr")).to_have_count(5)
    expect(page.locator("#reading")).to_be_hidden()
    rows = {row["source"]: row for row in csv_rows(download(page, "CSV"))}
    assert [rows["cafe.png"][name] for name in ("status", "merchant_name", "total")] == [
        "confirmed",
        "Corner Café",
        "12.50",
    ]
    assert (rows["two.tif"]["pages"], rows["taxi.png"]["kind"], "tea.png" in rows) == ("1 to 2", "ticket", False)
    open_document(page, "taxi.png")
    expect(page.locator("#sheet image[href]")).to_have_count(1)
    press(page, "Undo")
    expect(page.locator("#remark")).to_have_text("Undid an earlier change.")


@pytest.mark.slow
def test_the_work_that_a_browser_has_in_format_2_is_kept(serve, visit):
    store = FIXTURE.with_name("review_format_2") / "store.sqlite"
    with closing(sqlite3.connect(f"file:{store}?immutable=1", uri=True)) as database:
        stored = database.execute("SELECT * FROM entries WHERE kind != 'options'")
        entries = [[table, key, zlib.decompress(value).decode()] for table, key, value in stored]
    client = serve()
    page = visit(client, "/docs")
    page.evaluate(KEEP_IN_FORMAT_2, entries)
    page.goto(f"{client.base_url}/")
    expect(page.locator("#rows")).to_contain_text("locked.pdf")
    expect(page.locator("#reading")).to_be_hidden()
    rows = {row["source"]: row for row in csv_rows(download(page, "CSV"))}
    assert (rows["cafe.png"]["status"], rows["cafe.png"]["total"]) == ("confirmed", "12.50")
    assert (rows["locked.pdf"]["total"], "again.png" in rows) == ("30", False)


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
