"""Entities as a tag for each token, and back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from ppkie.structures.page import ClassSpan

_PLACES = "BIES"  # begin, inside, end, single


def entities_of(tags: Iterable[tuple[str, str]]) -> list[ClassSpan]:
    """The entities of (place, class) tags, in token offsets. A place is one of O, B, I, E and S.

    As in CoNLL's scorer, a tag that continues nothing starts an entity.
    """
    entities: list[ClassSpan] = []
    is_open = False
    for index, (place, name) in enumerate(tags):
        if is_open and place in "IE" and name == entities[-1].label:
            entities[-1] = entities[-1]._replace(end=index + 1)
        elif place != "O":
            entities.append(ClassSpan(index, index + 1, name))
        is_open = place in "BI"
    return entities


class TagScheme:
    """BIOES over some classes. Tag 0 is O, and the index `boundary`, after the last tag, is a text's two ends."""

    def __init__(self, classes: Sequence[str]) -> None:
        self.tags = [("O", ""), *((place, name) for name in classes for place in _PLACES)]
        self.names = [f"{place}-{name}" if name else place for place, name in self.tags]
        self.boundary = len(self.tags)
        self._ids = {tag: index for index, tag in enumerate(self.tags)}

    @property
    def allowed(self) -> np.ndarray:
        """(K + 1, K + 1): whether the column's tag may follow the row's."""
        places, names = np.array([*self.tags, ("O", "")]).T
        is_open, continues = np.isin(places, ["B", "I"]), np.isin(places, ["I", "E"])
        return np.where(is_open[:, None], continues & (names[:, None] == names), ~continues)

    def encode(self, entities: Iterable[ClassSpan], length: int) -> np.ndarray:
        """Tag ids for entities in token offsets."""
        ids = np.zeros(length, np.int64)
        for start, end, name in entities:
            places = "S" if end - start == 1 else f"B{'I' * (end - start - 2)}E"
            ids[start:end] = [self._ids[place, str(name)] for place in places]
        return ids

    def decode(self, ids: Iterable[int]) -> list[ClassSpan]:
        return entities_of(self.tags[index] for index in ids)
