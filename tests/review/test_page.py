"""The page, under `ppkie review` and `ppkie serve` alike."""

import copy
import io
import json
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from ppkie.collection.statements import read_statement
from ppkie.structures import Field, Notice, Schema
from tests.review import folders
from tests.review.browsing import (
    correct,
    csv_rows,
    download,
    drop,
    field,
    held,
    open_document,
    overflow,
    press,
    second_tab,
    serious_findings,
)
from tests.review.folders import Slip, month, wrong_total
from tests.review.test_closing import HEADING, LAST_BOX, TWO_VISITS, stays

SMALL_TARGETS = """[...document.querySelectorAll("a, button, input, select")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


def files_listed(page):
    return page.locator("#rows [data-column=file] > :first-child")


def box(page, number):
    return page.locator(f'polygon[data-box="{number}"]')


def type_along(page, *texts):
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Tab")


def test_the_list_is_searched_sorted_filtered_summed_and_exported_as_it_stands(page_of):
    tea = [Slip("TEA ROOM", "1939.20", "2021-04-02", phone="020 7946 0004")]
    page = page_of(month() | {"tea.png": tea, "tea_again.png": tea, "empty.pdf": b""})
    names = ["cafe.png", "taxi.png", "empty.pdf", "bakery.png", "tea.png", "tea_again.png"]
    expect(files_listed(page)).to_have_text(names)
    expect(page.locator("#rows")).to_contain_text("It is a copy of the file tea.png.")
    expect(page.locator("#rows")).to_contain_text("The file is empty.")
    expect(page.locator("#sums li")).to_contain_text(["1,993.30 EUR3 documents · leaves out 1 repeat", "31.00 GBP"])
    for name in ("tea_again.png", "empty.pdf"):
        press(page, f"Dismiss {name}")
        expect(page.locator("#rows")).not_to_contain_text(name)

    press(page, "Total")
    expect(files_listed(page)).to_have_text(["bakery.png", "taxi.png", "cafe.png", "tea.png"])
    press(page, "Total")
    page.get_by_label("Month").select_option(label="April 2021")
    expect(files_listed(page)).to_have_text(["tea.png", "cafe.png"])
    assert [row["total"] for row in csv_rows(download(page, "CSV"))] == ["1939.20", "50.00"]
    assert [row["total"] for row in csv_rows(download(page, "CSV", "All but"))] == ["1939.20", "50.00", "31.00", "4.10"]
    page.get_by_label("Month").select_option(label="Any month")
    searches = {
        "bakery.png": ["backerei 4,10", "30.3.21", "03/30/2021", "march"],
        "tea.png": ["1,939", "1.939,20", "€1'939.20", "02.04.2021", "2.4.", "2 April 2021 room"],
    }
    for name, query in ((name, query) for name, queries in searches.items() for query in queries):
        page.get_by_label("Search", exact=True).fill(query)
        assert files_listed(page).all_inner_texts() == [name], query
    page.get_by_label("Search", exact=True).fill("")
    press(page, "Dismissed 2")
    press(page, "Restore empty.pdf")
    press(page, "Failed 1")
    press(page, "Export")
    expect(page.locator("#export-note")).to_contain_text("keeps 4 documents out of it. It has no values of empty.pdf")


def test_a_folder_is_done_from_the_keyboard_and_exported(page_of):
    page = page_of(month())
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
    expect(page.locator("#export")).to_be_focused()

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
    expect(page.locator("#remark")).to_have_text("Undid the confirmation in taxi.png.")
    open_document(page, "taxi.png")
    expect(page.locator("#name")).to_have_text("taxi.png")
    expect(page.locator("#status")).to_contain_text("To check")
    page.keyboard.press("Control+Shift+z")
    expect(page.locator("#remark")).to_have_text("Redid the confirmation in taxi.png.")

    # A document with no doubt has no field in focus.
    page.keyboard.press("Escape")
    open_document(page, "bakery.png")
    page.keyboard.press("ArrowDown")
    expect(field(page, "merchant_name")).to_be_focused()
    page.reload()
    expect(page.locator("#panel")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#confirm")).to_be_focused()


def test_values_are_clicked_typed_and_undone_and_rows_come_and_go(page_of):
    page = page_of({"cafe.png": [wrong_total()]})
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
    expect(page.locator("#remark")).to_have_text("Undid the change of the kind in cafe.png.")
    press(page, "Undo")
    expect(page.get_by_label("Amount of tax row 1")).to_have_value("")
    press(page, "Remove tax row 1")
    expect(page.locator("#taxes .row")).to_have_count(0)
    (item,) = csv_rows(download(page, "Items CSV"))
    assert (item["description"], item["amount"], item["corrected"]) == ("Cake", "3.50", "description, amount")


def test_documents_are_joined_and_split_with_their_corrections(page_of):
    page = page_of({"two.tif": [wrong_total(), Slip("TEA ROOM", "7.25", "2021-04-02")]})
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


def test_two_files_are_joined_by_a_search_and_a_drawn_region_is_split_off(page_of):
    page = page_of(month())
    open_document(page, "cafe.png")
    page.keyboard.press("Alt+j")
    page.keyboard.type("31,00")
    assert serious_findings(page) == []
    page.keyboard.type("\n\n")
    expect(page.locator("#name")).to_have_text(re.compile(r"cafe.png \+ taxi.png|taxi.png \+ cafe.png"))
    expect(page.locator("#sheet image[href]")).to_have_count(2)
    press(page, "Undo")
    expect(page.locator("#name")).to_have_text("cafe.png")

    press(page, "Split off")
    paper, top = page.locator("#sheet svg").bounding_box(), box(page, folders.CASH).bounding_box()["y"] - 4
    page.mouse.move(paper["x"] + 2, top)
    page.mouse.down()
    page.mouse.move(paper["x"] + paper["width"] + 9, paper["y"] + paper["height"], steps=2)
    page.mouse.up()
    expect(page.locator("#name")).to_have_text("cafe.png · 2 of 2")
    expect(page.locator("polygon title")).to_have_text(["Cash", "50.00", "1 Mill Lane", "Exampleton"])
    page.keyboard.press("Alt+ArrowDown")
    expect(field(page, "total")).to_have_value("12.50")


def test_the_values_of_a_file_that_cannot_be_read_are_typed_and_exported(page_of):
    page = page_of({"taxi.docx": b"no picture", "cafe.png": [Slip()]})
    press(page, "Retry taxi.docx")
    expect(page.locator("#remark")).to_contain_text("Tried again")
    open_document(page, "taxi.docx")
    expect(page.locator("#reasons")).to_contain_text("You can type its values")
    field(page, "merchant_name").focus()
    with held(page, "change"):
        page.keyboard.type("City Taxi\n3.4.2021\n30,00\n")
    expect(field(page, "total")).to_have_value("30.00")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#remark")).to_contain_text("Confirmed")
    other = second_tab(page)
    rows = csv_rows(download(other, "CSV", "Only the confirmed"))
    assert [(row["source"][-9:], row["total"], row["counts"]) for row in rows] == [("taxi.docx", "30.00", "yes")]


def test_a_confirmed_seller_and_category_reach_the_next_document_and_text_stays_text(page_of):
    markup, name = "<img src=x onerror=alert(1)>", "&lt;b onclick=x.png"
    later = Slip(markup, "3.00", read={"merchant_name": Field(markup, markup, 0.2, [0], page=1)}, confidence=0.45)
    page = page_of({"a.png": [wrong_total(seller="C0RNER CAFE")], name: [later]})
    open_document(page, "a.png")
    correct(page, "merchant_name", "Corner <i>Café")
    page.get_by_label("Choose from the categories").select_option("office")
    expect(field(page, "category")).to_have_value("office")
    correct(page, "category", "<b>Visits")
    page.get_by_label("Note").fill("with <i>Ann")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#name")).to_have_text(name)
    expect(field(page, "merchant_name")).to_have_value("Corner <i>Café")
    expect(page.locator("[data-field=category]")).to_contain_text("history")
    expect(page.get_by_label("Note")).to_have_value("")
    press(page, f"Take {markup}")
    expect(field(page, "merchant_name")).to_have_value(markup)
    assert page.locator("main :is(i, b, img[src=x])").count() == 0
    press(page, "Back to the list")
    expect(page.locator("#rows [data-column='field:category']")).to_have_text(["<b>Visits"] * 2)
    page.get_by_label("Search", exact=True).fill("ann")
    expect(files_listed(page)).to_have_text(["a.png"])
    assert page.locator("main :is(i, b, img[src=x])").count() == 0


@pytest.mark.slow
def test_a_field_is_added_by_a_click_and_an_accepted_document_is_offered(page_of):
    page = page_of(stays())
    page.on("dialog", lambda dialog: dialog.accept())
    open_document(page, "a.png")
    press(page, "Add a field")
    box(page, LAST_BOX).click()
    expect(page.get_by_label("Its key, as printed")).to_have_value("Room")
    assert serious_findings(page) == []
    press(page, "Add")
    expect(field(page, "room")).to_have_value("214")
    press(page, "Back to the list")
    expect(page.locator("#rows [data-column='field:room']")).to_have_count(3)
    expect(page.locator("#rows")).to_contain_text("305")
    assert sorted(row["room"] for row in csv_rows(download(page, "CSV"))) == ["", "214", "305"]

    press(page, "Check one at random")
    expect(page.locator("#sampled")).to_be_visible()
    press(page, "Remove the field Room")
    expect(field(page, "room")).to_have_count(0)
    press(page, "Confirm")
    expect(page.locator("#remark")).to_contain_text("Confirmed")
    page.goto(page.url.partition("#")[0])
    expect(page.locator("#error-rate")).to_contain_text("0 of 1 drawn at random")
    expect(page.locator("[data-column='field:room']")).to_have_count(0)


def test_a_payment_is_settled_on_the_page(review, visit, tmp_path):
    lines = [*TWO_VISITS, "2021-04-06,<b>RENT,-900.00,EUR\n"]
    (tmp_path / "bank.csv").write_text(HEADING + "".join(lines))
    page = visit(review({"cafe.png": [Slip()]}, statement=read_statement(tmp_path / "bank.csv"))[1])
    press(page, "Payment in doubt 1")
    open_document(page, "cafe.png")
    page.locator("#payment").get_by_role("button", name="Line 3").click()
    expect(page.locator("#status")).to_contain_text("Accepted")
    press(page, "Another line…")
    page.get_by_label("Search the statement").fill("900")
    expect(page.locator("#line-choices button")).to_have_count(1)
    assert serious_findings(page) == []
    page.locator("#line-choices button").click()
    expect(page.locator("#payment")).to_contain_text("<b>RENT")
    press(page, "Undo")
    expect(page.locator("#payment")).to_contain_text("Line 3")
    press(page, "Back to the list")
    assert [row["line"] for row in csv_rows(download(page, "Payments with no document", "All but"))] == ["2", "4"]
    press(page, "Show them")
    expect(page.locator("#line-choices p")).to_have_count(2)


def test_a_schema_of_ones_own_gives_its_columns_and_checks(page_of, scripted):
    fields = {"total": {"type": "amount", "required": True}, "case_id": {"pattern": "[A-Z]-[0-9]+", "required": True}}
    scripted.builder = copy.copy(scripted.builder)
    scripted.builder.schema = Schema.from_dict({"fields": fields})
    page = page_of({"a.png": [Slip()]})
    expect(page.locator("#headings th")).to_have_text(["Status", "Total", "Case id", "File", "Confidence", "Action"])
    open_document(page, "a.png")
    expect(page.locator("#values input")).to_have_count(2)
    correct(page, "case_id", "17")
    expect(page.locator("[data-field=case_id]")).to_contain_text("Case id '17' does not fit the pattern")
    correct(page, "case_id", "B-17")
    assert [row["case_id"] for row in csv_rows(download(page, "CSV"))] == ["B-17"]


def test_a_folder_lists_what_is_dropped_put_in_left_out_and_deleted(review, visit, folder, receipt, encoded):
    page = visit(review({})[1])
    expect(page.locator("#drop")).to_be_visible()
    page.evaluate("new MutationObserver(() => (window.steps += step.textContent)).observe(step, {childList: true})")
    drop(page, {"new.png": receipt, "same.png": receipt})
    expect(page.locator("#remark")).to_have_text("Added 1 file. The folder had 1 file already.")
    expect(page.locator("#rows")).to_contain_text("12.50")
    assert "1 of 2: new.png" in page.evaluate("window.steps")
    (folder / "scan.dat").write_bytes(encoded("PNG", Slip(total="77.70").image()))
    (folder / "notes.docx").touch()
    (folder / "new.png").unlink()
    expect(page.locator("#rows .badge")).to_have_text(["Left out"] * 3)
    expect(page.locator("#rows")).to_contain_text("It is gone from the folder.")
    press(page, "Retry scan.dat")
    expect(page.locator("#rows")).to_contain_text("77.70")
    press(page, "Export")
    expect(page.locator("#export-note")).to_contain_text("It lacks new.png, notes.docx")
    page.keyboard.press("Escape")
    press(page, "Left out 2")
    press(page, "Clear these")
    expect(page.locator("#nothing")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(files_listed(page)).to_have_text(["new.png", "notes.docx"])


@pytest.mark.parametrize(("scheme", "size"), [("light", (1280, 800)), ("dark", (360, 740))])
def test_each_screen_is_accessible_and_fits(page_of, scheme, size):
    unsure = Field("03/04/21", None, 0.5, [folders.DATE], "date", page=1)
    long = wrong_total(seller="W" * 60, height=3000, turn=90)
    long.read["date"], long.warnings = unsure, [*long.warnings, Notice("several_documents", "it may hold two")]
    page = page_of(month() | {f"long_{'x' * 60}.png": [long]})
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    expect(files_listed(page)).to_have_count(4)
    assert (serious_findings(page), overflow(page)) == ([], 0)
    assert size[0] > 760 or page.evaluate(SMALL_TARGETS) == []
    press(page, "Export")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert serious_findings(page) == []
    page.keyboard.press("Escape")
    open_document(page, "long_")
    expect(page.locator("[data-field=date] button")).to_have_count(2)
    expect(page.locator("#values")).to_contain_text("Confidence")
    assert serious_findings(page) == []
    assert size[0] > 760 or page.evaluate(SMALL_TARGETS) == []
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
