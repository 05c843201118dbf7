"""What a full page adds to a document's habits: its keys, its rates and a second language."""

from __future__ import annotations

import string
from decimal import Decimal
from random import Random

from ppkie.data.generated.locales import Locale
from ppkie.data.generated.marks import marked
from ppkie.data.generated.voice import Voice, as_value


class PaperVoice(Voice):
    def __init__(self, rng: Random, locale: Locale) -> None:
        super().__init__(rng, locale)
        english = locale.language == "en"
        self.colon = rng.choice(("", "", ":", ":", ":", " :" if locale.language == "fr" else ":"))
        self.recase = rng.choices((str, str.upper, string.capwords), (76, 14, 10 * english))[0]
        self.minus_format = rng.choices(("-0", "- 0", "(0)", "0-"), (80, 8, 12 * english, 4))[0]
        self.second: Locale | None = None  # the language that keys are repeated in
        self.rate_places = rng.choice((0, 0, 0, 1, 2, 2))
        self.percent = " %" if self.chance(0.1 if english else 1 / 3) else "%"

    def key(self, table: str, name: str = "", colon: bool = True) -> str:
        """A phrase as the key of the class `name`, in the document's letter case."""
        return self.as_key(self.in_both(table), name, colon)

    def in_both(self, table: str) -> str:
        """A phrase, and on a bilingual document its translation."""
        text = self.say(table)
        if self.second is None or not text or "/" in text:
            return text
        other = self.fill(self.rng.choice(self.second.tables[table]))
        return text if other == text else f"{text} / {other}"

    def as_key(self, text: str, name: str = "", colon: bool = True) -> str:
        text = self.recase(text) + self.colon * (colon and bool(text))
        return marked(text, f"{name}_key") if name else text

    def rate(self, percent: Decimal, name: str = "", sign: bool = True) -> str:
        places = max(self.rate_places, -int(percent.normalize().as_tuple().exponent))
        return as_value(self.number(percent, places) + self.percent * sign, name)
