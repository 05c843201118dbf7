"""Vectors for Chinese characters from a BERT: its input embeddings, reduced to their main components."""

from __future__ import annotations

import re

import numpy as np

from ppkie.utils.errors import InputError, UsageError, require
from ppkie.utils.files import read_text
from ppkie.utils.pretrained import required_file

_KEPT = re.compile("[!-~·\u2010-\u203b\u3001-\u301f\u4e00-\u9fff]")
_SPREAD = 0.35
_STEP = 1 / 8  # few levels serve as well, and pack to half the size


def read_bert_characters(model: str, dim: int) -> tuple[list[str], np.ndarray]:
    """The characters of a BERT's vocabulary and their vectors (V, dim), in half precision."""
    tokens = read_text(required_file(model, "vocab.txt")).split("\n")
    rows = {token: row for row, token in enumerate(tokens) if _KEPT.fullmatch(token)}
    path, safetensors = required_file(model, "model.safetensors"), require("safetensors", "cpu")
    try:
        with safetensors.safe_open(str(path), framework="np") as file:
            (name,) = (name for name in list(file.keys()) if name.endswith("word_embeddings.weight"))
            vectors = file.get_tensor(name)[list(rows.values())].astype(np.float64)
    except (safetensors.SafetensorError, OSError, TypeError, ValueError, IndexError) as error:
        raise InputError(f"{path}: damaged, or it has no BERT's embeddings for this vocab.txt ({error})") from error
    if not 0 < dim <= min(vectors.shape):
        raise UsageError(f"CharacterVectors: dim must be from 1 to {min(vectors.shape)} for '{model}'")
    vectors -= vectors.mean(axis=0)
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, -dim:]
    reduced = vectors @ (axes * np.sign(axes[0]))  # an axis's sign differs between builds of LAPACK
    return list(rows), (np.round(reduced * _SPREAD / reduced.std() / _STEP) * _STEP + 0).astype(np.float16)
