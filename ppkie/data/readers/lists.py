"""Class lists and character dictionaries."""

from __future__ import annotations

import re
from pathlib import Path

from ppkie.data.readers.problems import shown
from ppkie.data.readers.values import numbered_lines
from ppkie.structures.classes import fold
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text

_ID_AND_NAME = re.compile(r'"?([0-9]{1,9})"?[\s,;:|]+(\S.*)')


def read_class_list(path: str | Path) -> list[str]:
    """Class names in the order of their ids, from lines of `NAME` or of `ID NAME`."""
    lines = {number: line.strip().rstrip(" \t,;") for number, line in numbered_lines(read_text(path))}
    limits.CLASSES.check(len(lines), str(path))
    if not lines:
        raise InputError(f"{path}: the class list is empty")
    if len(lines) == 1 and len(re.findall("[,;]", lines[min(lines)])) > 1:
        raise InputError(f"{path}:{min(lines)}: a class list has one class on each line, and this line has several")
    names: dict[str, str] = {}
    for number, written in _by_id(lines, path):
        name = written.strip('"').strip()
        if not name or "\t" in name:
            raise InputError(f"{path}:{number}: expected NAME or ID NAME, not {shown(lines[number])}")
        if fold(name) in names:
            raise InputError(f"{path}:{number}: the class {shown(name)} is listed twice")
        names[fold(name)] = name
    return list(names.values())


def _by_id(lines: dict[int, str], path: str | Path) -> list[tuple[int, str]]:
    matches = {number: match for number, line in lines.items() if (match := _ID_AND_NAME.fullmatch(line))}
    if 2 * len(matches) <= len(lines):
        # A bare name may start with a number too: "10 percent".
        return list(lines.items())
    for number in sorted(lines.keys() - matches.keys()):
        raise InputError(f"{path}:{number}: {shown(lines[number])} has no id, and the other lines have one")
    ordered = sorted(matches, key=lambda number: int(matches[number][1]))
    for expected, number in enumerate(ordered):
        if int(matches[number][1]) != expected:
            raise InputError(
                f"{path}:{number}: class ids must run from 0 with no gap or repeat: expected {expected}, "
                f"found {matches[number][1]}; mend the ids, or leave them out if the labels are names"
            )
    return [(number, matches[number][2]) for number in ordered]


def read_characters(path: str | Path) -> list[str]:
    """A dictionary's characters, in order. A line that holds only a space is the space character."""
    characters: list[str] = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        character = line if len(line) == 1 else line.strip(" \t") or line[:1]
        if len(character) > 1:
            raise InputError(f"{path}:{number}: a dictionary has one character a line, not {shown(line)}")
        characters += character
    if not characters:
        raise InputError(f"{path}: the dictionary is empty")
    return characters
