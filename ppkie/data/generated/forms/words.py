"""Keys, values and running text for one form."""

from __future__ import annotations

import string
from random import Random

from ppkie.data.generated.locales import load_locale
from ppkie.data.generated.voice import Phrases

_COMMON_KINDS = ("person", "person", "date", "code", "thing", "thing", "phrase", "count")
_LONG_KINDS = ("prose", "address")


class Words(Phrases):
    """A form keeps to its habits: its letter case, and how often a key ends in a colon."""

    def __init__(self, rng: Random, locale: str = "en_US") -> None:
        super().__init__(rng, load_locale(locale, "form"))
        self.slots["year"] = lambda: str(rng.randint(1965, 2035))
        self.is_foreign = self.chance(0.08)
        self.key_case = rng.choice((str, str, string.capwords, str.upper, str.upper))
        self.capital_values = rng.choice((0.0, 0.0, 0.1, 0.3, 0.9))
        self.colons = rng.choice((0.0, 0.1, 0.5, 0.9, 1.0, 1.0))
        start = "foreign_for_" if self.is_foreign else "keys_for_"
        self._kinds = [name.removeprefix(start) for name in self.locale.tables if name.startswith(start)]
        self._kinds += () if self.is_foreign else _COMMON_KINDS

    def kind(self, short: bool = False) -> str:
        return self.rng.choice([kind for kind in self._kinds if not (short and kind in _LONG_KINDS)])

    def key(self, kind: str, colon: bool = True) -> str:
        draw = self.rng.random()
        if self.is_foreign and kind in self._kinds:
            text = self.say(f"foreign_for_{kind}")
        elif draw < 0.18:
            text = self.fill("{^question}")
        else:
            text = self.say(f"keys_for_{kind}")
            if draw < 0.36 and len(text) > 3:
                text = f"{self.say('qualifier')} {text.lower()}"
        if self.chance(0.12) and not self.is_foreign and not text.endswith("?"):
            text += f" {self.say('key_ending')}"
        if self.chance(0.07):
            text += f" {self.say('hint')}"
        return self.key_case(text) + ":" * (colon and not text.endswith("?") and self.chance(self.colons))

    def value(self, kind: str) -> str:
        if self.chance(0.05):
            text = self.say("none")
        else:
            text = self.prose(self.rng.choice((1, 1, 2, 3, 5))) if kind == "prose" else self.say(kind)
        if self.chance(0.12) and kind not in _LONG_KINDS:
            text += self.rng.choice((f", {self.say(kind)}", f" {self.say('value_ending')}"))
        text = text[:1].upper() + text[1:]
        return text.upper() if self.chance(self.capital_values) else text

    def prose(self, sentences: int) -> str:
        return " ".join(self.say("sentence") for _ in range(sentences))

    def scrawled(self, text: str) -> str:
        """As OCR reads handwriting."""
        signs = (self.rng.choice("aceilmnorstuw ./") if self.chance(0.3) else sign for sign in text)
        return "".join(signs).strip() or text
