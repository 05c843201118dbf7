import json

import pytest

from ppkie.cli import main
from ppkie.data.datasets import build_dataset
from ppkie.data.readers.tagged_texts import holds_tagged_texts, read_tagged
from ppkie.utils.errors import InputError

TEXT = "😀😀张三在北京工作"
BOTH = [("张三", "NAME"), ("北京", "LOC")]
IN_CHARACTERS, IN_UTF16 = [[2, 4, "NAME"], [5, 7, "LOC"]], [[4, 6, "NAME"], [7, 9, "LOC"]]


@pytest.fixture
def saved(tmp_path):
    def saved(*lines, name="labels.txt"):
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\r\n\r\n" for line in lines)
        (tmp_path / name).write_text(text, encoding="utf-8-sig", newline="")
        return tmp_path / name

    return saved


def read(path):
    """The entities of each passage, and what was said about the file."""
    problems = []
    passages = [passage for passage, _ in read_tagged(path, problems.append)]
    found = [[(each.text[start:end], label) for start, end, label in each.entities] for each in passages]
    return found, "\n".join(map(str, problems))


def regions(spans):
    return [
        {"start": start, "end": end, "text": quote, "labels": [label]}
        for (start, end, label), (quote, _) in zip(spans, BOTH, strict=False)
    ]


def task(spans, text=TEXT, **annotation):
    results = [{"type": "labels", "value": value} for value in regions(spans)]
    results += [{"type": "choices", "value": {"choices": ["good"]}}, {"type": "relation", "from_id": "a"}]
    data = {"title": "a title that is longer than the text", "body": text}
    return {"id": 1, "data": data, "annotations": [{"result": results, **annotation}]}


@pytest.mark.parametrize(
    "content",
    [
        {"id": 1, "text": TEXT, "label": IN_UTF16, "Comments": []},
        {"id": 1, "data": TEXT, "label": IN_UTF16},
        {"text": TEXT, "labels": IN_UTF16, "label": "imported"},
        {"text": TEXT, "entities": [{"label": c, "start_offset": a, "end_offset": b} for a, b, c in IN_UTF16]},
        {"text": TEXT, "entities": [{**each, "label": each.pop("labels")[0]} for each in regions(IN_CHARACTERS)]},
        [task(IN_CHARACTERS)],
        [task(IN_UTF16)],
        [{"id": 1, "text": TEXT, "ner": regions(IN_CHARACTERS), "annotator": 1, "annotation_id": 4}],
        [{"text": TEXT, "label": regions(IN_UTF16)}],
    ],
)
def test_each_export_gives_the_same_entities(saved, content):
    assert read(saved(content))[0] == [BOTH]
    assert holds_tagged_texts(saved(content))


def test_offsets_count_characters_where_a_file_shows_it_and_a_doubt_is_told(saved):
    script = [{"text": TEXT, "label": IN_CHARACTERS}, {"text": "去😀上海", "label": [[2, 4, "LOC"]]}]
    assert read(saved(*script)) == ([BOTH, [("上海", "LOC")]], "")
    found, said = read(saved({"text": "😀他说张三在家", "label": [[4, 6, "NAME"]]}))
    assert found == [[("张三", "NAME")]] and "read as '张三', and not as '三在'" in said


def test_a_quote_shows_that_a_crlf_was_counted_once(saved):
    assert read(saved([task([[3, 5, "NAME"]], "你好\r\n张三")])) == ([[], BOTH[:1]], "")


def test_spaces_are_trimmed_and_the_longest_of_overlapping_spans_stays(saved):
    spans = [[3, 5, "LOC"], [2, 8, "ORG"], [3, 7, "ORG"], [10, 11, "LOC"]]
    found, said = read(saved({"text": "他在 北京大学 读书 ", "label": spans}))
    assert found == [[("北京大学", "ORG")]]
    assert "'北京' (LOC) is left out: it overlaps '北京大学' (ORG)" in said and "only spaces" in said


def test_a_long_text_is_split_between_its_entities(saved):
    text = "在北京大学" * 700 + "\n\n 上\n海"
    spans = [[at + 1, at + 5, "ORG"] for at in range(0, 3500, 5)]
    path = saved({"text": f"他他{text}", "label": [[a + 2, b + 2, c] for a, b, c in [*spans, [3503, 3506, "LOC"]]]})
    assert [each for found in read(path)[0] for each in found] == [("北京大学", "ORG")] * 700 + [("上\n海", "LOC")]
    assert max(len(passage.text) for passage, _ in read_tagged(path)) < 260


def test_what_nobody_labelled_is_left_out_and_an_empty_annotation_is_kept(saved):
    full = [task(IN_CHARACTERS), task([], was_cancelled=True), {**task([]), "annotations": []}, task([])]
    row = {"id": 1, "text": TEXT, "annotation_id": 1}
    minimal = [row, {**row, "label": regions(IN_CHARACTERS)}, {**row, "id": 2, "annotation_id": ""}, {**row, "id": 3}]
    for tasks in (full, minimal):
        found, said = read(saved(tasks))
        assert found == [BOTH, []] and "task 3: left out: it has no annotation" in said
    found, said = read(saved({"text": "北京", "label": []}, {"text": "上海"}))
    assert found == [[]] and "1 of 1 texts have no span" in said and "txt:3: left out" in said


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"text": "北京", "label": [[0, 3, "LOC"]]}, "does not fit its text"),
        ({"text": "北京", "label": [[1, 1, "LOC"]]}, "must end after its start"),
        ({"text": "北京", "label": [[-1, 1, "LOC"]]}, "whole number from 0"),
        ({"text": "北京", "label": ["positive"]}, "expected a span"),
        ({"text": "北京", "entities": [{"start": 0, "end": 2, "label": "LOC", "text": "上海"}]}, "should read '上海'"),
        ({"label": []}, "'text' must be text"),
        ('{"text": "北京", "label": [[0, 2', "not valid JSON"),
    ],
)
def test_a_bad_line_is_named(saved, line, message):
    with pytest.raises(InputError, match=f"labels.txt:3: .*{message}"):
        read_tagged(saved({"text": "上海", "label": [[0, 2, "LOC"]]}, line))


def test_columns_may_start_with_a_bracket_and_classes_can_be_mapped(saved):
    path = saved('[ O\n{ O\n" O\n京 S-GPE.NAM\n人 S-PER.NOM')
    spec = {"name": "TaggedSentences", "label_file_list": [str(path)], "class_map": {"gpe.nam": "LOC", "PER.NOM": "O"}}
    assert [each.entities for each in build_dataset(spec, {}).examples] == [[(3, 4, "LOC")]]


def test_check_data_lists_every_problem_and_counts_the_classes(saved, capsys):
    good = {"text": "上海", "label": [[0, 2, "LOC"]]}
    train = saved(good, {**good, "label": [[0, 9, "LOC"]]}, "{", {**good, "label": [[0, 2, "ORG"]]})
    assert main(["check-data", str(train), str(saved("北 B-LOC\n京 E-LOC", name="val.txt"))]) == 1
    out = capsys.readouterr().out
    assert "txt:3: the span" in out and "txt:5: not valid JSON" in out and "the same text with other entities" in out
    assert ["LOC", "1", "1"] in [line.split() for line in out.splitlines()]
