"""Generated posts, in which the text cannot tell an entity's class and the picture can.

The name is nonsense syllables. The picture shows a figure, mountains, a building or a ball. The text names the
picture's two colours, which say nothing of the class, so that a text's own picture can be told from another's.
"""

from __future__ import annotations

import cv2
import numpy as np

from ppkie.structures import ClassSpan, Passage

_SIDE = 112
_COLOURS = {
    "red": (215, 35, 35),
    "green": (40, 160, 60),
    "blue": (35, 80, 215),
    "yellow": (245, 225, 50),
    "purple": (140, 50, 170),
    "orange": (245, 140, 25),
    "white": (245, 245, 245),
    "black": (20, 20, 20),
}
_WORDINGS = (
    "Look at NAME , in {shape} on {ground} .",
    "NAME again today : {shape} against {ground}",
    "A {ground} background and a {shape} NAME !",
    "I drew NAME in {shape} , on {ground} paper .",
    "On {ground} , here is NAME in {shape}",
)
_SYLLABLES = [consonant + vowel for consonant in "bdklmnrstvz" for vowel in "aeiou"]
_CIRCLE = np.stack([np.cos(angles := np.linspace(0, 2 * np.pi, 24)), np.sin(angles)], axis=1)
# Polygons within a square from -1 to 1.
_SHAPES = {
    "PER": [
        0.25 * _CIRCLE + [0, -0.75],
        [[-0.7, -0.45], [0.7, -0.45], [0.7, -0.25], [0.25, -0.25], [0.4, 1], [0.15, 1], [0, 0.35], [-0.15, 1],
         [-0.4, 1], [-0.25, -0.25], [-0.7, -0.25]],
    ],
    "LOC": [[[-1, 0.8], [-0.4, -0.8], [0.05, 0.1], [0.45, -0.35], [1, 0.8]]],
    "ORG": [
        [[-0.6, -1], [0.6, -1], [0.6, 1], [-0.6, 1]],
        *([[x, y], [x + 0.25, y], [x + 0.25, y + 0.3], [x, y + 0.3]] for x in (-0.4, 0.15) for y in (-0.8, -0.25, 0.3)),
    ],
    "MISC": [0.8 * _CIRCLE, 0.2 * _CIRCLE],
}  # fmt: skip


def generate_post(seed: int) -> Passage:
    rng = np.random.default_rng([seed, 7])
    label = str(rng.choice(list(_SHAPES)))
    shape, ground = rng.choice(list(_COLOURS), 2, replace=False)
    name = " ".join("".join(rng.choice(_SYLLABLES, rng.integers(2, 4))).title() for _ in range(rng.integers(1, 3)))
    before, after = str(rng.choice(_WORDINGS)).format(shape=shape, ground=ground).split("NAME")

    scale = rng.uniform(0.25, 0.42) * _SIDE
    centre = rng.uniform(scale, _SIDE - scale, 2)
    image: np.ndarray = np.full((_SIDE, _SIDE, 3), _COLOURS[ground], np.uint8)
    cv2.fillPoly(
        image, [(np.array(each) * scale + centre).astype(np.int32) for each in _SHAPES[label]], _COLOURS[shape]
    )
    image = (image + rng.normal(0, 6, image.shape)).clip(0, 255).astype(np.uint8)
    entity = ClassSpan(len(before), len(before) + len(name), label)
    return Passage(before + name + after, entities=[entity], origin=f"generated post {seed}", image=image)
