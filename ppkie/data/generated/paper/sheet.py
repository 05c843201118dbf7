"""Blocks flowing down the pages of a document."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ppkie.data.generated.marks import plain
from ppkie.data.generated.paper.blocks import LEFT, Block
from ppkie.data.generated.paper.text import as_box
from ppkie.structures import Page

_A4, _LETTER = (595, 842), (612, 792)


class PaperPages:
    """`footer` stands on every page, and `header` at the top of each page after the first."""

    def __init__(self, rng: Random, letter_size: bool) -> None:
        self.rng = rng
        self.size = _LETTER if letter_size else _A4
        self.left, self.top = rng.uniform(24, 72), rng.uniform(26, 64)
        self.width = self.size[0] - self.left - rng.uniform(24, self.left)
        self.bottom = self.size[1] - rng.uniform(30, 60)
        self.footer, self.footer_align = Block(), LEFT
        self.header = Block()
        self.pages, self.backs = [Block()], 0
        self.y = self.top

    @property
    def room(self) -> float:
        return self.bottom - self.footer.height - 12 - self.y

    def add(self, block: Block, align: float = LEFT, before: float = 0) -> None:
        if not block.runs:
            return
        if before + block.height > self.room and self.pages[-1].runs:
            self.turn()
        block = block.squeezed(self.width)
        self.pages[-1].put(block, self.left + (self.width - block.width) * align, self.y + before)
        self.y += before + block.height

    def turn(self) -> None:
        """Start another page."""
        self.pages.append(Block())
        header = self.header.squeezed(self.width)
        self.pages[-1].put(header, self.left, self.top)
        self.y = self.top + header.height + 16
        self.backs += bool(self.backs)

    def turn_to_back(self) -> None:
        """Start a page that, like all after it, says nothing about the purchase."""
        self.header, self.footer = Block(), Block()
        self.turn()
        self.backs = self.backs or 1

    def close_pages(self, page_number: Callable[[int, int], Block]) -> None:
        """Print the footer and the number on all pages so far."""
        rng, footer = self.rng, self.footer.squeezed(self.width)
        align, at_top = rng.choice((0, 0.5, 1, 1, 1)), rng.random() < 0.25
        for index, page in enumerate(self.pages):
            page.put(footer, self.left + (self.width - footer.width) * self.footer_align, self.bottom - footer.height)
            number = page_number(index + 1, len(self.pages))
            top = self.top - number.height - 4 if at_top else self.bottom + 5
            page.put(number, self.left + (self.width - number.width) * align, top)

    def finish(self, source: str, kind: str) -> list[Page]:
        scale, padding = self.rng.uniform(1.4, 3), self.rng.uniform(-0.03, 0.12)
        pages = []
        for index, page in enumerate(self.pages):
            own_kind = "back" if index >= len(self.pages) - self.backs else "more" if index else kind
            boxes = []
            for text, left, top, width, height in sorted(page.runs, key=lambda run: (round(run.top), run.left)):
                edges = (left, top - height * padding, left + width, top + height * (1 + padding))
                classed = plain(text) if kind == "other" or own_kind == "back" else text
                boxes.append(as_box(classed, *(max(edge, 0) * scale for edge in edges)))
            wide, tall = round(self.size[0] * scale), round(max(self.size[1], page.height + 8) * scale)
            pages.append(Page(boxes, source=source, number=index + 1, width=wide, height=tall, kind=own_kind))
        return pages
