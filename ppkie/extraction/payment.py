"""The candidates for how a purchase was paid, and for the last digits of its card. Words find them, and no class."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.page_text import PageText, Segment, Span
from ppkie.structures.text import plain
from ppkie.values.words import pattern

_METHODS = ("card", "cash", "transfer", "direct_debit", "wallet", "other")
# A card's sequence number may follow its own.
_FOUR_DIGITS = re.compile(
    r"(?<!\d)(?<!\d[.,/:])(?:(?:\d{4}[ -]){3}|\d)?(\d{4})(?: ?000\d|-0?\d)?(?!\d|[.,/:-]\d| ?[*xX#]{2})"
)
_STARS = "*xX#•●·×★本木水冰米来永丰林大太女求家率冷扑"  # OCR reads asterisks as Chinese characters of like shape
_MASK = re.compile(rf"(?<![a-wyzA-WYZ])[{_STARS}][{_STARS}. -]*$|\.{{3,}} ?$")
_CODE = re.compile(r"[A-WYZa-wyz]\d|\d[A-Za-z]")
_LONG_LINE = 5  # words, from which a line is a sentence
_MOST_NUMBERS = 40


def payment_methods(text: PageText, paid: Sequence[int], total: Candidate) -> Iterator[Candidate]:
    """One for each method that is spoken of, or that a card's number or some change gives away."""
    terminal = min(sum(_says(each, "card_terminal") for each in text.segments), 3)
    hints = {
        "card": any(each.features["mask"] > 1.5 for each in card_digits(text)),
        "cash": any(span.value and span.follows("change") for span in text.amounts),
    }
    for method in _METHODS:
        words = ((each, pattern(f"paid_by_{method}").search(each.text)) for each in text.segments)
        spans = [Span(segment, *word.span()) for segment, word in words if word]
        if not (spans or hints.get(method) or (method == "card" and terminal > 1)):
            continue
        beside = [each for span in spans for each in text.values("amount", text.lines[span.line])]
        shortest = min((len(span.segment.text.split()) for span in spans), default=_LONG_LINE)
        features: dict[str, float] = {
            f"as_{method}": 1.0,
            "named": math.log1p(min(len(spans), 4)),
            "alone": shortest < 3,
            "in_sentence": shortest > _LONG_LINE,
            "under_total": any(0 <= span.line - each.line < 8 for span in spans for each in total.spans),
            "offered": any(_says(each, "payment_offer") for span in spans for each in text.lines[span.line]),
            "covers": total.value is not None and any(abs(each.value) >= abs(total.value) for each in beside),
            "nothing": bool(beside) and not any(each.value for each in beside),
            "paid": max((each.probability(paid) for each in beside), default=0.0),
            "hinted": hints.get(method, False),
            "terminal": terminal * (method in ("card", "wallet")),
        }
        yield Candidate(spans[:1], method, features=features, origin="read" if spans else "inferred")


def card_digits(text: PageText, by_card: bool = False) -> list[Candidate]:
    """Four digits that follow a mask, or that stand near a card's name."""
    found = []
    for segment, digits in ((each, one) for each in text.segments for one in _FOUR_DIGITS.finditer(each.text)):
        span = Span(segment, *digits.span(1))
        mask = _MASK.search(plain(Span(segment, *digits.span()).before[-20:]))
        lines = (text.lines.get(segment.line + step, ()) for step in (0, -1, 1))
        on_line, *around = (any(_says(each, "paid_by_card") for each in line) for line in lines)
        if mask or on_line or any(around) or span.follows("card_number"):
            features: dict[str, float] = {
                "found": 1.0,
                "mask": math.log1p(len(mask[0].replace(" ", ""))) if mask else 0.0,
                "hash": mask is not None and mask[0].strip() == "#",
                "keyed": span.follows("card_number"),
                "card_on_line": on_line,
                "card_near": any(around),
                "other_number": span.follows("no_card"),
                "in_code": bool(_CODE.search(segment.text, max(digits.start() - 4, 0), digits.end() + 1)),
                "by_card": by_card,
            }
            found.append(Candidate([span], plain(span.text), features=features))
    return found[:_MOST_NUMBERS]


def _says(segment: Segment, meaning: str) -> bool:
    return bool(pattern(meaning).search(segment.text))
