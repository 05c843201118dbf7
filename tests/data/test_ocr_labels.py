from ppkie.data.datasets.ocr_labels import carry_labels
from ppkie.structures import Box, Page

LABELLED = Page(
    [
        Box.from_bounds("TOTAL:", 0, 0, 60, 20, "key"),
        Box.from_bounds("12.50", 70, 0, 120, 20, "value"),
        Box.from_bounds("Quay Street", 0, 40, 110, 60, "address"),
    ],
    links=[(0, 1)],
)


def carried(*boxes):
    return carry_labels(LABELLED, Page([Box.from_bounds(*box) for box in boxes]), "other")


def test_a_joined_and_misread_box_gets_a_class_for_each_part():
    (box,) = carried(("T0TAL:12.50", 0, 1, 121, 21)).boxes
    assert [(box.text[start:end], label) for start, end, label in box.spans] == [("T0TAL:", "key"), ("12.50", "value")]


def test_split_boxes_share_the_class_and_the_link():
    page = carried(("TOTAL:", 0, 0, 60, 20), ("12", 70, 0, 90, 20), (".50", 92, 0, 120, 20))
    assert [box.label for box in page.boxes] == ["key", "value", "value"]
    assert page.links == [(0, 1), (0, 2)]


def test_text_that_nobody_drew_is_background_and_an_unreadable_mix_is_unlabelled():
    page = carried(("Thank you", 0, 90, 90, 110), ("wxyz##wxyz", 0, 0, 120, 20))
    assert [box.label for box in page.boxes] == ["other", None]
