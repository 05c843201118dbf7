"""How each of a user's columns can be learned, if at all."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ppkie.data.datasets.own.additions import AddedExample, FoldOf, InferredColumn, PrintedColumn
from ppkie.data.datasets.own.documents import OwnDocument
from ppkie.data.readers.values_file import Known, ValuesFile
from ppkie.structures import Schema
from ppkie.structures.schema import FieldSpec
from ppkie.values.names import letters_of

_BY_CHANCE = 0.15  # up to this share of a column's values may be found though documents do not print it
_MOSTLY = 2 / 3
_SHORT = 3  # characters of a value that nearly any document prints somewhere
_CLASS_LEAD = 0.1  # a class can never give a new value, so it must be right more often by this share


@dataclass
class SortedColumns:
    """A column is read from the page where it is `printed`, or `inferred`, or else `left_out` for a reason."""

    printed: list[str] = field(default_factory=list)
    inferred: dict[str, InferredColumn] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(
        cls, values: ValuesFile, names: Sequence[str], documents: Sequence[OwnDocument], folds: FoldOf
    ) -> SortedColumns:
        """A value such as `fuel` or `2` stands on some pages by chance. There, the way that does better wins."""
        result, doubtful = cls(), [name for name in names if not _is_plainly_printed(name, values, documents)]
        for name in doubtful:
            kind, (found, given) = values.columns[name].type, _found_and_given(name, values, documents)
            is_rare, reason = found <= _BY_CHANCE * given, f"{found} of its {given} values stand in their documents"
            column = InferredColumn(name, documents, folds, 1 / len(doubtful))
            if kind in ("date", "time") or not given:
                result.left_out |= {name: reason} if is_rare else {}
            elif is_rare or column.is_small_set:
                by_words = 0 if is_rare else _right_by_words(name, kind, documents, folds)
                if not column.fault and (is_rare or column.right > by_words + _CLASS_LEAD * given):
                    result.inferred[name] = column
                elif is_rare or (found <= _MOSTLY * given and by_words <= column.guessed):
                    result.left_out[name] = f"{reason}, and {column.fault or column.score}"
        result.printed = [name for name in names if name not in result.inferred and name not in result.left_out]
        return result


def _is_plainly_printed(name: str, values: ValuesFile, documents: Sequence[OwnDocument]) -> bool:
    found, given = _found_and_given(name, values, documents)
    texts = (text for each in documents for text in each.known.fields.get(name, Known()).texts)
    return found > _MOSTLY * given and any(len(letters_of(text)) > _SHORT for text in texts)


def _found_and_given(name: str, values: ValuesFile, documents: Sequence[OwnDocument]) -> tuple[int, int]:
    given = [(each, known.values) for each in documents if (known := each.known.fields.get(name, Known())).texts]
    return sum(bool(document.places(values.columns[name].type, own)) for document, own in given), len(given)


def is_unprinted(name: str, values: ValuesFile, documents: Sequence[OwnDocument]) -> bool:
    found, given = _found_and_given(name, values, documents)
    return found <= _BY_CHANCE * given


def _right_by_words(name: str, kind: str, documents: Sequence[OwnDocument], folds: FoldOf) -> int:
    """How many would be right if the column were read from the page."""
    schema = Schema(fields={name: FieldSpec(kind)})
    examples = {each: AddedExample(each, each.finder.text, schema, [name]) for each in documents}
    return sum(
        letters_of(str(chosen.value)) in {letters_of(str(value)) for value in examples[document].values[name] or [None]}
        for document, chosen in PrintedColumn(name, examples, folds).held_out.items()
    )
