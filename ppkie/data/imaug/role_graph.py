"""SMA's relations: each node's nearest objects and nearest tokens, and where they lie from it."""

from __future__ import annotations

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample
from ppkie.data.imaug.scene_nodes import PerImage
from ppkie.utils.errors import UsageError

ROLES = {"oo": ("object", "object"), "ot": ("object", "token"), "tt": ("token", "token"), "to": ("token", "object")}


def nearest_edges(
    own: np.ndarray, others: np.ndarray, count: int, across: float = 1.0, is_same_kind: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """For rectangles (N, 4) and (M, 4): each one's nearest others (N, K), counted from 1, and the edges (N, K, 5).

    An edge is the other's two corners from the centre, in the rectangle's own width and height, and the ratio of
    their areas. Where there are too few others, the rest are 0.
    """
    centres, their_centres = ((each[:, :2] + each[:, 2:]) / 2 for each in (own, others))
    sizes, their_sizes = ((each[:, 2:] - each[:, :2]).clip(1e-6) for each in (own, others))
    distances = np.linalg.norm((centres[:, None] - their_centres) * [across, 1], axis=2)
    if is_same_kind:
        np.fill_diagonal(distances, np.inf)
    nearest = np.argsort(distances, axis=1, kind="stable")[:, : max(min(count, len(others) - is_same_kind), 0)]
    corners = (others[nearest] - np.tile(centres, 2)[:, None]) / np.tile(sizes, 2)[:, None]
    areas = their_sizes[nearest].prod(axis=2) / sizes.prod(axis=1)[:, None]
    missing = count - nearest.shape[1]
    edges = np.concatenate([corners, areas[..., None]], axis=2)
    return np.pad(nearest + 1, [(0, 0), (0, missing)]), np.pad(edges, [(0, 0), (0, missing), (0, 0)])


@TRANSFORMS.register
class RoleGraph(PerImage):
    """For each role `oo`, `ot`, `tt` and `to`: `*_neighbours` (N, K) and `*_edges` (N, K, 5), on a signed log scale.

    `across` scales horizontal distance. Well under 1, a price's nearest tokens are those of its own line.
    """

    def __init__(self, neighbours: int = 5, across: float = 1.0) -> None:
        super().__init__()
        if neighbours < 1:
            raise UsageError("RoleGraph.neighbours must be 1 or more")
        self.neighbours, self.across = neighbours, across

    def of_image(self, sample: Sample) -> Sample:
        arrays = {}
        for role, (own, other) in ROLES.items():
            rectangles = sample[f"{own}_rectangles"], sample[f"{other}_rectangles"]
            arrays[f"{role}_neighbours"], edges = nearest_edges(*rectangles, self.neighbours, self.across, own == other)
            arrays[f"{role}_edges"] = (np.sign(edges) * np.log1p(np.abs(edges))).astype(np.float32)
        return arrays
