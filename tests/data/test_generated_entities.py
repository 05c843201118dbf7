import numpy as np
import pytest
from safetensors.numpy import save_file

from ppkie.data.downloads import write_bert_characters
from ppkie.data.generated.entities import generate_entities
from ppkie.data.imaug.vectors import CharacterVectors
from ppkie.data.readers.vectors import read_vectors
from ppkie.structures import Passage
from ppkie.utils.errors import UsageError


def test_sentences_repeat_by_seed_and_take_their_words_from_the_lexicon(tmp_path):
    lexicon = tmp_path / "lexicon.txt"
    lexicon.write_text("甲乙县 900000 ns\n丙丁 9000000 n\n华为 9000000 n\n", encoding="utf-8")
    sentences = [generate_entities(seed, lexicon) for seed in range(600)]
    assert generate_entities(7, lexicon).text == sentences[7].text
    assert not [each.text for each in sentences if not each.text.strip() or set(each.text) & set("[]{}|*")]
    found = {(each.text[start:end], label) for each in sentences for start, end, label in each.entities}
    assert {"NAME", "ORG", "LOC", "TITLE"} <= {label for _, label in found} and ("甲乙", "LOC") in found
    plain = "".join(
        sign
        for each in sentences
        for at, sign in enumerate(each.text)
        if not any(a <= at < b for a, b, _ in each.entities)
    )
    # The lexicon calls 华为 a noun, and the wording knows better.
    assert "丙丁" in plain and "华为" not in plain


def test_a_berts_characters_keep_their_likeness(tmp_path):
    (tmp_path / "vocab.txt").write_text("[PAD]\n京\n沪\n##京\n吃\n喝\n", encoding="utf-8")
    rows = np.array([[9, 9, 9], [1, 0, 0], [1, 0, 0.1], [9, 9, 9], [0, 1, 0], [0.1, 1, 0]], np.float32)
    save_file({"bert.embeddings.word_embeddings.weight": rows}, tmp_path / "model.safetensors")
    vectors = CharacterVectors(model=str(tmp_path), dim=2)
    table = vectors.fit(lambda: [Passage("走走")])["character_table"]
    assert vectors.characters.words == [*"京沪吃喝走"] and table.shape == (6, 2)
    assert table[1] @ table[2] > 0 > table[1] @ table[3]
    write_bert_characters(tmp_path / "made.txt", str(tmp_path), 2)
    np.testing.assert_array_equal(read_vectors(tmp_path / "made.txt", str)[1], table[1:5])
    with pytest.raises(UsageError, match="dim must be from 1 to 3"):
        CharacterVectors(model=str(tmp_path), dim=4).fit(list)
