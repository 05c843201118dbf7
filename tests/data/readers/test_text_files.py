import csv
import json
import logging
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from ppkie.data.datasets import build_dataset
from ppkie.data.readers.conll import read_conll
from ppkie.data.readers.questions import read_objects, read_ocr_words, read_questions
from ppkie.data.readers.text_table import read_text_table
from ppkie.data.readers.vectors import read_lexicon, read_vectors
from ppkie.structures.tokens import pieces, token_spans
from ppkie.utils.errors import InputError


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def saved(text, name="file.txt"):
        (folder / name).write_text(text, encoding="utf-8", newline="")
        return folder / name

    return saved


@pytest.mark.parametrize(
    "text",
    [
        "张 B-PER\n小 I-PER\n三 I-PER\n, O\n京 B-LOC\n",
        "张\tB-PER\n小\tM-PER\n三\tE-PER\n,\tO\n京\tS-LOC",
        "张0\tB-PER\n小1\tI-PER\n三2\tE-PER\n,0\tO\n京0\tS-LOC\n\n\n",
        '\ufefftoken,tag\r\n张,b-PER\r\n小,i-PER\r\n三,l-PER\r\n",",o\r\n京,u-LOC\r\n,\r\n',
        "-DOCSTART- -X- O\n\n# id = 1\n张 NR B_PER \n小 NR I_PER\n三 NR I_PER\n, PU O\n京 NR I_LOC\n",
    ],
    ids=["BIO", "BMES", "Weibo", "spreadsheet", "CoNLL-2003"],
)
def test_tagged_columns(saved, text):
    ((passage, _),) = read_conll(saved(text))
    assert (passage.text, passage.entities) == ("张小三,京", [(0, 3, "PER"), (4, 5, "LOC")])


@pytest.mark.parametrize(
    "text",
    [
        'good, "very"\tpos\nbad; so\tneg\n',
        '"good, ""very""",pos\r\nbad; so,neg\r\n',
        '\ufeffMy reviews;;\n;;\nID;Label;Text\n1;pos;"good, ""very"""\n;;\n2;neg;"bad; so"\n',
        'sep=;\npos;"good, ""very"""\nneg;"bad; so"',
        'text\tlabel\t\n"good, ""very"""\t pos \t\nbad; so\tneg\t\n',
    ],
    ids=["plain TSV", "CSV", "title and header", "class first", "quoted TSV"],
)
def test_tables(saved, text):
    assert [(each.text, each.label) for each in read_text_table(saved(text))] == [
        ('good, "very"', "pos"),
        ("bad; so", "neg"),
    ]


def test_a_token_between_tabs_keeps_its_spaces(saved):
    ((passage, _),) = read_conll(saved('New York\tB-LOC\n" \tO\n \tO\nis\tO\n'))
    assert (passage.text, passage.entities) == ('New York "   is', [(0, 8, "LOC")])


def test_a_quotation_mark_in_plain_tsv_joins_no_rows(saved):
    assert [each.text for each in read_text_table(saved('"so it starts\ta\nand ends"\tb\n'))] == [
        '"so it starts',
        'and ends"',
    ]


@given(
    st.lists(st.text('ab ,;"\n\t é', min_size=1).map(str.strip).filter(bool), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
)
def test_whatever_a_spreadsheet_saves_is_read_back(saved, texts, delimiter):
    with saved("").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("text", "label"), *((text, "x") for text in texts)])
    assert [each.text for each in read_text_table(file.name)] == texts


@pytest.mark.parametrize("text", ["2 2\na 1 2 \nb c 3 -4e0 \n", "\ufeffa\t1\t2\r\n\r\nb c\t3\t-4\r\n"])
def test_vectors(saved, text):
    words, table = read_vectors(saved(text), str)
    assert (words, table.tolist()) == (["a", "b c"], [[1, 2], [3, -4]])


def vectors(path):
    return read_vectors(path, str)


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_conll, "a O\nb 0\n", r"txt:2: expected a token"),
        (read_conll, "a O\nb\n", r"txt:2: expected a token"),
        (read_conll, "a O\n" * 2001, r"txt:1: 2,001 is past the limit"),
        (read_text_table, "a,x\nb,y\nc, d,x\n", r"txt:3: the row has 3 cells"),
        (read_text_table, "a\tx\nb\ty\nc\n", r"txt:3: the row has no class"),
        (read_text_table, 'a,x\nc,y\n"b,y\n', r"txt:3: a quotation mark"),
        (read_text_table, "Remark,Mood\nit is good,x\nit is fine,x\n", r"txt:1: .* looks like a header"),
        (vectors, "a 1.0 2.0\nb 1.0\n", r"txt:2: expected a word and 2 numbers"),
        (vectors, "a 1.0 2.0\nb 1.0 2.0 3.0\n", r"txt:2: expected a word and 2 numbers"),
        (vectors, "a 1.0 nan\n", r"txt:1: expected a word"),
        (vectors, "3 2\na 1 2\n", "cut off"),
        (read_lexicon, "南京 3 ns\n北京 0.1 0.2 0.3\n", r"txt:2: expected a word"),
        (read_questions, '{"data": [{"question": " ", "image_id": "a"}]}', "entry 1: the question is empty"),
        (read_questions, '{"question": "a?", "image_id": "a"}\n{"question": "b?"}\n', "txt:2: 'image_id'"),
        (read_ocr_words, '{"data": [{"image_id": "a"}]}', "entry 1: 'ocr_info' or 'ocr_tokens' is missing"),
        (read_objects, '{"boxes": [[5, 5, 2, 2]]}', "left, top, right and bottom"),
        (read_objects, '{"boxes": [[0, 0, 2, 2]], "features": [[1], [2]]}', "each of the 1 boxes"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else None,
)
def test_bad_files_name_their_line(saved, read, text, message):
    with pytest.raises(InputError, match=message):
        read(saved(text))


def test_posts_without_pictures_are_counted_and_keep_their_text(saved, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("ppkie"), "propagate", True)
    Image.new("RGB", (8, 8)).save(tmp_path / "17_a.jpg")
    (tmp_path / "17_b.jpg").write_text("<html>")
    file = saved("".join(f"IMGID:17_{name}\nNew\tB-LOC\nYork\tI-LOC\n#\tO\n\n" for name in "abc"))
    posts = build_dataset(
        {"name": "TaggedSentences", "label_file_list": str(file), "data_dir": str(tmp_path)}, {}
    ).examples
    assert [(post.text, post.has_picture) for post in posts] == [("New York #", has) for has in (True, False, False)]
    assert "1 of 3 pictures are missing" in caplog.text and "1 pictures cannot be opened" in caplog.text


def test_a_file_sorted_by_class_is_shuffled_into_folds(saved):
    file = saved("".join(f"text {number}\t{'aAb'[number // 100]}\n" for number in range(300)))
    spec = {"name": "TextTable", "label_file_list": str(file)}
    small, large = (
        build_dataset({**spec, "folds": {"count": 10, "take": take}}, {}).examples for take in ([0], [*range(1, 10)])
    )
    assert (len(small), len({each.text for each in small + large})) == (30, 300)
    assert len({each.label for each in small}) == len({each.label for each in large}) == 2


def test_st_vqas_questions_with_rosettas_boxes(saved, tmp_path):
    (tmp_path / "coco-text").mkdir()
    Image.new("RGB", (200, 100)).save(tmp_path / "coco-text" / "a.jpg")
    asked = {"question": "Which?", "answers": ["Stop"], "file_path": "coco-text\\a.jpg", "question_id": 4}
    info = [{"word": "STOP", "bounding_box": {"top_left_x": 0.1, "top_left_y": 0.2, "width": 0.5, "height": 0.3}}]
    files = {"label_file_list": [asked], "ocr_file_list": [{"image_id": "a", "ocr_info": info}]}
    spec = {key: [str(saved(json.dumps({"data": data}, indent=1), key))] for key, data in files.items()}
    (question,) = build_dataset({"name": "Questions", "data_dir": str(tmp_path), **spec}, {}).examples
    assert (question.answers, question.page.texts, question.page.image_path.name) == (["Stop"], ["STOP"], "a.jpg")
    np.testing.assert_allclose(question.page.points[0, [0, 2]], [[20, 20], [120, 50]])


def test_the_public_files_have_their_published_sizes(real_data):
    sentences = {"weibo_ner/weiboNER_2nd_conll.dev": 270, "resume_ner/test.char.bmes": 477}
    sentences |= {"twitter_mner/twitter2015/valid.txt": 1000, "twitter_mner/twitter2017/test.txt": 723}
    assert {name: len(read_conll(real_data / name)) for name in sentences} == sentences
    assert read_conll(real_data / "weibo_ner/weiboNER_2nd_conll.dev")[0][0].text.startswith("口腔溃")
    assert Counter(each.label for each in read_text_table(real_data / "mr/train.tsv")) == {"0": 3554, "1": 3554}
    assert [len(read_text_table(real_data / name / "test.tsv")) for name in ("r8", "ohsumed")] == [2189, 4043]


def test_words():
    text = "It isn't $1,200.50 @me, 东京 https://a.b/c"
    words = [text[start:end] for start, end in token_spans(text, "word")]
    assert words == ["It", "is", "n't", "$", "1,200.50", "@me", ",", "东", "京", "https://a.b/c"]


@given(st.text("ab 。.\n", max_size=200), st.integers(8, 40))
def test_pieces_cover_a_text_exactly_once_and_stay_short(text, most):
    cut = list(pieces(text, most))
    assert "".join(text[piece.own_start : piece.own_end] for piece in cut) == text
    assert all(
        0 <= piece.start <= piece.own_start < piece.own_end <= piece.end <= piece.start + 1.5 * most for piece in cut
    )
