"""Which pages of a file make one document, and which of those add something to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz import fuzz

from ppkie.extraction.choices import Terms, log_odds, named
from ppkie.extraction.chosen import Reading
from ppkie.extraction.page_numbers import PageNumber
from ppkie.extraction.schemas.any_document import is_unread
from ppkie.postprocess import KiePrediction
from ppkie.structures import Notice, Schema
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.values import find_dates
from ppkie.values.names import is_same_name, letters_of

_SURE = 0.5
_COPY = 90  # percent alike, since OCR reads a copy a little otherwise
_CATALOGUE_PAGE = 10  # from here on, a bare "page 12" is likelier a part of an item
_FEWEST_LETTERS = 12  # fewer are a speck or a page number


@dataclass
class Sheet:
    """What joining needs to know of one page: its sure values, and what kind of page it seems."""

    prediction: KiePrediction
    sure: dict[str, Any]
    item_amounts: Counter[Any]
    marks: tuple[frozenset[Any], Counter[Any]]  # its dates and its amounts
    printed: PageNumber
    nature: tuple[str, bool]  # whether it is a cost, a credit or a quote and so on, and whether it is void
    is_titled: bool
    is_back: bool
    is_slip: bool

    @classmethod
    def of(cls, reading: Reading) -> Sheet:
        text, prediction = reading.text, reading.text.predictions[0]
        lines = "\n".join(" ".join(segment.text for segment in line) for line in text.lines.values())
        sure = {name: each.value for name, each in reading.fields.items() if each.value and each.belief > _SURE}
        dates = frozenset(day for found in find_dates(lines, text.conventions) for day in found.readings)
        kind = reading.kind if reading.kind in ("credit_note", *NOT_BOOKABLE_KINDS) else "cost"
        # A delivery note with no prices adds as little to its invoice as the terms on its back.
        is_unpriced = kind == "delivery_note" and "total" not in sure
        is_empty = reading.is_refused or (len(letters_of(lines)) < _FEWEST_LETTERS and not reading.title)
        return cls(
            prediction,
            {} if reading.is_refused else sure,
            Counter(item["amount"].value for item in reading.items if "amount" in item),
            (dates, Counter(cut.value for cut in text.amounts if not cut.text.isdigit())),
            PageNumber.of(text),
            (kind, any(warning.code == "not_bookable" for warning in reading.warnings)),
            reading.title is not None,
            is_back=is_unpriced or (is_empty and not is_unread(prediction.page)),
            is_slip=reading.kind == "card_slip",
        )

    def is_copy_of(self, other: Sheet) -> bool:
        """Pages of a long bill look alike too, but differ in their dates, amounts or numbers."""
        if self.printed.number != other.printed.number or self.marks[0] != other.marks[0]:
            return False
        if any(
            self.sure.get(name) != other.sure.get(name)
            for name in ("time", "invoice_number")
            if name in self.sure and name in other.sure
        ):
            return False
        if "total" in self.sure and self.sure["total"] == other.sure.get("total") and self.item_amounts:
            return self.item_amounts == other.item_amounts
        ours, theirs = self.marks[1], other.marks[1]
        texts = ("".join(each.prediction.page.texts) for each in (self, other))
        return 100 * (ours & theirs).total() >= _COPY * (ours | theirs).total() and fuzz.ratio(*texts) >= _COPY


@dataclass
class Bundle:
    """The pages of one document so far. It keeps only those that add something, so a long file takes little memory."""

    schema: Schema
    weights: Mapping[str, float]
    numbers: list[int] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)
    sure: dict[str, Any] = field(default_factory=dict)
    printed: list[PageNumber] = field(default_factory=list)  # of each page that is neither blank nor a copy

    def takes(self, sheet: Sheet) -> bool:
        """Whether the page goes on with this document, rather than starting another."""
        fronts = [each for each in self.sheets if not each.is_back]
        if not fronts or sheet.is_back:
            return True
        if not self.schema.is_purchase:
            return not self._is_another_of_the_users(sheet)
        is_whole = "total" in sheet.sure and sheet.sure.keys() & {"date", "invoice_number"}
        if self.sheets[0].prediction.page.e_invoice and not is_whole:
            return True
        # A quote and its invoice agree in nearly everything else. An invoice's own pages may hold a statement.
        is_annex = sheet.printed.number > 1 and sheet.nature[0] in NOT_BOOKABLE_KINDS
        if sheet.is_titled and sheet.nature != fronts[0].nature and not is_annex:
            return False
        # Alone, the later pages of a quote or a credit note would be a cost.
        if fronts[0].nature[0] != "cost" and not sheet.is_titled and not ("total" in self.sure and is_whole):
            return True
        terms = self.terms(sheet)
        return self._is_copy(sheet) or sum(self.weights.get(term, 0.0) * each for term, each in terms.items()) > 0

    def add(self, sheet: Sheet) -> None:
        self.numbers.append(sheet.prediction.page.number)
        has_text = any(each.prediction.page.boxes for each in self.sheets)
        is_copy = self._is_copy(sheet)
        if sheet.prediction.page.boxes and not is_copy:
            self.printed.append(sheet.printed)
        if not (is_copy or (sheet.is_back and self.schema.is_purchase and has_text and self.sure)):
            self.sheets.append(sheet)
            self.sure = sheet.sure | self.sure | {name: sheet.sure[name] for name in sheet.sure.keys() & {"total"}}

    def missing_pages(self) -> list[Notice]:
        """An e-invoice's XML is whole without its pages."""
        if not self.printed or self.sheets[0].prediction.page.e_invoice:
            return []
        numbers = [each.pages or each.number * (each.number < _CATALOGUE_PAGE) for each in self.printed]
        found, stated = len(numbers), max(numbers)
        if stated > found:
            return [Notice("page_missing", f"it has {stated} pages by its print, and only {found} could be found")]
        is_cut_off = self.printed[-1].goes_on and not self.printed[-1].pages
        return [Notice("page_missing", "its last page says that it is continued")] * is_cut_off

    @property
    def predictions(self) -> list[KiePrediction]:
        """Those of the pages to read. A card slip counts only where there is nothing else."""
        if not self.schema.is_purchase:
            return [sheet.prediction for sheet in self.sheets]
        fronts = [sheet for sheet in self.sheets if not sheet.is_back or sheet.prediction.page.e_invoice] or self.sheets
        return [sheet.prediction for sheet in [each for each in fronts if not each.is_slip] or fronts[:1]]

    def terms(self, sheet: Sheet) -> Terms:
        def same(name: str) -> bool:
            return name in sheet.sure and letters_of(str(sheet.sure[name])) == letters_of(str(self.sure.get(name)))

        def other(name: str) -> bool:
            return name in sheet.sure and name in self.sure and not same(name)

        kinds = sheet.prediction.kinds
        is_slip = sheet.is_slip != self.sheets[-1].is_slip
        sellers = [each.get("merchant_name", "") for each in (sheet.sure, self.sure)]
        return named(
            "join",
            base=1,
            goes_on=log_odds(kinds["more"]) if kinds and not is_slip else 0,
            numbered_on=sheet.printed.number > 1,
            numbered_first=sheet.printed.number == 1,
            open="total" not in self.sure,
            no_total="total" not in sheet.sure,
            bare=not sheet.sure.keys() & {"total", "merchant_name", "date"},
            same_total=same("total"),
            other_total=other("total"),
            same_number=same("invoice_number") and not other("date"),
            other_number=other("invoice_number") and not is_slip,
            other_date=other("date"),
            other_time=other("time") and not is_slip,
            other_seller=all(sellers) and not is_same_name(*sellers) and not is_slip,
            # A tip makes a slip's amount a little more than the bill's.
            slip=is_slip and (same("total") or (same("date") and self.sure.get("total") in sheet.marks[1])),
        )

    def _is_copy(self, sheet: Sheet) -> bool:
        return not sheet.is_back and any(map(sheet.is_copy_of, self.sheets))

    def _is_another_of_the_users(self, sheet: Sheet) -> bool:
        """A page that has every required field, with other values in most of them, is a document of its own."""
        required = self.schema.required
        has_all = all(name in sheet.sure and name in self.sure for name in required)
        differ = (
            sum(
                not is_same_name(str(sheet.sure[name]), str(self.sure[name]))
                if self.schema.fields[name].type == "text"
                else sheet.sure[name] != self.sure[name]
                for name in required
            )
            if has_all
            else 0
        )
        return 2 * differ > len(required) and sheet.printed.number <= 1
