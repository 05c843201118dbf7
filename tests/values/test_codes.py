import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import iban

from ppkie.values import find_ibans, find_identifiers, find_rates, find_tax_ids


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Invoice #INV-2024-001", ["INV-2024-001"]), ("Rechnungs-Nr.RE4711", ["RE4711"]), ("Beleg4711", ["4711"]),
        ("Bon-Nr.:12/345 Kasse 2", ["12/345", "2"]), ("Order 20240301", ["20240301"]), ("No.A17", ["A17"]),
        ("01.02.2024 14:05 12,50 1,234.50 4.50A 19% 7 %", []), ("2024/03/0017", ["2024/03/0017"]),
        ("RE-2024-03-17", ["RE-2024-03-17"]), ("March 3, 2024", []), ("NO24-17", ["24-17"]),
    ],
)  # fmt: skip
def test_identifiers(text, values):
    found = find_identifiers(text)
    assert [each.value for each in found] == [text[each.start : each.end] for each in found] == values


@pytest.mark.parametrize(
    ("text", "value", "valid"),
    [
        ("IBAN: DE89 3704 0044 0532 0130 00 BIC COBADEFF", "DE89370400440532013000", True),
        ("IBANDE8937O4OO440532013000BIC", "DE89370400440532013000", True),
        ("NL91 ABNA 0417 1643 00", "NL91ABNA0417164300", True),
        ("DE89 3704 0044 0532 0130 01", "DE89370400440532013001", False),
    ],
)
def test_ibans(text, value, valid):
    assert [(each.value, each.country, each.valid) for each in find_ibans(text)] == [(value, value[:2], valid)]
    assert find_tax_ids(text) == []


@given(st.sampled_from([("DE", 18), ("AT", 16), ("CH", 17), ("PL", 24), ("BE", 12)]), st.integers(0, 10**12 - 1))
def test_formatted_ibans_come_back(layout, account):
    country, bban = layout[0], str(account).zfill(layout[1])
    number = country + iban.calc_check_digits(f"{country}00{bban}") + bban
    assert [(each.value, each.valid) for each in find_ibans(f"Konto {iban.format(number)} 12,50")] == [(number, True)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("USt-IdNr.: DE 136 695 976", ("DE136695976", "DE", True)), ("UIDATU13585627", ("ATU13585627", "AT", True)),
        ("DE136695977", ("DE136695977", "DE", False)), ("BTW NLOO4495445B01", ("NL004495445B01", "NL", True)),
        ("St.-Nr. 12/345/67890", ("12/345/67890", "DE", None)), ("CHE-100.155.212 MWST", ("CHE100155212", "CH", True)),
        ("VAT Reg No: 980 7806 84", ("980780684", "GB", True)), ("ABN 83 914 571 673", ("83914571673", "AU", True)),
        ("P.IVA 00743110157", ("00743110157", "IT", True)), ("NIP 856-734-62-15", ("8567346215", "PL", True)),
        ("EL094259216", ("EL094259216", "GR", True)), ("Org.nr 988 077 917", ("988077917", "NO", True)),
        ("GST ID: 000123456789", ("000123456789", None, None)), ("TVA FR 40 303265045", ("FR40303265045", "FR", True)),
        ("CODE 123456789", None), ("VAT 12345.67", None), ("Tel 030 1234567", None),
    ],
)  # fmt: skip
def test_tax_ids(text, expected):
    assert [(each.value, each.country, each.valid) for each in find_tax_ids(text)] == [expected] * bool(expected)


@pytest.mark.parametrize(
    ("text", "values"),
    [("19%", ["19"]), ("A=7,00 % 1,20", ["7"]), ("Tax(8.875%)", ["8.875"]), ("MwSt.10% 20.0%", ["10", "20"]),
     ("KDV %18", ["18"]), ("19 % 12", ["19"]), ("0%", ["0"]), ("250% 12.50", []), ("MwSt % 12,50", [])],
)  # fmt: skip
def test_rates(text, values):
    assert [str(each.value) for each in find_rates(text)] == values
