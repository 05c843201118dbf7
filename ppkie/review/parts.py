"""The pieces of paper that documents are made of."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ppkie.structures import Region
from ppkie.utils.files import short_hash


@dataclass(frozen=True)
class Part:
    """A page of some `content`, or a `region` of it.

    A part that `is_drawn` by a person was read on its own, without its `holes`, and has a record of its own.
    """

    content: str
    page: int
    region: Region | None = None
    holes: tuple[Region, ...] = ()
    is_drawn: bool = False

    @property
    def page_id(self) -> str:
        return f"{self.content}-{self.page}"

    @cached_property
    def id(self) -> str:
        shapes = [
            each and [[round(at) for at in point] for point in each.points] for each in (self.region, *self.holes)
        ]
        return f"{self.page_id}-{short_hash(shapes)[:8]}" if any(shapes) else self.page_id

    @property
    def record_id(self) -> str:
        return self.id if self.is_drawn else self.page_id

    def to_dict(self) -> dict[str, Any]:
        shapes = {"region": self.region and self.region.to_dict(), "holes": [each.to_dict() for each in self.holes]}
        return {"content": self.content, "page": self.page, **shapes, "is_drawn": self.is_drawn}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Part:
        region, holes = data["region"] and Region.from_dict(data["region"]), map(Region.from_dict, data["holes"])
        return cls(data["content"], data["page"], region, tuple(holes), data["is_drawn"])


def content_of(any_id: str) -> str:
    """The id of a part, of a document and of a step all start with a content's key."""
    return any_id.partition("-")[0]
