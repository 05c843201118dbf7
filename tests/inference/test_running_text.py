import pytest

from ppkie.inference.running_text import running_text
from ppkie.structures import Box, Page


def page(*rows):
    """Each row has its cells at their places: a character is 10 wide, and a full-width space leaves its place empty."""
    boxes = []
    for line, row in enumerate(rows):
        left = 0
        for cell in row.split("\u3000"):
            if cell:
                boxes.append(Box.from_bounds(cell, left, 15 * line, left + 10 * len(cell), 15 * line + 10))
            left += 10 * len(cell) + 10
    return Page(boxes[::-1])


def lines(*rows, is_name=True):
    return running_text(page(*rows), lambda first, second: is_name)[0].split("\n")


def test_a_paragraph_is_one_line_whatever_the_model_thinks():
    rows = ("　　经双方协商，甲方同意向北京华信", "科技有限公司采购设备，并于年底付清", "货款。", "　　特此证明。")
    assert lines(*rows, is_name=False) == ["".join(rows[:3]).strip(), "特此证明。"]


def test_each_column_runs_on_by_itself():
    rows = ("昨天，他到了北京华　　今天，她去了上海交", "信科技公司。　　　　　通大学。")
    assert lines(*rows) == ["昨天，他到了北京华信科技公司。", "今天，她去了上海交通大学。"]


def test_cells_stay_apart_and_a_wrapped_one_is_joined():
    rows = (
        "张三　　北京华信科技　　上海",
        "　　　　有限公司",
        "李四　　南京远大公司　　杭州",
        "王五　　苏州分公司　　　宁波",
    )
    assert "|".join(lines(*rows)) == "张三|北京华信科技有限公司|上海|李四|南京远大公司|杭州|王五|苏州分公司|宁波"


def test_a_value_stays_with_its_key_and_apart_from_the_next_field():
    rows = ("甲方：　　北京华信科技有限公司　　电话：", "乙方：上海远大贸易", "地址：上海市浦东新", "　　　区世纪大道")
    assert lines(*rows) == ["甲方： 北京华信科技有限公司", "电话：", rows[1], "地址：上海市浦东新区世纪大道"]


@pytest.mark.parametrize(
    "rows",
    [("北京华信科技", "", "", "有限公司"), ("北京华信", "上海远大贸易有限公司"), ("1、北京华信科技", "2、远大公司")],
)
def test_lines_that_are_far_apart_or_of_a_list_are_not_joined(rows):
    assert lines(*rows) == list(filter(None, rows))


def test_the_model_decides_where_the_layout_cannot():
    assert lines("北京华信科技", "有限公司") == ["北京华信科技有限公司"]
    assert lines("北京华信科技", "有限公司", is_name=False) == ["北京华信科技", "有限公司"]


def test_a_page_with_no_text_has_none():
    assert running_text(Page([])) == running_text(Page([Box.from_bounds(" ", 0, 0, 9, 9)])) == ("", {})


def test_boxes_that_touch_are_one_text_only_in_a_sentence_or_a_name():
    def joined(first, second, is_name):
        boxes = [Box.from_bounds(first, 0, 0, 40, 10), Box.from_bounds(second, 41, 0, 100, 10)]
        return "\n" not in running_text(Page(boxes), lambda *_: is_name)[0]

    assert joined("北京华信", "科技公司", True) and joined("他说，今", "天不去了", False)
    assert not joined("广州市", "天河区教育局", False)
