"""What each warning's code means, and what follows from it. The server's reference lists these."""

WARNING_CODES = {
    "total_mismatch": "Subtotal, tax and tip do not make the total.",
    "items_mismatch": "The items do not make the subtotal, or the total.",
    "tax_mismatch": "A tax is not its rate of its net amount, or the taxes do not make the tax.",
    "check_failed": "An equation that the model's schema declares does not hold.",
    "pattern_mismatch": "A value does not fit the pattern that the model's schema declares.",
    "check_digits": "An IBAN or a tax number fails its check digits.",
    "xml_mismatch": "An e-invoice's XML and its visible page disagree, or the XML inside a PDF is broken.",
    "page_failed": "A page of the file could not be read, and may belong to the document.",
    "no_total": "No total was found on the page.",
    "zero_total": "The total is 0.",
    "sign_mismatch": "A credit note has a positive total, or another purchase a negative one.",
    "odd_date": "The date is in the future, or before 2000.",
    "weekday_mismatch": "The date does not fall on the weekday that is printed beside it.",
    "not_bookable": "It is a quote, an order or the like, or is voided, declined, cancelled, a draft or for training.",
    "doubtful_kind": "It is unclear whether it is a cost or a credit, or whether it is the original.",
    "replaces_invoice": "It takes the place of an earlier invoice, which must not be booked as well.",
    "page_missing": "The print says that there are more pages than the file has.",
    "unread_script": "Much of the print is in a script that the OCR models lack.",
    "missing_field": "A required field was not found.",
    "several_values": "A field has another likely value.",
    "ambiguous_date": "Nothing on the page says which number is the day. A locale decides.",
    "ambiguous_amount": "Nothing on the page says whether a mark is decimal, as in 1.250. A locale decides.",
    "ambiguous_currency": "Several currencies have the printed sign. A locale decides.",
    "unreadable_value": "The text does not read as one value of its type.",
    "not_a_receipt": "The page does not look like a purchase, so no fields were taken from it.",
    "no_text": "The page is blank.",
    "duplicate": "The document repeats an earlier one, or is its card slip or its bill. The message names it.",
    "other_part": "The document and an earlier one, which the message names, seem to be two photos of one receipt.",
    "known_seller": "It may be from a seller of the history, whose name the message proposes.",
    "new_iban": "The history knows its seller, with other IBANs than this one.",
    "doubtful_payment": "It is unclear which line of the statement paid it. The message names those that may have.",
    "several_documents": "One page seems to hold more than one document.",
}
# These come from a document's values alone, and are made anew after a correction.
CHECK_CODES = frozenset(
    {
        "missing_field",
        "no_total",
        "zero_total",
        "odd_date",
        "sign_mismatch",
        "total_mismatch",
        "items_mismatch",
        "tax_mismatch",
        "check_failed",
        "pattern_mismatch",
    }
)
# With one of these, or with any warning about a required field, a person must look, whatever the confidence.
NEEDS_A_LOOK = frozenset(
    {
        "check_failed",
        "doubtful_kind",
        "doubtful_payment",
        "duplicate",
        "new_iban",
        "no_text",
        "not_a_receipt",
        "not_bookable",
        "other_part",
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
KEEPS_CONFIDENCE = frozenset(
    {"doubtful_payment", "duplicate", "new_iban", "not_bookable", "other_part", "replaces_invoice", "several_values"}
)
