"""Which pages of a file make one document, and which of those add something to it."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any

from rapidfuzz import fuzz

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.features import log_odds
from ppkie.extraction.overlaps import print_width, seams, ways_to_stitch
from ppkie.extraction.ranker import Features, Option
from ppkie.extraction.selector import Selection, Selector
from ppkie.postprocess import KiePrediction
from ppkie.structures import Habits, Notice, Record
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.values import find_dates
from ppkie.values.names import is_same_name, letters_of
from ppkie.values.page_numbers import PageNumber
from ppkie.values.tips import is_card_slip, may_be_tipped

_COPY = 90  # percent alike, since OCR reads a copy a little otherwise
_CATALOGUE_PAGE = 10  # from here on, a bare "page 12" is likelier a part of an item
_FEWEST_LETTERS = 12  # fewer are a speck or a page number
_FEWEST_LINES = 10  # that show how wide the paper is
_CROPPED, _OTHER_PAPER = 1.1, 1.3  # how many times as long one page may be as another by its cropping, and not by that
_OTHER_WIDTH = 1.7  # times as wide a print, in line heights, as a sheet's is beside a roll's
_SURELY_FIRST = 0.03  # the network's probability that a page goes on
_MOST_STITCHED = 3  # ways to join photos that are tried until the items add up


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
        self.kinds, self.is_titled = chosen.text.predictions[0].kinds or {}, chosen.title is not None
        self.is_slip = is_card_slip(chosen.kind, sure.get("tip"), sure.get("tax"), len(chosen.items))
        # A page that goes on has a purchase's kind too, whichever the network thinks least unlikely.
        self.goes_on = self.kinds.get("more", 0.0) + self.kinds.get("back", 0.0)
        self.is_own_slip = self.is_slip and self.goes_on < 0.5
        is_empty = len(letters_of("".join(self.page.texts))) < _FEWEST_LETTERS and not self.is_titled
        # A delivery note with no prices adds as little to its invoice as the terms on its back.
        self.is_blank = (kind == "delivery_note" and "total" not in sure) or (is_empty and not self.page.is_unread)
        self.is_back = self.is_blank or (chosen.is_refused and not self.page.is_unread)

    @cached_property
    def dates(self) -> set[Any]:
        lines = "\n".join(map(" ".join, self.lines))
        return {day for found in find_dates(lines, self.chosen.text.conventions) for day in found.readings}

    @cached_property
    def amounts(self) -> Counter[Any]:
        return Counter(span.value for span in self.chosen.text.amounts if not span.text.isdigit())

    def other_paper(self, other: _Facts) -> float:
        """From 0 to 1, by their shapes, whichever way each is turned. Scans and photos do not keep a paper's size."""
        sizes = [sorted((each.page.width, each.page.height)) for each in (self, other)]
        if not all(short for short, _ in sizes):
            return 0.0
        stubby, slim = sorted(long / short for short, long in sizes)
        return min(max(math.log(slim / stubby / _CROPPED, _OTHER_PAPER / _CROPPED), 0.0), 1.0)

    def is_unlike(self, first: _Facts) -> bool:
        """Whether it has other paper than a document's first page, or surely starts that of another seller.

        A mere cover names no seller.
        """
        seller, former = (each.sure.get("merchant_name", "") for each in (self, first))
        is_of_another = seller and not is_same_name(seller, former) and (former or "total" in first.sure)
        return self.other_paper(first) == 1 or bool(is_of_another and self.kinds and self.goes_on < _SURELY_FIRST)

    def has_other_width(self, other: _Facts) -> bool:
        narrow, wide = sorted(print_width(each.chosen.text) for each in (self, other))
        return min(len(self.lines), len(other.lines)) >= _FEWEST_LINES and wide > _OTHER_WIDTH * narrow

    def pays(self, bill: dict[str, Any]) -> bool:
        """Whether, as a card slip, it fits a bill with these values."""
        billed, paid, day = bill.get("total"), self.sure.get("total"), self.sure.get("date")
        is_that_day, sellers = (
            day and day == bill.get("date"),
            [each.get("merchant_name") for each in (self.sure, bill)],
        )
        if billed and (billed == paid or (billed in self.amounts and (is_that_day or not day))):
            return True
        is_tipped = not (billed and paid) or may_be_tipped(billed, paid)
        return bool(is_that_day and is_tipped and all(sellers) and is_same_name(*map(str, sellers)))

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
    _every_page: list[KiePrediction] = field(default_factory=list)  # only where fields are sought on all of them
    _sure: dict[str, Any] = field(default_factory=dict)
    _selection: Selection | None = None
    _printed: list[PageNumber] = field(default_factory=list)  # of each page that is neither blank nor a copy

    def takes(self, selection: Selection) -> bool:
        """Whether the page goes on with this document, rather than starting another."""
        page, fronts = _facts_of(selection), [each for each in self._kept if not each.is_back]
        self.last_doubt = 0.0
        printed = [each for each in self._kept if not each.is_blank]
        if page.is_blank or not printed:
            return True
        if not self.select.schema.is_purchase:
            return self._ranks_as_joined("join", {"own": 1, "own_anew": self._starts_anew(page)})
        if page.is_back or not fronts:
            back, front = (page, printed[-1]) if page.is_back or page.goes_on > 0.5 else (printed[-1], page)
            return bool(self._kept[0].page.e_invoice) or self._ranks_as_joined("back", _as_a_back(back, front))
        is_whole = "total" in page.sure and page.sure.keys() & {"date", "invoice_number"}
        if self._kept[0].page.e_invoice and not is_whole:
            return True
        # A quote and its invoice agree in nearly everything else. An invoice's own pages may hold a statement.
        is_annex = page.printed.number > 1 and page.nature[0] in NOT_BOOKABLE_KINDS
        if page.is_titled and page.nature != fronts[0].nature and not is_annex:
            return False
        # Alone, the later pages of a quote or a credit note would be a cost.
        may_go_on = not (page.is_titled or ("total" in self._sure and is_whole) or page.is_unlike(fronts[0]))
        if fronts[0].nature[0] != "cost" and may_go_on:
            return True
        return any(map(page.is_copy_of, self._kept)) or self._ranks_as_joined("join", self._features(page, fronts[-1]))

    def add(self, selection: Selection) -> None:
        page, has_text = _facts_of(selection), any(each.page.boxes for each in self._kept)
        self.numbers.append(page.page.number)
        self._every_page += selection.text.predictions if self.select.reads_every_page and page.page.boxes else []
        if any(map(page.is_copy_of, self._kept)):
            return
        self._printed += [page.printed] if page.page.boxes else []
        if not (page.is_back and self.select.schema.is_purchase and has_text and self._sure):
            self._kept.append(page)
            self._sure = page.sure | self._sure | {name: page.sure[name] for name in page.sure.keys() & {"total"}}

    @property
    def counted(self) -> list[Selection]:
        """The pages to read. A card slip is among them only where no other page has a total."""
        pages = self._kept
        if self.select.schema.is_purchase:
            fronts = [each for each in pages if not each.is_back or each.page.e_invoice] or pages
            totalled = sorted((each for each in fronts if "total" in each.sure), key=lambda each: each.is_slip)
            pages = [each for each in fronts if not each.is_slip or each in totalled[:1]] or fronts[:1]
            pages.sort(key=lambda each: each.is_own_slip and each.chosen.kind == "card_slip")
        return [each.chosen for each in pages]

    @property
    def slip(self) -> Selection | None:
        """The card slip of the pages that count. Of a customer's and a merchant's copy, one may lack the tip."""
        counted = self.counted
        slips = [each for each in self._kept if each.is_own_slip and each.chosen not in counted]
        if not (slips and self.select.schema.is_purchase) or self._kept[0].page.e_invoice:
            return None
        return max(slips, key=lambda each: each.sure.get("total", 0)).chosen

    def selection(self, locale: str | None, habits: Habits | None = None) -> Selection:
        """Of the pages that count, as one text. Ask once all pages are in."""
        if habits and any(habits):
            return self._as_one(self.counted, locale, habits)
        if self._selection is None:
            first, *more = pages = self.counted
            self._selection = self._as_one(pages, locale) if more or self._every_page[1:] else first
        return self._selection

    def _as_one(self, pages: list[Selection], locale: str | None, habits: Habits | None = None) -> Selection:
        every_page = self._every_page if len(self._every_page) > len(pages) else ()
        if not (self.select.schema.is_purchase and pages[1:]):
            return self.select([each.text.predictions[0] for each in pages], locale, habits, every_page)
        tried = []
        for predictions in itertools.islice(ways_to_stitch([each.text for each in pages]), _MOST_STITCHED):
            tried.append(self.select(predictions, locale, habits, every_page))
            if _adds_up(tried[-1]):
                return tried[-1]
        return tried[0]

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

    def _ranks_as_joined(self, group: str, features: Features) -> bool:
        options = [Option({"join": Candidate(value=False)}, {}), Option({"join": Candidate(value=True)}, features)]
        chosen = self.select.ranker.choose(group, options)["join"]
        self.last_doubt = 1 - (chosen.chance or 0)
        self.join_doubt = max(self.join_doubt, self.last_doubt)
        return chosen.value

    def _features(self, page: _Facts, last: _Facts) -> Features:
        def same(name: str) -> bool:
            return name in page.sure and letters_of(str(page.sure[name])) == letters_of(str(self._sure.get(name)))

        def other(name: str) -> bool:
            return name in page.sure and name in self._sure and not same(name)

        is_slip = page.is_own_slip != last.is_own_slip
        pays = is_slip and (page.pays(self._sure) if page.is_own_slip else last.pays(page.sure))
        other_paper = 0.0 if pays else page.other_paper(last)
        is_numbered_alike = same("invoice_number") and not other("date") and (is_slip or not other("time"))
        sellers = [each.get("merchant_name", "") for each in (page.sure, self._sure)]
        # A shop's name may end one whole receipt and start the next.
        may_end_it = "total" in page.sure and not ("total" in self._sure and sellers[0])
        return {
            "base": 1,
            "goes_on": log_odds(page.goes_on) if page.kinds and not is_slip else 0,
            "numbered_on": page.printed.number > 1,
            "numbered_first": page.printed.number == 1,
            "open": "total" not in self._sure,
            "closes": "total" in page.sure.keys() - self._sure.keys() and not page.dates,
            "no_total": "total" not in page.sure,
            "bare": not page.sure.keys() & {"total", "merchant_name", "date"},
            "illegible": (page.page.is_unread and not page.dates) * page.page.unread * (1 - other_paper),
            "same_total": same("total"),
            "other_total": other("total"),
            "same_number": is_numbered_alike,
            "same_invoice": is_numbered_alike and same("date") and page.chosen.kind == last.chosen.kind == "invoice",
            "number_alone": is_numbered_alike and other("total") and not is_slip and page.chosen.kind != "invoice",
            "other_number": other("invoice_number") and not is_slip,
            "other_date": other("date"),
            "other_time": other("time") and not is_slip,
            "other_seller": all(sellers) and not is_same_name(*map(str, sellers)) and not is_slip,
            "slip": pays,
            "stray_slip": is_slip and not pays,
            "other_paper": other_paper,
            "other_width": not pays and page.has_other_width(last),
            "completes": may_end_it and _adds_up(*(each.chosen for each in (*self._kept, page))),
            "overlaps": may_end_it and bool(seams(last.chosen.text, page.chosen.text)),
        }

    def _starts_anew(self, page: _Facts) -> bool:
        """Whether it has every required field, with other values in most of them."""
        schema = self.select.schema
        if page.printed.number > 1 or not all(name in page.sure and name in self._sure for name in schema.required):
            return False
        pairs = [(schema.fields[name].type, page.sure[name], self._sure[name]) for name in schema.required]
        return 2 * sum(not is_same_name(a, b) if kind == "text" else a != b for kind, a, b in pairs) > len(pairs)


def _as_a_back(back: _Facts, front: _Facts) -> Features:
    """A page that looks like no purchase may still be one that was read badly, such as a parking ticket."""
    return {
        "base": 1,
        "no_back": 1 - back.kinds.get("back", 0.0) if back.kinds else 0,
        "other_paper": back.other_paper(front),
        "dated": bool(back.dates - front.dates),
        "timed": bool(back.dates - front.dates and back.chosen.text.values("time")),
        "priced": bool(back.amounts) and back.chosen.text.has_cents,
        "numbered_on": back.printed.number > 1,
    }


def _adds_up(*pages: Selection) -> bool:
    """Whether their items, which must start on the first, make the last one's sums."""
    amounts = [[item["amount"].value for item in each.items if "amount" in item] for each in pages]
    first, *rest = (sum(amount for amount in own if isinstance(amount, Decimal)) for own in amounts)
    subtotal, tax, total = (pages[-1].get(name).value or 0 for name in ("subtotal", "tax", "total"))
    return bool(first) and first + sum(rest) in (subtotal, total, total - tax)
