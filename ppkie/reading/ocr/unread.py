"""How much of a page's print the recogniser could not read.

Of a script that is not in its dictionary it gives nothing, or a few look-alike letters, and often with a high score.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

_SHORTEST, _LONGEST = 2, 10  # in a line's own heights; a longer one counts as no more, since it may be a rule
_LEAST_SCORE = 0.8
_LEAST_DENSITY = 0.9  # letters for each height of a line's length, where print has about two
_FEWEST_LINES = 3  # fewer are a logo, a signature or a stain
_FIRST_WIDE = "\u2e80"


def line_lengths(quads: np.ndarray) -> np.ndarray:
    """Each quad's length in its own heights."""
    lengths, heights = (np.linalg.norm(quads[:, corner] - quads[:, 0], axis=1) for corner in (1, 3))
    return lengths / np.maximum(heights, 1)


def unread_share(quads: np.ndarray, readings: Sequence[tuple[str, float]]) -> float:
    """Of the length of the lines, the share that gave too few characters or a poor score."""
    whole, unread = 0.0, []
    for length, (text, score) in zip(line_lengths(quads).tolist(), readings, strict=True):
        if length >= _SHORTEST:
            whole += min(length, _LONGEST)
            letters = sum(1 + (character >= _FIRST_WIDE) for character in "".join(text.split()))
            if score < _LEAST_SCORE or letters < _LEAST_DENSITY * length:
                unread.append(min(length, _LONGEST))
    return round(sum(unread) / whole, 2) if len(unread) >= _FEWEST_LINES else 0.0
