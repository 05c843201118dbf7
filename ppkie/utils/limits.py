"""The sizes past which input is refused. doc/limits.md lists them for users."""

from __future__ import annotations

from dataclasses import dataclass

from ppkie.utils.errors import TooLargeError


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str

    def check(self, count: int, where: str) -> None:
        if count > self.most:
            raise TooLargeError(f"{where}: {count:,} is past the limit of {self.most:,} {self.unit}")


PIXELS = Limit(120_000_000, "pixels in an image")
PAGES = Limit(500, "pages in a PDF or TIFF")
DOCUMENT_BYTES = Limit(500 * 2**20, "bytes in an image or PDF")
BOXES = Limit(3_000, "boxes on a page")
BOX_CHARACTERS = Limit(5_000, "characters in a box")
PAGE_CHARACTERS = Limit(100_000, "characters on a page")
LABEL_BYTES = Limit(256 * 2**20, "bytes in a label file")
TEXT_CHARACTERS = Limit(5_000_000, "characters in a text")
SENTENCE_TOKENS = Limit(2_000, "tokens in a tagged sentence; an empty line ends one")
GRAPH_NODES = Limit(6_000, "nodes in a text's graph")
QUESTION_CHARACTERS = Limit(1_000, "characters in a question")
OBJECTS = Limit(1_000, "objects in an image")
VECTOR_BYTES = Limit(16 * 2**30, "bytes in a file of vectors")
CLASSES = Limit(1_000, "classes")
CONFIG_BYTES = Limit(4 * 2**20, "bytes in a config")
CONFIG_VALUES = Limit(200_000, "values in a config")
CONFIG_DEPTH = Limit(20, "levels of nesting or of bases in a config")
