"""Two months of generated invoices, as PDFs with their own text, and a statement for them."""

from decimal import Decimal
from pathlib import Path

from tests.reading.pdfs import pdf, text

HOTEL = ("HARBOUR VIEW HOTEL LTD", "12 Quay Street, Bristol BS1 4DJ", "Tel 0117 496 0123", "VAT No GB 980780684")
PRINTER = ("INKWELL PRINTING LTD", "3 Mill Lane, Leeds LS1 5AB", "Tel 0113 496 0456", "VAT No GB 434031494")
STATEMENT = """Account statement
Date;Description;Amount;Currency
2024-03-05;HARBOUR VIEW HOTEL;-120,00;GBP
2024-03-20;CITY PARKING;-7,50;GBP
2024-04-02;INKWELL PRINTING;-48,00;GBP
2024-04-11;HARBOUR VIEW HOTEL;-240,00;GBP
2024-04-20;RENT;-900,00;GBP
"""


def invoice(seller, number, day, net):
    tax, rows = Decimal(net) / 5, [[each] for each in seller]
    rows += [["INVOICE"], ["Invoice No", number], ["Date", day], ["Room", f"2{number[-2:]}"], ["Services", f"{net}.00"]]
    rows += [["Subtotal", f"£{net}.00"], ["VAT 20%", f"£{tax:.2f}"], ["Total", f"£{net + tax:.2f}"]]
    placed = ((cell, 30 + 220 * at, 365 - 26 * line) for line, row in enumerate(rows) for at, cell in enumerate(row))
    return "".join(text(*each) for each in placed)


def write_months():
    """April has March's first invoice again, and the printer's is paid in the month after its date."""
    first = invoice(HOTEL, "H-1014", "4 March 2024", 100)
    files = {
        "march/a.pdf": pdf(first),
        "march/b.pdf": pdf(invoice(PRINTER, "P-7731", "31 March 2024", 40)),
        "april/c.pdf": pdf(invoice(HOTEL, "H-1092", "10 April 2024", 200)),
        "april/d.pdf": pdf(first) + b"\n",
    }
    for name, content in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content)
    Path("bank.csv").write_text(STATEMENT, "utf-8")
