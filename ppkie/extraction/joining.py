"""Which pages of a file make one document, and which of those add something to it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from rapidfuzz import fuzz

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.features import log_odds
from ppkie.extraction.ranker import Features, Option
from ppkie.extraction.selector import Selection, Selector
from ppkie.structures import Notice, Record
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.values import find_dates
from ppkie.values.names import is_same_name, letters_of
from ppkie.values.page_numbers import PageNumber

_COPY = 90  # percent alike, since OCR reads a copy a little otherwise
_CATALOGUE_PAGE = 10  # from here on, a bare "page 12" is likelier a part of an item
_FEWEST_LETTERS = 12  # fewer are a speck or a page number


class _Facts:
    """What joining needs to know of one page: its sure values, and what kind of page it seems."""

    def __init__(self, chosen: Selection) -> None:
        self.chosen, self.page = chosen, chosen.text.predictions[0].page
        self.lines = [[segment.text for segment in line] for line in chosen.text.lines.values()]
        self.printed = PageNumber.of(self.lines)
        sure = {name: each.value for name, each in chosen.fields.items() if each.value and each.probability > 0.5}
        self.sure: dict[str, Any] = {} if chosen.is_refused else sure
        self.item_amounts = Counter(item["amount"].value for item in chosen.items if "amount" in item)
        kind = chosen.kind if chosen.kind in ("credit_note", *NOT_BOOKABLE_KINDS) else "cost"
        self.nature = kind, any(warning.code == "not_bookable" for warning in chosen.warnings)
        self.is_titled, self.is_slip = chosen.title is not None, chosen.kind == "card_slip"
        is_empty = len(letters_of("".join(self.page.texts))) < _FEWEST_LETTERS and not self.is_titled
        # A delivery note with no prices adds as little to its invoice as the terms on its back.
        is_unpriced = kind == "delivery_note" and "total" not in sure
        self.is_back = is_unpriced or ((is_empty or chosen.is_refused) and not self.page.is_unread)

    @cached_property
    def dates(self) -> set[Any]:
        lines = "\n".join(map(" ".join, self.lines))
        return {day for found in find_dates(lines, self.chosen.text.conventions) for day in found.readings}

    @cached_property
    def amounts(self) -> Counter[Any]:
        return Counter(span.value for span in self.chosen.text.amounts if not span.text.isdigit())

    def is_copy_of(self, other: _Facts) -> bool:
        """Pages of a long bill look alike too, but differ in their dates, amounts or numbers."""
        marks = self.sure.keys() & other.sure.keys() & {"time", "invoice_number"}
        if self.printed.number != other.printed.number or any(self.sure[name] != other.sure[name] for name in marks):
            return False
        if self.is_back or self.dates != other.dates:
            return False
        if "total" in self.sure and self.sure["total"] == other.sure.get("total") and self.item_amounts:
            return self.item_amounts == other.item_amounts
        shared, both = (self.amounts & other.amounts).total(), (self.amounts | other.amounts).total()
        return 100 * shared >= _COPY * both and fuzz.ratio("".join(self.page.texts), "".join(other.page.texts)) >= _COPY


_facts_of = lru_cache(1)(_Facts)  # a page is first offered to a group, and then added to one


@dataclass
class PageGroup:
    """The pages of one document so far. It keeps only those that add something, so a long file takes little memory."""

    select: Selector
    numbers: list[int] = field(default_factory=list)
    failed: list[Record] = field(default_factory=list)
    join_doubt: float = 0.0  # the highest chance that a page was wrongly joined to it, or wrongly kept from it
    last_doubt: float = 0.0  # that of the last page that was offered
    _kept: list[_Facts] = field(default_factory=list)
    _sure: dict[str, Any] = field(default_factory=dict)
    _selection: Selection | None = None
    _printed: list[PageNumber] = field(default_factory=list)  # of each page that is neither blank nor a copy

    def takes(self, selection: Selection) -> bool:
        """Whether the page goes on with this document, rather than starting another."""
        page, fronts = _facts_of(selection), [each for each in self._kept if not each.is_back]
        self.last_doubt = 0.0
        if not fronts or page.is_back:
            return True
        if not self.select.schema.is_purchase:
            return self._ranks_as_joined({"own": 1, "own_anew": self._starts_anew(page)})
        is_whole = "total" in page.sure and page.sure.keys() & {"date", "invoice_number"}
        if self._kept[0].page.e_invoice and not is_whole:
            return True
        # A quote and its invoice agree in nearly everything else. An invoice's own pages may hold a statement.
        is_annex = page.printed.number > 1 and page.nature[0] in NOT_BOOKABLE_KINDS
        if page.is_titled and page.nature != fronts[0].nature and not is_annex:
            return False
        # Alone, the later pages of a quote or a credit note would be a cost.
        if fronts[0].nature[0] != "cost" and not page.is_titled and not ("total" in self._sure and is_whole):
            return True
        return any(map(page.is_copy_of, self._kept)) or self._ranks_as_joined(self._features(page))

    def add(self, selection: Selection) -> None:
        page, has_text = _facts_of(selection), any(each.page.boxes for each in self._kept)
        self.numbers.append(page.page.number)
        if any(map(page.is_copy_of, self._kept)):
            return
        self._printed += [page.printed] if page.page.boxes else []
        if not (page.is_back and self.select.schema.is_purchase and has_text and self._sure):
            self._kept.append(page)
            self._sure = page.sure | self._sure | {name: page.sure[name] for name in page.sure.keys() & {"total"}}

    @property
    def counted(self) -> list[Selection]:
        """The pages to read. A card slip counts only where there is nothing else."""
        pages = self._kept
        if self.select.schema.is_purchase:
            fronts = [each for each in pages if not each.is_back or each.page.e_invoice] or pages
            pages = [each for each in fronts if not each.is_slip] or fronts[:1]
        return [each.chosen for each in pages]

    def selection(self, locale: str | None) -> Selection:
        """Of the pages that count, as one text. Ask once all pages are in."""
        if self._selection is None:
            first, *more = self.counted
            predictions = [each.text.predictions[0] for each in (first, *more)]
            self._selection = self.select(predictions, locale) if more else first
        return self._selection

    def missing_pages(self) -> list[Notice]:
        """An e-invoice's XML is whole without its pages."""
        if not self._printed or self._kept[0].page.e_invoice:
            return []
        numbers = [each.pages or each.number * (each.number < _CATALOGUE_PAGE) for each in self._printed]
        found, stated = len(numbers), max(numbers)
        if stated > found:
            return [Notice("page_missing", f"it has {stated} pages by its print, and only {found} could be found")]
        is_cut_off = self._printed[-1].goes_on and not self._printed[-1].pages
        return [Notice("page_missing", "its last page says that it is continued")] * is_cut_off

    def _ranks_as_joined(self, features: Features) -> bool:
        options = [Option({"join": Candidate(value=False)}, {}), Option({"join": Candidate(value=True)}, features)]
        chosen = self.select.ranker.choose("join", options)["join"]
        self.last_doubt = 1 - (chosen.chance or 0)
        self.join_doubt = max(self.join_doubt, self.last_doubt)
        return chosen.value

    def _features(self, page: _Facts) -> Features:
        def same(name: str) -> bool:
            return name in page.sure and letters_of(str(page.sure[name])) == letters_of(str(self._sure.get(name)))

        def other(name: str) -> bool:
            return name in page.sure and name in self._sure and not same(name)

        kinds, is_slip = page.chosen.text.predictions[0].kinds, page.is_slip != self._kept[-1].is_slip
        is_numbered_alike = same("invoice_number") and not other("date") and (is_slip or not other("time"))
        sellers = [each.get("merchant_name", "") for each in (page.sure, self._sure)]
        return {
            "base": 1,
            "goes_on": log_odds(kinds["more"] + kinds["back"]) if kinds and not is_slip else 0,
            "numbered_on": page.printed.number > 1,
            "numbered_first": page.printed.number == 1,
            "open": "total" not in self._sure,
            "no_total": "total" not in page.sure,
            "bare": not page.sure.keys() & {"total", "merchant_name", "date"},
            "illegible": page.page.is_unread and not page.dates,
            "same_total": same("total"),
            "other_total": other("total"),
            "same_number": is_numbered_alike,
            "number_alone": is_numbered_alike and other("total") and not is_slip and page.chosen.kind != "invoice",
            "other_number": other("invoice_number") and not is_slip,
            "other_date": other("date"),
            "other_time": other("time") and not is_slip,
            "other_seller": all(sellers) and not is_same_name(*map(str, sellers)) and not is_slip,
            # A tip makes a slip's amount a little more than the bill's.
            "slip": is_slip and (same("total") or (same("date") and self._sure.get("total") in page.amounts)),
        }

    def _starts_anew(self, page: _Facts) -> bool:
        """Whether it has every required field, with other values in most of them."""
        schema = self.select.schema
        if page.printed.number > 1 or not all(name in page.sure and name in self._sure for name in schema.required):
            return False
        pairs = [(schema.fields[name].type, page.sure[name], self._sure[name]) for name in schema.required]
        return 2 * sum(not is_same_name(a, b) if kind == "text" else a != b for kind, a, b in pairs) > len(pairs)
