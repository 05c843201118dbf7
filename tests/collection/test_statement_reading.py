import csv
import datetime
import io
from decimal import Decimal

import openpyxl
import pytest
from babel.dates import format_date
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie.collection.statements import read_statement, reading
from ppkie.utils.errors import InputError, TooLargeError
from ppkie.utils.limits import Limit

# Each layout has a purchase of 12.50 on 14 March, one of 1,234.00 on 15 March, and 40.00 that came in on 18 March.
# With each: its currency, and the numbers of those lines. The names are made up.
LAYOUTS = {
    "a card with a minus for spending": (
        """Transaction Date,Post Date,Description,Category,Type,Amount,Memo
03/14/2024,03/15/2024,HARBOUR CAFE,Food & Drink,Sale,-12.50,
03/15/2024,03/17/2024,NORDLICHT,Shopping,Sale,-1234.00,
03/18/2024,03/18/2024,Payment Thank You,,Payment,40.00,""",
        None,
        [2, 3, 4],
    ),
    "a bank with a column of sides and a comma after each line": (
        """Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
DEBIT,03/14/2024,"HARBOUR CAFE",-12.50,DEBIT_CARD,2000.00,,
CHECK,03/15/2024,"NORDLICHT",-1234.00,CHECK_PAID,766.00,1042,
CREDIT,03/18/2024,"ACME",40.00,ACH_CREDIT,806.00,,""",
        None,
        [2, 3, 4],
    ),
    "a card with positive spending and line breaks in its cells": (
        """Date,Description,Card Member,Account #,Amount,Extended Details,Reference
03/14/2024,HARBOUR CAFE,A HOLDER,-41007,12.50,"0042 RESTAURANT
OPEN DAILY",'320240740001'
03/15/2024,NORDLICHT,A HOLDER,-41007,1234.00,,'320240740002'
03/18/2024,ONLINE PAYMENT - THANK YOU,A HOLDER,-41007,-40.00,,'320240740003'""",
        None,
        [2, 4, 5],
    ),
    "two columns": (
        """Transaction Date,Posted Date,Card No.,Description,Category,Debit,Credit
2024-03-14,2024-03-15,4702,HARBOUR CAFE,Dining,12.50,
2024-03-15,2024-03-16,4702,NORDLICHT,Merchandise,1234.00,
2024-03-18,2024-03-18,4702,ACME,Other,,-40.00""",
        None,
        [2, 3, 4],
    ),
    "no header": (
        '''"03/14/2024","-12.50","*","","HARBOUR CAFE"
"03/15/2024","-1234.00","*","1042","NORDLICHT"
"03/18/2024","40.00","*","","ACME"''',
        None,
        [1, 2, 3],
    ),
    "no header, two columns and a balance": (
        """03/14/2024,HARBOUR CAFE,12.50,,2000.00
03/15/2024,NORDLICHT,1234.00,,766.00
03/18/2024,ACME,,40.00,806.00""",
        None,
        [1, 2, 3],
    ),
    "a summary above, and balances among the lines": (
        """Description,,Summary Amt.
Beginning balance as of 03/01/2024,,"2,012.50"
Total debits,,"-1,246.50"

Date,Description,Amount,Running Bal.
03/01/2024,Beginning balance as of 03/01/2024,"2,012.50","2,012.50"
03/14/2024,HARBOUR CAFE,($12.50),"2,000.00"
03/15/2024,NORDLICHT,"($1,234.00)",766.00
03/18/2024,ACME,$40.00,806.00
,Total,"-1,206.50",""",
        None,
        [7, 8, 9],
    ),
    "pounds, with named months": (
        """Date\tType\tDescription\tPaid out\tPaid in\tBalance
13 Mar 2024\t\tBalance brought forward\t\t2012.50\t£2012.50
14 Mar 2024\tVIS\tHARBOUR CAFE\t£12.50\t\t£2000.00
15 Mar 2024\tDD\tNORDLICHT\t£1,234.00\t\t£766.00
18 Mar 2024\tCR\tACME\t\t£40.00\t£806.00""",
        "GBP",
        [3, 4, 5],
    ),
    "an app with local amounts": (
        """Transaction ID,Date,Time,Type,Name,Category,Amount,Currency,Local amount,Local currency,Money Out,Money In
tx_01,14/03/2024,08:10:00,Card payment,Harbour Cafe,Eating out,-12.50,GBP,-14.60,EUR,-12.50,
tx_02,15/03/2024,09:10:00,Card payment,Nordlicht,Shopping,-1234.00,GBP,-1234.00,GBP,-1234.00,
tx_03,18/03/2024,10:10:00,Faster payment,Acme,Income,40.00,GBP,40.00,GBP,,40.00""",
        "GBP",
        [2, 3, 4],
    ),
    "states, and a pending line that is booked later": (
        """Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance
CARD_PAYMENT,Current,2024-03-14 08:10:00,,Harbour Cafe,-12.50,0.00,EUR,PENDING,
CARD_PAYMENT,Current,2024-03-14 08:10:00,2024-03-15 02:00:00,Harbour Cafe,-12.5,0.00,EUR,COMPLETED,2000.00
CARD_PAYMENT,Current,2024-03-15 09:09:00,,Nordlicht,-1234.00,0.00,EUR,DECLINED,
CARD_PAYMENT,Current,2024-03-15 09:10:00,,Nordlicht,-1234,0.00,EUR,PENDING,
TOPUP,Current,2024-03-18 10:10:00,2024-03-18 10:10:01,Acme,40.00,0.00,EUR,COMPLETED,2040.00""",
        "EUR",
        [3, 5, 6],
    ),
    "gross, fee and net": (
        """"Date","Time","TimeZone","Name","Type","Status","Currency","Gross","Fee","Net","Balance"
"14/03/2024","08:10:00","CET","Harbour Cafe","Checkout","Completed","EUR","-12,50","0,00","-12,50","0,00"
"15/03/2024","08:10:00","CET","Nordlicht","Checkout","Completed","EUR","-1.234,00","0,00","-1.234,00","0"
"18/03/2024","08:10:00","CET","Acme","Mobile Payment","Completed","EUR","40,00","-1,35","38,65","38,65"
""",
        "EUR",
        [2, 3, 4],
    ),
    "German, with a title": (
        """"Girokonto";"DE00 0000 0000"
"Kontostand vom 31.03.2024:";"806,00 €"
""
"Buchungsdatum";"Wertstellung";"Status";"Zahlungsempfänger*in";"Verwendungszweck";"Umsatztyp";"Betrag (€)";"ID"
"14.03.24";"15.03.24";"Gebucht";"Harbour Cafe";"VISA Debitkartenumsatz";"Ausgang";"-12,5";""
"15.03.24";"15.03.24";"Gebucht";"Nordlicht GmbH";"RE 1042";"Ausgang";"-1.234";"DE00ZZZ0001"
"18.03.24";"18.03.24";"Gebucht";"Acme";"";"Eingang";"40";""
""",
        "EUR",
        [5, 6, 7],
    ),
    "German, with S and H under no heading": (
        """Buchungstag;Valuta;Empfänger/Zahlungspflichtiger;Vorgang/Verwendungszweck;Währung;Umsatz;
14.03.2024;14.03.2024;Harbour Cafe;Kartenzahlung;EUR;12,50;S
15.03.2024;15.03.2024;Nordlicht;Überweisung;EUR;1.234,00;S
18.03.2024;18.03.2024;Acme;;EUR;40,00;H

01.03.2024;;;Anfangssaldo;EUR;2.012,50;H
31.03.2024;;;Endsaldo;EUR;806,00;H""",
        "EUR",
        [2, 3, 4],
    ),
    "German, with a currency for the balance too": (
        """Buchung;Valuta;Auftraggeber/Empfänger;Buchungstext;Saldo;Währung;Betrag;Währung
14.03.2024;14.03.2024;Harbour Cafe;Lastschrift;2.000,00;EUR;12,50-;EUR
15.03.2024;15.03.2024;Nordlicht;Lastschrift;766,00;EUR;1.234,00-;EUR
18.03.2024;18.03.2024;Acme;Gutschrift;806,00;EUR;40,00+;EUR""",
        "EUR",
        [2, 3, 4],
    ),
    "Dutch": (
        """"Datum";"Naam / Omschrijving";"Rekening";"Code";"Af Bij";"Bedrag (EUR)";"Mutatiesoort";"Saldo na mutatie"
"20240314";"Harbour Cafe";"NL00BANK0000";"BA";"Af";"12,50";"Betaalautomaat";"2000,00"
"20240315";"Nordlicht";"NL00BANK0000";"GT";"Af";"1234,00";"Online bankieren";"766,00"
"20240318";"Acme";"NL00BANK0000";"OV";"Bij";"40,00";"Overschrijving";"806,00"
""",
        "EUR",
        [2, 3, 4],
    ),
    "French": (
        """Date opération;Date de valeur;Libellé;Débit euros;Crédit euros
14/03/2024;15/03/2024;CB HARBOUR CAFE 13/03;12,50;
15/03/2024;15/03/2024;PRLV NORDLICHT;1\u202f234,00;
18/03/2024;18/03/2024;VIR ACME;;40,00
Solde au 31/03/2024;;;;806,00""",
        "EUR",
        [2, 3, 4],
    ),
    "Spanish": (
        """F. Valor;Fecha;Concepto;Importe;Divisa;Disponible
15/03/2024;14/03/2024;Harbour Cafe;-12,50;EUR;2.000,00
15/03/2024;15/03/2024;Nordlicht;-1.234,00;EUR;766,00
18/03/2024;18/03/2024;Acme;40,00;EUR;806,00""",
        "EUR",
        [2, 3, 4],
    ),
    "Italian": (
        """Data contabile;Data valuta;Entrate;Uscite;Descrizione
14/03/2024;13/03/2024;;-12,50;Harbour Cafe
15/03/2024;15/03/2024;;-1.234,00;Nordlicht
18/03/2024;18/03/2024;40,00;;Acme""",
        None,
        [2, 3, 4],
    ),
    "Swedish": (
        """Bokföringsdag;Belopp;Rubrik;Saldo;Valuta
2024/03/14;\u221212,50;Harbour Cafe;2 000,00;SEK
2024/03/15;\u22121 234,00;Nordlicht;766,00;SEK
2024/03/18;40,00;Acme;806,00;SEK""",
        "SEK",
        [2, 3, 4],
    ),
    "Polish": (
        """#Data operacji;#Opis operacji;#Rachunek;#Kategoria;#Kwota;
2024-03-14;"Harbour Cafe";"Konto 1111";"Jedzenie";-12,50 PLN;;
2024-03-15;"Nordlicht";"Konto 1111";"Dom";-1 234,00 PLN;;
2024-03-18;"Acme";"Konto 1111";"Wpływy";40,00 PLN;;""",
        "PLN",
        [2, 3, 4],
    ),
    "Chinese": (
        """账单明细,,,,,,
起始时间：[2024-03-01 00:00:00] 终止时间：[2024-03-31 23:59:59],,,,,,
交易时间,交易类型,交易对方,商品,收/支,金额(元),当前状态
2024-03-14 08:10:00,商户消费,Harbour Cafe,咖啡,支出,¥12.50,支付成功
2024-03-15 08:10:00,商户消费,Nordlicht,灯,支出,¥1234.00,支付成功
2024-03-16 08:10:00,商户消费,Nordlicht,灯,支出,¥99.00,交易关闭
2024-03-18 08:10:00,转账,Acme,/,收入,¥40.00,已收钱""",
        "CNY",
        [4, 5, 7],
    ),
    "Japanese": (
        """日付,摘要,お支払金額,お預り金額,残高
2024年3月14日,Harbour Cafe,12.50,0,2000
2024年3月15日,Nordlicht,"1,234",0,766
2024年3月18日,Acme,0,40,806""",
        None,
        [2, 3, 4],
    ),
    "CR after an amount, and the foreign amount first": (
        """Date|Description|Transaction amount|Transaction currency|Amount|Currency
14-Mar-24|Harbour Cafe|9.30|USD|12.50|SGD
15-Mar-24|Nordlicht|1,234.00|SGD|1,234.00|SGD
18-Mar-24|Acme|40.00 CR|SGD|40.00 CR|SGD""",
        "SGD",
        [2, 3, 4],
    ),
    "headings in a language that is not listed": (
        """Kuupäev;Selgitus;Liikumine;Jääk
14.03.2024;Harbour Cafe;-12,50;2000,00
15.03.2024;Nordlicht;-1234,00;766,00
18.03.2024;Acme;40,00;806,00""",
        None,
        [2, 3, 4],
    ),
}
EXPECTED = [(14, "12.50", "harbour cafe"), (15, "1234", "nordlicht"), (18, "-40", "")]


@pytest.fixture
def read(tmp_path):
    def read(text, locale=None):
        (path := tmp_path / "statement.csv").write_text(text, "utf-8", newline="")
        return read_statement(path, locale)

    return read


TWO_SIDES, WITH_BALANCE = "Date,Text,Debit,Credit", "Date,Text,Amount,Balance"


def in_march(*rows):
    """One a day. One that starts with a comma has no date."""
    return [row if row[0] == "," else f"2024-03-{day:02},{row}" for day, row in enumerate(rows, 1)]


def simple(*rows, header="Date,Description,Amount"):
    return "\n".join([header, *rows])


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(read, name):
    text, currency, lines = LAYOUTS[name]
    payments = read(text).payments
    assert [each.line for each in payments] == lines
    for payment, (day, amount, seller) in zip(payments, EXPECTED, strict=True):
        assert (payment.date, payment.amount) == (datetime.date(2024, 3, day), Decimal(amount))
        assert payment.currency == currency
        assert seller in payment.text.lower()


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.integers(0, 60), st.integers(1, 10**7)), min_size=1, max_size=5),
    st.sampled_from(["en_US", "en_GB", "de_DE", "de_CH", "fr_FR", "sv_SE", "pl_PL", "ja_JP", "en_IN"]),
    st.sampled_from(["short", "medium"]),
    st.sampled_from(",;\t|"),
    st.booleans(),
)
def test_what_a_locale_writes_is_read_back(tmp_path_factory, rows, locale, form, separator, has_header):
    first, text = datetime.date(2024, 2, 20), io.StringIO()
    wanted = [(first + datetime.timedelta(days), Decimal(cents) / 100) for days, cents in sorted(rows)]
    writer = csv.writer(text, delimiter=separator)
    writer.writerows([["My account"], [], ["DATE", "text", "amount"]] if has_header else [])
    for date, amount in wanted:
        writer.writerow([format_date(date, form, locale), "A; B, C", format_decimal(-amount, "#,##0.00", locale)])
    (path := tmp_path_factory.mktemp("written") / "s.csv").write_text(text.getvalue(), "utf-8-sig", newline="")
    assert [(each.date, each.amount) for each in read_statement(path, locale).payments] == wanted


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Summary", 3])
    sheet = book.create_sheet("Lines")
    for row in (
        ["Card ending 4702"],
        [],
        ["Date", "Merchant", "Amount (CHF)"],
        [datetime.datetime(2024, 3, 4), "A", 12.5],
    ):
        sheet.append(row)
    sheet.append([None, "Total", "=SUM(C4:C4)"])
    book.save(path := tmp_path / "s.xlsx")
    wanted = {"line": 4, "date": "2024-03-04", "amount": "12.50", "currency": "CHF", "text": "A"}
    assert [each.to_dict() for each in read_statement(path).payments] == [wanted]
    book.copy_worksheet(sheet)
    book.save(path)
    with pytest.raises(InputError, match="the sheets Lines, Lines Copy all have payments"):
        read_statement(path)


@pytest.mark.parametrize(
    ("dates", "locale", "month"),
    [
        (["03/04/2024", "25/04/2024"], "en_US", 4),
        (["03/04/2024"], "en_US", 3),
        (["03/04/2024"], "en_GB", 4),
        (["03.04.2024"], None, 4),
        (["03/04/2024", "03/06/2024", "03/09/2024"], None, 3),
        (["03/04/2024", "09/04/2024", "02/05/2024", "11/05/2024", "01/06/2024"], None, 4),
    ],
)
def test_what_decides_the_date_order(read, dates, locale, month):
    rows = (f"{date},Shop {name},-1.50" for date, name in zip(dates, "abcde", strict=False))
    assert read(simple(*rows), locale).payments[0].date.month == month


def test_a_title_decides_the_date_order(read):
    text = "Period: 01/04/2024 to 30/04/2024\n" + simple("03/04/2024,A,-1.50")
    assert read(text).payments[0].date == datetime.date(2024, 4, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (simple("03/04/2024,A,-1.50"), r"csv:2: the date '03/04/2024' is ambiguous.*--locale"),
        (simple(*(f"01/0{month}/2024,Rent,-900.00" for month in range(1, 7))), "is ambiguous"),
        (simple("25/03/2024,A,-1.50", "03/26/2024,B,-1.50", "03/04/2024,C,-1.50"), "csv:4: .*some dates have the day"),
        (simple("2024-03-04,A,-1.250"), r"csv:2: the amount '-1.250' is ambiguous"),
        (simple("2024-03-04,A,1.2e+01,", "2024-03-05,B,,2.00", header="Date,Text,Debit,Credit"), "csv:2: .* no amount"),
        (simple("2024-03-04,A,-12,50"), "csv:2: the line has 4 cells under 3 headings"),
        (simple("2024-03-04,A,-1.50", "2024-03-05,B,twelve"), "csv:3: 'twelve' is no amount"),
        (simple("2024-03-04,A,-1.50", "2024-02-31,B,-2.00"), "csv:3: '2024-02-31' is no date"),
        (simple("03/14,A,-1.50"), "csv:2: '03/14' is no date with a day, a month and a year"),
        (simple('2024-03-04,"A,-1.50'), "a quotation mark is not closed"),
        ("2024-03-04,A,-1.50,7.25\n2024-03-05,B,-2.50,3.10", "columns 3 and 4 may each hold the amounts"),
        (simple("2024-03-04,A,-1.50", "2024-03-05,New Balance,-80.00"), "csv:3: .* may be a balance or a shop"),
        (simple("2024-03-04,A,-1.50", "2024-03-05,B,-2.00", ",Kiosk,-9.00"), "csv:4: 'Kiosk' has no date"),
        (simple("2024-03-04,A,-1.50", ",TOTAL ENERGIES 4,-9.00", "2024-03-05,B,-2.00"), "csv:3: .* has no date"),
        (simple("2024-03-04,A,-1.50,", "2024-03-05,B,1.50,", header=TWO_SIDES), "csv:3: .*which are reversals"),
        (simple(*in_march("A,1,9", "B,2,7", "C,5,12", "D,3,50"), header=WITH_BALANCE), "csv:5: .* has no sign"),
        ("name,town\nA,B", "this is no statement"),
        ("", "this is no statement"),
    ],
)
def test_what_is_unclear_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_month_with_no_lines_is_warned_of(read, monkeypatch):
    monkeypatch.setattr(reading.logger, "warning", (warnings := []).append)
    assert read(simple()).payments == []
    assert len(warnings) == 1 and "has no payments" in warnings[0]


def test_a_pdf_is_no_export(tmp_path):
    (path := tmp_path / "march.PDF").write_bytes(b"%PDF-1.4\n\xe2\xe3")
    with pytest.raises(InputError, match="give the bank's CSV or XLSX"):
        read_statement(path)


def test_too_many_lines(read, monkeypatch):
    monkeypatch.setattr(reading, "STATEMENT_LINES", Limit(2, "lines"))
    with pytest.raises(TooLargeError):
        read(simple("2024-03-04,A,-1.50", "2024-03-05,B,-2.50"))


def test_a_shop_is_no_sum_and_a_day_may_be_given_once(read):
    text = simple("2024-03-04,TOTAL,-50.00", ",HARBOUR CAFE,-2.00", "2024-03-05,NEW BALANCE BOSTON,-80.00", ",,-132.00")
    assert [(each.line, each.date.day) for each in read(text).payments] == [(2, 4), (3, 4), (4, 5)]


@pytest.mark.parametrize(
    ("header", "rows", "amounts"),
    [
        (WITH_BALANCE, ["A,100,100", "B,200,300", "C,-5,295"], [-100, -200, 5]),
        (WITH_BALANCE, ["A,100,900", "B,200,700", "C,-5,705"], [100, 200, -5]),
        (WITH_BALANCE, ["TESCO,20,120", "ADLER HOTEL,120,240", "AMAZON,-15,225", "SHELL,60,285"], [20, 120, -15, 60]),
        (WITH_BALANCE, ["A,20,980", "B,120,860", "C,1500,2360", "D,60,2300"], [20, 120, -1500, 60]),
        (WITH_BALANCE, ["A,20,980", "B,120,", "C,1500,2360", "D,60,2300"], [20, 120, -1500, 60]),
        (WITH_BALANCE, ["Opening balance,,5", "A,20,25", "B,12,13", "C,14,1 DR"], [-20, 12, 14]),
        (WITH_BALANCE, ["A,20,120", "B,30,150", "C,10,160", "PAYMENT - THANK YOU,90,70"], [20, 30, 10, -90]),
        (WITH_BALANCE, ["A,20,980", "B,30,950", "C,10,400"], [20, 30, 10]),
        ("Date,Text,Amount", ["BOLT LTD INV 102,800", "CRANE,70", "CITY PARKING,-7"], [-800, -70, 7]),
        (TWO_SIDES, ["HOTEL,-120,", "HOTEL REVERSAL,120,"], [120, -120]),
        (TWO_SIDES, ["HOTEL,120,", "HOTEL REFUND,-70,", "HOTEL REFUND,-50,"], [120, -70, -50]),
        (TWO_SIDES, ["ACME,,-120", "ACME REVERSAL,,120"], [-120, 120]),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_what_shows_the_sign(read, header, rows, amounts, step):
    assert [each.amount for each in read(simple(*in_march(*rows)[::step], header=header)).payments] == amounts[::step]


@pytest.mark.parametrize(
    ("rows", "amounts"),
    [
        (["A,-1", "NEW BALANCE 0423,-89", "New Balance,-79", "B,-2"], [1, 89, 79, 2]),
        (["A,-1", "NEW BALANCE 0423,-89"], [1, 89]),
        (["Previous balance,50", "A,-1", "New Balance,-9", "B,-2", "New Balance,38"], [1, 9, 2]),
        (["Saldo,50", "A,-1", "Saldo,49", "B,-2", "Saldo,47"], [1, 2]),
        (["A,-1", "B,-2", "Balance as of 03/03/2024,47"], [1, 2]),
        (["A,-1", ",TOTAL ENERGIES 442,-60", ",B,-7", "C,-9", ",PROCESSING FEE,-3"], [1, 60, 7, 9, 3]),
        (["A,-1", ",B,-2", ",C,-3", "D,-9", ",E,-5", ",Net movement,-20"], [1, 2, 3, 9, 5]),
        (["A,-1", "B,-2", "Total March,-3", "C,-9", "Total April,-9"], [1, 2, 9]),
        (["A,-1", "B,-2", "Total card 4702,-3", "C,-4", "D,-5", "Total card 1111,-9"], [1, 2, 4, 5]),
        (["Total card 4702,-3", "A,-1", "B,-2"], [1, 2]),
        (["A,-1", "B,-2", ",Net movement,-3", "C,-4", "D,-5", ",Net movement,-9"], [1, 2, 4, 5]),
        (["A,-1", "B,-2", "C,9", ",Outgoings,-3", ",Net movement,6", ",Total interest in 2024,4"], [1, 2, -9]),
        (["A,-1", ",Net movement,-1"], [1]),
        (["TOTAL,-50", "TOTAL,-50", "TOTAL 05 MAR,-20", "TOTAL SA,-7"], [50, 50, 20, 7]),
    ],
)
def test_sums_and_balances_are_told_from_shops(read, rows, amounts):
    assert [each.amount for each in read(simple(*in_march(*rows))).payments] == amounts


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        (["04,Completed", "05,Completed", "05,Pending"], [2, 3, 4]),
        (["05,Pending", "05,Completed", "04,Completed"], [2, 3, 4]),
        (["04,Pending", "04,Pending", "06,Completed"], [3, 4]),
        (["04 08:10,Completed", "04 08:10,Pending", "04 15:00,Pending"], [2, 4]),
        (["04,Pending", "20,Completed"], [2, 3]),
    ],
)
def test_a_line_books_one_earlier_pending_payment(read, rows, lines):
    text = simple(*(f"2024-03-{row},COFFEE,-3.20" for row in rows), header="Date,Status,Text,Amount")
    assert [each.line for each in read(text).payments] == lines


@pytest.mark.parametrize(
    ("title", "currency"),
    [
        ("Statement for SEK Consulting Ltd", None),
        ("Account SEK Consulting", None),
        ("SEK Consulting Ltd - EUR account", "EUR"),
        ("All amounts in CHF unless stated", "CHF"),
        ("Currency:,SEK", "SEK"),
        ("Girokonto (EUR)", "EUR"),
    ],
)
def test_a_title_may_name_the_currency(read, title, currency):
    assert read(f"{title}\n{simple('2024-03-04,A,-1.50')}").payments[0].currency == currency


@pytest.mark.parametrize(
    ("between", "currency"),
    [
        ("Account in USD\nDate,Description,Amount", "USD"),
        ("Account in USD\nDate,Text,Amount", "USD"),
        ("Account in USD", "USD"),
        ("Page 2\nDate,Description,Amount", "EUR"),
        (",Card currency 1.63 USD", "EUR"),
    ],
)
def test_each_account_has_its_currency(read, between, currency):
    text = "Account in EUR\n" + simple("2024-03-04,A,-1.50", between, "2024-03-05,B,-2.50")
    assert [each.currency for each in read(text).payments] == ["EUR", currency]


@pytest.mark.parametrize(
    ("header", "paid", "received"),
    [
        ("Withdrawals,Deposits", "{},-", "-,{}"),
        ("Paid,Received", "{},", ",{}"),
        ("Beløb ud,Beløb ind", "{},", ",{}"),
        ("Credit,Taken", ",{}", "{},"),
        ("Amount,Type", "{},Purchase", "{},Payment"),
        ("Amount", "{}", "+{}"),
    ],
)
def test_no_side_is_lost(read, header, paid, received):
    rows = [f"2024-03-04,Shop,{form.format(amount)}" for form, amount in ((paid, 1.5), (received, 2.5), (paid, 3.5))]
    assert [each.amount for each in read(simple(*rows, header=f"Date,Text,{header}")).payments] == [1.5, -2.5, 3.5]


def test_a_sum_with_a_date(read):
    rows = ["2024-03-04,A,-1.50", "2024-03-05,B,-2.00"]
    assert len(read(simple(*rows, "2024-03-31,Total,-3.50")).payments) == 2
    assert len(read(simple(*rows, "2024-03-31,Total,-60.00")).payments) == 3


def test_a_table_for_each_card(read):
    first, second = simple("2024-03-04,A,-1.50"), simple("B,2.50,,2024-03-05", header="Payee,Debit,Credit,Date")
    payments = read(f"Account\n{first}\n\nCard\n{second}").payments
    assert [(each.line, str(each.amount), each.text) for each in payments] == [(3, "1.50", "A"), (7, "2.50", "B")]


@pytest.mark.parametrize(
    ("cell", "locale", "currency"), [("$5.00", None, None), ("$5.00", "en_CA", "CAD"), ("5.00 zł", None, "PLN")]
)
def test_a_sign_that_currencies_share_is_not_guessed(read, cell, locale, currency):
    assert read(simple(f"2024-03-04,A,{cell}"), locale).payments[0].currency == currency


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Text,Amount (EUR)", "SHOP 14 USD 13.60 RATE 1.088,-12.50"),
        ("Text,Amount (EUR)", '"SHOP 13,60USD",-12.50'),
        ("Text,Amount (EUR),Original Amount,Original Currency,Exchange Rate", "SHOP,-12.50,-13.60,USD,1.088"),
        ("Text,Amount,Currency,Amount (EUR)", "SHOP,-13.60,USD,-12.50"),
        ("Text,Currency,Amount,Billing currency,Billing amount", "SHOP,USD,13.60,EUR,12.50"),
        ("Text,Foreign Spend Amount,Amount (EUR)", "SHOP,13.60 USD,12.50"),
    ],
)
def test_a_foreign_amount(read, header, cells):
    (entry,) = read(simple(f"2024-03-04,{cells}", header=f"Date,{header}")).entries
    assert (entry.payment.amount, entry.payment.currency) == (Decimal("12.50"), "EUR")
    assert entry.foreign == ((Decimal("13.60"), "USD"),)
