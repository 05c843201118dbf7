"""The parts of a form. Each is set from `left` and `top` within `width`, and returns where it ends."""

from __future__ import annotations

from itertools import accumulate
from random import Random

from ppkie.data.generated.forms.canvas import Canvas, Placed
from ppkie.data.generated.forms.words import Words

_FIGURES = ("count", "money", "measure", "measure", "percent", "code", "date")


class Sections:
    def __init__(self, rng: Random, words: Words, canvas: Canvas) -> None:
        self.rng, self.words, self.canvas = rng, words, canvas
        self.put, self.chance = self.canvas.put, self.words.chance
        self.empty = rng.choice((0.0, 0.05, 0.15, 0.3, 0.6))  # the share of questions with no answer
        self.handwritten = rng.choice((0.0, 0.0, 0.0, 0.1, 0.7))
        self.spacing = rng.choice((0.0, 0.3, 0.7, 1.0, 1.3, 2.0))
        self.leader = rng.choice(("",) * 12 + ("_", "....", " ---", "___"))

    def answer(
        self, kind: str, keys: list[Placed], left: float, top: float, width: float, align: float = 0, indent: float = 0
    ) -> float:
        if self.chance(self.empty):
            return top + self.canvas.leading
        text, scale = self.words.value(kind), 1.0
        if self.chance(self.handwritten):
            text, scale = self.words.scrawled(text), self.rng.uniform(1, 1.6)
            top -= (scale - 1) * 0.7
        return self.put(text, "answer", left, top, max(width, 6), keys, align, scale, indent).bottom

    def heading(self, left: float, top: float, width: float) -> float:
        text = self.rng.choice((str, str.upper))(self.words.say("section")) + ":" * self.chance(0.35)
        return self.put(text, "header", left, top, width, align=self.rng.choice((0, 0, 0, 0.5))).bottom

    def rows(self, left: float, top: float, width: float) -> float:
        """A key on each line, with its value after it or at a tab stop."""
        rng = self.rng
        kinds = [self.words.kind(short=width < 25) for _ in range(rng.randint(2, 8))]
        if self.chance(0.2):
            kinds = [rng.choice(_FIGURES)] * len(kinds)
        is_numbered = self.chance(0.1)
        keys = [f"{at}. " * is_numbered + self.words.key(kind) for at, kind in enumerate(kinds, 1)]
        room = min(max(map(self.canvas.width, keys)) + 0.5, width * rng.uniform(0.3, 0.6))
        stop = rng.choice((None, None, room + rng.uniform(0.3, 3), room + rng.uniform(1, width * 0.3)))
        align, wander = float(stop is not None and self.chance(0.15)), rng.choice((0, 0, 0, 2, 5))
        for kind, text in zip(kinds, keys, strict=True):
            key = self.put(text + self.leader, "question", left, top, room if stop else width * 0.7, align=align)
            start = (left + stop if stop else key.right + rng.uniform(0.3, 1.8)) + rng.uniform(0, wander)
            level = key.last_top if not stop or self.chance(0.7) else top
            end = self.answer(kind, [key], start, level, left + width - start)
            if kind in ("person", "company", "thing") and self.chance(0.1):
                for _ in range(rng.randint(1, 3)):
                    end = self.answer(kind, [key], start, end, left + width - start)
            top = max(key.bottom, end) + self.spacing
        return top

    def _stops(self, left: float, width: float, count: int) -> list[tuple[float, float]]:
        shares = [self.rng.uniform(1, 2) for _ in range(count)]
        widths = [width * share / sum(shares) for share in shares]
        return list(zip(accumulate(widths, initial=left), widths, strict=False))

    def fill_in_lines(self, left: float, top: float, width: float) -> float:
        """Several keys on a line, each with a blank after it."""
        rng, most = self.rng, max(int(width // 15), 1)
        stops, is_regular = self._stops(left, width, rng.randint(min(2, most), most)), self.chance(0.5)
        for _ in range(rng.randint(1, 5)):
            ends = []
            for start, room in stops if is_regular else self._stops(left, width, rng.randint(1, most)):
                kind = self.words.kind(short=True)
                key = self.put(self.words.key(kind) + self.leader, "question", start, top, room * 0.65)
                after = key.right + rng.uniform(0.3, rng.choice((1, 3)))
                ends += [key.bottom, self.answer(kind, [key], after, key.last_top, start + room - after - 1)]
            top = max(ends) + self.spacing
        return top

    def cells(self, left: float, top: float, width: float) -> float:
        """A grid of cells, each with its key in a corner and its value below."""
        rng = self.rng
        scale, align, shift = rng.choice((0.7, 0.85, 1)), rng.choice((0, 0, 0, 0.5)), rng.choice((0, 0, 1, 3))
        for _ in range(rng.randint(1, 4)):
            ends = []
            for start, room in self._stops(left, width, rng.randint(1, max(int(width // 12), 1))):
                kind = self.words.kind(short=room < 20)
                key = self.put(self.words.key(kind), "question", start, top, room - 1, align=align, scale=scale)
                inset = rng.uniform(0, shift)
                ends.append(self.answer(kind, [key], start + inset, key.bottom + 0.2, room - 1 - inset, align))
            top = max(ends) + 0.3 + self.spacing / 2
        return top

    def signatures(self, left: float, top: float, width: float) -> float:
        """Keys under the lines that are written on."""
        rng = self.rng
        stops, align = self._stops(left, width, rng.randint(1, max(min(int(width // 14), 3), 1))), rng.choice((0, 0.5))
        for _ in range(rng.randint(1, 3)):
            for (start, room), kind in zip(stops, ("person", rng.choice(("date", "role")), "date"), strict=False):
                text = self.words.key(kind, colon=False)
                text = f"({text})" if self.chance(0.15) else text
                key = self.put(text, "question", start, top + 2.6, room - 1, align=align, scale=0.85)
                self.answer(kind, [key], start + rng.uniform(0, 2), top + 1.2, room + 6, align / 2)
            top += rng.uniform(3.6, 5)
        return top

    def table(self, left: float, top: float, width: float) -> float:
        """Each cell answers the key above its column, and the key of its row if rows have keys."""
        rng = self.rng
        stops = self._stops(left, width, rng.randint(2, max(min(int(width // 7), 8), 2)))
        kinds = [self.words.kind(short=True) if room > 12 else rng.choice(_FIGURES) for _, room in stops]
        has_row_keys, align = self.chance(0.35), rng.choice((0, 0.5, 0.5, 1))
        if has_row_keys and self.chance(0.6):
            kinds = [rng.choice(_FIGURES)] * len(stops)
        heads = [
            [self.put(self.words.key(kind, self.chance(0.1)), "question", start, top, room - 1.5, align=align)]
            if at or not has_row_keys or self.chance(0.3)
            else []
            for at, (kind, (start, room)) in enumerate(zip(kinds, stops, strict=True))
        ]
        top, gap = max(head[0].bottom for head in heads if head) + rng.uniform(0, 1.2), rng.choice((0, 0, 0.4, 1))
        is_used = [not self.chance(0.12) for _ in stops]
        row_kind = rng.choice((*_FIGURES, "thing", "place"))
        for _ in range(rng.choice((1, 1, 2, 3, 4, 6, 8, 11))):
            row_keys, ends = [], [top + self.canvas.leading]
            if has_row_keys:
                row_keys = [self.put(self.words.key(row_kind), "question", left, top, stops[0][1] - 1)]
                ends.append(row_keys[0].bottom)
            for at in range(has_row_keys, len(stops)):
                if is_used[at]:
                    start, room = stops[at]
                    ends.append(self.answer(kinds[at], heads[at] + row_keys, start, top, room - 1.5, align))
            top = max(ends) + gap
        return top

    def choices(self, left: float, top: float, width: float) -> float:
        """Check boxes. Each option is a key, and its mark is the answer."""
        rng = self.rng
        mark, blank = rng.choice("XXx☑✓"), rng.choice(("", "", "", "□", "口", "[]"))
        is_before, in_line = self.chance(0.65), self.chance(0.6)
        for _ in range(rng.randint(1, 3)):
            lead = self.put(self.words.key("thing"), "question", left, top, width * 0.5)
            start, top = (lead.right + 2, lead.last_top) if in_line else (left + 3, lead.bottom)
            count = rng.randint(2, 4)
            ticked = rng.randrange(count + 1)
            for at in range(count):
                text = self.words.key_case(self.words.say("option"))
                if start + self.canvas.width(text) > left + width:
                    start, top = left + 3, top + self.canvas.leading
                option = self.put(text, "question", start + 1.5 * is_before, top, width)
                if sign := mark if at == ticked else blank:
                    place = start if is_before else option.right + 0.8
                    label, keys = ("answer", [option]) if at == ticked else ("other", [])
                    self.put(sign, label, place, top, 2, keys)
                start, top = (option.right + rng.uniform(3.5, 6), top) if in_line else (start, option.bottom)
            top += in_line * self.canvas.leading + self.spacing
        return top

    def long_answers(self, left: float, top: float, width: float) -> float:
        """A paragraph that starts beside its key or under it."""
        rng, style = self.rng, self.rng.choice(("under", "under", "runs on", "hangs"))
        inset, gap = rng.choice((0, 0, 2, 5)), rng.choice((0, 0.3, 1))
        for _ in range(rng.randint(1, 3)):
            key = self.put(self.words.key("prose"), "question", left, top, width)
            used = key.right - left + rng.uniform(0.4, 2)
            if style == "under" or used > width / 2:
                top = self.answer("prose", [key], left + inset, key.bottom + gap, width - inset)
            elif style == "hangs":
                top = self.answer("prose", [key], left + used, key.last_top, width - used)
            else:
                top = self.answer("prose", [key], left, key.last_top, width, indent=used)
            top += self.spacing + 0.5
        return top

    def name_list(self, left: float, top: float, width: float) -> float:
        rng, kind = self.rng, self.rng.choice(("person", "person", "company", "thing", "place"))
        key = self.put(self.words.key(kind), "question", left, top, width)
        top, inset = key.bottom + rng.uniform(0, 0.8), rng.choice((0.0, 0.0, 2.0))
        if self.chance(0.4):
            top, inset = key.last_top, key.right - left + rng.uniform(1, 3)
        stops = self._stops(left + inset, width - inset, rng.randint(1, max(int(width // 20), 1)))
        for _ in range(rng.randint(2, 6)):
            top = max(self.answer(kind, [key], start, top, room) for start, room in stops)
        return top

    def remark(self, left: float, top: float, width: float) -> float:
        """A stamp, a reference or a hint between the fields."""
        text = self.words.fill(self.rng.choice(("{stray}", "{stray}", "{hint}", "{^clause}", "{code}")))
        return self.put(text, "other", left + self.rng.uniform(0, width * 0.7), top, width * 0.5).bottom

    def paragraph(self, left: float, top: float, width: float) -> float:
        """Small print or a letter's text, which answers nothing."""
        count = self.rng.randint(1, 4)
        is_notice = self.chance(0.6)
        text = " ".join(self.words.say("notice") for _ in range(count)) if is_notice else self.words.prose(count)
        text, scale = text.upper() if self.chance(0.15) else text, self.rng.choice((0.75, 0.9, 1))
        return self.put(text, "other", left, top, width, align=self.rng.choice((0, 0, 0, 0.5)), scale=scale).bottom
