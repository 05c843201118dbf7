"""Fit the weights by which `--find` chooses a value, and score them on real forms that the fit never sees.

python tools/fit_keyed_ranker.py              # writes ppkie/extraction/keyed.yml, and scores
python tools/fit_keyed_ranker.py --score train_data/funsd/training_data --mistakes

Each labelled key is typed as a user would, and must give its linked value, or nothing where it has none. The fit
starts from the weights of ranker.yml, and takes generated forms, invoices and slips, and WildReceipt's training split.
"""

import argparse
import itertools
import math
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from ppkie.data.generated.forms import as_form, generate_form
from ppkie.data.generated.paper import generate_paper
from ppkie.data.generated.slips import generate_slip
from ppkie.data.imaug.relining import RandomLines
from ppkie.data.readers import read_labels
from ppkie.extraction.beside_keys import BesideKeys
from ppkie.extraction.keyed import KeyedFields, type_of
from ppkie.extraction.page_text import PageText
from ppkie.extraction.ranker import FITTED_FOR_KEYS, HAND_SET, Ranker
from ppkie.metrics.agreement import agrees, letters
from ppkie.structures import Page, Schema
from ppkie.structures.entities import form_boxes
from ppkie.structures.schema import FieldSpec
from ppkie.structures.text import join_texts
from ppkie.utils.config import dump_yaml, read_yaml
from ppkie.utils.files import write_text
from ppkie.utils.fitting import Ranking, fit
from ppkie.values import find_dates, find_times, infer_conventions, parse_amount, parse_number

_HEADING = "# Fitted by tools/fit_keyed_ranker.py, from the weights of ranker.yml.\n"
_RECEIPTS = "train_data/wildreceipt/train.txt"
_FORMS, _PURCHASES = 500, 100
_RIDGE = 8.0  # generated pages are tidier than real ones, so the weights stay near those that were set by hand
_EMPTY_WEIGHT = 0.4  # two in five generated fields are empty, which is far more than of those that users ask for
# Every labelled key is typed in full and read well, and heads no column, so no case shows what these are worth.
_NOT_SHOWN = {
    *("misread", "in_word", "longer_before", "known_before", "longer_after", "longer_amount", "filler", "paired"),
    *("no_number_sign", "later_key", "outdone", "beside.words", "under.longer_key", "under.total", "under.goes_on"),
    *("beside.key_words", "beside.key_goes_on", "under.in_headings", "under.owned", "under.over_total"),
}
_EMPTY_TYPES = ("text", "text", "identifier", "amount", "date")
_LONGEST_KEY, _LONGEST_VALUE = 40, 80  # characters
_BANDS = (0.0, 0.5, 0.7, 0.9, 1.0)


class Case(NamedTuple):
    """Any of `right` will do, and none says that the field is empty."""

    text: PageText
    key: str
    kind: str
    right: list[Any]

    def is_right(self, value: Any) -> bool:
        return any(agrees(self.kind, value, each) for each in self.right)


def cases_of(pages: Iterable[Page], with_empty: bool = True) -> Iterator[Case]:
    """Tables' columns, check boxes and paragraphs are left out, since they are no single value."""
    rng, as_ocr_cuts = np.random.default_rng(0), RandomLines(pages=1, split=0.02, drop=0)
    for page in pages:
        text = PageText.unpredicted([as_ocr_cuts(page, rng)])
        text.conventions = infer_conventions([segment.text for segment in text.segments])
        for key, answers in _pairs(page).items():
            given = [each for own in answers for each in own]
            is_single = all(len(own) <= 1 for own in answers) and all(1 < len(each) <= _LONGEST_VALUE for each in given)
            if is_single and len(letters(key)) > 1 and len(key) <= _LONGEST_KEY and (given or with_empty):
                kind = (type_of(given[0]) if rng.random() < 0.8 else "text") if given else str(rng.choice(_EMPTY_TYPES))
                right = [_value(each, kind, text) for each in given]
                yield from [Case(text, key, kind, right)] if None not in right else ()


def _pairs(page: Page) -> dict[str, list[list[str]]]:
    """For each key as it would be typed, the answers at each place where it is printed."""
    parts: dict[int, list[tuple[float, str]]] = defaultdict(list)
    answers: dict[int, list[int]] = {}
    for box in form_boxes(page):
        spans = box.spans or [(0, len(box.text), box.label)]
        for (start, end, label), part in zip(spans, box.parts, strict=False):
            if part:
                parts[part.entity].append((part.order, box.text[start:end]))
                for key in part.keys:
                    answers.setdefault(key, []).append(part.entity)
                if (label or "").casefold() == "question":
                    answers.setdefault(part.entity, [])
    texts = {entity: join_texts(text for _, text in sorted(own)) for entity, own in parts.items()}
    pairs = defaultdict(list)
    for key, own in ((key, own) for key, own in answers.items() if key in texts):
        typed = re.sub(r"^\d+\. |[\s:：_.?-]+$", "", texts[key])
        pairs[typed.casefold()].append([texts[entity] for entity in dict.fromkeys(own)])
    return pairs


def _value(printed: str, kind: str, text: PageText) -> Any:
    if kind in ("date", "time"):
        found = find_dates(printed, text.conventions) if kind == "date" else find_times(printed)
        return found[0].value if found else None
    parse = {"amount": parse_amount, "number": parse_number}.get(kind)
    return parse(printed, text.conventions) if parse else printed


def fitted() -> dict[str, float]:
    prior = read_yaml(HAND_SET)["keyed"]
    purchases = [make(seed).pages[0] for make in (generate_paper, generate_slip) for seed in range(_PURCHASES)]
    purchases += [page.select([at for at, text in enumerate(page.texts) if text]) for page in read_labels(_RECEIPTS)]
    cases = [*cases_of(map(generate_form, range(_FORMS))), *cases_of(map(as_form, purchases), with_empty=False)]
    ranker, rankings = Ranker(Schema(), {"keyed": prior}), []
    for case in cases:
        found = BesideKeys(case.text, ranker).candidates([case.key], case.kind)
        right = [case.is_right(each.value) for each in found]
        options, weight = [*(each.features for each in found), {}], 1 if case.right else _EMPTY_WEIGHT
        rankings += [Ranking(options, [*right, not any(right)], weight)] if found else []
    print(f"fitted to {len(rankings):,} keys")
    return fit(rankings, prior, lambda name: math.inf if name in _NOT_SHOWN else _RIDGE)


def score(labels: str, weights: dict[str, float], show_mistakes: bool) -> None:
    ranker, filled, empty, given = Ranker(Schema(), {"keyed": weights}), list[bool](), list[bool](), []
    for case in cases_of(read_labels(labels)):
        schema = Schema(fields={"field": FieldSpec(case.kind, printed_keys=[case.key])})
        chosen = KeyedFields(case.text, schema, ranker).choose("field")
        is_right = case.is_right(chosen.value) if case.right else chosen.is_absent
        (filled if case.right else empty).append(is_right)
        given += [] if chosen.is_absent else [(chosen.probability, is_right)]
        if show_mistakes and not is_right:
            print(f"{case.key!r} ({case.kind}): expected {case.right}, read {chosen.value!r}, {chosen.probability:.2f}")
    print(f"{labels}: values right {_share(filled)}, empty fields left absent {_share(empty)}")
    for least, most in itertools.pairwise(_BANDS):
        print(f"  confidence {least} to {most}: right {_share([each for at, each in given if least <= at < most])}")


def _share(outcomes: list[bool]) -> str:
    return f"{100 * sum(outcomes) / max(len(outcomes), 1):.1f} ({sum(outcomes)}/{len(outcomes)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--score", nargs="+", metavar="LABELS", help="only score the present weights, on these forms")
    parser.add_argument("--mistakes", action="store_true", help="list each wrong value")
    args = parser.parse_args()
    weights = {} if args.score else fitted()
    if weights:
        write_text(FITTED_FOR_KEYS, _HEADING + dump_yaml({"keyed": weights}))
    for labels in args.score or ("train_data/funsd/testing_data", "train_data/xfund_zh/val.json"):
        score(labels, weights, args.mistakes)


if __name__ == "__main__":
    main()
