"""UN/CEFACT's CII and Order-X: where they keep each value. A second path is ZUGFeRD 1's older name, or an order's."""

from __future__ import annotations

from ppkie.reading.e_invoices import cells
from ppkie.reading.e_invoices.invoice import Invoice, InvoiceLine, InvoiceTotals
from ppkie.reading.e_invoices.kinds import Heading
from ppkie.reading.e_invoices.tree import Node
from ppkie.structures import Field

_ORDER_X = "urn:un:unece:uncefact:data:SCRDMCCBDACIOMessageStructure:100 SCRDMCCBDACIOMessageStructure"
ROOTS = [
    "urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100 CrossIndustryInvoice",
    "urn:ferd:CrossIndustryDocument:invoice:1p0 CrossIndustryDocument",
    "urn:un:unece:uncefact:data:standard:CBFBUY:5 Invoice",  # ZUGFeRD's release candidate
    _ORDER_X,
]
_ORDER_NUMBERS = [
    f"{party}OrderReferencedDocument/{name}" for party in ("Buyer", "Seller") for name in ("IssuerAssignedID", "ID")
]
_CARD = "SpecifiedTradeSettlementPaymentMeans/ApplicableTradeSettlementFinancialCard/ID"


def read(root: Node) -> Invoice:
    context = root.part("ExchangedDocumentContext", "SpecifiedExchangedDocumentContext")
    header = root.part("ExchangedDocument", "HeaderExchangedDocument")
    trade = root.part("SupplyChainTradeTransaction", "SpecifiedSupplyChainTradeTransaction")
    agreement = trade.part("ApplicableHeaderTradeAgreement", "ApplicableSupplyChainTradeAgreement")
    settlement = trade.part("ApplicableHeaderTradeSettlement", "ApplicableSupplyChainTradeSettlement")
    sums = settlement.part(
        "SpecifiedTradeSettlementHeaderMonetarySummation", "SpecifiedTradeSettlementMonetarySummation"
    )
    seller, buyer = agreement.part("SellerTradeParty"), agreement.part("BuyerTradeParty")
    currency = settlement.first("InvoiceCurrencyCode", "OrderCurrencyCode")
    taxes = settlement.all("ApplicableTradeTax/CalculatedAmount")

    def sum_named(name: str) -> Field | None:
        return cells.amount(next(iter(cells.in_currency(sums.all(name), currency)), None))

    fields = {
        "merchant_name": cells.name(seller.all("Name", "SpecifiedLegalOrganization/TradingBusinessName")),
        "merchant_address": _address(seller.part("PostalTradeAddress")),
        "merchant_phone": cells.text(
            seller.first("DefinedTradeContact/TelephoneUniversalCommunication/CompleteNumber")
        ),
        "date": _date(header.first("IssueDateTime")),
        "subtotal": sum_named("TaxBasisTotalAmount"),
        "tax": sum_named("TaxTotalAmount") or (cells.derived_amount(cells.added(taxes)) if taxes else None),
        "total": sum_named("GrandTotalAmount"),
        "currency": cells.identifier(currency),
        "invoice_number": cells.text(header.first("ID")),
        "order_number": cells.text(agreement.first(*_ORDER_NUMBERS)),
        "due_date": _due_date(settlement.all("SpecifiedTradePaymentTerms")),
        "amount_due": sum_named("DuePayableAmount"),
        "customer_name": cells.text(buyer.first("Name")),
        "customer_address": _address(buyer.part("PostalTradeAddress")),
        "merchant_tax_id": cells.identifier(_tax_id(seller)),
        "merchant_country": cells.country(seller.first("PostalTradeAddress/CountryID")),
        "payment_method": cells.payment_method(settlement.all("SpecifiedTradeSettlementPaymentMeans/TypeCode")),
        "card_last4": cells.last_digits(settlement.first(_CARD)),
    }
    heading = Heading(
        "order" if root.full_name == _ORDER_X else "invoice",
        header.part("TypeCode").text,
        is_copy=cells.is_true(header.part("CopyIndicator")),
        is_test=cells.is_true(context.part("TestIndicator")),
        named=[node.text for node in settlement.all("InvoiceReferencedDocument/IssuerAssignedID")],
        countries=[node.text for party in (seller, buyer) for node in party.all("PostalTradeAddress/CountryID")],
    )
    charges, allowances = _charges_and_allowances(settlement)
    # Factur-X's smallest profile states what is due, but not what was paid.
    is_minimum = context.part("GuidelineSpecifiedDocumentContextParameter/ID").text.endswith(":minimum")
    totals = InvoiceTotals(
        sums.first("LineTotalAmount"),
        charges + settlement.all("SpecifiedLogisticsServiceCharge/AppliedAmount"),
        sums.first("ChargeTotalAmount"),
        allowances,
        sums.first("AllowanceTotalAmount"),
        None if is_minimum else cells.added(sums.all("TotalPrepaidAmount")),
        cells.added(sums.all("RoundingAmount")),
    )
    return Invoice(
        root,
        heading,
        fields,
        totals,
        cells.currencies(sums.all("TaxBasisTotalAmount")[:1] + sums.all("DuePayableAmount")[:1]),
        settlement.all("SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount/IBANID"),
        [
            (
                row.first("RateApplicablePercent", "ApplicablePercent"),
                row.first("BasisAmount"),
                row.first("CalculatedAmount"),
            )
            for row in settlement.all("ApplicableTradeTax")
        ],
        [_line(line) for line in trade.all("IncludedSupplyChainTradeLineItem") if _is_billed(line)],
    )


def _date(node: Node | None) -> Field | None:
    return cells.date(node and (node.first("DateTimeString", "DateTime") if node.children else node))


def _due_date(terms: list[Node]) -> Field | None:
    """Terms with a discount for early payment have an earlier date than the invoice's own."""
    plain_first = sorted(terms, key=lambda each: bool(each.first("ApplicableTradePaymentDiscountTerms")))
    return next(filter(None, (_date(each.first("DueDateDateTime")) for each in plain_first)), None)


def _address(place: Node) -> Field | None:
    lines = [node.text for node in place.all("LineOne", "LineTwo", "LineThree")]
    return cells.address(lines, place.all("PostcodeCode", "CityName"), place.part("CountryID"))


def _tax_id(party: Node) -> Node | None:
    """The VAT number, or else the national tax number."""
    numbers = party.all("SpecifiedTaxRegistration/ID")
    return min(numbers, key=lambda node: node.attributes.get("schemeID") != "VA", default=None)


def _is_billed(line: Node) -> bool:
    """The extended profile also has lines that sum up a group, or only inform."""
    return line.part("AssociatedDocumentLineDocument/LineStatusReasonCode").text not in ("GROUP", "INFORMATION")


def _charges_and_allowances(settlement: Node) -> tuple[list[Node], list[Node]]:
    return cells.by_indicator(settlement.all("SpecifiedTradeAllowanceCharge"), "ActualAmount")


def _line(line: Node) -> InvoiceLine:
    agreement = line.part("SpecifiedLineTradeAgreement", "SpecifiedSupplyChainTradeAgreement")
    delivery = line.part("SpecifiedLineTradeDelivery", "SpecifiedSupplyChainTradeDelivery")
    settlement = line.part("SpecifiedLineTradeSettlement", "SpecifiedSupplyChainTradeSettlement")
    sums = settlement.part("SpecifiedTradeSettlementLineMonetarySummation", "SpecifiedTradeSettlementMonetarySummation")
    return InvoiceLine(
        line.part("SpecifiedTradeProduct").first("Name", "Description"),
        delivery.first("BilledQuantity", "RequestedQuantity"),
        agreement.first("NetPriceProductTradePrice/ChargeAmount"),
        agreement.first("NetPriceProductTradePrice/BasisQuantity"),
        sums.first("LineTotalAmount"),
        *_charges_and_allowances(settlement),
    )
