"""Tables of facts and words."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def table(name: str) -> dict[str, Any]:
    """Every scalar is text, so that Norway's NO does not become false."""
    text = Path(__file__).with_name(f"{name}.yml").read_text("utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
