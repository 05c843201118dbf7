"""Who sold, when and in what currency: the fields of a purchase that have rivals on nearly every page."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from ppkie.extraction.choices import ABSENT, Choice, Contest, Option, log_odds, named
from ppkie.extraction.fields import ranked_values, with_value
from ppkie.extraction.page_text import Cut, PageText, joined
from ppkie.extraction.targets import Target
from ppkie.extraction.text_blocks import blocks_of, mean_belief
from ppkie.values import find_currency, find_dates, find_times
from ppkie.values.names import is_same_name, letters_of

_MOST_NAMES, _MOST_DATES, _MOST_NAME_LINES = 12, 6, 3
_NAME_BELIEFS = (0.5, 0.05)  # a sure name, and the same with the doubtful words around it
_USUAL_YEARS = range(2000, 2040)
_GLUED_DATE, _GLUED_BELIEF = re.compile(r"\d\d([/.-])\d\d\1(?:20)?\d\d(?!\d)"), 0.5
_TOTAL_WEIGHT = 3.0
_DOMAIN = re.compile(r"(?:@|www\W{1,2}|//)\s?([\w.-]{3,60})|([\w-]{3,60})\.(?:com|net|org|io|co|de)\b", re.IGNORECASE)
_COMPANY = re.compile(
    r"(?<![a-z])(?:gmbh|ag|kg|ohg|ug|ltd|limited|llc|inc|corp|plc|pty|bhd|b\.?v|n\.?v|s\.?a\.?s?|s\.?r\.?[lo]|s\.?l"
    r"|sarl|ab|oy|a/?s|uab|d\.o\.o|z o\.o)(?![a-z])|株式会社|有限公司",
    re.IGNORECASE,
)
# What a business is, and not which one.
_TRADE = re.compile(
    r"restaurante?|ristorante|trattoria|pizz(?:a|eria)|bistro|brasserie|tavern[ae]?|caf+[eé]|coffee|kitchen|grill|diner"
    r"|steak|bakery|b[aä]ckerei|hotel|gast(?:haus|hof|ronomie)|(?:super)?mar[ck]e?t|store|shop|pharmac(?:y|ie)|apotheke"
    r"|tankstelle|station|taxi|parking|\b(?:bar|pub|inn|the|and)\b",
    re.IGNORECASE,
)
_LONG_NAME = 25  # letters
_WORTH_WITH_MORE = 0.7  # chosen on folds: less cuts more names short, and more joins brand and company
_MOST_WITH_MORE = 3  # lengths of the name
_TERMS_OF_SURENESS = ("repeats", "in_address", "company", "short", "trade", "part", "length", "first")


def _name_worth(chosen: str, right: str) -> float:
    """A name with its slogan or branch still serves, and a piece of a name does not."""
    chosen, right = letters_of(chosen), letters_of(right)
    if fuzz.ratio(chosen, right) >= 80:
        return 1.0
    return _WORTH_WITH_MORE if right in chosen and len(chosen) <= _MOST_WITH_MORE * len(right) else 0.0


def name_contest(text: PageText, name: str, target: Target, customer: Target | None) -> Contest:
    """Each line that may be the seller's name, and each few such lines together."""
    classes = target.classes
    found: dict[tuple[int, str], tuple[Choice, int, float]] = {}
    for least in _NAME_BELIEFS:
        for block in blocks_of(text.runs(classes, least, within_box=least / 3), in_columns=True):
            lines = list(dict.fromkeys(cut.line for cut in block))
            spans = [(first, more) for more in range(_MOST_NAME_LINES) for first in range(len(lines) - more)]
            for first, count in spans:
                cuts = [cut for cut in block if lines[first] <= cut.line <= lines[first + count]]
                rest = max((cut.belief(classes) for cut in block if cut not in cuts), default=0.0)
                choice = Choice(cuts, joined(cuts).strip(" ,:;|·•-–*"), mean_belief(cuts, classes))
                found.setdefault((cuts[0].line, choice.value), (choice, count, rest))
    kept = sorted(found.values(), key=lambda entry: -entry[0].belief)[:_MOST_NAMES]
    domains = [letters_of(a or b) for segment in text.segments for a, b in _DOMAIN.findall(segment.text)]
    buyers = text.runs(customer.classes, 0.2) if customer else []
    top = min((choice.cuts[0].line for choice, _, _ in kept if choice.belief > 0.3), default=0)
    options = []
    for choice, more_lines, rest in kept:
        letters, cut = letters_of(choice.value), choice.cuts[0]
        others = [other for other, _, _ in kept if not any(a.overlaps(b) for a in other.cuts for b in choice.cuts)]
        terms = named(
            name,
            found=1,
            belief=log_odds(choice.belief),
            repeats=max((other.belief for other in others if is_same_name(other.value, choice.value)), default=0),
            in_address=any(_is_in_domain(choice.value, domain) for domain in domains),
            company=bool(_COMPANY.search(choice.value)),
            lines=more_lines,
            part=rest,
            short=len(letters) < 4,
            first=cut.line == top,
            height=math.log(max(cut.rectangle[3] - cut.rectangle[1], 0.5)),
            length=math.log(min(len(letters), _LONG_NAME) + 1) - 2.3,
            long=math.log(max(len(letters) / _LONG_NAME, 1)),
            trade=len(letters_of(_TRADE.sub("", _COMPANY.sub("", choice.value)))) < 5 <= len(letters),
            legibility=log_odds(choice.legibility) - 4,
            customer=max(
                (run.belief(customer.classes) for run in buyers if customer and is_same_name(run.text, choice.value)),
                default=0,
            ),
        )
        choice.terms = {f"sure.{term}": terms[f"{name}.{term}"] for term in _TERMS_OF_SURENESS}
        options.append(Option({name: choice}, terms))
    return Contest([*options, Option({name: ABSENT}, {})], is_same_name, _name_worth)


def _is_in_domain(name: str, domain: str) -> bool:
    words = [letters_of(word) for word in name.split()]
    starts = ["".join(words[first:last]) for first in range(2) for last in (first + 1, first + 2, None)]
    return any(len(start) > 3 and start in domain for start in starts)


def date_contest(text: PageText, name: str, target: Target) -> Contest:
    cuts = text.find(lambda line: find_dates(line, text.conventions))
    glued = [] if cuts else _glued_dates(text, target)
    cuts += glued
    timed = {cut.line for cut in cuts if any(find_times(each.text) for each in text.lines[cut.line])}
    choices = ranked_values(cuts, target.classes)[:_MOST_DATES]
    top = min((choice.cuts[0].line for choice in choices), default=0)
    options = []
    for choice in choices:
        same = [cut for cut in cuts if cut.value == choice.value]
        choice.belief *= _GLUED_BELIEF if glued else 1
        is_odd = choice.value is not None and choice.value.year not in _USUAL_YEARS
        terms = named(
            name,
            found=1,
            belief=log_odds(choice.belief),
            repeats=min(len(same) - 1, 2) / 2,
            time_beside=any(cut.line in timed for cut in same),
            first=choice.cuts[0].line == top,
            odd_year=is_odd,
            no_value=choice.value is None,
        )
        choice.terms = {"sure.date_repeats": float(len(same) > 1), "sure.odd_year": float(is_odd)}
        options.append(Option({name: choice}, terms))
    return Contest([*options, Option({name: ABSENT}, {})])


def _glued_dates(text: PageText, target: Target) -> list[Cut]:
    """OCR may lose the space between a till's number and the date, and the number then hides where the date starts."""
    cuts = []
    for segment in dict.fromkeys(run.segment for run in text.runs(target.classes)):
        for match in _GLUED_DATE.finditer(segment.text):
            tries = (with_value(Cut(segment, match.start() + at, match.end()), "date", text) for at in (0, 1))
            cuts += [cut for cut in tries if find_dates(cut.text, text.conventions)][:1]
    return cuts


def currency_choice(text: PageText, weights: Sequence[float], total: Choice, date: Choice) -> Choice:
    """`weights` say how much each segment speaks for the seller. The total's line speaks most."""
    lines = {cut.line for cut in total.cuts}
    weights = [
        _TOTAL_WEIGHT if each.line in lines else weight for each, weight in zip(text.segments, weights, strict=True)
    ]
    found = find_currency([segment.text for segment in text.segments], text.conventions, weights, date.value)
    if found is None:
        return ABSENT
    cuts = [] if found.index is None else [Cut(text.segments[found.index], found.start, found.end)]
    others = [Choice(cuts, code, (1 - found.sureness) / len(found.alternatives)) for code in found.alternatives]
    origin = "inferred" if found.inferred else "read"
    return Choice(cuts, found.value, found.sureness, chance=found.sureness, origin=origin, alternatives=others)  # type: ignore[arg-type]
