"""The currency of a page: each printed sign votes, and so does the country."""

from __future__ import annotations

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ppkie.structures.text import plain
from ppkie.values.amounts import printed_numbers
from ppkie.values.found import Conventions, FoundCurrency
from ppkie.values.locales import currencies_on
from ppkie.values.signs import currencies_of, find_signs, is_doubtful, listed, stands_alone
from ppkie.values.tables import table
from ppkie.values.words import compiled

# Votes, where a sign beside an amount has 1.
_STATED, _STRAY, _DOUBTFUL, _CONVERTED, _COUNTRY = 1.5, 0.3, 0.15, 0.1, 1.2
_PLAIN = 0.8
_MOST_CURRENCIES = 5
_HEADING = r"(?i)(?:^|[ (\[:/]|@total)$"
_WORD = re.compile(r" [A-Za-z]{3}")
_STATING = r"(?i)@stated_currency\W{1,3}$"


class Mention(NamedTuple):
    text_index: int
    start: int
    end: int
    currencies: tuple[str, ...]
    vote: float


def currency_votes(
    texts: Sequence[str],
    conventions: Conventions,
    weights: Sequence[float] | None = None,
    on: datetime.date | None = None,
    usual: str | None = None,
) -> list[FoundCurrency]:
    """The likeliest few of the seller's currency on the day `on`, the one with most votes first.

    `weights` scale the texts' votes: give the total's line about 3. A sign that several currencies share is divided
    among them by the likely countries, and by the codes that the page spells out. The seller's `usual` currency takes
    the place of the countries', unless the page plainly prints another.
    """
    local: dict[str, float] = defaultdict(float)
    for country, chance in conventions.countries or [(conventions.country or "", 1.0)]:
        if code := currencies_on(on).get(country):
            local[code] += chance
    mentions = [
        each._replace(vote=each.vote * (1 if weights is None else weights[each.text_index]))
        for each in currency_mentions(texts)
    ]
    aside = in_former_currency(texts, on)
    mentions = [each for each in mentions if each.vote > 0 and each.text_index not in aside]
    if usual and _leaves_open(usual, mentions):
        local = {usual: 1.0}
    shares = {codes: _shares(codes, local, mentions) for codes in {each.currencies for each in mentions}}

    # One foreign sign among many bare amounts is likelier a misreading or an aside than one among few.
    amounts = sum(bool(number.parts[1]) for text in texts for number in printed_numbers(text))
    votes = {code: chance * _COUNTRY * min(max(amounts, 1) / 4, 1) for code, chance in local.items()}
    for mention in mentions:
        for code, share in shares[mention.currencies].items():
            votes[code] = votes.get(code, 0) + mention.vote * share * (1 + local.get(code, 0) / 2)
    found = []
    for code in sorted(filter(votes.get, votes), key=lambda code: -votes[code])[:_MOST_CURRENCIES]:
        signs = [(shares[each.currencies].get(code, 0), each) for each in mentions]
        own = [(share * min(each.vote, 1), each.vote, share, each) for share, each in signs if share > 0.1]
        if own:
            *_, share, best = max(own, key=lambda entry: entry[:2])
            found.append(FoundCurrency(best.text_index, best.start, best.end, code, votes[code], share))
        else:
            found.append(FoundCurrency(None, 0, 0, code, votes[code], local.get(code, 0)))
    return found


def _leaves_open(code: str, mentions: Sequence[Mention]) -> bool:
    """Whether a plain sign may be this currency's, or there is none. Beside `USD`, a `$` is no other dollar."""
    signs = {each.currencies for each in mentions if each.vote >= _PLAIN}
    others = {codes[0] for codes in signs if len(codes) == 1} - {code}
    return not signs or any(code in codes and others.isdisjoint(codes) for codes in signs)


def in_former_currency(texts: Sequence[str], on: datetime.date | None) -> set[int]:
    """For a while after a country changes its currency, tills print the sums in the old one too. These texts do."""
    current, mentions = set(currencies_on(on).values()), currency_mentions(texts) if on else []
    new = {each.text_index for each in mentions if not current.isdisjoint(each.currencies)}
    return {each.text_index for each in mentions} - new if new else set()


def _shares(codes: tuple[str, ...], local: dict[str, float], mentions: Sequence[Mention]) -> dict[str, float]:
    """The chance that a sign stands for each of its currencies. From a country with no dollar, `$` is the US one."""
    odds = {code: local.get(code, 0) + (0.03 if code in ("USD", "GBP") else 0.0003) for code in codes}
    for mention in mentions:
        if len(mention.currencies) == 1 and mention.currencies[0] in odds:
            odds[mention.currencies[0]] += 0.8 * mention.vote**2
    return {code: each / sum(odds.values()) for code, each in odds.items()}


def currency_mentions(texts: Sequence[str]) -> list[Mention]:
    """Each sign on a page that may mean money."""
    mentions = [Mention(index, *each) for index, text in enumerate(texts) for each in _mentions(text)]
    counts = Counter(mention.currencies for mention in mentions)
    for at, mention in enumerate(mentions):
        # A page that prints "TRY" beside three amounts means lira.
        if mention.vote == _DOUBTFUL and counts[mention.currencies] >= 3:
            mentions[at] = mention._replace(vote=0.5)
        before = texts[mention.text_index - 1][-60:] if mention.text_index else ""
        own = texts[mention.text_index][max(mention.start - 60, 0) : mention.end + 60]
        if _phrases()[1].search(own if re.search(r"\d[.,]\d\d", before) else f"{before} {own}"):
            mentions[at] = mention._replace(vote=mention.vote * _CONVERTED)
    return mentions


@cache
def _phrases() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Currencies' names, in a group each, and the words of a conversion."""
    facts = table("currencies")
    names = "|".join(f"({pattern})" for pattern in facts["names"].values())
    conversion = facts["conversion"].replace(" |", "|")
    return re.compile(rf"\b(?:{names})(?![a-z])", re.IGNORECASE), re.compile(conversion, re.IGNORECASE)


@lru_cache(maxsize=1024)  # the country and the currency ask about the same texts
def _mentions(printed: str) -> tuple[tuple[int, int, tuple[str, ...], float], ...]:
    text = plain(printed)
    found = list(_signs_in(printed, text))
    for match in _phrases()[0].finditer(text):
        codes = currencies_of(list(table("currencies")["names"])[(match.lastindex or 1) - 1])
        found.append((*match.span(), codes, _STATED if len(codes) == 1 else _STRAY))
    return tuple(found)


def _signs_in(printed: str, text: str) -> Iterator[tuple[int, int, tuple[str, ...], float]]:
    spans = find_signs(text)
    # A whole number in the middle of a line is a house number or a year, and the letters after it a word.
    numbers = printed_numbers(printed) if spans else ()
    by_amounts = {each.sign: each for each in numbers if each.parts[1] or each.end >= len(text.rstrip()) - 2}
    for start, end in spans:
        sign, number = text[start:end], by_amounts.get((start, end))
        codes = currencies_of(sign)
        # A column's heading or a key: "RM", "PRICE (RM)", "SUMME EUR".
        is_closed = text[end : end + 1] in ("", ")", "]", ":")
        is_heading = is_closed and compiled(_HEADING).search(text, max(start - 6, 0), start)
        # Dinars have three decimals, so beside two their code names a product.
        misfits = number and codes[0] in listed("with_thousandths") and len(number.parts[2]) != 3
        if len(sign) == 3 and sign.isupper() and compiled(_STATING).search(text, max(start - 12, 0), start):
            yield start, end, codes, _DOUBTFUL if is_doubtful(sign) else _STATED
        elif is_doubtful(sign) and _WORD.search(text, end, end + 4):
            continue  # "0.99 KC SAUCE"
        elif number or (is_heading and len(sign) > 1 and (sign.isupper() or start == 0 or len(sign) != 3)):
            yield start, end, codes, _DOUBTFUL if is_doubtful(sign) or misfits else 1.0 if number else 0.8
        elif stands_alone(sign):
            yield start, end, codes, 0.8 if is_heading else _STRAY
