"""Keys, values, options and running text for one Chinese form."""

from __future__ import annotations

import re
from random import Random

from ppkie.data.generated.forms.words import Words
from ppkie.structures.text import HAN

_HAN = re.compile(f"[{HAN}]")
# The first level of GB 2312 holds the characters in daily use.
_COMMON = b"".join(bytes((row, cell)) for row in range(0xB0, 0xD7) for cell in range(0xA1, 0xFF)).decode("gb2312")
_UNKNOWN_WORDS = 0.1  # the share of texts in other characters, since real forms have words that no list has


class ChineseWords(Words):
    """Its habits are colons, marks on required keys, the look of its tick boxes, and English beside the Chinese."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng, "zh_CN")
        self.colons, self.coined = rng.choice((0.3, 0.9, 1.0, 1.0)), rng.choice((0.1, 0.2, 0.4))
        self.required, self.required_mark = rng.choice((0.0,) * 8 + (0.3, 0.8)), self.say("required_mark")
        self.blank, self.ticked = self.say("tick_marks").split()
        self.english = Words(rng) if self.chance(0.15) else None
        self._space = rng.choice(("", " "))
        self._kinds = [name.removeprefix("keys_for_") for name in self.locale.tables if name.startswith("keys_for_")]
        self._kinds += self.locale.tables["common_kind"]

    def key(self, kind: str, colon: bool = True) -> str:
        text = self.say("coined_key" if self.chance(self.coined) else f"keys_for_{kind}")
        if len(text) < 5 and self.chance(0.15):
            text = self.say("qualifier") + text
        text += self.say("key_ending") if self.chance(0.04) else ""
        text += self.say("hint") if self.chance(0.06) else ""
        text = self.required_mark * self.chance(self.required) + self.varied(text) + self.gloss(f"keys_for_{kind}")
        return text + "：" * (colon and not text.endswith("？") and self.chance(self.colons))

    def value(self, kind: str) -> str:
        if self.chance(0.04):
            return self.say("none")
        text = self.prose(self.rng.choice((1, 1, 2, 3, 4))) if kind == "prose" else self.say(kind)
        return self.varied(text + (self.say("value_ending") if self.chance(0.04) else ""))

    def options(self, kind: str) -> list[str]:
        """Tick boxes with their words. Mostly, one is ticked."""
        texts = self.several(kind, self.rng.choice((2, 2, 3, 3, 4, 5, 7)))
        texts += [self.say("option")] if len(texts) > 2 and self.chance(0.3) else []
        chosen = self.rng.randrange(len(texts)) if self.chance(0.9) else None
        return [
            (self.ticked if at == chosen else self.blank).replace("0", self.varied(text) + self.gloss("option"))
            for at, text in enumerate(texts)
        ]

    def gloss(self, table: str) -> str:
        """What a bilingual form adds. The network cannot tell that it is no translation."""
        if not self.english:
            return ""
        text = self.english.say(table if table in self.english.locale.tables else "keys_for_thing")
        return f" {text}".replace(" ", self._space)

    def prose(self, sentences: int) -> str:
        return self.rng.choice(("", "", "\n")).join(self.say("sentence") for _ in range(sentences))

    def varied(self, text: str) -> str:
        return self._replaced(text, 0.6) if self.chance(_UNKNOWN_WORDS) else text

    def scrawled(self, text: str) -> str:
        return self._replaced(text, 0.1)

    def _replaced(self, text: str, share: float) -> str:
        return _HAN.sub(lambda sign: self.rng.choice(_COMMON) if self.chance(share) else sign[0], text)
