"""OASIS UBL 2: where an Invoice, a CreditNote, an Order or the like keeps each value."""

from __future__ import annotations

from ppkie.reading.e_invoices import cells
from ppkie.reading.e_invoices.invoice import Invoice, InvoiceLine, InvoiceTotals
from ppkie.reading.e_invoices.kinds import Heading
from ppkie.reading.e_invoices.tree import Node
from ppkie.structures import Field

_ROOTS_OF = {
    "invoice": ("Invoice", "SelfBilledInvoice", "FreightInvoice"),
    "credit_note": ("CreditNote", "SelfBilledCreditNote"),
    "quote": ("Quotation", "RequestForQuotation"),
    "order": ("Order", "OrderResponse", "OrderResponseSimple", "OrderChange", "OrderCancellation"),
    "delivery_note": ("DespatchAdvice", "ReceiptAdvice"),
    "reminder": ("Reminder",),
    "statement": ("Statement", "RemittanceAdvice"),
}
ROOTS = {
    f"urn:oasis:names:specification:ubl:schema:xsd:{name}-2 {name}": kind
    for kind, names in _ROOTS_OF.items()
    for name in names
}
_SELLER = [f"{role}SupplierParty/Party" for role in ("Accounting", "Seller", "Despatch")]
_BUYER = [f"{role}CustomerParty/Party" for role in ("Accounting", "Buyer", "Delivery", "Originator")]
_LINES = ("InvoiceLine", "CreditNoteLine", "OrderLine/LineItem", "QuotationLine/LineItem", "DespatchLine")
# UBL needs the buyer's order number beside the seller's, so Peppol and XRechnung write these where there is none.
_NO_ORDER = ("NA", "Dummywert")
_NAMES = ("PartyLegalEntity/RegistrationName", "PartyName/Name")


def read(root: Node) -> Invoice:
    seller, buyer = root.part(*_SELLER), root.part(*_BUYER)
    sums = root.part("LegalMonetaryTotal", "AnticipatedMonetaryTotal", "QuotedMonetaryTotal")
    currency = root.first("DocumentCurrencyCode", "PricingCurrencyCode")
    tax_totals = _tax_totals(root, currency)
    taxes = [each.part("TaxAmount") for each in tax_totals]
    orders = [
        node for node in root.all("OrderReference/ID", "OrderReference/SalesOrderID") if node.text not in _NO_ORDER
    ]
    # Denmark's OIOUBL keeps the tax in the element where all others keep the net.
    has_net = not root.part("CustomizationID").text.startswith("OIOUBL")
    fields = {
        "merchant_name": cells.name(seller.all(*_NAMES)),
        "merchant_address": _address(seller.part("PostalAddress")),
        "merchant_phone": cells.text(seller.first("Contact/Telephone")),
        "date": cells.date(root.first("IssueDate")),
        "time": cells.time(root.first("IssueTime")),
        "subtotal": cells.amount(sums.first("TaxExclusiveAmount")) if has_net else None,
        "tax": cells.derived_amount(cells.added(taxes)) if taxes else None,
        "total": _total(sums),
        "currency": cells.identifier(currency),
        "invoice_number": cells.text(root.first("ID")),
        "order_number": cells.text(orders[0] if orders else None),
        "due_date": cells.date(root.first("DueDate", "PaymentMeans/PaymentDueDate", "PaymentTerms/PaymentDueDate")),
        "amount_due": cells.amount(sums.first("PayableAmount")),
        "customer_name": cells.text(buyer.first(*_NAMES)),
        "customer_address": _address(buyer.part("PostalAddress")),
        "merchant_tax_id": cells.identifier(_tax_id(seller)),
        "merchant_country": cells.country(seller.first("PostalAddress/Country/IdentificationCode")),
        "payment_method": cells.payment_method(root.all("PaymentMeans/PaymentMeansCode")),
        "card_last4": cells.last_digits(root.first("PaymentMeans/CardAccount/PrimaryAccountNumberID")),
    }
    heading = Heading(
        ROOTS[root.full_name],
        root.part("InvoiceTypeCode", "CreditNoteTypeCode").text or None,
        is_copy=cells.is_true(root.part("CopyIndicator")),
        named=[node.text for node in root.all("BillingReference/InvoiceDocumentReference/ID")],
        countries=[
            node.text for party in (seller, buyer) for node in party.all("PostalAddress/Country/IdentificationCode")
        ],
    )
    return Invoice(
        root,
        heading,
        fields,
        _totals(root, sums),
        cells.currencies(sums.children),
        root.all("PaymentMeans/PayeeFinancialAccount/ID"),
        [
            (row.first("TaxCategory/Percent", "Percent"), row.first("TaxableAmount"), row.first("TaxAmount"))
            for each in tax_totals
            for row in each.all("TaxSubtotal")
        ],
        [_line(line) for line in root.all(*_LINES)],
    )


def _tax_totals(root: Node, currency: Node | None) -> list[Node]:
    """Each tax once. ZATCA states it again for the tax office, even where that has the invoice's currency."""
    totals = [each for each in root.all("TaxTotal") if cells.in_currency(each.all("TaxAmount"), currency)]
    if currency and root.part("TaxCurrencyCode").text == currency.text:
        totals = list({_content(each): each for each in totals}.values())
    with_rows = [each for each in totals if each.first("TaxSubtotal")]
    whole = cells.added(each.part("TaxAmount") for each in with_rows)
    return [
        each
        for each in totals
        if not with_rows or each.first("TaxSubtotal") or cells.decimal(each.part("TaxAmount")) != whole
    ]


def _content(node: Node) -> tuple[object, ...]:
    return (node.name, node.text, *map(_content, node.children))


def _totals(root: Node, sums: Node) -> InvoiceTotals:
    charges, allowances = cells.by_indicator(root.all("AllowanceCharge"), "Amount")
    prepaid = cells.added(sums.all("PrepaidAmount"))
    # XRechnung's extension keeps here what is collected for third parties, on top of the total.
    if "extension:xrechnung" in root.part("CustomizationID").text:
        prepaid -= cells.added(root.all("PrepaidPayment/PaidAmount"))
    return InvoiceTotals(
        sums.first("LineExtensionAmount"),
        charges,
        sums.first("ChargeTotalAmount"),
        allowances,
        sums.first("AllowanceTotalAmount"),
        prepaid,
        cells.added(sums.all("PayableRoundingAmount")),
        cells.added(root.all("WithholdingTaxTotal/TaxAmount")),
    )


def _total(sums: Node) -> Field | None:
    """Outside the European standard, UBL needs only the amount to pay."""
    if total := sums.first("TaxInclusiveAmount"):
        return cells.amount(total)
    if not sums.first("PayableAmount"):
        return None
    return cells.derived_amount(
        cells.added(sums.all("PayableAmount", "PrepaidAmount")) - cells.added(sums.all("PayableRoundingAmount"))
    )


def _address(place: Node) -> Field | None:
    street = place.all("StreetName", "BuildingNumber")
    lines = [" ".join(node.text for node in street)]
    lines += [node.text for node in place.all("AdditionalStreetName", "AddressLine/Line")]
    return cells.address(lines, place.all("PostalZone", "CityName"), place.part("Country/IdentificationCode"))


def _tax_id(party: Node) -> Node | None:
    """The VAT number, or else the national tax number."""
    schemes = sorted(party.all("PartyTaxScheme"), key=lambda each: each.part("TaxScheme/ID").text.upper() != "VAT")
    return next((node for scheme in schemes for node in scheme.all("CompanyID")), None)


def _line(line: Node) -> InvoiceLine:
    return InvoiceLine(
        line.first("Item/Name", "Item/Description"),
        line.first("InvoicedQuantity", "CreditedQuantity", "Quantity", "DeliveredQuantity"),
        line.first("Price/PriceAmount"),
        line.first("Price/BaseQuantity"),
        line.first("LineExtensionAmount"),
        *cells.by_indicator(line.all("AllowanceCharge"), "Amount"),
    )
