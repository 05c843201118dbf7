"""Where each box lies, alone and against each other box, on the straightened page and in line heights."""

from __future__ import annotations

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.structures import geometry

PLACE_FEATURES = 20
RELATIONS = 13
NEIGHBOURS = 4  # left, right, above, below
LINK_FEATURES = RELATIONS + 2 * NEIGHBOURS + 4
_FAR = 1e6


def _squashed(values: np.ndarray) -> np.ndarray:
    """Near distances matter more than far ones."""
    return np.arcsinh(values) / 2


def _gaps(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """(N, N): the space between two intervals, or 0 where they overlap."""
    return (np.maximum.outer(starts, starts) - np.minimum.outer(ends, ends)).clip(0)


@TRANSFORMS.register
class LayoutRelations(Transform):
    """`rectangles` (N, 4), `places` (N, F), `relations` (R, N, N), `mask` (N,), and `neighbours` (N, 4).

    `neighbours` counts boxes from 1, with 0 where a side has none.
    """

    def __call__(self, sample: Sample) -> None:
        page = sample["example"]
        rectangles = geometry.upright(page.points, page.turn).astype(np.float32)
        left, top, right, bottom = rectangles.T
        centre, middle = (left + right) / 2, (top + bottom) / 2
        to_left, to_right, down = left - left[:, None], right - right[:, None], middle - middle[:, None]
        across = centre - centre[:, None]
        in_row, in_column = geometry.overlap(top, bottom).clip(0, 1), geometry.overlap(left, right).clip(0, 1)
        gap_x, gap_y = _gaps(left, right), _gaps(top, bottom)
        sample["rectangles"], sample["mask"] = rectangles, np.ones(len(left), np.float32)
        sample["relations"] = np.stack(
            [
                *map(_squashed, (to_left, to_right, down, np.abs(down), gap_x)),
                in_row * np.sign(across),
                in_row,
                in_column,
                np.tanh(2 * down),
                np.exp(-np.abs(to_left)),
                np.exp(-np.abs(to_right)),
                np.exp(-gap_x / 6 - gap_y),
                np.eye(len(left), dtype=np.float32),
            ]
        )

        beside = (in_row > 0.35) & (in_column < 0.5)
        apart = np.abs(down) + 0.05 * np.abs(to_left) + 0.5 * gap_x
        costs = np.stack(
            [
                np.where(beside & (across < 0), gap_x + 8 * np.abs(down), _FAR),
                np.where(beside & (across > 0), gap_x + 8 * np.abs(down), _FAR),
                np.where((down < -0.5) & (gap_x < 3), apart, _FAR),
                np.where((down > 0.5) & (gap_x < 3), apart, _FAR),
            ],
            axis=1,
        )  # (N, 4, N)
        nearest = costs.min(axis=2, initial=_FAR)
        found = nearest < _FAR
        sample["neighbours"] = np.where(found, costs.argmin(axis=2) + 1, 0) if len(left) else np.zeros((0, 4), np.int64)

        width, height = right.max(initial=1), bottom.max(initial=1)
        characters = np.array([max(len("".join(text.split())), 1) for text in page.texts])
        pitch = np.log((right - left).clip(0.1) / characters)
        sample["places"] = np.column_stack(
            [
                *(4 * share - 2 for share in (left / width, right / width, middle / height)),
                4 * np.abs(centre / width - 0.5),
                *map(_squashed, (top, height - bottom, right - left)),
                np.exp(-top),
                np.exp(-left),
                np.exp(right - width),
                2 * np.log((bottom - top).clip(0.2, 5)),
                (pitch - (np.median(pitch) if len(pitch) else 0)).clip(-2, 2),
                found,
                found * _squashed(nearest),
            ]
        ).astype(np.float32)


@TRANSFORMS.register
class LinkCandidates(Transform):
    """For each box, the `count` boxes likeliest to be its key by place alone, so that links cost N and not N x N.

    `link_candidates` (N, K) runs from the nearest, and `link_features` (N, K, F) describes each pair.
    A page with fewer boxes is filled up with the box itself, which is never a link.
    """

    def __init__(self, count: int = 24) -> None:
        self.count = count

    def __call__(self, sample: Sample) -> None:
        left, top, right, bottom = sample["rectangles"].T
        boxes = np.arange(len(left))
        gap_x, gap_y = _gaps(left, right), _gaps(top, bottom)
        # Keys lie far along a row or up a column more often than near in any other direction.
        cost = 0.3 * gap_x + gap_y + 3 * np.minimum(gap_x, gap_y) ** 0.5
        cost = np.where(gap_x == 0, 0.6 * cost, cost) + 0.01 * np.abs(left - left[:, None])
        cost += 0.2 * np.abs(top - top[:, None])
        cost = np.where((top > bottom[:, None]) | (left > right[:, None]), 3 * cost + 2, cost)
        np.fill_diagonal(cost, _FAR)
        order = np.argsort(cost, axis=1, kind="stable")
        keys = np.tile(boxes[:, None], self.count)
        keys[:, : len(boxes)] = order[:, : self.count]
        values = boxes[:, None]
        rank_for_key = np.argsort(np.argsort(cost, axis=0, kind="stable"), axis=0)[values, keys]
        neighbours = sample["neighbours"] - 1
        sample["link_candidates"] = keys
        sample["link_features"] = np.concatenate(
            [
                np.moveaxis(sample["relations"][:, values, keys], 0, 2),
                neighbours[:, None, :] == keys[..., None],
                neighbours[keys] == values[..., None],
                np.stack(
                    [
                        np.log1p(np.broadcast_to(np.arange(self.count), keys.shape)),
                        np.log1p(rank_for_key),
                        _squashed(gap_y[values, keys]),
                        _squashed(top[keys] - top[values]),
                    ],
                    axis=2,
                ),
            ],
            axis=2,
            dtype=np.float32,
        )
