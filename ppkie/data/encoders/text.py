"""The first layers of a BERT, frozen."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property

import numpy as np

from ppkie.data.encoders.base import FrozenEncoder
from ppkie.utils.pretrained import encoder_settings, find_file, first_position, load_tokenizer


class FrozenBert(FrozenEncoder):
    """Word piece ids (T,) to their states (T, D). One that `sees_places` also takes (T, 5): each id with its box."""

    kind = "bert"

    def __init__(self, model: str, layers: int | None, model_dir: str | None, keep_features: bool) -> None:
        super().__init__(model, layers, model_dir, keep_features)
        settings = encoder_settings(self.files)
        self.sees_places: bool = settings["model_type"] == "layoutlm"
        self.dim: int = settings["hidden_size"]
        self.layers: int = settings.get("num_hidden_layers", 12) if layers is None else layers
        self.most_pieces: int = settings.get("max_position_embeddings", 512) - first_position(settings)

    def _small_files(self) -> tuple[str, ...]:
        is_described = find_file(self.files, "tokenizer.json") is not None
        return "config.json", *(("tokenizer.json",) if is_described else ("tokenizer_config.json", "vocab.txt"))

    @cached_property
    def _tokenizer(self) -> Callable[[str], list[int]]:
        return load_tokenizer(self.files)

    def piece_ids(self, text: str) -> list[int]:
        """The text's word pieces, between the marks of its start and end."""
        return self._tokenizer(text)

    def _inputs(self, array: np.ndarray) -> Mapping[str, np.ndarray]:
        if not self.sees_places:
            return {"input_ids": array[None]}
        placed = array if array.ndim == 2 else np.pad(array[:, None], ((0, 0), (0, 4)))
        return {"input_ids": placed[None, :, 0], "boxes": placed[None, :, 1:]}
