"""What earlier documents of a seller say about how to read its next one."""

from __future__ import annotations

from typing import NamedTuple


class Habits(NamedTuple):
    """`date_order` is DMY, MDY or YMD. Each of `keys` is a field's name, and what stood beside its corrected value."""

    currency: str | None = None
    date_order: str | None = None
    keys: tuple[tuple[str, str], ...] = ()
