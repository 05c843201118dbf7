"""Generated running text, for the demos of CGN and GGNN-AM."""

from __future__ import annotations

import random
import re
from functools import cache

from ppkie.data.readers.vectors import read_lexicon
from ppkie.structures import ClassSpan, Passage
from ppkie.structures.tokens import token_spans
from ppkie.utils.shipped import SHIPPED_CONFIGS

_LEXICON = SHIPPED_CONFIGS / "ner" / "_base_" / "demo_lexicon.txt"
# A gap is named as the lexicon tags its words. Those in capitals are entities.
_WORDINGS = (
    "{who}{when}在{PLACE}的{SHOP}{bought}了{GOODS}。",
    "{when}{who}去{SHOP}{bought}{GOODS}和{GOODS}。",
    "{PLACE}{SHOP}的{GOODS}{when}{rated}。",
    "{SHOP}{when}在{PLACE}开了分店。",
    "{who}从{PLACE}到{PLACE}，路上{bought}了{GOODS}。",
    "{GOODS}在{SHOP}{rated}，在{SHOP}{rated}。",
    "{who}说{PLACE}的{GOODS}{rated}。",
    "{when}{who}没有出门。",
)
_NAME_CHARACTERS = "华联永辉万家金鑫宏达长江南山新世天虹百佳福满东方海上大润京客安美好德兴"
_MOST_TEXT_BOXES = 40


@cache
def _words_by_tag() -> dict[str, list[str]]:
    words: dict[str, list[str]] = {}
    for entry in read_lexicon(_LEXICON):
        words.setdefault(entry.tag, []).append(entry.word)
    return words


def generate_sentence(seed: int) -> Passage:
    """A Chinese sentence. A shop's name is coined, and its characters may spell a place."""
    rng, text, entities = random.Random(seed), "", []
    for literal, gap in re.findall(r"([^{]*)(?:\{(\w+)\})?", rng.choice(_WORDINGS)):
        word = rng.choice(_words_by_tag()[gap.lower()]) if gap else ""
        if gap == "SHOP":
            word = "".join(rng.sample(_NAME_CHARACTERS, rng.randint(2, 3))) + word
        text += literal + word
        if gap.isupper():
            entities.append(ClassSpan(len(text) - len(word), len(text), gap))
    return Passage(text, token_spans(text, "character"), entities, origin=f"generated sentence {seed}")


def generate_text(seed: int) -> Passage:
    """The first boxes of a slip or an invoice, in any of their languages, with the document's kind as the class."""
    from ppkie.data.generated.paper import generate_paper
    from ppkie.data.generated.slips import generate_slip

    page = (generate_paper if seed % 3 == 0 else generate_slip)(seed).pages[0]
    return Passage("\n".join(page.texts[:_MOST_TEXT_BOXES]), label=page.kind, origin=f"generated purchase {seed}")
