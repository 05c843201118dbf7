"""Directed key-to-value links, from `linking` pairs of ids or from `edge` groups."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from ppkie.data.readers import values
from ppkie.data.readers.draft import Draft
from ppkie.data.readers.problems import Fault, Problem, Reporter, shown
from ppkie.structures.classes import fold, is_background

Link = tuple[int, int]
Entries = Sequence[dict[str, Any]]

_LARGEST_GROUP = 100_000  # links; the count grows with the square of the boxes


def _is_key(label: str | None) -> bool:
    return fold(label or "").rpartition("_")[2] == "key" or fold(label or "") == "question"


def _is_value(label: str | None) -> bool:
    return fold(label or "").rpartition("_")[2] == "value" or fold(label or "") == "answer"


def _has_edge(entry: dict[str, Any]) -> bool:
    return entry.get("edge") not in (None, "")


def read_links(draft: Draft, entries: Entries, labels: Sequence[str | None], reporter: Reporter) -> list[Link] | None:
    """Pairs of box indices, or None if the page says nothing about links."""
    if not draft.links and not any(entry.get("linking") or _has_edge(entry) for entry in entries):
        return None
    stated = _stated(draft, entries, reporter)
    # A link drawn from the answer to its question is the same link.
    directed = [(b, a) if _is_value(labels[a]) and _is_key(labels[b]) else (a, b) for a, b in stated]
    return list(dict.fromkeys([*directed, *_grouped(draft.origin, entries, labels, reporter)]))


def _stated(draft: Draft, entries: Entries, reporter: Reporter) -> Iterator[Link]:
    where = draft.origin
    holders: dict[str, list[int]] = defaultdict(list)
    pairs: dict[tuple[str, str], int | None] = {}  # each with the box that states it first
    with reporter.at(where):
        pairs.update((_pair(list(link)), None) for link in draft.links)
    for index, entry in enumerate(entries):
        with reporter.at(where, index + 1):
            if entry.get("id") is not None:
                holders[values.identifier(entry["id"], "'id'")].append(index)
            for link in values.sequence(entry.get("linking") or [], "'linking'"):
                pairs.setdefault(_pair(link), index + 1)
    for pair, box in pairs.items():
        name = f"the link from {shown(pair[0])} to {shown(pair[1])}"
        if absent := [end for end in pair if end not in holders]:
            reporter.passable(Problem(where, f"{name} is dropped: no box has the id {shown(absent[0])}", box))
        elif shared := [holders[end] for end in pair if len(holders[end]) > 1]:
            reporter.error(
                where, f"{name} is unclear: boxes {shared[0][0] + 1} and {shared[0][1] + 1} share an id", box
            )
        elif pair[0] == pair[1]:
            reporter.remark(where, f"{name} is dropped: it joins a box to itself", box)
        else:
            yield holders[pair[0]][0], holders[pair[1]][0]


def _pair(link: Any) -> tuple[str, str]:
    if not isinstance(link, list) or len(link) != 2:
        raise Fault(f"a link must be [from, to], not {shown(link)}")
    return values.identifier(link[0], "a link's id"), values.identifier(link[1], "a link's id")


def _grouped(where: str, entries: Entries, labels: Sequence[str | None], reporter: Reporter) -> Iterator[Link]:
    groups: dict[str, list[int]] = defaultdict(list)
    for index, (entry, label) in enumerate(zip(entries, labels, strict=True)):
        if _has_edge(entry) and not is_background(label or ""):
            with reporter.at(where, index + 1):
                groups[values.identifier(entry["edge"], "'edge'")].append(index)
    for group in groups.values():
        keys = [index for index in group if _is_key(labels[index])]
        rest = [index for index in group if not _is_key(labels[index])]
        answers = [index for index in rest if _is_value(labels[index])] or rest
        if len(keys) * len(answers) > _LARGEST_GROUP:
            reporter.error(where, f"one 'edge' id joins {len(keys)} keys to {len(answers)} values", group[0] + 1)
        else:
            yield from product(keys, answers) if keys and answers else product(group[:1], group[1:])
