"""What the parsers take and give. Every `start` and `end` indexes the caller's own text."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

DecimalMark = Literal[".", ","]
DateOrder = Literal["DMY", "MDY", "YMD"]
ORDERS: tuple[DateOrder, ...] = ("DMY", "MDY", "YMD")
T = TypeVar("T")


@dataclass(frozen=True)
class Conventions:
    """How one page writes its values. None means that nothing decides it.

    `country` is an ISO 3166 code, and `countries` gives the chance of each likely one, the likeliest first.
    `whole_amounts` marks a page without cents, where `25.000` and `25,000` are both thousands.
    A sureness is the chance of the likeliest country or order, by estimated strengths: it is not calibrated.
    `locale_conflict` says that the page and the locale point to different orders, and that neither is plainly right.
    """

    decimal_mark: DecimalMark | None = None
    date_order: DateOrder | None = None
    country: str | None = None
    whole_amounts: bool = False
    country_sureness: float = 0.0
    order_sureness: float = 0.0
    locale_conflict: bool = False
    countries: tuple[tuple[str, float], ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Found(Generic[T]):
    """An amount, a rate, a time, a phone number or an identifier."""

    start: int
    end: int
    value: T


@dataclass(frozen=True)
class FoundCode(Found[str]):
    """An IBAN or a tax number, without spaces. `valid` is None where it has no check digits that can be tested."""

    country: str | None
    valid: bool | None


@dataclass(frozen=True)
class FoundDate:
    """`readings` holds every date that the text can mean. `value` is None where nothing chooses among them."""

    start: int
    end: int
    value: datetime.date | None
    readings: tuple[datetime.date, ...]


@dataclass(frozen=True)
class FoundCurrency:
    """An ISO 4217 code, for a sign, code or name in `texts[index]`. `index` is None if only the country speaks for it.

    `share` is the chance that the sign stands for this currency, or that the country has it.
    """

    index: int | None
    start: int
    end: int
    value: str
    votes: float
    share: float
