"""The stage at which each wrong field was lost."""

from __future__ import annotations

from collections.abc import Sequence

from ppkie.data.readers.values_file import Known
from ppkie.engine.rankings import Observer
from ppkie.extraction.page_text import PageText
from ppkie.extraction.places import ValueFinder
from ppkie.inference.results import PageResult
from ppkie.metrics.document_metric import Outcome

NOT_READ, NO_CANDIDATE, OUTRANKED, WRONGLY_JOINED = CAUSES = ("not read", "no candidate", "outranked", "wrongly joined")


def causes_of(outcome: Outcome, pages: Sequence[PageResult], observer: Observer) -> dict[str, str]:
    """`pages` are the document's own, by its right values."""
    wrong = {name: outcome.known.fields[name] for name, is_right in outcome.fields.items() if not is_right}
    if len(outcome.found) > 1:
        return dict.fromkeys(wrong, WRONGLY_JOINED)
    if not pages:
        return dict.fromkeys(wrong, WRONGLY_JOINED if outcome.known.spot else NOT_READ)
    if outcome.document.pages != [each.page.number for each in pages]:
        return dict.fromkeys(wrong, WRONGLY_JOINED)
    selection, log = observer.as_one([each.selection for each in pages])
    offered = [each for _, options in log for option in options for each in option.candidates.items()]
    counted = [each.page for each in selection.text.predictions]

    def stands_on(some: Sequence, name: str, right: Known) -> bool:
        finder, spec = ValueFinder(PageText.unpredicted(some)), observer.builder.schema.fields.get(name)
        return any(finder.places(spec.type if spec else "text", value) for value in right.values)

    def cause(name: str, right: Known) -> str:
        if name in outcome.document.fields and outcome.document.fields[name].origin == "xml":
            return NOT_READ
        if right.is_absent or any(
            own == name and observer.merit(name, each.value, outcome.known) for own, each in offered
        ):
            return OUTRANKED
        if added := observer.builder.added.stored.get(name):
            return OUTRANKED if "classifier" in added or stands_on(counted, name, right) else NOT_READ
        # What no class fills, as a currency, need not be printed.
        if (name in observer.builder.schema.fields and name not in observer.builder.select.targets.fields) or stands_on(
            counted, name, right
        ):
            return NO_CANDIDATE
        # Its page may have been taken for a back or a copy.
        return WRONGLY_JOINED if stands_on([each.page for each in pages], name, right) else NOT_READ

    return {name: cause(name, right) for name, right in wrong.items()}
