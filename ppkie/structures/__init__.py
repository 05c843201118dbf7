"""Plain containers that every layer shares."""

from ppkie.structures.document import Document
from ppkie.structures.habits import Habits
from ppkie.structures.page import Box, ClassSpan, Page
from ppkie.structures.passage import Passage
from ppkie.structures.payment import Payment
from ppkie.structures.question import Objects, Question
from ppkie.structures.record import ITEM_COLUMNS, Field, Item, LabelledBox, Notice, Pair, Record, Text
from ppkie.structures.region import Region
from ppkie.structures.schema import Schema

# What a model trains and predicts on. Each has `where`, its name in a message, and `size`, for batching.
Example = Page | Passage | Question

__all__ = [
    "ITEM_COLUMNS",
    "Box",
    "ClassSpan",
    "Document",
    "Example",
    "Field",
    "Habits",
    "Item",
    "LabelledBox",
    "Notice",
    "Objects",
    "Page",
    "Pair",
    "Passage",
    "Payment",
    "Question",
    "Record",
    "Region",
    "Schema",
    "Text",
]
