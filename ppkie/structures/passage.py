"""A piece of running text: what entity models tag, and what classifiers sort."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from ppkie.structures.page import ClassSpan
from ppkie.structures.tokens import token_spans


@dataclass(frozen=True, eq=False)
class Passage:
    """`tokens` are (start, end) in `text`, where a file has already split it. `entities` use the same offsets.

    `label` is the class of the whole text, and `origin` is the `file:line` that it was read from.
    A picture that comes with the text is `image`, RGB (H, W, 3), or the file at `image_path`.
    `is_own_picture` is False where an experiment has swapped in another text's picture.
    """

    text: str
    tokens: Sequence[tuple[int, int]] | None = None
    entities: Sequence[ClassSpan] = ()
    label: str | None = None
    origin: str = ""
    image: np.ndarray | None = field(default=None, repr=False)
    image_path: Path | None = None
    is_own_picture: bool = True

    @property
    def where(self) -> str:
        """The passage's name in a message."""
        return self.origin or "text"

    @property
    def has_picture(self) -> bool:
        return self.image is not None or self.image_path is not None

    @cached_property
    def size(self) -> int:
        """About how many nodes its graph has: its given tokens, or else its different words."""
        if self.tokens is not None:
            return len(self.tokens)
        return len({self.text[start:end] for start, end in token_spans(self.text, "word")})
