"""Plain containers that every layer shares."""

from ppkie.structures.page import Box, Page, Span
from ppkie.structures.record import ITEM_COLUMNS, Field, Item, LabelledBox, Notice, Pair, Record, Text

__all__ = ["ITEM_COLUMNS", "Box", "Field", "Item", "LabelledBox", "Notice", "Page", "Pair", "Record", "Span", "Text"]
