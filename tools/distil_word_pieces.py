"""Make the table of word pieces in ppkie/values/world/: what a multilingual encoder gives for each piece alone.

python tools/distil_word_pieces.py
"""

import gzip
import json
import re
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from ppkie.data.encoders import FrozenBert
from ppkie.modeling.frozen_graphs import convert_encoders
from ppkie.structures.text import HAN, KANA, folded
from ppkie.utils.files import read_text, replacing
from ppkie.utils.pretrained import required_file
from ppkie.values.lexicon import MOST_LETTERS, VECTOR_DIM, WORD_START
from ppkie.values.world import FOLDER

_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_READABLE = re.compile(f"{WORD_START}?[a-zæøłđ{HAN}{KANA}]+")  # the scripts that the OCR models have
_PIECES = 80_000


def main() -> None:
    vocabulary = json.loads(read_text(required_file(_ENCODER, "tokenizer.json")))["model"]["vocab"]
    ids, log_shares = dict[str, int](), dict[str, float]()
    # Pieces that differ in case or accents are one, with the vector of the commonest.
    for number, (piece, log_share) in sorted(enumerate(vocabulary), key=lambda each: -each[1][1]):
        if _READABLE.fullmatch(key := folded(piece)) and len(key) <= MOST_LETTERS:
            ids.setdefault(key, number)
            log_shares[key] = np.logaddexp(log_shares.get(key, -np.inf), log_share)
    pieces = sorted(sorted(ids, key=lambda key: -log_shares[key])[:_PIECES])
    convert_encoders([bert := FrozenBert(_ENCODER, None, None, keep_features=False)])
    start, end = bert.piece_ids("")
    states = np.array([each.mean(axis=0) for each in bert.many([np.array([start, ids[p], end]) for p in pieces])])
    states -= states.mean(axis=0)
    vectors = states @ np.linalg.eigh(states.T @ states)[1][:, -VECTOR_DIM:]
    # Few levels serve as well, and pack to half the size.
    table = np.column_stack([4 * vectors / vectors.std(), [-4 * log_shares[piece] for piece in pieces]])
    with replacing(FOLDER / "pieces.npz") as temporary, temporary.open("wb") as file:
        np.savez_compressed(file, table=table.round().clip(-127, 127).astype(np.int8))
    with replacing(FOLDER / "pieces.tsv.gz") as temporary:
        temporary.write_bytes(gzip.compress("".join(f"{piece}\n" for piece in pieces).encode(), mtime=0))
    print(f"{len(pieces)} of {len(ids)} pieces")


if __name__ == "__main__":
    main()
