import pytest

from ppkie.data.readers import read_characters, read_class_list, read_labels
from ppkie.structures import Box, ClassSpan, Page
from ppkie.structures.classes import background_class, classes_of, is_background
from ppkie.utils.errors import InputError

CLASSES = ["Ignore", "Store_name_value", "Total_key", "Total_value", "Others"]


def labels(path, **options):
    return [box.label for box in read_labels(path, **options)[0].boxes]


@pytest.mark.parametrize("key", ["label", "key_cls"])
def test_an_id_its_string_and_its_name_are_one_class(paddle_file, save, key):
    path = paddle_file(*({key: label} for label in [1, "1", 1.0, " 01", "Store_name_value", " STORE_name_value "]))
    assert labels(path, classes=CLASSES) == ["Store_name_value"] * 6
    save("class_list.txt", "\n".join(CLASSES))
    assert labels(path) == ["Store_name_value"] * 6


def test_the_class_list_may_lie_in_the_data_folder(paddle_file, save):
    listed = save("images/class_list.txt", "\n".join(CLASSES))
    assert labels(paddle_file({"label": 3}), data_dir=listed.parent) == ["Total_value"]


def test_with_no_list_the_labels_are_the_classes_in_their_commonest_spelling(paddle_file):
    path = paddle_file(*({"label": label} for label in ["TOTAL", "Total", "Total ", 7, "7", "金额"]))
    assert labels(path) == ["Total", "Total", "Total", "7", "7", "金额"]


def test_full_width_letters_and_accent_encodings_name_the_same_class(paddle_file):
    path = paddle_file({"label": "ｔｏｔａｌ"}, {"label": "cafe\u0301\xa0name"})
    assert labels(path, classes=["total", "café name"]) == ["total", "café name"]


def test_a_list_of_numeric_names_is_not_indexed(paddle_file):
    assert labels(paddle_file({"label": 1}, {"label": 25}), classes=["1", "3", "25"]) == ["1", "25"]
    with pytest.raises(InputError, match="unknown class '2'"):
        labels(paddle_file({"label": 2}), classes=["1", "3", "25"])


def test_label_and_key_cls_must_agree(paddle_file):
    assert labels(paddle_file({"label": 3, "key_cls": "total_value"}), classes=CLASSES) == ["Total_value"]
    path = paddle_file({"label": 1}, {"label": 1, "key_cls": "Total_key"})
    with pytest.raises(InputError, match=r"train.txt:1: box 2: 'label' is 'Store_name_value' but 'key_cls' is 'Total"):
        read_labels(path, classes=CLASSES)


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ("Totl_value", "unknown class 'Totl_value'; did you mean 'Total_value'"),
        (5, "class id 5 is not in the class list, whose ids are 0 to 4"),
        (-1, "class id -1 is not"),
        (True, "a name or a whole number"),
        (1.5, "a name or a whole number"),
        (["a"], "a name or a whole number"),
    ],
)
def test_a_label_that_is_no_class(paddle_file, label, message):
    with pytest.raises(InputError, match=message):
        read_labels(paddle_file({"label": label}), classes=CLASSES)


@pytest.mark.parametrize(
    ("classes", "neighbour", "expected"),
    [(CLASSES, "Total_key", "Others"), (["total"], "total", "other"), (None, "total", "other"), (None, "O", "O")],
)
def test_none_is_background_and_no_label_is_none(paddle_file, classes, neighbour, expected):
    path = paddle_file({"key_cls": "None"}, {"key_cls": neighbour}, {}, {"label": None})
    assert labels(path, classes=classes) == [expected, neighbour, None, None]


def test_background_names():
    assert [is_background(name) for name in ["Ignore", " OTHERS", "o", "bg", "total", ""]] == [True] * 4 + [False] * 2
    assert background_class(CLASSES) == "Others"
    assert background_class(["a", "Ignore"]) == "Ignore"
    assert background_class(["a"]) is None


def test_classes_of_counts_spans_and_sorts_naturally():
    points = [[0, 0]] * 4
    page = Page([Box("ab", points, "item10", (ClassSpan(0, 1, "item2"),)), Box("", points), Box("", points, "Date")])
    assert classes_of([page]) == ["Date", "item2", "item10"]


@pytest.mark.parametrize(
    "text",
    [
        "other\nshop name\n金额",
        "\ufeffother\r\n\r\nshop name \r\n金额\r\n\r\n",
        "0 other\t\t\n1 shop name\t\n2 金额\n",
        "2,金额\n0,other\n1,shop name\n,\n",
        '"0";"other"\n"1";"shop name"\n"2";"金额"',
    ],
)
def test_class_lists_as_they_are_saved(save, text):
    assert read_class_list(save("classes.txt", text)) == ["other", "shop name", "金额"]


def test_a_class_name_may_start_with_a_number(save):
    assert read_class_list(save("classes.txt", "other\n10 percent\ntotal")) == ["other", "10 percent", "total"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n", "is empty"),
        ("a\nb\nA", "txt:3: the class 'A' is listed twice"),
        ("1 a\n2 b", "txt:1: class ids must run from 0"),
        ("0 a\n1 b\nc", "txt:3: 'c' has no id"),
        ("a\t0\nb\t1", "txt:1: expected NAME or ID NAME"),
        ("other,date,total", "txt:1: .*one class on each line"),
        ("\n".join(f"c{index}" for index in range(1001)), "limit of 1,000 classes"),
    ],
    ids=range(7),
)
def test_bad_class_lists(save, text, message):
    with pytest.raises(InputError, match=message):
        read_class_list(save("classes.txt", text))


def test_a_dictionary_keeps_spaces_and_odd_separators(save):
    assert read_characters(save("dict.txt", "\ufeffa\r\n \r\n,\r\n中 \r\n\u2028\r\n\u3000\r\n\r\n")) == list(
        "a ,中\u2028\u3000"
    )
    with pytest.raises(InputError, match=r"dict\.txt:2: a dictionary has one character a line"):
        read_characters(save("dict.txt", "a\nbc\n"))
