from dataclasses import replace

from ppkie.outputs.doubts import reasons
from ppkie.outputs.summary import StatusCounts, format_line, format_summary
from ppkie.structures import Notice, Record
from tests.outputs.results import DOUBTFUL, FAILED, FOLIO, FORM, PURCHASE, RECEIPT, text


def test_the_summary_aligns_wide_characters():
    assert format_summary(RECEIPT).splitlines() == [
        "a.jpg",
        "  name   小龙坎        90%",
        "  date   03/04/21 (?)  50%",
        "  total  -12.50        98%",
        "",
        "  description  amount",
        "  宫保鸡丁       4.50",
        "  Cafe\u0301         -17.00",
        "",
        "  warning: the order is unknown [ambiguous_date]",
    ]


def test_summaries_without_fields():
    assert format_summary(Record("a.pdf", 2, pairs=RECEIPT.pairs)) == "a.pdf, page 2\n  TOTAL  -12.50  96%"
    assert format_summary(Record("a.jpg")) == "a.jpg\n  nothing found"
    assert format_summary(Record("a.jpg", error="cut off")) == "a.jpg\n  error: cut off"


def test_the_summary_cannot_steer_a_terminal():
    summary = format_summary(Record("\x1b[2Ja", fields={"name": text("b\r\n\x9bc\u202e")}))
    assert summary == "\ufffd[2Ja\n  name  b  \ufffdc\ufffd  90%"


def test_long_values_wrap_and_lose_nothing():
    summary = format_summary(Record("a", fields={"name": text("word " * 100)}))
    assert summary.count("word") == 100
    assert max(map(len, summary.splitlines())) < 80


def test_a_form_shows_its_pairs_and_no_single_answer():
    assert format_summary(FORM).splitlines() == ["form.png", "  Name:  Acme  90%", "  Code   3-4   50%"]


def test_a_document_shows_its_pages_status_and_taxes():
    lines = format_summary(FOLIO).splitlines()
    assert lines[0] == "folio.pdf, pages 1 to 3: invoice, accepted (97%)"
    assert ["19", "1000.00", "190.00"] in [line.split() for line in lines]


def test_the_lines_of_a_list_are_aligned():
    long = replace(FOLIO, attachment="a.pdf", fields=FOLIO.fields | {"merchant_name": text("Hotel " * 20)})
    lines = list(map(format_line, [long, DOUBTFUL, FAILED]))
    assert lines[0].split()[:5] == ["accepted", "97%", "2021-03-04", "1190.00", "EUR"]
    assert lines[0].index("folio.pdf (a.pdf), pages 1 to 3") == lines[1].index("till.jpg") == lines[2].index("cut.jpg")


def test_what_belongs_in_no_sum_says_so():
    repeat = replace(FOLIO, status="review", warnings=[Notice("duplicate", "it repeats a.pdf")])
    for shown in (format_line, format_summary):
        assert shown(repeat).splitlines()[0].endswith("; does not count")
        assert all("count" not in shown(each) for each in (FOLIO, FAILED, replace(repeat, status="confirmed")))


def test_the_closing_names_the_few_that_need_a_look_and_counts_all():
    tally = StatusCounts()
    for document in (FOLIO, DOUBTFUL, FAILED, FOLIO):
        tally.add(document, reasons(document, PURCHASE)[:1])
    assert tally.closing().splitlines() == [
        "These need a look:",
        "  till.jpg",
        "    no date was found",
        "  cut.jpg",
        "    cut.jpg: cut off",
        "",
        "3 documents: 2 accepted, 1 to review; 1 input failed",
    ]
    for _ in range(60):
        tally.add(DOUBTFUL, [])
    assert "  and 12 more" in tally.closing()
