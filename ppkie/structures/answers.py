"""Comparing answers as VQA's and ST-VQA's scorers do."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

_SIGNS = ';/[]"{}()=+\\_-><@`!'
_STOP = re.compile(r"\.(?!\d)")
_NUMBERS = "zero one two three four five six seven eight nine ten"
_DIGITS = {"none": "0", **{word: str(value) for value, word in enumerate(_NUMBERS.split())}}
_ARTICLES = ("a", "an", "the")
# The official scorer restores these, and so not "i'm", "let's" or "she's".
_CONTRACTED = (
    "ain't aren't can't could've couldn't couldn't've didn't doesn't don't hadn't hadn't've hasn't haven't he'd "
    "he'd've he's how'd how'll how's isn't it'd it'd've it'll ma'am mightn't mightn't've might've mustn't must've "
    "needn't not've o'clock oughtn't shan't she'd've should've shouldn't shouldn't've somebody'd've somebody'll "
    "somebody's someone'd someone'd've someone'll someone's something'd something'd've something'll that's there'd "
    "there'd've there're there's they'd they'd've they'll they're they've 'twas wasn't we'd've we've weren't what'll "
    "what're what's what've when's where'd where's where've who'd who'd've who'll who's who've why'll why're why's "
    "won't would've wouldn't wouldn't've y'all y'all'll y'all'd've you'd you'd've you'll you're you've"
)
_CONTRACTIONS = {
    word[:at] + word[at + 1 :]: word for word in _CONTRACTED.split() for at, letter in enumerate(word) if letter == "'"
}


@lru_cache(2**16)
def normal_answer(answer: str) -> str:
    """VQA's form of an answer: lower case, with digits for small numbers, and few signs and no articles."""
    text = answer.lower().replace(",", "").replace("?", "").replace("'s", " 's")
    text = text.replace("\n", " ").replace("\t", " ").strip()
    signs = {ord(sign): "" if f"{sign} " in text or f" {sign}" in text else " " for sign in _SIGNS}
    words = (_DIGITS.get(word, word) for word in _STOP.sub("", text.translate(signs)).split())
    return " ".join(_CONTRACTIONS.get(word, word) for word in words if word not in _ARTICLES)


def vqa_scores(references: Sequence[str]) -> dict[str, float]:
    """What each normal answer is worth: a third for each reference that it equals, with each left out in turn.

    Fewer than four references could never give full marks that way, so there any one of them does.
    """
    counts, total = Counter(map(normal_answer, references)), len(references)
    if total < 4:
        return dict.fromkeys(counts, 1.0)
    return {
        answer: (count * min((count - 1) / 3, 1) + (total - count) * min(count / 3, 1)) / total
        for answer, count in counts.items()
    }


def vqa_accuracy(answer: str, references: Sequence[str]) -> float:
    return vqa_scores(references).get(normal_answer(answer), 0.0)


def anls(answer: str, references: Sequence[str]) -> float:
    """The best normalised Levenshtein similarity to a reference, or 0 where that is under a half."""
    plain = [text.lower().strip() for text in itertools.chain([answer], references)]
    return max((Levenshtein.normalized_similarity(plain[0], each, score_cutoff=0.5) for each in plain[1:]), default=0.0)
