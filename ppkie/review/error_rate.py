"""How often the documents that needed no look were wrong, by what the person found when they looked anyway."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ppkie.review.summaries import DocumentSummary
from ppkie.utils.files import short_hash

_ONE_IN = 20


class ErrorRate:
    """A person opens what looks odd, so only the `sampled` documents, which a hash draws, give a fair rate."""

    def __init__(self, summaries: Iterable[DocumentSummary]) -> None:
        accepted = [each for each in summaries if each.was_accepted and each.status != "dismissed"]
        # Even a small folder has one.
        highest = max(1 / _ONE_IN, min((_lot(each.id) for each in accepted), default=0))
        self.sampled = {each.id for each in accepted if _lot(each.id) <= highest}
        confirmed = [each for each in accepted if each.status == "confirmed"]
        self.drawn = [each.is_wrong for each in confirmed if each.id in self.sampled]
        self.chosen = [each.is_wrong for each in confirmed if each.id not in self.sampled]

    def __str__(self) -> str:
        """Empty until an accepted document is confirmed."""
        groups = ((self.drawn, "drawn at random"), (self.chosen, "that you chose to open"))
        counts = " and ".join(f"{sum(own):,} of {len(own):,} {how}" for own, how in groups if own)
        return counts and f"Of the accepted documents that you confirmed, wrong in a required field: {counts}."


@lru_cache(2**16)
def _lot(document_id: str) -> float:
    return int(short_hash(document_id), 16) / 16**16
