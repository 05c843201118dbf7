"""The parts that a Chinese form has of its own. Most are ruled, and their keys need no colon."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from ppkie.data.generated.forms.canvas import Placed
from ppkie.data.generated.forms.chinese_canvas import ChineseCanvas
from ppkie.data.generated.forms.chinese_words import ChineseWords
from ppkie.data.generated.forms.sections import Sections

_PHOTO_WIDTH = 7


class _Column(NamedTuple):
    left: float
    width: float


class ChineseSections(Sections):
    words: ChineseWords
    canvas: ChineseCanvas

    def __init__(self, rng: Random) -> None:
        super().__init__(rng, ChineseWords(rng), ChineseCanvas(rng))
        self.empty, self.leader = rng.choice((0.0, 0.05, 0.1, 0.2, 0.35)), rng.choice(("",) * 12 + ("_", "___"))
        self.key_align, self.value_align = rng.choice((0, 0.5, 0.5, 0.5)), rng.choice((0, 0, 0.2, 0.5, 0.5))
        self.key_width, self.cell_padding = rng.uniform(3, 8), rng.choice((0.1, 0.4, 0.8, 1.3, 2))

    def heading(self, left: float, top: float, width: float) -> float:
        """One in the middle is a header. One at the left is a key of the keys under it."""
        words = self.words
        text = words.say("section_number") + words.varied(words.say("section")) + words.gloss("section")
        if self.chance(0.35):
            return self.put(text, "header", left, top, width, align=0.5).bottom
        key = self.put(text + "：" * self.chance(0.15), "question", left, top, width)
        self.canvas.groups.add(key.entity)
        return key.bottom

    def grid(self, left: float, top: float, width: float) -> float:
        """Rows of cells in which keys and values alternate. A value may span columns, and a photo several rows."""
        rng, count = self.rng, self.rng.randint(2, 7)
        beside_photo = rng.randint(2, 4) if width > 34 and self.chance(0.2) else 0
        most = max(min(int(width // rng.uniform(9, 16)), 4), 1)
        starts = [start for start, _ in self._stops(left, width - _PHOTO_WIDTH * bool(beside_photo), most)]
        if beside_photo:
            cell = left + width - _PHOTO_WIDTH + 1, top, rng.choice((1, 2, 5)), 2.5 * beside_photo
            self.canvas.in_cell(self.words.say("photo"), "other", cell)
        for row in range(count):
            end = left + width - _PHOTO_WIDTH * (row < beside_photo)
            if self.chance(0.2):
                own = [start for start, _ in self._stops(left, end - left, rng.randint(1, most))]
            else:
                own = starts[:1] + [start for start in starts[1:] if self.chance(0.7)]
            top = self._grid_row([_Column(a, b - a) for a, b in zip(own, [*own[1:], end], strict=True)], top)
        return top

    def _grid_row(self, columns: list[_Column], top: float) -> float:
        fields, heights = [], []
        for left, width in columns:
            is_ticked = width > 14 and self.chance(0.15)
            kind = self.words.say("ticked_kind") if is_ticked else self.words.kind(short=width < 20)
            key, value = self.words.key(kind, colon=self.chance(0.04)), self.words.value(kind)
            value = " ".join(self.words.options(kind)) if is_ticked else value
            room = min(max(self.key_width, self.canvas.width(key) / 2 + 0.6), width / 2)
            fields.append((key, _Column(left, room), value, _Column(left + room + 0.7, width - room - 1.4)))
            heights += [self.canvas.height(key, room), self.canvas.height(value, width - room - 1.4, True)]
        height = max(heights) + self.cell_padding
        for key, for_key, value, for_value in fields:
            self._fill(value, [self._key_in(key, for_key, top, height)], for_value, top, height)
        return top + height

    def _key_in(self, text: str, column: _Column, top: float, height: float) -> Placed:
        return self.canvas.in_cell(text, "question", (column.left, top, column.width, height), align=self.key_align)

    def _fill(self, text: str, keys: list[Placed], column: _Column, top: float, height: float) -> None:
        if not self.chance(self.empty):
            align = self.value_align * self.rng.uniform(0.6, 1.2) * (self.canvas.width(text, True) < column.width)
            self.canvas.in_cell(text, "answer", (column.left, top, column.width, height), keys, align)

    def table(self, left: float, top: float, width: float) -> float:
        """Cells under column heads, with rows left blank, and sometimes with a key for each row."""
        rng, count = self.rng, self.rng.randint(2, max(min(int(width // 5.5), 7), 2))
        columns = [_Column(start, room - 0.8) for start, room in self._stops(left, width, count)]
        kinds = [self.words.kind(short=True) for _ in columns]
        has_row_keys, is_used = self.chance(0.25), [not self.chance(self.empty / 2) for _ in columns]
        texts = [self.words.key(kind, colon=False) for kind in kinds]
        height = max(self.canvas.height(text, room) for text, (_, room) in zip(texts, columns, strict=True))
        height += self.cell_padding
        heads = [self._key_in(text, column, top, height) for text, column in zip(texts, columns, strict=True)]
        top += height
        for _ in range(rng.choice((0, 1, 1, 2, 2, 2, 3, 3, 4, 6))):
            values = {at: self.words.value(kinds[at]) for at in range(has_row_keys, count) if is_used[at]}
            heights = [self.canvas.height(text, columns[at].width, True) for at, text in values.items()]
            height = max(heights, default=self.canvas.leading) + self.cell_padding
            keys = [self._key_in(self.words.key("thing", colon=False), columns[0], top, height)] if has_row_keys else []
            for at, text in values.items():
                self._fill(text, [heads[at], *keys], columns[at], top, height)
            top += height
        return top + rng.choice((0, 0, 2, 5))

    def _narrow_width(self) -> float:
        """English words do not stand vertically."""
        return 8 if self.words.english else self.rng.choice((1, 1, 2, 2, 4, self.key_width))

    def side_headed(self, left: float, top: float, width: float) -> float:
        """A section with its name in a tall cell at its left."""
        room, text = self._narrow_width(), self.words.varied(self.words.say("section"))
        inset = room + self.rng.uniform(1, 3)
        section = self.rng.choice((self.grid, self.grid, self.table, self.table, self.fill_in_lines, self.choices))
        height = max(section(left + inset, top, width - inset) - top, self.canvas.height(text, room) + 0.5)
        self.canvas.groups.add(self._key_in(text, _Column(left, room), top, height).entity)
        return top + height

    def choices(self, left: float, top: float, width: float) -> float:
        """Each option answers the key, with its box ticked or blank. Options that stand close are one answer."""
        rng, is_under = self.rng, self.chance(0.25)
        gap, stop = rng.choice((0, 1.2, 2, 3.5, width * is_under)), rng.choice((0, self.key_width + 2))
        for _ in range(rng.randint(1, 4)):
            kind = self.words.say("ticked_kind")
            key = self.put(self.words.key(kind), "question", left, top, width * (1 if is_under else 0.5))
            first = left + 1 if is_under else max(key.right + rng.uniform(0.4, 2), left + stop)
            start, top, end = first, key.bottom if is_under else key.last_top, key.bottom
            options = self.words.options(kind)
            for text in options if gap else [rng.choice(("", " ")).join(options)]:
                if start > first and start + self.canvas.width(text, True) > left + width:
                    start, top = first, end
                option = self.put(text, "answer", start, top, left + width - first, [key])
                start, end = option.right + gap, option.bottom
            top = end + self.spacing / 2
        return top

    def tall_cells(self, left: float, top: float, width: float) -> float:
        """A statement or an opinion beside its key, perhaps signed in the corner."""
        rng, room = self.rng, self._narrow_width()
        start = left + room + rng.uniform(1, 3)
        for _ in range(rng.randint(1, 3)):
            kind = rng.choice(("prose", "prose", "verdict"))
            key, text = self.words.key(kind, colon=False), self.words.value(kind)
            column = _Column(start, left + width - start)
            own, spare = self.canvas.height(text, column.width, True), rng.uniform(0.5, 6)
            end = top + own + spare
            if self.chance(0.8 if kind == "verdict" else 0.15):
                end = self.signatures(start, end, column.width)
            height = max(end - top, self.canvas.height(key, room) + 0.5)
            keys = [self._key_in(key, _Column(left, room), top, height)]
            self._fill(text, keys, column, top + spare * rng.random(), own)
            top += height
        return top

    def signatures(self, left: float, top: float, width: float) -> float:
        """A name, a seal and a date, on one line or under each other."""
        rng, words = self.rng, self.words
        start = left + max(width - 24, 0) * rng.uniform(0.3, 1)
        if self.chance(0.3):
            top = self.put(words.say("seal"), "other", start + rng.uniform(0, 12), top, 12).bottom
        if self.chance(0.85):
            key = self.put(words.say("signer") + "：" * self.chance(0.9), "question", start, top, 12)
            end = self.answer("person", [key], key.right + rng.uniform(0.2, 2), top, 8)
            start, top = (key.right + rng.uniform(7, 10), top) if self.chance(0.5) else (start + 2, end + 0.5)
        if self.chance(0.35):
            key = self.put(words.key("date"), "question", start, top, 12)
            return self.answer("date", [key], key.right + rng.uniform(0.2, 1.5), key.last_top, 12) + 0.5
        return self.put(words.say(rng.choice(("blank_date", "date", "date"))), "other", start, top, 14).bottom + 0.5

    def paragraph(self, left: float, top: float, width: float) -> float:
        """Notes on filling in, often numbered."""
        rng, words = self.rng, self.words
        numbering = rng.choice(("", "", "{}.", "{}、", "（{}）"))
        notes = [numbering.format(at + 1) + words.varied(words.say("notice")) for at in range(rng.randint(1, 4))]
        text = words.say("notice_lead") + ("\n" if numbering else "").join(notes)
        text += f"\n{words.gloss('notice')}"
        return self.put(text, "other", left, top, width, scale=rng.choice((0.8, 0.9, 1))).bottom
