import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppkie import InputError, UsageError
from ppkie.utils.pretrained import _as_berts, _from_tokenizers, load_tokenizer

SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
LETTERS = [*"abeiAÉéİΣσςß1合。$-[]", "ab", "aba", "\u0301", "\u0307", "ᄒ", "ᅡ", "하"]
TOKENS = [*SPECIAL, *LETTERS, *(f"##{each}" for each in LETTERS)]
FLAGS = {"special": True, "single_word": False, "lstrip": False, "rstrip": False, "normalized": False}


def description(lowercase=True, strip_accents=None, handle_chinese_chars=True):
    settings = {"lowercase": lowercase, "strip_accents": strip_accents, "handle_chinese_chars": handle_chinese_chars}
    return {
        "version": "1.0",
        "added_tokens": [{"id": at, "content": token, **FLAGS} for at, token in enumerate(SPECIAL)],
        "normalizer": {"type": "BertNormalizer", "clean_text": True, **settings},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
        "decoder": None,
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 6,
            "vocab": {token: at for at, token in enumerate(TOKENS)},
        },
    }


@given(
    st.builds(description, st.booleans(), st.none() | st.booleans(), st.booleans()),
    st.lists(st.sampled_from([*SPECIAL, *LETTERS, *" \t\n\0\x1c\x85\xa0\u200b\u2028\ufffdz计"]), max_size=30),
)
def test_the_ids_are_those_of_hugging_faces_tokenizers(described, parts):
    assert _as_berts(described)("".join(parts)) == _from_tokenizers(described)("".join(parts))


def test_only_another_kind_of_tokenizer_needs_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    (tmp_path / "tokenizer.json").write_text(json.dumps(description()))
    assert [TOKENS[at] for at in load_tokenizer(tmp_path)("Abé")] == ["[CLS]", "ab", "##e", "[SEP]"]
    (tmp_path / "tokenizer.json").write_text(json.dumps(description() | {"pre_tokenizer": {"type": "Whitespace"}}))
    with pytest.raises(UsageError, match=r"\[tokenizers\]"):
        load_tokenizer(tmp_path)


def test_a_damaged_tokenizer_is_named(tmp_path):
    (tmp_path / "tokenizer.json").write_text(json.dumps(description() | {"model": {"type": "WordPiece"}}))
    with pytest.raises(InputError, match="the tokenizer cannot be loaded"):
        load_tokenizer(tmp_path)
