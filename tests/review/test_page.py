import io
import json
import shutil

import openpyxl
import pytest
from playwright.sync_api import expect

from ppkie.structures import Field, Notice, Schema
from tests.review import folders
from tests.review.browsing import (
    correct,
    csv_rows,
    download,
    drop,
    field,
    open_document,
    overflow,
    press,
    serious_findings,
)
from tests.review.folders import Slip, month, wrong_total


def files_listed(page):
    return page.locator("#rows a")


def box(page, number):
    return page.locator(f'polygon[data-box="{number}"]')


def type_along(page, *texts):
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Tab")


def test_the_list_is_searched_sorted_filtered_and_summed(review, visit, folder):
    files = month() | {"tea.png": [Slip("TEA ROOM", "0.20", "2021-04-02", phone="020 7946 0004")]}
    folders.write_files(folder, files)
    shutil.copy(folder / "tea.png", folder / "tea_again.png")
    (folder / "empty.pdf").touch()
    (folder / "notes.docx").touch()
    page = visit(review(files)[1])
    names = ["cafe.png", "taxi.png", "tea_again.png", "empty.pdf", "bakery.png", "tea.png"]
    expect(files_listed(page)).to_have_text(names)
    expect(page.locator("#rows")).to_contain_text("It is a copy of the file tea.png.")
    expect(page.locator("#rows")).to_contain_text("The file is empty.")
    expect(page.locator("#remarks")).to_contain_text("1 .docx")
    expect(page.locator("#sums li")).to_contain_text(["54.30 EUR3 documents · leaves out 1 repeat", "31.00 GBP"])
    for name in ("tea_again.png", "empty.pdf"):
        press(page, f"Dismiss {name}")
        expect(page.locator("#rows")).not_to_contain_text(name)
    expect(page.locator("#sums strong")).to_have_text(["54.30", "31.00"])

    press(page, "Total")
    expect(files_listed(page)).to_have_text(["tea.png", "bakery.png", "taxi.png", "cafe.png"])
    press(page, "Total")
    page.get_by_label("Month").select_option(label="April 2021")
    expect(files_listed(page)).to_have_text(["cafe.png", "tea.png"])
    assert [row["total"] for row in csv_rows(download(page, "CSV", "as filtered"))] == ["50.00", "0.20"]
    page.get_by_label("Month").select_option(label="Any month")
    page.get_by_label("Search").fill("backerei 4,10")
    expect(files_listed(page)).to_have_text(["bakery.png"])
    page.get_by_label("Search").fill("")
    press(page, "Dismissed 2")
    press(page, "Restore empty.pdf")
    press(page, "Failed 1")
    expect(files_listed(page)).to_have_text(["empty.pdf"])


def test_a_folder_is_done_from_the_keyboard_and_exported(review, visit):
    page = visit(review(month())[1])
    expect(page.locator("#start")).to_have_text("Check 2 documents")
    page.keyboard.press("c")
    expect(field(page, "total")).to_be_focused()
    expect(page.locator("[data-field=total]")).to_contain_text("The total may also be 12.50.")
    expect(page.locator("#items-reasons")).to_contain_text("add up to 12.50")
    expect(field(page, "tax")).to_have_value("")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(field(page, "total")).to_have_value("12.50")
    expect(page.locator("#items-reasons")).to_be_empty()
    expect(page.locator("#confirm")).to_be_focused()
    page.keyboard.press("Enter")

    expect(page.locator("#name")).to_have_text("taxi.png")
    expect(field(page, "date")).to_be_focused()
    page.keyboard.type("3/4/21")
    page.keyboard.press("Control+Enter")
    expect(page.locator("[data-field=date] button")).to_have_text(["3 April 2021", "4 March 2021"])
    expect(page.locator("#name")).to_have_text("taxi.png")
    expect(field(page, "date")).to_be_focused()
    page.keyboard.type("3.4.21")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#remark")).to_contain_text("That was the last one.")
    expect(page.locator("#start")).to_be_hidden()

    rows = csv_rows(download(page, "CSV"))
    assert [(row["status"], row["date"], row["total"], row["corrected"]) for row in rows] == [
        ("accepted", "2021-03-30", "4.10", ""),
        ("confirmed", "2021-04-23", "12.50", "total"),
        ("confirmed", "2021-04-03", "31.00", "date"),
    ]
    assert openpyxl.load_workbook(io.BytesIO(download(page, "XLSX"))).active.max_row == 4
    cafe, taxi = map(json.loads, download(page, "JSON Lines", "Only the confirmed").splitlines())
    assert [each["fields"]["total"]["origin"] for each in (cafe, taxi)] == ["corrected", "read"]

    page.keyboard.press("Control+z")
    expect(page.locator("#name")).to_have_text("taxi.png")
    expect(page.locator("#status")).to_contain_text("To check")


def test_values_are_clicked_typed_and_undone_and_rows_come_and_go(review, visit):
    page = visit(review({"cafe.png": [wrong_total()]})[1])
    open_document(page, "cafe.png")
    box(page, folders.TOTAL).click()
    expect(field(page, "total")).to_have_value("12.50")
    box(page, folders.COFFEE).click()
    expect(page.locator("[data-field=total]")).to_contain_text("“Coffee” is not an amount")
    page.keyboard.press("Escape")

    # The pointer rests on another box, and the mark follows the focus.
    field(page, "merchant_name").focus()
    page.keyboard.press("Tab")
    expect(page.locator("polygon.lit")).to_have_attribute("data-box", str(folders.DATE))

    field(page, "merchant_address").focus()
    first, last = box(page, folders.STREET).bounding_box(), box(page, folders.TOWN).bounding_box()
    page.mouse.move(first["x"] - 4, first["y"] - 2)
    page.mouse.down()
    page.mouse.move(last["x"] + last["width"] + 9, last["y"] + last["height"], steps=2)
    page.mouse.up()
    expect(field(page, "merchant_address")).to_have_value("1 Mill Lane Exampleton")
    box(page, folders.CASH_KEY).click(modifiers=["Shift"])
    expect(field(page, "merchant_address")).to_have_value("1 Mill Lane Exampleton Cash")

    page.keyboard.press("Alt+i")
    expect(page.get_by_label("Description of item 2")).to_be_focused()
    type_along(page, "Cake", "", "", "", "3,5")
    expect(page.get_by_label("Amount of item 2")).to_have_value("3.50")
    expect(page.locator("#items-reasons")).to_contain_text("add up to 16.00")
    press(page, "Remove item 1")
    expect(page.get_by_label("Description of item 1")).to_have_value("Cake")
    press(page, "Add tax row")
    expect(page.get_by_label("Rate of tax row 1")).to_be_focused()
    type_along(page, "20%", "10", "3")
    expect(page.locator("[data-field=tax]")).to_contain_text("20% of 10.00 is not the tax 3.00")
    expect(page.locator("[data-field=tax] button")).to_have_text("3.00")
    page.get_by_label("Kind of document").select_option("invoice")
    expect(page.locator("#saving")).to_have_text("Saved")

    page.reload()
    expect(page.get_by_label("Kind of document")).to_have_value("invoice")
    press(page, "Undo")
    expect(page.get_by_label("Kind of document")).to_have_value("receipt")
    expect(page.locator("#remark")).to_have_text("Undone.")
    press(page, "Undo")
    expect(page.get_by_label("Amount of tax row 1")).to_have_value("")
    press(page, "Remove tax row 1")
    expect(page.locator("#taxes .row")).to_have_count(0)
    (item,) = csv_rows(download(page, "Items CSV"))
    assert (item["description"], item["amount"], item["corrected"]) == ("Cake", "3.50", "description, amount")


def test_documents_are_joined_and_split_with_their_corrections(review, visit):
    page = visit(review({"two.tif": [wrong_total(), Slip("TEA ROOM", "7.25", "2021-04-02")]})[1])
    open_document(page, "two.tif · page 1")
    correct(page, "total", "11,11")
    press(page, "Join to next")
    expect(page.locator("#sheet svg")).to_have_count(2)
    expect(page.locator("#position")).to_have_text("1 of 1")
    press(page, "Split before page 2")
    expect(page.locator("#position")).to_have_text("1 of 2")
    expect(field(page, "total")).to_have_value("11.11")
    page.keyboard.press("Alt+ArrowDown")
    expect(field(page, "total")).to_have_value("7.25")


def test_a_second_tab_and_a_failed_save_are_told_and_lose_nothing(review, visit):
    session, client = review({"cafe.png": [wrong_total()]})
    one, other = visit(client, "/#1-1"), visit(client, "/#1-1")
    expect(field(other, "total")).to_have_value("50.00")
    correct(one, "total", "12,50")
    field(other, "total").fill("13")
    field(other, "total").press("Enter")
    expect(other.locator("[data-field=total]")).to_contain_text("changed in another tab")
    expect(other.locator("[data-field=total]")).to_contain_text("It holds “12.50”")
    expect(other.locator("#saving")).to_have_text("Not saved")
    press(other, "Confirm")
    expect(other.locator("#remark")).to_contain_text("Total is not saved")
    assert (session.documents()[0].status, str(session.documents()[0].value("total"))) == ("review", "12.50")

    other.route("**/page/documents/*", lambda route: route.abort())
    field(other, "total").press("Enter")
    expect(other.locator("[data-field=total]")).to_contain_text("Not saved. The server does not answer.")
    other.unroute("**/page/documents/*")
    field(other, "total").press("Enter")
    expect(other.locator("#saving")).to_have_text("Saved")
    press(one, "Undo")
    expect(one.locator("#problems")).to_contain_text("changed in another tab")
    assert str(session.documents()[0].value("total")) == "13.00"


def test_a_corrected_name_is_proposed_and_text_stays_text(review, visit):
    markup, name = "<img src=x onerror=alert(1)>", "<b onclick=x>.png"
    page = visit(review({"a.png": [wrong_total(seller="C0RNER CAFE")], name: [Slip(markup, "3.00")]})[1])
    open_document(page, "a.png")
    correct(page, "merchant_name", "Corner <i>Café")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#name")).to_have_text(name)
    expect(field(page, "merchant_name")).to_have_value(markup)
    expect(page.locator("[data-field=merchant_name]")).to_contain_text("You named the seller with this phone number")
    press(page, "Take Corner <i>Café")
    expect(field(page, "merchant_name")).to_have_value("Corner <i>Café")
    assert page.locator("main :is(i, b, img[src=x])").count() == 0


def test_a_schema_of_ones_own_gives_its_columns_and_checks(review, visit, extractor, monkeypatch):
    fields = {"total": {"type": "amount", "required": True}, "case_id": {"pattern": "[A-Z]-[0-9]+", "required": True}}
    monkeypatch.setattr(extractor, "schema", Schema.from_dict({"fields": fields}))
    page = visit(review({"a.png": [Slip()]})[1])
    expect(page.locator("#headings th")).to_have_text(["Status", "Total", "Case id", "File", "Confidence", "Action"])
    open_document(page, "a.png")
    expect(page.locator("#values input")).to_have_count(2)
    correct(page, "case_id", "17")
    expect(page.locator("[data-field=case_id]")).to_contain_text("Case id '17' does not fit the pattern")
    correct(page, "case_id", "B-17")
    assert [row["case_id"] for row in csv_rows(download(page, "CSV"))] == ["B-17"]


def test_files_that_are_dropped_or_put_in_the_folder_are_read(review, visit, folder, receipt, encoded):
    page = visit(review({})[1])
    expect(page.locator("#drop")).to_be_visible()
    page.evaluate("new MutationObserver(() => (window.steps += step.textContent)).observe(step, {childList: true})")
    drop(page, {"new.png": receipt, "cut.png": receipt[:20], "none.pdf": b"", "same.png": receipt})
    expect(page.locator("#problems span")).to_contain_text(["cut.png: ", "none.pdf: the file is empty", "as new.png"])
    expect(page.locator("#rows")).to_contain_text("12.50")
    assert "1 of 4: new.png" in page.evaluate("window.steps")
    (folder / "put.png").write_bytes(encoded("PNG", Slip(total="77.70").image()))
    expect(page.locator("#rows")).to_contain_text("77.70")
    expect(page.locator("#reading")).to_be_hidden()
    assert sorted(path.name for path in folder.glob("[!.]*")) == ["new.png", "put.png"]


@pytest.mark.parametrize(("scheme", "size"), [("light", (1280, 800)), ("dark", (360, 740))])
def test_each_screen_is_accessible_and_fits(review, visit, scheme, size):
    unsure = Field("03/04/21", None, 0.5, [folders.DATE], "date", page=1)
    long = wrong_total(seller="W" * 60, height=3000, turn=90)
    long.read["date"], long.warnings = unsure, [*long.warnings, Notice("several_documents", "it may hold two")]
    page = visit(review(month() | {f"long_{'x' * 60}.png": [long]})[1])
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    expect(files_listed(page)).to_have_count(4)
    assert (serious_findings(page), overflow(page)) == ([], 0)
    press(page, "Export")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert serious_findings(page) == []
    page.keyboard.press("Escape")
    open_document(page, "long_")
    expect(page.locator("[data-field=date] button")).to_have_count(2)
    expect(page.locator("#values")).to_contain_text("Confidence")
    assert serious_findings(page) == []
    for width, height in (size, (740, 360)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        sheet, paper = (page.locator(each).bounding_box() for each in ("#sheet", "#sheet svg"))
        line = page.locator("polygon.lit").bounding_box()
        assert overflow(page) == 0 and sheet["height"] > 250
        # The sideways roll stands upright, and its doubtful line is in view at a size to read.
        assert paper["height"] > 9 * paper["width"] and 12 <= line["height"] < line["width"]
        assert sheet["y"] < line["y"] < sheet["y"] + sheet["height"]
    press(page, "Zoom in")
    assert page.locator("#sheet svg").bounding_box()["width"] == pytest.approx(1.25 * paper["width"], abs=2)
    press(page, "Turn")
    turned = page.locator("#sheet svg").bounding_box()
    assert turned["width"] > 9 * turned["height"]
