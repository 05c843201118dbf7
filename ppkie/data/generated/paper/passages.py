"""What stands around the items: greetings, journeys, ways to pay, notes, payment slips and terms."""

from __future__ import annotations

from ppkie.data.generated.marks import marked
from ppkie.data.generated.paper import contacts
from ppkie.data.generated.paper.bill import UNBOOKABLE, Bill
from ppkie.data.generated.paper.blocks import CENTRE, LEFT, Block, spread, stack, table
from ppkie.data.generated.paper.head import owed_pair


def print_opening(bill: Bill, as_letter: bool) -> None:
    if bill.kind in UNBOOKABLE:
        if bill.chance(0.9 if bill.kind == "reminder" else 0.45):
            bill.write([bill.say("greeting") * bill.chance(0.6), bill.say(f"{bill.kind}_intro")])
    elif bill.chance(0.55 if as_letter else 0.12):
        if bill.chance(0.7):
            bill.write(bill.say("greeting"))
        bill.write(bill.say("credit_intro" if bill.kind == "credit_note" else "intro"), gap=0.4)
    elif bill.trade in ("services", "goods") and bill.chance(0.2):
        bill.write(bill.say("subject"))
    elif bill.trade == "hotel" and bill.chance(0.4):
        bill.write(bill.say("stay_line"))
    elif bill.chance(0.15):
        bill.write(bill.say(bill.rng.choice(("filler", "note", "help"))), bill.rng.uniform(0.8, 1))


def print_grid(bill: Bill, name: str, count: int) -> None:
    """A table of things that were not bought, from `heading=cell` pairs: journeys, readings, calls or payments."""
    columns = [column.split("=", 1) for column in bill.template(name).split(" ~ ")]
    rows = [[bill.as_key(heading, colon=False) for heading, _ in columns]]
    rows += [[bill.fill(cell) for _, cell in columns] for _ in range(count)]
    fill, padding = bill.rng.uniform(0.5, 1), bill.rng.choice((0, 3, 7))
    bill.add(table(rows, bill.font, [LEFT] * len(columns), bill.sheet.width, fill, padding))


def print_closing(bill: Bill) -> None:
    rng, width = bill.rng, bill.sheet.width
    parts: list[Block] = []
    font = bill.small if bill.chance(0.25) else bill.font
    if bill.named_last:
        bill.write(bill.say("sign_off"), rng.choice((1, 1, 1.2)), rng.choice((LEFT, CENTRE)))
    if bill.taxed != "yes" and bill.kind not in UNBOOKABLE and bill.locale.country != "US" and bill.chance(0.8):
        parts.append(font.set(bill.say("reverse_charge" if bill.abroad else "exempt"), width))
    if bill.kind in UNBOOKABLE:
        parts += [font.set(note, width) for note in bill.several(f"{bill.kind}_note", rng.randint(0, 2))]
    elif bill.chance(0.65):
        wording = "pay_sentence" if bill.payable else "paid_sentence" if bill.settled else "refund_sentence"
        heading = font.set(bill.key("terms_heading") * bill.chance(0.25))
        parts.append(stack((heading, font.set(bill.say(wording), width))))
    if bill.payable and bill.chance(0.35):
        pairs = contacts.bank(bill) + [(bill.key("reference_key"), bill.fill("{number}"))] * bill.chance(0.35)
        way = rng.choice(("joined", "columns", "columns", "grid"))
        parts.append(stack((font.set(bill.key("bank_heading") * bill.chance(0.6)), bill.pairs(pairs, width, way)), 3))
    if bill.settled and bill.chance(0.4 if bill.trade == "hotel" else 0.2):
        pairs = [*bill.details("card_detail", rng.randint(2, 9)), (bill.key("charged_key"), bill.fill("{paid}"))]
        parts.append(bill.pairs(pairs, width, rng.choice(("joined", "columns", "grid"))))
    notes = f"{bill.trade}_terms" if f"{bill.trade}_terms" in bill.locale.tables else "note"
    parts += [font.set(note, width) for note in bill.several(notes, rng.choice((0, 0, 1, 1, 2, 3)))]
    # Words that no table holds, since real pages are full of text that the model has never seen.
    parts += [font.set(bill.say("filler"), width * rng.uniform(0.5, 1)) for _ in range(rng.choice((0, 0, 0, 1, 1, 2)))]
    if bill.locale.country == "DE" and bill.trade in ("hotel", "shop") and bill.settled and bill.chance(0.3):
        parts.append(bill.pairs(bill.details("till_signature", rng.randint(3, 6)), width, "columns"))
    if bill.chance(0.12):
        parts.append(bill.small.set(" ".join(bill.several("clause", rng.randint(2, 6))), width))
    if bill.chance(0.12):
        parts.append(bill.pairs(bill.details("detail", rng.randint(1, 4)), width, rng.choice(("joined", "columns"))))
    if bill.chance(0.3):
        rng.shuffle(parts)
    # Few writers start a page for a closing remark.
    spills = bill.chance(0.3)
    for part in parts:
        if spills or part.height + 45 < bill.sheet.room:
            bill.add(part, gap=0.7)
    if bill.sheet.room > 70 and bill.chance(0.4):
        bill.write(bill.say("thanks"), rng.choice((1, 1, 1, 1.3, 2)), rng.choice((LEFT, LEFT, CENTRE)))
    if bill.sheet.room > 80 and bill.chance(0.18):
        bill.write(bill.say("signature"))
    if bill.payable and bill.chance(0.4 if bill.trade in ("telecom", "utility") else 0.05):
        print_slip(bill)


def print_slip(bill: Bill) -> None:
    """The part to tear off and send with the payment."""
    half = bill.sheet.width / 2 - 10
    pairs = [bill.account_pair(), owed_pair(bill), (bill.key("due_key", "Due_date"), bill.fill("{due}"))]
    pairs += [bill.number_pair()] * bill.has_number
    bill.rng.shuffle(pairs)
    pairs += bill.details("slip_detail", bill.rng.randint(0, 2))
    payee = contacts.payee_block(bill, half, LEFT)
    if bill.chance(0.4):
        payee = bill.font.set([bill.seller_name(), *contacts.seller_address(bill)], half)
    payer = bill.font.set([bill.buyer_name(), marked(";".join(bill.buyer.address), "Customer_addr_value")], half)
    sums = bill.pairs(pairs, half, bill.rng.choice(("columns", "columns", "joined", "grid")))
    logo = contacts.logo(bill, half, LEFT) if bill.chance(0.5) else Block()
    sides = bill.rng.choice(
        (
            ((payee, payer), (sums,)),
            ((logo, payer), (sums, payee)),
            ((logo, payer), (sums, payee)),
            ((sums, payer), (payee,)),
        )
    )
    body = spread([stack(side, 12) for side in sides], bill.sheet.width)
    slip = stack((bill.small.set(bill.say("slip_heading")), body, bill.font.set(bill.say("scan_line"))), 8)
    bill.sheet.add(slip, before=max(bill.sheet.room - slip.height - 1, 12))


def print_terms(bill: Bill) -> None:
    """A page of small print, or one that is nearly empty."""
    rng, sheet = bill.rng, bill.sheet
    sheet.turn_to_back()
    if bill.chance(0.2):
        bill.write(
            bill.say(rng.choice(("thanks", "footnote", "note"))),
            rng.uniform(0.8, 2),
            CENTRE,
            rng.uniform(0, 12),
        )
        return
    bill.write(bill.say("terms_title"), rng.uniform(1.1, 1.8), rng.choice((LEFT, CENTRE)))
    count, numbering = rng.choice((1, 1, 2)), rng.choice(("{}. ", "§ {} ", ""))
    width, columns, number = sheet.width / count - 8, [], 0
    height = sheet.room * rng.uniform(0.3, 0.8) - 60
    for _ in range(count):
        column = Block()
        while column.height < height:
            number += 1
            heading = numbering.format(number) + bill.say("clause_title")
            text = " ".join(bill.several("clause", rng.randint(1, 3)) + bill.several("note", rng.randint(0, 1)))
            column = stack((column, bill.small.set([heading, text], width)), 6)
        columns.append(column)
    sheet.add(spread(columns, sheet.width), before=8)
