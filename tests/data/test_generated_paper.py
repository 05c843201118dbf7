import os
import re
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
from stdnum import iban

from ppkie.data.generated.marks import marked, plain, wrap
from ppkie.data.generated.paper import PAPER_KINDS, generate_paper
from ppkie.data.generated.paper.bill import UNBOOKABLE
from ppkie.data.generated.paper.fapiao import in_capitals
from ppkie.data.generated.paper.text import as_box, ems
from ppkie.data.generated.purchase import PURCHASE_CLASSES
from ppkie.structures import geometry
from ppkie.utils.errors import UsageError
from ppkie.values.wordings import says

COUNT = int(os.environ.get("PPKIE_PAPERS", 400))


@pytest.fixture(scope="module")
def papers():
    return [generate_paper(seed) for seed in range(COUNT)]


@pytest.fixture(scope="module")
def purchases(papers):
    return [paper for paper in papers if paper.values["kind"] != "other"]


def printed(paper, name):
    """The texts of a class, in reading order."""
    boxes = [box for page in paper.pages for box in page.boxes]
    spans = [(box.text, span) for box in boxes for span in box.spans or [(0, len(box.text), box.label)]]
    return [text[start:end].strip() for text, (start, end, label) in spans if label == f"{name}_value"]


def digits(text):
    return re.sub(r"\D", "", text).lstrip("0")


def figures(texts):
    """A currency that wraps onto its own line has no digits, and is left out."""
    return [digits(text) for text in texts if re.search(r"\d", text)]


def squashed(text):
    return text.upper().replace(" ", "")


def test_labelled_amounts_are_the_values(purchases):
    for paper in purchases:
        for field, name in (("total", "Total"), ("subtotal", "Subtotal"), ("amount_due", "Amount_due")):
            assert set(figures(printed(paper, name))) == set(figures(paper.values[field])), (
                paper.pages[0].source,
                field,
            )
        amounts = [amount for _, amount in paper.values["items"]]
        assert figures(printed(paper, "Prod_price")) == figures(amounts), paper.pages[0].source


def test_printed_taxes_are_the_tax_or_add_up_to_it(purchases):
    for paper in purchases:
        texts, tax = figures(printed(paper, "Tax")), figures(paper.values["tax"])
        assert bool(texts) == bool(tax)
        whole = int(tax[0] or 0) if tax else 0
        parts = [int(text or 0) for text in texts]
        rows = {digits(amount) for _, _, amount in paper.values["taxes"]}
        running = np.cumsum(parts).tolist()  # a folio taxes each night, and may repeat the sums afterwards
        assert not tax or whole in parts or whole in running or (rows and rows <= set(texts)), paper.pages[0].source


def test_labelled_names_and_numbers_are_the_values(purchases):
    fields = {"invoice_number": "Invoice_no", "order_number": "Order_no", "customer_name": "Customer_name"}
    fields |= {"merchant_tax_id": "Tax_id", "iban": "Iban", "merchant_name": "Store_name"}
    for paper in purchases:
        for field, name in fields.items():
            texts, values = printed(paper, name), [squashed(value) for value in paper.values[field]]
            assert bool(texts) == bool(values)
            # A value may be wrapped over several boxes.
            assert all(any(squashed(text) in value for value in values) for text in texts), (texts, values)
        descriptions = squashed("".join(printed(paper, "Prod_item")))
        assert descriptions == squashed("".join(name for name, _ in paper.values["items"])), paper.pages[0].source
        assert all(iban.is_valid(number, check_country=False) for number in paper.values["iban"])


def test_labelled_dates_hold_the_day_and_the_year(purchases):
    for paper in purchases:
        for field, name in (("date", "Date"), ("due_date", "Due_date")):
            numbers = {int(number) for text in printed(paper, name) for number in re.findall(r"\d+", text)}
            assert bool(numbers) == bool(paper.values[field])
            for date in paper.values[field]:
                year, month, day = map(int, date.split("-"))
                assert {day} <= numbers <= {year, year % 100, month, day}, paper.pages[0].source


def test_every_purchase_has_a_seller_a_date_and_a_total(purchases):
    for paper in purchases:
        assert paper.values["merchant_name"] and paper.values["date"], paper.pages[0].source
        if paper.values["kind"] != "delivery_note":
            assert (Decimal(paper.values["total"][0]) < 0) == (paper.values["kind"] == "credit_note")


def test_tax_rows_are_right_and_add_up(purchases):
    for paper in purchases:
        rows = [[Decimal(cell) for cell in row] for row in paper.values["taxes"]]
        if not rows:
            continue
        total, tax = Decimal(paper.values["total"][0]), Decimal(paper.values["tax"][0])
        coin = Decimal(1).scaleb(total.as_tuple().exponent)
        assert all(abs(net * rate / 100 - amount) <= coin for rate, net, amount in rows)
        assert sum(amount for _, _, amount in rows) == tax
        nets = [net for _, net, _ in rows]
        assert total - tax in (sum(nets), sum(set(nets)))  # two authorities may tax one net


def test_pages_are_numbered_and_only_purchases_have_classes(papers):
    for paper in papers:
        kinds = [page.kind for page in paper.pages]
        assert re.fullmatch(f"{paper.values['kind']}( more)*( back)*", " ".join(kinds))
        assert [page.number for page in paper.pages] == list(range(1, len(kinds) + 1))
        for page in paper.pages:
            if "other" in kinds or page.kind == "back":
                assert {label for box in page.boxes for label in box.character_labels} == {"Others"}


def test_boxes_hold_finished_text_and_lie_apart_on_the_page(papers):
    for page in (page for paper in papers for page in paper.pages):
        assert not [text for text in page.texts if not text.strip() or re.search(r"[{}\ue000-\ue0ff]|<[A-Z]", text)]
        left, top, right, bottom = geometry.bounds(page.points).T
        assert left.min() >= 0 and right.max() <= page.width and bottom.max() <= page.height, page.source
        across = np.minimum(right[:, None], right) - np.maximum(left[:, None], left)
        down = np.minimum(bottom[:, None], bottom) - np.maximum(top[:, None], top)
        assert not np.triu((across > 1) & (down > (bottom - top) / 2), 1).any(), page.source


def test_papers_vary(papers):
    labels = {label for paper in papers for page in paper.pages for box in page.boxes for label in box.character_labels}
    assert labels == set(PURCHASE_CLASSES) - {"Ignore", "Tips_key", "Tips_value", "Time_key"}
    assert set(Counter(paper.values["kind"] for paper in papers)) == set(PAPER_KINDS)
    assert len({paper.country for paper in papers}) >= 20
    assert 0.12 < np.mean([len(paper.pages) > 1 for paper in papers]) < 0.35


def first_box(paper, label):
    return next((box for box in paper.pages[0].boxes if label in box.character_labels), None)


def test_the_buyer_often_comes_before_the_seller(purchases):
    pairs = [(first_box(paper, "Customer_name_value"), first_box(paper, "Store_name_value")) for paper in purchases]
    above = [buyer.points[0, 1] <= seller.points[0, 1] for buyer, seller in pairs if buyer and seller]
    assert 0.15 < np.mean(above) < 0.5


def test_a_number_s_prefix_is_no_part_of_its_value(purchases):
    assert not [
        text for paper in purchases for text in printed(paper, "Invoice_no") if re.match(r"#|N[or]?[.º°]", text)
    ]


def test_what_cannot_be_booked_says_so_in_its_title():
    for kind in UNBOOKABLE:
        for seed in range(12):
            page = generate_paper(seed, kind).pages[0]
            left, top, right, bottom = geometry.bounds(page.points).T
            # A long title wraps onto the line right below.
            below = (
                (abs(top - bottom[:, None]) < (bottom - top)[:, None])
                & (left < right[:, None])
                & (left[:, None] < right)
            )
            texts = [
                *page.texts,
                *(f"{page.texts[first]} {page.texts[second]}" for first, second in np.argwhere(below)),
            ]
            assert any(says(text, kind) for text in texts), (kind, seed)


def test_a_bill_s_amount_due_differs_from_its_total_by_the_balance_brought_forward(purchases):
    bills = [paper for paper in purchases if paper.country == "US" and not paper.values["invoice_number"]]
    carried = 0
    for paper in bills:
        texts = [text for page in paper.pages for text in page.texts]
        if paper.values["amount_due"] and any(re.search("current|new charges", text, re.IGNORECASE) for text in texts):
            earlier = Decimal(paper.values["amount_due"][0]) - Decimal(paper.values["total"][0])
            assert earlier and not printed(paper, "Paid"), paper.pages[0].source
            carried += digits(str(earlier)) in map(digits, texts)
    assert carried


def test_chinese_vat_invoices_spell_their_total_and_name_the_buyer_first(purchases):
    forms = [paper for paper in purchases if any("大写" in text for text in paper.pages[0].texts)]
    assert 0.04 < len(forms) / COUNT < 0.11
    for paper in forms:
        assert any(in_capitals(Decimal(paper.values["total"][0])) in text for text in paper.pages[0].texts)
        if paper.values["tax"]:  # the roll has none, and starts with the seller
            subtotal, tax, total = (Decimal(paper.values[field][0]) for field in ("subtotal", "tax", "total"))
            assert subtotal + tax == total
            buyer, seller = first_box(paper, "Customer_name_value"), first_box(paper, "Store_name_value")
            assert buyer.points[0].sum() < seller.points[0].sum()


@pytest.mark.parametrize(
    ("amount", "spelled"),
    [
        ("105.20", "壹佰零伍圆贰角整"),
        ("10010.05", "壹万零壹拾圆零伍分"),
        ("0.56", "伍角陆分"),
        ("-300", "（负数）叁佰圆整"),
    ],
)
def test_amounts_in_capital_numerals(amount, spelled):
    assert in_capitals(Decimal(amount)) == spelled


def test_a_seed_gives_the_same_paper_in_another_process(papers):
    program = "from ppkie.data.generated.paper import generate_paper as make\n"
    program += "print(ascii([[page.texts for page in make(seed).pages] for seed in range(59, -1, -1)]))"
    root, environment = Path(__file__).parents[2], {**os.environ, "PYTHONHASHSEED": "12345"}
    result = subprocess.run([sys.executable, "-c", program], cwd=root, env=environment, capture_output=True, check=True)
    assert result.stdout.decode().strip() == ascii([[page.texts for page in paper.pages] for paper in papers[59::-1]])


def test_a_kind_can_be_asked_for():
    assert [generate_paper(1, kind).pages[0].kind for kind in PAPER_KINDS] == list(PAPER_KINDS)
    with pytest.raises(UsageError, match="invoice"):
        generate_paper(1, "invoise")


def test_a_class_follows_its_words_onto_the_next_line():
    lines = wrap(
        f"Sold by {marked('North Star Trading', 'Store_name_value')} today", 7.6, lambda word: ems(word, mono=False)
    )
    assert [plain(line) for line in lines] == ["Sold by North", "Star Trading", "today"]
    first, second, third = (as_box(line, 0, 0, 10, 1) for line in lines)
    assert first.spans == ((0, 8, "Others"), (8, 13, "Store_name_value"))
    assert (second.label, third.label) == ("Store_name_value", "Others")
