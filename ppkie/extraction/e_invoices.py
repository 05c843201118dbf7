"""An e-invoice's XML is the invoice. The visible pages only add what it lacks, and must not say otherwise."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from babel.numbers import is_currency

from ppkie.extraction.checks import check_values
from ppkie.extraction.page_text import PageText
from ppkie.extraction.places import ValueFinder
from ppkie.structures import Document, Field, Notice, Schema
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.values import find_ibans, find_tax_ids
from ppkie.values.currency import currency_mentions
from ppkie.values.names import is_same_name, letters_of

_COMPARED = ("total", "tax", "date", "due_date", "invoice_number", "iban")
_LIKELY, _SURE = 0.5, 0.95
# What the XML leaves out of these, the invoice does not have.
_STATED_IN_FULL = ("subtotal", "tax", "tip", "total", "amount_due", "time")
_PLAIN_SIGN = 0.8  # the vote of a currency sign that is neither stray nor beside an exchange rate
_NO_MONEY = ("XXX", "XTS")  # ISO 4217's codes for no currency, and for tests


def with_e_invoice(read: Document, stated: Document, text: PageText, schema: Schema) -> Document:
    """The document that was `read` from the pages, with the values that its XML has `stated`, and checked."""
    if stated.error is not None:
        message = f"only the visible pages are read, and the XML inside may say otherwise: {stated.error}"
        return replace(read, warnings=[*read.warnings, Notice("xml_mismatch", message)])
    finder, fields, added, mismatches = ValueFinder(text), dict(stated.fields), {}, []
    for name, spec in schema.fields.items():
        shown, exact = read.fields.get(name), stated.fields.get(name)
        if shown is None:
            continue
        if exact is None:
            if _is_likely(shown) and shown.origin != "inferred" and name not in _STATED_IN_FULL:
                added[name] = shown
        elif _agree(shown, exact):
            fields[name] = replace(exact, box_ids=shown.box_ids, page=shown.page)
        elif _differ(name, spec.type, read, stated, finder):
            fields[name] = replace(exact, alternatives=[replace(shown, alternatives=[])])
            printed = shown.text if shown.value is None else shown.value
            message = f"the {name} is {exact.value} in the XML, and {printed} on the page"
            mismatches.append(Notice("xml_mismatch", message, name))
    document = replace(
        read,
        kind=read.kind if read.kind in NOT_BOOKABLE_KINDS and stated.kind not in NOT_BOOKABLE_KINDS else stated.kind,
        confidence=math.prod((added[name].confidence for name in schema.required if name in added), start=1.0),
        fields=fields | added,
        items=stated.items,
        taxes=stated.taxes,
        other_amounts=stated.other_amounts,
        replaces=stated.replaces,
    )
    from_pages = [each for each in read.warnings if each.code == "not_bookable" or each.field in added]
    warnings = [*stated.warnings, *_bad_codes(stated), *_other_kind(read, stated), *mismatches, *from_pages]
    # The XML's own sums were checked exactly as it was read, so their messages come first.
    said = {(each.code, each.field) for each in warnings}
    document.warnings = warnings + [
        each for each in check_values(document, schema) if (each.code, each.field) not in said
    ]
    return document


def _bad_codes(stated: Document) -> Iterator[Notice]:
    accounts = [stated.fields["iban"], *stated.fields["iban"].alternatives] if "iban" in stated.fields else []
    for account in accounts:
        # The finder mends a letter for a digit, which is no slip of OCR's here.
        if not any(code.valid and _is_alike(code.value, account.value) for code in find_ibans(str(account.value))):
            yield Notice("check_digits", f"iban '{account.text}' fails its check digits", "iban")
    number = stated.fields.get("merchant_tax_id")
    if number and any(code.valid is False and code.start == 0 for code in find_tax_ids(str(number.value))):
        yield Notice("check_digits", f"merchant_tax_id '{number.text}' fails its check digits", "merchant_tax_id")
    currency = stated.value("currency")
    if currency and (not is_currency(currency) or currency in _NO_MONEY):
        yield Notice("unreadable_value", f"'{currency}' is no currency's code", "currency")


def _other_kind(read: Document, stated: Document) -> Iterator[Notice]:
    """A credit note's pages may print no minus, but their reading has one from the title."""
    if stated.kind in NOT_BOOKABLE_KINDS:
        return
    shown, exact = read.value("total"), stated.value("total")
    if read.kind in NOT_BOOKABLE_KINDS:
        kinds = [each.kind.replace("_", " ") for each in (stated, read)]
        yield Notice("xml_mismatch", f"the kind is {kinds[0]} in the XML, and {kinds[1]} on the page", "kind")
    elif exact and shown == -exact:
        yield Notice("xml_mismatch", f"the total is {exact} in the XML, and {shown} on the page", "total")
    elif exact and exact > 0 and read.kind == "credit_note":
        yield Notice("xml_mismatch", f"the XML charges {exact}, and the page is a credit note", "total")


def _differ(name: str, type: str, read: Document, stated: Document, finder: ValueFinder) -> bool:
    """Whether the pages say otherwise than the XML, rather than the model having misread them."""
    shown, exact = read.fields[name], stated.fields[name]
    if name == "currency":
        return _is_other_currency(stated, finder)
    if not _is_likely(shown):
        return False
    if name == "merchant_name":
        return _is_other_seller(read, stated, finder)
    # A value that the pages print elsewhere shows that the model erred, unless the model is sure.
    return name in _COMPARED and (shown.confidence > _SURE or not finder.places(type, exact.value))


def _is_other_currency(stated: Document, finder: ValueFinder) -> bool:
    """By the signs beside the total, or else by all on the pages. A `$` fits any dollar."""
    text, total = finder.text, stated.value("total")
    lines = {place[0].line for place in finder.places("amount", total)} if total else set()
    mentions = currency_mentions([segment.text for segment in text.segments])
    beside = [each for each in mentions if text.segments[each.text_index].line in lines]
    for group in (beside, mentions):
        if any(stated.value("currency") in each.currencies for each in group):
            return False
        if any(each.vote >= _PLAIN_SIGN for each in group):
            return True
    return False


def _is_other_seller(read: Document, stated: Document, finder: ValueFinder) -> bool:
    """A brand may head the page, as long as one of the XML's names stands somewhere on it, and not as the buyer."""
    shown, exact = read.fields["merchant_name"], stated.fields["merchant_name"]
    names = [str(each.value) for each in (exact, *exact.alternatives)]
    if any(each.code == "unread_script" for each in read.warnings):
        return False
    if any(is_same_name(str(shown.value), name) for name in names):
        return False
    if shown.confidence > _SURE and is_same_name(str(shown.value), stated.value("customer_name") or ""):
        return True
    return not any(finder.places("text", name) for name in names)


def _is_likely(shown: Field) -> bool:
    return shown.value is not None and shown.confidence > _LIKELY


def _agree(shown: Field, exact: Field) -> bool:
    """The sign belongs to the whole document, and is compared once."""
    if shown.value is None:
        return False
    if exact.type == "amount":
        return abs(shown.value) == abs(exact.value)  # type: ignore[arg-type]
    return _is_alike(shown.value, exact.value)


def _is_alike(one: object, other: object) -> bool:
    return letters_of(str(one)) == letters_of(str(other))
