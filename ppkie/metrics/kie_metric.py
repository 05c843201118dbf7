"""F1 of box classes, of entities inside boxes, and of links."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

from ppkie.metrics.counts import Tally
from ppkie.postprocess import KiePrediction
from ppkie.structures.classes import is_background
from ppkie.utils.errors import UsageError, did_you_mean


class KIEMetric:
    """`hmean` is the F1 of box classes, pooled over pages and averaged by `average`.

    It scores `scored_classes`: by default those that end in `_value` if there are any, and otherwise all but
    background. A box of another class still counts against the class that it is mistaken for.
    `link_hmean` scores directed links; with `scored_link`, only those between two classes, as predicted.
    `entity_hmean` needs a run of characters to have both the right class and the right ends.
    """

    def __init__(
        self,
        classes: Sequence[str],
        main_indicator: Literal["hmean", "link_hmean", "joint_hmean", "entity_hmean"] = "hmean",
        average: Literal["macro", "micro"] = "macro",
        scored_classes: Sequence[str] | None = None,
        scored_link: Sequence[str] | None = None,
        entities: bool = False,
    ) -> None:
        for name in [*(scored_classes or ()), *(scored_link or ())]:
            if name not in classes:
                raise UsageError(f"unknown class '{name}' in Metric: {did_you_mean(name, classes)}")
        values = [name for name in classes if name.endswith("_value")]
        self.scored = set(scored_classes or values or [name for name in classes if not is_background(name)])
        self.main_indicator, self.average = main_indicator, average
        self.scored_link, self.entities = scored_link, entities
        self.reset()

    def reset(self) -> None:
        self._boxes, self._links, self._entities = Tally(), Tally(), Tally()

    def update(self, prediction: KiePrediction) -> None:
        page = prediction.page
        truth = [box.label for box in page.boxes]
        labelled = [(label, index) for index, label in enumerate(truth) if label is not None]
        self._boxes.add([(prediction.labels[index], index) for _, index in labelled], labelled)
        if page.links is not None and prediction.links is not None:
            found = [(key, value) for key, value, _ in prediction.links]
            self._links.add(self._scored_links(found, prediction.labels), self._scored_links(page.links, truth))
        if self.entities:
            self._entities.add(_entities(prediction), _true_entities(prediction))

    def _scored_links(
        self, links: Iterable[tuple[int, int]], labels: Sequence[str | None]
    ) -> list[tuple[str, tuple[int, int]]]:
        wanted = self.scored_link and list(self.scored_link)
        return [("link", (a, b)) for a, b in links if not wanted or [labels[a], labels[b]] == wanted]

    def merge(self, other: KIEMetric) -> None:
        self._boxes.merge(other._boxes)
        self._links.merge(other._links)
        self._entities.merge(other._entities)

    def summarise(self) -> dict[str, float]:
        averaged = self._boxes.macro if self.average == "macro" else self._boxes.micro
        precision, recall, hmean = averaged(self._boxes.names(self.scored.__contains__))
        scores = {"hmean": hmean, "precision": precision, "recall": recall}
        if self._links.names() or self.main_indicator in ("link_hmean", "joint_hmean"):
            scores["link_hmean"] = self._links.micro(["link"])[2]
            scores["joint_hmean"] = (hmean + scores["link_hmean"]) / 2
        if self.entities or self.main_indicator == "entity_hmean":
            scores["entity_hmean"] = self._entities.micro(self.scored)[2]
        return scores


def _entities(prediction: KiePrediction) -> list[tuple[str, tuple[int, int, int]]]:
    return [(run.label, (run.box, run.start, run.end)) for run in prediction.runs]


def _true_entities(prediction: KiePrediction) -> list[tuple[str, tuple[int, int, int]]]:
    entities = []
    for index, box in enumerate(prediction.page.boxes):
        for start, end, label in box.spans or [(0, len(box.text), box.label)]:
            text = box.text[start:end]
            if label and text.strip():
                entities.append((label, (index, end - len(text.lstrip()), start + len(text.rstrip()))))
    return entities
