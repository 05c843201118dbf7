"""SMA's nodes: an image's OCR tokens and objects, with their places and features."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import cv2
import numpy as np
from rapidfuzz import fuzz

from ppkie.data.encoders import FrozenRecogniser, FrozenResNet
from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.data.imaug.characters import folded, padded_rows
from ppkie.data.imaug.phoc import PHOC_DIM, phoc
from ppkie.data.imaug.text_features import gram_ids
from ppkie.reading.files import with_image
from ppkie.reading.ocr.crops import text_crop
from ppkie.structures import Page, Question, geometry
from ppkie.structures.tokens import plain_token
from ppkie.utils.errors import InputError, UsageError

_GRID = 3  # image regions along each side, where no detector gives objects
_TOKEN_GRAMS = 32
_KEPT_PAGES = 2048
_WIDEST_CROP = 320
_LONG_NAME = 10  # characters


def _unit_rows(rows: np.ndarray) -> np.ndarray:
    return (rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-6)).astype(np.float32)


class PerImage(Transform):
    """Arrays that depend on the image alone, worked out once for all the questions about it."""

    def __init__(self) -> None:
        self._kept: WeakKeyDictionary[Page, tuple[object, Sample]] = WeakKeyDictionary()

    def of_image(self, sample: Sample) -> Sample:
        raise NotImplementedError

    def __call__(self, sample: Sample) -> None:
        question = sample["example"]
        objects, arrays = self._kept.get(question.page, (None, {}))
        if not arrays or objects is not question.objects:
            arrays = self.of_image(sample)
            if len(self._kept) < _KEPT_PAGES:
                self._kept[question.page] = question.objects, arrays
        sample |= arrays


_token_grams = lru_cache(2**15)(gram_ids)


@TRANSFORMS.register
class SceneNodes(PerImage):
    """The first `most_tokens` OCR tokens (all, if it is empty) and `most_objects` objects.

    Both kinds get `*_mask`, `*_boxes` (N, 4) as shares of the image, and `*_bounds` (N, 4) in its pixels. Tokens
    get `words`, `lines`, `token_phoc` (M, 604) and hashed `token_grams`. A detector's features become
    `object_features`. With no detector, the objects are blocks of lines and a grid of regions.

    With `straighten`, for documents, the boxes are shares of the text's extent once it is turned upright.
    """

    def __init__(
        self,
        most_tokens: int | None = 50,
        most_objects: int = 36,
        straighten: bool = False,
        hash_buckets: int = 8192,
        detector_dim: int | None = None,
    ) -> None:
        super().__init__()
        if most_objects <= _GRID**2 or (most_tokens is not None and most_tokens < 1):
            raise UsageError(f"SceneNodes needs most_objects over {_GRID**2}, and most_tokens of 1 or more")
        self.most_tokens, self.most_objects, self.straighten = most_tokens, most_objects, straighten
        self.buckets, self.detector_dim = hash_buckets, detector_dim

    def fit(self, examples: Callable[[], Sequence[Question]], /) -> dict[str, Any]:
        if self.detector_dim is None:
            given = (each.objects.features for each in examples() if each.objects)
            self.detector_dim = next((features.shape[1] for features in given if features is not None), 0)
        return {"hash_buckets": self.buckets, "detector_dim": self.detector_dim}

    def of_image(self, sample: Sample) -> Sample:
        question = sample["example"]
        page, objects = question.page, question.objects
        points, texts = page.points[: self.most_tokens], page.texts[: self.most_tokens]
        size = np.array(page.image.shape[1::-1] if page.image is not None else (page.width, page.height))
        size = size if size.all() else page.points.max(axis=(0, 1), initial=1)
        angle = geometry.text_angle(points, page.turn) if self.straighten and len(points) else 0.0
        tokens = geometry.level_rectangles(points, angle) if self.straighten else geometry.bounds(points)
        frame = _around(tokens) if self.straighten and len(points) else np.array([0, 0, *size])
        if objects is None:
            rectangles = self._blocks_and_regions(tokens, frame)
            bounds = geometry.bounds(geometry.rotate(geometry.corners(rectangles), angle))
        else:
            bounds = objects.boxes[: self.most_objects]
            rectangles = geometry.bounds(geometry.rotate(geometry.corners(bounds), -angle))

        arrays: Sample = {"words": [plain_token(text) for text in texts], "lines": geometry.text_lines(tokens)}
        origin, extent = np.tile(frame[:2], 2), np.tile(frame[2:] - frame[:2], 2).clip(1e-6)
        for kind, level, in_image in (("token", tokens, geometry.bounds(points)), ("object", rectangles, bounds)):
            arrays[f"{kind}_rectangles"], arrays[f"{kind}_bounds"] = level, in_image
            arrays[f"{kind}_boxes"] = ((level - origin) / extent).astype(np.float32)
            arrays[f"{kind}_mask"] = np.ones(len(level), np.float32)
        arrays["token_phoc"] = _unit_rows(np.array([phoc(text) for text in texts], np.float32).reshape(-1, PHOC_DIM))
        arrays["token_grams"] = padded_rows([_token_grams(folded(text), self.buckets, _TOKEN_GRAMS) for text in texts])
        if self.detector_dim:
            if objects is None or objects.features is None or objects.features.shape[1] != self.detector_dim:
                raise InputError(
                    f"{question.where}: the model needs a detector's objects with {self.detector_dim} features each"
                )
            arrays["object_features"] = _unit_rows(objects.features[: self.most_objects].astype(np.float32))
        return arrays

    def _blocks_and_regions(self, tokens: np.ndarray, frame: np.ndarray) -> np.ndarray:
        xs, ys = (np.linspace(frame[axis], frame[axis + 2], _GRID + 1) for axis in (0, 1))
        regions = [[xs[x], ys[y], xs[x + 1], ys[y + 1]] for y in range(_GRID) for x in range(_GRID)]
        lines = geometry.text_lines(tokens)
        blocks = np.array_split(np.arange(len(lines)), min(len(lines), self.most_objects - _GRID**2)) if lines else []
        return np.array(
            [*(_around(tokens[[at for line in block for at in lines[line]]]) for block in blocks), *regions]
        )


def _around(rectangles: np.ndarray) -> np.ndarray:
    return np.concatenate([rectangles[:, :2].min(axis=0), rectangles[:, 2:].max(axis=0)])


def _pixels(page: Page) -> np.ndarray | None:
    return with_image(page).image if page.image is not None or page.image_path else None


@TRANSFORMS.register
class Appearance(PerImage):
    """`token_appearance` (M, C) and, unless a detector gave them, `object_features`: a ResNet's map, pooled by box.

    The image is reduced to about `size` by `size` pixels, in its own shape. With no image, the features are zeros.
    """

    def __init__(
        self, model: str, size: int = 448, stages: int = 3, model_dir: str | None = None, keep_features: bool = False
    ) -> None:
        super().__init__()
        if not 32 <= size <= 2048:
            raise UsageError("Appearance.size must be from 32 to 2048")
        self.resnet, self.size = FrozenResNet(model, stages, model_dir, keep_features), size
        self.encoders = [self.resnet]

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        return {"appearance_dim": self.resnet.dim}

    def of_image(self, sample: Sample) -> Sample:
        image = _pixels(sample["example"].page)
        grid, scale = np.zeros((1, 1, self.resnet.dim), np.float32), np.ones(2)
        if image is not None:
            extent = np.array(image.shape[1::-1])
            size = (extent * self.size / np.sqrt(extent.prod())).clip(32, 4 * self.size).astype(int)
            grid = self.resnet(cv2.resize(image, tuple(size), interpolation=cv2.INTER_AREA))
            scale = np.array(grid.shape[1::-1]) / extent

        def pooled(bounds: np.ndarray) -> np.ndarray:
            starts = np.floor(bounds[:, :2] * scale).clip(0, np.array(grid.shape[1::-1]) - 1).astype(int)
            ends = np.maximum(np.ceil(bounds[:, 2:] * scale).astype(int), starts + 1)
            means = [
                grid[y:bottom, x:right].mean(axis=(0, 1)) for (x, y), (right, bottom) in zip(starts, ends, strict=True)
            ]
            return _unit_rows(np.array(means).reshape(-1, grid.shape[2]))

        own = {} if "object_features" in sample else {"object_features": pooled(sample["object_bounds"])}
        return {"token_appearance": pooled(sample["token_bounds"]), **own}


@TRANSFORMS.register
class RecogniserFeatures(PerImage):
    """`token_reading` (M, C): what the OCR recogniser's backbone makes of each token's crop. Zeros with no image."""

    def __init__(self, model_dir: str | None = None, keep_features: bool = False) -> None:
        super().__init__()
        self.recogniser = FrozenRecogniser(model_dir, keep_features)
        self.encoders = [self.recogniser]

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        return {"reading_dim": self.recogniser.dim}

    def of_image(self, sample: Sample) -> Sample:
        page = sample["example"].page
        image, features = _pixels(page), np.zeros((len(sample["words"]), self.recogniser.dim), np.float32)
        if image is not None and len(features):
            quads = geometry.from_text_start(page.points, geometry.text_angle(page.points, page.turn))
            crops = [text_crop(image, quad)[:, :_WIDEST_CROP] for quad in quads[: len(features)]]
            features[:] = self.recogniser.many(
                [cv2.resize(crop, (max(crop.shape[1], 16), len(crop))) for crop in crops]
            )
        return {"token_reading": _unit_rows(features)}


@TRANSFORMS.register
class Mentions(Transform):
    """`token_mentions` (M, 2): how well a token fits somewhere in the question, and how much of it a word there is.

    `by_line` adds five columns: how much of the token's line the question names, and that as a share of the most
    that any line has, for its own line, the two above and the one below.
    """

    def __init__(self, by_line: bool = False) -> None:
        self.by_line = by_line

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        return {"mention_dim": 7 if self.by_line else 2}

    def __call__(self, sample: Sample) -> None:
        question = folded(sample["example"].text)
        words = [word for word in map(folded, sample["tokens"]) if len(word) > 3]
        rows = [
            (
                (fuzz.partial_ratio(token, question) / 100) ** 4 * min(len(token) / 4, 1),
                max((len(word) / len(token) for word in words if word in token), default=0) ** 0.5,
            )
            for token in (word.replace(" ", "") for word in sample["words"])
        ]
        mentions = np.array(rows, np.float32).reshape(-1, 2)
        if self.by_line:
            named = mentions.max(axis=1) ** 2 * [min(len(word), _LONG_NAME) for word in sample["words"]]
            mentions = 2 * np.hstack([mentions, _of_lines(named, sample["lines"])])
        sample["token_mentions"] = mentions


def _of_lines(named: np.ndarray, lines: Sequence[Sequence[int]]) -> np.ndarray:
    """`named` is the number of each token's characters that the question names."""
    sums = np.array([named[line].sum() for line in map(list, lines)])
    shares = np.pad((sums / sums.max(initial=2)) ** 2, (2, 1))
    columns = np.zeros((len(named), 5), np.float32)
    for at, line in enumerate(lines):
        columns[list(line)] = np.tanh(sums[at] / _LONG_NAME), *shares[at : at + 4]
    return columns
