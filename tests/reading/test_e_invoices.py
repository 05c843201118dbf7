import datetime
import re
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie.reading.e_invoices import read_e_invoice, tree
from ppkie.structures import Document
from ppkie.structures.record import ITEM_COLUMNS
from ppkie.utils.errors import InputError, TooLargeError
from ppkie.utils.limits import Limit

UBL = """<?xml version="1.0" encoding="UTF-8"?>
<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2">
<ID>R 24/7</ID>
<IssueDate>2024-03-01</IssueDate><DueDate>2024-03-31+01:00</DueDate>
<InvoiceTypeCode>380</InvoiceTypeCode><DocumentCurrencyCode>EUR</DocumentCurrencyCode>
<OrderReference><ID>B-9</ID></OrderReference>
<AccountingSupplierParty><Party>
  <PartyName><Name>Mühle</Name></PartyName>
  <PostalAddress><StreetName>Hafenweg 1</StreetName><CityName>Kiel</CityName><PostalZone>24103</PostalZone>
    <Country><IdentificationCode>DE</IdentificationCode></Country></PostalAddress>
  <PartyTaxScheme><CompanyID>11/222/333</CompanyID><TaxScheme><ID>FC</ID></TaxScheme></PartyTaxScheme>
  <PartyTaxScheme><CompanyID>DE 123456789</CompanyID><TaxScheme><ID>VAT</ID></TaxScheme></PartyTaxScheme>
  <PartyLegalEntity><RegistrationName>Mühle &amp; Korn GmbH</RegistrationName></PartyLegalEntity>
  <Contact><Telephone>+49 431 1234</Telephone></Contact>
</Party></AccountingSupplierParty>
<AccountingCustomerParty><Party><PartyName><Name>Backstube AG</Name></PartyName>
  <PostalAddress><CityName>Bonn</CityName><PostalZone/></PostalAddress></Party></AccountingCustomerParty>
<PaymentMeans><PayeeFinancialAccount><ID>1234567</ID></PayeeFinancialAccount></PaymentMeans>
<PaymentMeans><PayeeFinancialAccount><ID>DE02 1203 0000 0000 2020 51</ID></PayeeFinancialAccount></PaymentMeans>
<TaxTotal><TaxAmount currencyID="SEK">210.00</TaxAmount></TaxTotal>
<TaxTotal><TaxAmount currencyID="EUR">19.00</TaxAmount><TaxSubtotal><TaxableAmount>100.00</TaxableAmount>
  <TaxAmount>19.00</TaxAmount><TaxCategory><Percent>19.00</Percent></TaxCategory></TaxSubtotal></TaxTotal>
<LegalMonetaryTotal><TaxExclusiveAmount>100.00</TaxExclusiveAmount>
  <TaxInclusiveAmount>119.00</TaxInclusiveAmount>
  <PrepaidAmount>50.00</PrepaidAmount><PayableAmount>69.00</PayableAmount></LegalMonetaryTotal>
<InvoiceLine><InvoicedQuantity>200.0</InvoicedQuantity><LineExtensionAmount>100.00</LineExtensionAmount>
  <AllowanceCharge><ChargeIndicator>false</ChargeIndicator><Amount>10.00</Amount></AllowanceCharge>
  <Item><Name>Rye
     flour</Name></Item><Price><PriceAmount>55.00</PriceAmount><BaseQuantity>100</BaseQuantity></Price></InvoiceLine>
</Invoice>"""

CII = """<CrossIndustryInvoice xmlns="urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100">
<ExchangedDocument><ID>R 24/7</ID><TypeCode>380</TypeCode>
  <IssueDateTime><DateTimeString format="102">20240301</DateTimeString></IssueDateTime></ExchangedDocument>
<SupplyChainTradeTransaction>
<IncludedSupplyChainTradeLineItem><AssociatedDocumentLineDocument><LineStatusReasonCode>GROUP</LineStatusReasonCode>
  </AssociatedDocumentLineDocument><SpecifiedTradeProduct><Name>Flours</Name></SpecifiedTradeProduct>
</IncludedSupplyChainTradeLineItem>
<IncludedSupplyChainTradeLineItem><SpecifiedTradeProduct><Name>Rye flour</Name></SpecifiedTradeProduct>
  <SpecifiedLineTradeAgreement><NetPriceProductTradePrice><ChargeAmount>55.00</ChargeAmount>
    <BasisQuantity>100</BasisQuantity></NetPriceProductTradePrice></SpecifiedLineTradeAgreement>
  <SpecifiedLineTradeDelivery><BilledQuantity>200</BilledQuantity></SpecifiedLineTradeDelivery>
  <SpecifiedLineTradeSettlement><SpecifiedTradeAllowanceCharge><ChargeIndicator><Indicator>false</Indicator>
    </ChargeIndicator><ActualAmount>10.00</ActualAmount></SpecifiedTradeAllowanceCharge>
    <SpecifiedTradeSettlementLineMonetarySummation><LineTotalAmount>100.00</LineTotalAmount>
    </SpecifiedTradeSettlementLineMonetarySummation></SpecifiedLineTradeSettlement>
</IncludedSupplyChainTradeLineItem>
<ApplicableHeaderTradeAgreement><SellerTradeParty><Name>Mühle &amp; Korn GmbH</Name>
  <DefinedTradeContact><TelephoneUniversalCommunication><CompleteNumber>+49 431 1234</CompleteNumber>
  </TelephoneUniversalCommunication></DefinedTradeContact>
  <PostalTradeAddress><PostcodeCode>24103</PostcodeCode><LineOne>Hafenweg 1</LineOne><CityName>Kiel</CityName>
    <CountryID>DE</CountryID></PostalTradeAddress>
  <SpecifiedTaxRegistration><ID schemeID="FC">11/222/333</ID></SpecifiedTaxRegistration>
  <SpecifiedTaxRegistration><ID schemeID="VA">DE123456789</ID></SpecifiedTaxRegistration></SellerTradeParty>
  <BuyerTradeParty><Name>Backstube AG</Name><PostalTradeAddress><CityName>Bonn</CityName></PostalTradeAddress>
  </BuyerTradeParty><BuyerOrderReferencedDocument><IssuerAssignedID>B-9</IssuerAssignedID>
  </BuyerOrderReferencedDocument></ApplicableHeaderTradeAgreement>
<ApplicableHeaderTradeSettlement><InvoiceCurrencyCode>EUR</InvoiceCurrencyCode>
  <SpecifiedTradeSettlementPaymentMeans><PayeePartyCreditorFinancialAccount><IBANID>DE02120300000000202051</IBANID>
  </PayeePartyCreditorFinancialAccount></SpecifiedTradeSettlementPaymentMeans>
  <ApplicableTradeTax><CalculatedAmount>19.00</CalculatedAmount><BasisAmount>100.00</BasisAmount>
    <RateApplicablePercent>19</RateApplicablePercent></ApplicableTradeTax>
  <SpecifiedTradePaymentTerms><DueDateDateTime><DateTimeString>20240308</DateTimeString></DueDateDateTime>
    <ApplicableTradePaymentDiscountTerms><CalculationPercent>2</CalculationPercent>
    </ApplicableTradePaymentDiscountTerms></SpecifiedTradePaymentTerms>
  <SpecifiedTradePaymentTerms><DueDateDateTime><DateTimeString>20240331</DateTimeString></DueDateDateTime>
  </SpecifiedTradePaymentTerms>
  <SpecifiedTradeSettlementHeaderMonetarySummation><TaxBasisTotalAmount>100.00</TaxBasisTotalAmount>
    <TaxTotalAmount currencyID="SEK">210.00</TaxTotalAmount><TaxTotalAmount currencyID="EUR">19.00</TaxTotalAmount>
    <GrandTotalAmount>119.00</GrandTotalAmount><TotalPrepaidAmount>50.00</TotalPrepaidAmount>
    <DuePayableAmount>69.00</DuePayableAmount>
  </SpecifiedTradeSettlementHeaderMonetarySummation></ApplicableHeaderTradeSettlement>
</SupplyChainTradeTransaction></CrossIndustryInvoice>"""

ZUGFERD_1_NAMES = {
    "urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100": "urn:ferd:CrossIndustryDocument:invoice:1p0",
    "CrossIndustryInvoice": "CrossIndustryDocument",
    "ExchangedDocument": "HeaderExchangedDocument",
    "SupplyChainTradeTransaction": "SpecifiedSupplyChainTradeTransaction",
    "ApplicableHeaderTrade": "ApplicableSupplyChainTrade",
    "SpecifiedLineTrade": "SpecifiedSupplyChainTrade",
    "HeaderMonetary": "Monetary",
    "LineMonetary": "Monetary",
    "RateApplicablePercent": "ApplicablePercent",
    "IssuerAssignedID": "ID",
}
FIELDS = {
    "merchant_name": "Mühle & Korn GmbH",
    "merchant_address": "Hafenweg 1, 24103 Kiel, DE",
    "merchant_phone": "+49 431 1234",
    "date": datetime.date(2024, 3, 1),
    "subtotal": 100,
    "tax": 19,
    "total": 119,
    "currency": "EUR",
    "invoice_number": "R 24/7",
    "order_number": "B-9",
    "due_date": datetime.date(2024, 3, 31),
    "amount_due": 69,
    "customer_name": "Backstube AG",
    "customer_address": "Bonn",
    "merchant_tax_id": "DE123456789",
    "merchant_country": "DE",
    "iban": "DE02120300000000202051",
}


def renamed(xml, names):
    for old, new in names.items():
        xml = xml.replace(old, new)
    return xml


def enveloped(xml):
    namespace = "http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader"
    header = "<StandardBusinessDocumentHeader><HeaderVersion>1.0</HeaderVersion></StandardBusinessDocumentHeader>"
    return f'<StandardBusinessDocument xmlns="{namespace}">{header}{xml.split("?>")[-1]}</StandardBusinessDocument>'


def read(xml):
    return read_e_invoice(xml if isinstance(xml, bytes) else xml.encode(), "a.xml")


def values(row):
    return {name: cell and cell.value for name, cell in row.items()}


FORMS = {
    "ubl": UBL,
    "cii": CII,
    "zugferd 1": renamed(CII, ZUGFERD_1_NAMES),
    "release candidate": renamed(
        renamed(CII, ZUGFERD_1_NAMES),
        {
            "urn:ferd:CrossIndustryDocument:invoice:1p0": "urn:un:unece:uncefact:data:standard:CBFBUY:5",
            "CrossIndustryDocument": "Invoice",
            '<DateTimeString format="102">20240301</DateTimeString>': "20240301",
        },
    ),
    "the seller's order": UBL.replace("<ID>B-9</ID>", "<ID>NA</ID><SalesOrderID>B-9</SalesOrderID>"),
    "envelope": enveloped(UBL),
    "bom and crlf": UBL.replace("\n", "\r\n").encode("utf-8-sig"),
    "empty lines first": "\n\n" + UBL,
    "utf-16": UBL.replace("UTF-8", "UTF-16").encode("utf-16"),
    "windows-1252": UBL.replace("UTF-8", "windows-1252").encode("cp1252"),
    "only the amount to pay": UBL.replace("<TaxInclusiveAmount>119.00</TaxInclusiveAmount>", ""),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_exact_document(form):
    document = read(FORMS[form])
    assert (document.source, document.kind, values(document.fields)) == ("a.xml", "invoice", FIELDS)
    assert (document.status, document.warnings) == ("accepted", [])
    assert [values(row) for row in document.taxes] == [{"rate": 19, "net": 100, "amount": 19}]
    [item] = document.items
    assert values(item) == dict(zip(ITEM_COLUMNS, ["Rye flour", 200, Decimal("0.55"), 10, 110], strict=True))
    for cell in [*document.fields.values(), *item.values(), *document.taxes[0].values()]:
        assert (cell.origin, cell.confidence, cell.box_ids) == ("xml", 1, [])
    assert Document.from_dict(document.to_dict()) == document
    assert (item.quantity.to_dict()["value"], document.taxes[0].rate.to_dict()["value"]) == ("200", "19")


@pytest.mark.parametrize(
    "xml",
    [
        renamed(UBL, {"InvoicedQuantity": "CreditedQuantity", "Invoice": "CreditNote", ">380<": ">381<"}),
        UBL.replace(">380<", ">381<"),
        CII.replace(">380<", ">381<"),
    ],
    ids=["ubl", "ubl by code", "cii"],
)
def test_a_credit_note_is_negative_throughout(xml):
    document = read(xml)
    assert (document.kind, document.warnings) == ("credit_note", [])
    assert values(document.fields) == FIELDS | {"subtotal": -100, "tax": -19, "total": -119, "amount_due": -69}
    assert values(document.taxes[0]) == {"rate": 19, "net": -100, "amount": -19}
    assert list(values(document.items[0]).values()) == ["Rye flour", 200, Decimal("-0.55"), None, -100]


def codes(document):
    return [warning.code for warning in document.warnings]


def negative(xml):
    return re.sub(
        r"((?:Taxable|Tax|Basis|Calculated|Total|clusive|Payable|paid|Extension)Amount[^<>]*>)(?=\d)", r"\1-", xml
    )


both_syntaxes = pytest.mark.parametrize("xml", [UBL, CII], ids=["ubl", "cii"])


@both_syntaxes
@pytest.mark.parametrize(
    ("code", "kind", "total", "warned"),
    [
        *[(code, "invoice", 119, []) for code in ("326", "383", "386", "388", "877", "01", "03", "11", "13")],
        *[(code, "credit_note", -119, []) for code in ("81", "396", "02", "04", "12", "14")],
        ("389", "invoice", 119, ["doubtful_kind"]),
        ("261", "credit_note", -119, ["doubtful_kind"]),
        ("325", "pro_forma", 119, []),
        ("220", "order", 119, []),
        ("231", "order", 119, []),
        ("310", "quote", 119, []),
        ("270", "delivery_note", 119, []),
        ("493", "statement", 119, []),
        ("999", "invoice", 119, ["doubtful_kind"]),
        ("IADE", "invoice", 119, ["doubtful_kind"]),
    ],
)
def test_the_type_code_gives_the_kind(xml, code, kind, total, warned):
    document = read(renamed(xml, {">380<": f">{code}<", ">DE<": ">MY<"}))
    assert (document.kind, document.value("total"), codes(document)) == (kind, total, warned)


@both_syntaxes
@pytest.mark.parametrize(
    ("code", "kind", "total", "warned"),
    [
        ("380", "credit_note", -119, []),
        ("381", "invoice", 119, ["doubtful_kind"]),
        ("384", "credit_note", -119, ["doubtful_kind"]),
    ],
)
def test_a_negative_invoice_is_a_credit_and_a_negative_credit_note_a_charge(xml, code, kind, total, warned):
    document = read(negative(xml).replace(">380<", f">{code}<"))
    assert (document.kind, document.value("total"), codes(document), document.replaces) == (kind, total, warned, None)


@pytest.mark.parametrize(
    ("xml", "reason"),
    [
        (UBL.replace("<IssueDate>", "<CopyIndicator>true</CopyIndicator><IssueDate>"), "copy"),
        (CII.replace("<TypeCode>", "<CopyIndicator><Indicator>1</Indicator></CopyIndicator><TypeCode>"), "copy"),
        (
            CII.replace(
                "<ExchangedDocument>",
                "<ExchangedDocumentContext><TestIndicator><Indicator>true</Indicator></TestIndicator>"
                "</ExchangedDocumentContext><ExchangedDocument>",
            ),
            "test",
        ),
        (CII.replace("<TypeCode>380</TypeCode>", ""), "no type code"),
        (UBL.replace("Invoice", "CreditNote"), "an invoice's"),
        (UBL.replace(">380<", ">02<"), "nothing else is Malaysian"),
    ],
    ids=["ubl copy", "cii copy", "test", "no code", "root against code", "02 elsewhere"],
)
def test_a_doubtful_kind_is_named(xml, reason):
    (warning,) = read(xml).warnings
    assert warning.code == "doubtful_kind" and reason in warning.message


def test_an_original_is_no_copy():
    assert not read(UBL.replace("<IssueDate>", "<CopyIndicator>false</CopyIndicator><IssueDate>")).warnings


@pytest.mark.parametrize(("code", "replaces"), [("384", "R 24/6"), ("380", None), ("381", None)])
def test_only_a_correction_replaces_the_invoice_that_it_names(code, replaces):
    ubl = "<BillingReference><InvoiceDocumentReference><ID>R 24/6</ID></InvoiceDocumentReference></BillingReference>"
    cii = "<InvoiceReferencedDocument><IssuerAssignedID>R 24/6</IssuerAssignedID></InvoiceReferencedDocument>"
    for xml, before, named in ((UBL, "<OrderReference>", ubl), (CII, "<ApplicableTradeTax>", cii)):
        document = read(renamed(xml, {before: named + before, ">380<": f">{code}<"}))
        assert document.replaces == replaces
        # The invoice has a prepayment, which the one that it names may have billed.
        warned = {"384": [("replaces_invoice", True)], "380": [("doubtful_kind", True)], "381": []}[code]
        assert [(each.code, "R 24/6" in each.message) for each in document.warnings] == warned


@pytest.mark.parametrize(
    ("root", "kind", "sums", "total"),
    [
        ("Order", "order", "AnticipatedMonetaryTotal", 119),
        ("OrderResponse", "order", "LegalMonetaryTotal", 119),
        ("Quotation", "quote", "QuotedMonetaryTotal", 119),
        ("Reminder", "reminder", "LegalMonetaryTotal", 119),
        ("DespatchAdvice", "delivery_note", "Note", None),
        ("Statement", "statement", "Note", None),
    ],
)
def test_the_root_gives_the_kind(root, kind, sums, total):
    xml = renamed(UBL, {"Invoice": root, "LegalMonetaryTotal": sums, "AccountingSupplier": "SellerSupplier"})
    document = read(xml)
    assert (document.kind, document.value("total"), document.status) == (kind, total, "review")
    assert document.value("merchant_name") == FIELDS["merchant_name"]


def test_order_x_is_an_order():
    names = {"standard:Cross": "Cross", "CrossIndustryInvoice": "SCRDMCCBDACIOMessageStructure", ">380<": ">220<"}
    document = read(renamed(CII, names | {"InvoiceCurrency": "OrderCurrency"}))
    assert (document.kind, values(document.fields)) == ("order", FIELDS)


def tax_total(amount, scheme=None):
    rows = f"<TaxSubtotal><TaxAmount>{amount}</TaxAmount><TaxCategory><ID>{scheme}</ID></TaxCategory></TaxSubtotal>"
    return f'<TaxTotal><TaxAmount currencyID="EUR">{amount}</TaxAmount>{rows if scheme else ""}</TaxTotal>'


@pytest.mark.parametrize(
    "taxes",
    [
        tax_total(19) + tax_total(19, "VAT"),
        tax_total(19, "VAT") + tax_total(19),
        tax_total(19) * 2,
        tax_total(19, "VAT") * 2,
        tax_total(9.5, "CGST") + tax_total(9.5, "SGST"),
        tax_total(19) + tax_total(15, "VAT") + tax_total(4, "Excise"),
        tax_total(15) + tax_total(4),
    ],
)
def test_each_tax_counts_once(taxes):
    document = read(re.sub(r"(?s)<TaxTotal>.*</TaxTotal>", f"<TaxCurrencyCode>EUR</TaxCurrencyCode>{taxes}", UBL))
    assert (document.value("tax"), document.warnings) == (19, [])


def adjusted(xml, line, *amounts):
    """With the line's net amount, and charges or, where negative, allowances on the whole invoice."""
    if "<Invoice " in xml:
        before, net = "<LegalMonetaryTotal>", "<LineExtensionAmount>"
        form = "<AllowanceCharge><ChargeIndicator>{}</ChargeIndicator><Amount>{}</Amount></AllowanceCharge>"
    else:
        before, net = "<ApplicableTradeTax>", "<LineTotalAmount>"
        form = (
            "<SpecifiedTradeAllowanceCharge><ChargeIndicator><Indicator>{}</Indicator></ChargeIndicator>"
            "<ActualAmount>{}</ActualAmount></SpecifiedTradeAllowanceCharge>"
        )
    listed = "".join(form.format(str(amount > 0).lower(), abs(amount)) for amount in amounts)
    return renamed(xml, {before: listed + before, f"{net}100.00": f"{net}{line}"})


@both_syntaxes
@pytest.mark.parametrize(
    ("line", "amounts", "warned"),
    [
        (90, [10], []),
        (110, [-10], []),
        (90, [1, 2, 4, 8, 16, -7, -14], []),
        (90, [], ["items_mismatch"]),
        (90, [-10], ["items_mismatch"]),
        (90, [10, 5], ["items_mismatch"]),
        (100, [10], ["items_mismatch"]),
        (119, [], ["items_mismatch"]),
        ("100.01", [], ["items_mismatch"]),
        ("100.004", [], []),
    ],
)
def test_every_charge_and_allowance_counts_with_its_sign(xml, line, amounts, warned):
    document = read(adjusted(xml, line, *amounts))
    assert (codes(document), sum(document.other_amounts)) == (warned, sum(amounts))


ROUNDED = "<PayableRoundingAmount>0.05</PayableRoundingAmount><PayableAmount>"


@pytest.mark.parametrize(
    ("changes", "warned"),
    [
        ({">119.00<": ">100.00<", ">69.00<": ">50.00<"}, [("total_mismatch", "total")]),
        ({">119.00<": ">119.01<", ">69.00<": ">69.01<"}, [("total_mismatch", "total")]),
        ({">69.00<": ">119.00<"}, [("total_mismatch", "amount_due")]),
        ({"<PayableAmount>69.00": ROUNDED + "69.05"}, []),
        ({"<PayableAmount>69.00": ROUNDED + "69.05", ">119.00<": ">119.05<"}, []),
        ({"<PayableAmount>69.00": ROUNDED + "68.95"}, [("total_mismatch", "amount_due")]),
        ({"<PayableAmount>69.00": ROUNDED + "69.10", ">119.00<": ">119.05<"}, [("total_mismatch", "amount_due")]),
        ({"<TaxAmount>19.00": "<TaxAmount>19.01"}, [("tax_mismatch", "tax")]),
        (
            {"<PrepaidAmount>": "<LineExtensionAmount>90</LineExtensionAmount><PrepaidAmount>"},
            [("items_mismatch", "items")],
        ),
        ({"<PrepaidAmount>": "<ChargeTotalAmount>5</ChargeTotalAmount><PrepaidAmount>"}, [("items_mismatch", "items")]),
        ({"<PrepaidAmount>": "<AllowanceTotalAmount>10</AllowanceTotalAmount><PrepaidAmount>"}, []),
        ({"<PayableAmount>": '<PayableAmount currencyID="USD">'}, [("several_values", "currency")]),
        (
            {
                ">69.00<": ">59.00<",
                "<InvoiceLine>": "<WithholdingTaxTotal><TaxAmount>10</TaxAmount></WithholdingTaxTotal><InvoiceLine>",
            },
            [],
        ),
    ],
)
def test_each_sum_must_hold_exactly(changes, warned):
    assert [(each.code, each.field) for each in read(renamed(UBL, changes)).warnings] == warned


def test_a_negative_invoice_may_sign_only_the_sum_of_its_allowances_and_leave_nothing_due():
    xml = adjusted(UBL, 110, -4, -6).replace("<Prepaid", "<AllowanceTotalAmount>10</AllowanceTotalAmount><Prepaid")
    document = read(negative(xml).replace("-69.00", "0.00"))
    assert (document.value("total"), document.other_amounts, document.warnings) == (-119, [10], [])


def test_the_charges_must_make_their_stated_sum():
    xml = adjusted(UBL, 90, 10).replace("<PrepaidAmount>", "<ChargeTotalAmount>12</ChargeTotalAmount><PrepaidAmount>")
    assert [each.message for each in read(xml).warnings] == ["the charges add up to 10, and their stated sum is 12"]


@pytest.mark.parametrize(("profile", "warned"), [("minimum", []), ("basic", ["total_mismatch"])])
def test_the_minimum_profile_has_no_place_for_a_prepayment(profile, warned):
    context = (
        f"<ExchangedDocumentContext><GuidelineSpecifiedDocumentContextParameter><ID>urn:factur-x.eu:1p0:{profile}</ID>"
        "</GuidelineSpecifiedDocumentContextParameter></ExchangedDocumentContext><ExchangedDocument>"
    )
    assert codes(read(renamed(CII, {"<ExchangedDocument>": context, "TotalPrepaidAmount": "Note"}))) == warned


@pytest.mark.parametrize(
    "xml",
    [
        "<annotation><object/></annotation>",
        '<Invoice xmlns="http://example.org/other"/>',
        UBL.replace("Invoice", "Catalogue"),
        enveloped(UBL.replace("Invoice", "Catalogue")),
        '<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>',
    ],
    ids=["labels", "other namespace", "catalogue", "catalogue in envelope", "drawing"],
)
def test_other_xml_is_no_invoice(xml):
    assert read(xml) is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</Invoice>", "", "a.xml:30: the XML is broken"),
        ("&amp;", "&", "a.xml:13: the XML is broken"),
        ("&amp;", "&nbsp;", "a.xml:13: the XML is broken: undefined entity"),
        (">119.00<", ">119,00<", "a.xml:24: TaxInclusiveAmount must be a number such as 1234.50, not '119,00'"),
        (">119.00<", ">NaN<", "a.xml:24: TaxInclusiveAmount must be a number"),
        ("2024-03-01", "01.03.2024", "a.xml:4: IssueDate must be a date"),
        ("2024-03-01", "2024-02-30", "a.xml:4: IssueDate must be a date"),
        ("LegalMonetaryTotal", "Note", "a.xml:2: this e-invoice states no total"),
        ("UTF-8", "nonesuch", "a.xml:1: the XML's encoding"),
    ],
)
def test_a_broken_invoice_names_its_line(old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read(UBL.replace(old, new))


@pytest.mark.parametrize("declared", ['[<!ENTITY e "text">]', '[<!ENTITY e SYSTEM "{}">]', 'SYSTEM "{}"'])
def test_no_entity_is_expanded(declared, tmp_path):
    (tmp_path / "own.txt").write_text("text")
    doctype = f"?>\n<!DOCTYPE Invoice {declared.format((tmp_path / 'own.txt').as_uri())}>"
    with pytest.raises(InputError, match=r"a\.xml:2: .*DOCTYPE"):
        read(renamed(UBL, {"?>": doctype, "R 24/7": "&e;"}))


def test_nesting_is_limited():
    with pytest.raises(TooLargeError, match="levels of nesting"):
        read(UBL.replace("R 24/7", "<a>" * 5000 + "</a>" * 5000))


@pytest.mark.parametrize("limit", ["XML_BYTES", "XML_ELEMENTS"])
def test_size_is_limited(limit, monkeypatch):
    monkeypatch.setattr(tree, limit, Limit(50, limit))
    with pytest.raises(TooLargeError, match=limit):
        read(UBL)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from([UBL, CII]), st.integers(0, 10_000), st.text("0123456789.-,eT: <>/", max_size=12))
def test_any_changed_value_gives_a_document_or_an_input_error(xml, place, text):
    spans = [match.span(1) for match in re.finditer(r">([^<>]+)</", xml)]
    start, end = spans[place % len(spans)]
    try:
        document = read(xml[:start] + text + xml[end:])
    except InputError as error:
        assert re.match(r"a\.xml:\d+: ", str(error))
    else:
        assert Document.from_dict(document.to_dict()) == document


def test_real_invoices_agree_in_both_syntaxes_and_with_their_xml(real_data):
    paths = sorted((real_data / "e_invoices").glob("*_ubl.xml"))
    assert len(paths) == 9
    for path in paths:
        ubl, cii = read(path.read_bytes()), read(path.with_name(path.name.replace("ubl", "uncefact")).read_bytes())
        assert values(ubl.fields) == values(cii.fields), path.name
        assert list(map(values, ubl.items)) == list(map(values, cii.items)), path.name
        assert list(map(values, ubl.taxes)) == list(map(values, cii.taxes)), path.name
        assert ubl.warnings == cii.warnings == [], path.name
        root = ElementTree.parse(path).getroot()
        assert ubl.value("total") == Decimal(root.findtext(".//{*}TaxInclusiveAmount"))
        assert ubl.value("amount_due") == Decimal(root.findtext(".//{*}PayableAmount"))
        assert ubl.value("tax") == Decimal(root.findtext("{*}TaxTotal/{*}TaxAmount"))
        assert ubl.value("date").isoformat() == root.findtext("{*}IssueDate")
        assert ubl.value("invoice_number") == root.findtext("{*}ID")
        assert sum(row.amount.value for row in ubl.taxes) == ubl.value("tax")
        lines = [Decimal(each.text) for each in root.findall("{*}InvoiceLine/{*}LineExtensionAmount")]
        assert [row.amount.value - (row.discount.value if row.discount else 0) for row in ubl.items] == lines


@pytest.mark.parametrize(("code", "method"), [("48", "card"), ("59", "direct_debit"), ("58", None)])
@pytest.mark.parametrize(
    ("xml", "means", "stated"),
    [
        (UBL, "PaymentMeans", "<PaymentMeansCode>{}</PaymentMeansCode><CardAccount><PrimaryAccountNumberID>{}"
         "</PrimaryAccountNumberID></CardAccount>"),
        (CII, "SpecifiedTradeSettlementPaymentMeans", "<TypeCode>{}</TypeCode><ApplicableTradeSettlementFinancialCard>"
         "<ID>{}</ID></ApplicableTradeSettlementFinancialCard>"),
    ],
    ids=["ubl", "cii"],
)  # fmt: skip
def test_the_means_of_payment_and_only_a_cards_last_digits(xml, means, stated, code, method):
    found = read(xml.replace(f"<{means}>", f"<{means}>{stated.format(code, '5555550042')}", 1))
    assert (found.value("payment_method"), found.value("card_last4")) == (method, "0042")
    assert "555555" not in str(found.to_dict())
