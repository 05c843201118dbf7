"""What to show of a result and why it needs a look, which the tables, the summary and the drawing agree on."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from ppkie.structures import Document, Field, Notice, Pair, Record, Schema

Result = Record | Document

DOUBTFUL_BELOW = 0.8  # a value of less confidence is pointed out


def form_fields(names: Collection[str]) -> list[str]:
    """FUNSD's and XFUND's classes among `names`. A form has many of each, so its content is its pairs."""
    found = {name.casefold(): name for name in names if name.casefold() in ("question", "answer", "header")}
    return list(found.values()) if found.keys() >= {"question", "answer"} else []


def shown_fields(result: Result) -> dict[str, Field]:
    hidden = form_fields(result.fields) if result.pairs else []
    return {name: field for name, field in result.fields.items() if name not in hidden}


def shown_pairs(result: Result) -> list[Pair]:
    """Without those whose value is shown as a field."""
    shown = {field.text for field in shown_fields(result).values()}
    return [pair for pair in result.pairs if pair.value.text not in shown]


def needs_a_look(result: Result) -> bool:
    """A page has no status, so its warnings decide."""
    if isinstance(result, Document):
        return result.status in ("review", "failed")
    return result.error is not None or bool(result.warnings)


def reasons(result: Result, schema: Schema) -> list[Notice]:
    """The warnings. A document that is up for review without one gets its weakest points in their place."""
    if isinstance(result, Record) or result.warnings or result.status != "review":
        return result.warnings
    required = [name for name in schema.decisive if name not in form_fields(schema.fields)]
    found = {name: result.fields[name].confidence for name in required if result.value(name) is not None}
    notices = [Notice("missing_field", f"no {name} was found", name) for name in required if name not in found]
    weakest = min(found, key=found.__getitem__, default=None)
    if weakest and (found[weakest] < DOUBTFUL_BELOW or not notices):
        notices.append(Notice("low_confidence", f"{weakest} is the least sure value ({found[weakest]:.0%})", weakest))
    return notices or [Notice("low_confidence", f"the confidence is {result.confidence:.0%}")]


def without_value(fields: Mapping[str, Field | None]) -> list[str]:
    """What is printed where it gave no value, since a table leaves that cell empty."""
    return [
        f"{name} has no value: '{field.text}' is printed"
        for name, field in fields.items()
        if field and field.value is None and field.origin != "corrected"
    ]
