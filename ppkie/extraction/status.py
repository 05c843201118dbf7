"""Whether a document can be booked unseen."""

from __future__ import annotations

from ppkie.structures import Document, Notice, Schema

# With one of these, or with any warning about a required field, a person must look, whatever the confidence.
NEEDS_A_LOOK = frozenset(
    {
        "check_failed",
        "doubtful_kind",
        "duplicate",
        "no_text",
        "not_a_receipt",
        "not_bookable",
        "page_failed",
        "page_missing",
        "pattern_mismatch",
        "replaces_invoice",
        "several_documents",
        "unread_script",
        "xml_mismatch",
    }
)
# These leave the confidence alone: the values may well be right, or the confidence has weighed the rival already.
_KEEPS_CONFIDENCE = frozenset({"duplicate", "not_bookable", "replaces_invoice", "several_values"})
_AT_MOST = 0.5  # the others are too rare for a calibration to learn


def set_status(document: Document, schema: Schema, accept_above: float) -> None:
    codes = objections(document, schema)
    if codes - _KEEPS_CONFIDENCE:
        document.confidence = min(document.confidence, _AT_MOST)
    document.status = "accepted" if round(document.confidence, 4) >= accept_above and not codes else "review"


def objections(document: Document, schema: Schema) -> set[str]:
    """The codes of the warnings that no confidence outweighs."""
    return {warning.code for warning in document.warnings if _needs_a_look(warning, document, schema)}


def _needs_a_look(warning: Notice, document: Document, schema: Schema) -> bool:
    """XML cannot be misread, so whatever fails in it is a fault of the invoice."""
    about = document.fields.get("total" if warning.field == "items" else warning.field or "")
    return warning.code in NEEDS_A_LOOK or warning.field in schema.decisive or bool(about and about.origin == "xml")
