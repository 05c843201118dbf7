"""The blocks that say who sells and who buys: logo, addresses, registers, banks and the footer."""

from __future__ import annotations

from ppkie.data.generated.marks import marked
from ppkie.data.generated.paper.bill import TICKETS, Bill, Pair
from ppkie.data.generated.paper.blocks import CENTRE, LEFT, Block, spread, stack, table

_SEPARATORS = (", ", ", ", " · ", " • ", " | ", " - ", " – ")


def logo(bill: Bill, width: float, align: float) -> Block:
    if bill.through_agent:
        return bill.font.scaled(bill.rng.uniform(1.3, 3)).set(bill.say("coined"), width, align)
    name = bill.seller.brand if bill.chance(0.65) else bill.seller.name
    name = bill.rng.choices((name, name.upper(), name.lower()), (6, 3, 1))[0]
    blocks = [bill.font.scaled(bill.rng.uniform(1.3, 3)).set(marked(name, "Store_name_value"), width, align)]
    if bill.chance(0.25):
        blocks.append(bill.font.set(bill.say("slogan"), width, align))
    return stack(blocks, align=align)


def seller_address(bill: Bill) -> list[str]:
    return [marked(line, "Store_addr_value") for line in bill.seller.address]


def sender_line(bill: Bill) -> str:
    return bill.rng.choice(_SEPARATORS).join([bill.seller_name(), *seller_address(bill)])


def reach(bill: Bill, share: float) -> list[str]:
    """Some of the seller's phone, fax, mail and web addresses."""
    tel = f"{bill.key('tel_key', 'Tel')} " * bill.chance(0.85) + bill.fill("{tel}")
    fax = f"{bill.key('fax_key')} {bill.seller.phone[:-2]}{bill.fill('{#2}')}"
    offers = ((tel, 1), (fax, 0.4), (bill.say("mail"), 1), (bill.say("web"), 0.7))
    return [text for text, weight in offers if bill.chance(share * weight)]


def tax_id(bill: Bill) -> Pair:
    return bill.key("tax_id_key", "Tax_id"), marked(bill.seller.tax_id, "Tax_id_value")


def bank(bill: Bill) -> list[Pair]:
    pairs = [(bill.key("bank_key"), bill.say("bank"))] if bill.chance(0.75) else []
    if bill.chance(0.2):
        pairs.append((bill.key("holder_key"), bill.seller_name()))
    if not bill.iban or bill.chance(0.2):
        pairs += [(bill.key("account_key"), bill.say("account_no")), (bill.key("branch_key"), bill.say("branch_no"))]
    if bill.iban:
        pairs.append((bill.key("iban_key", "Iban"), bill.fill("{iban}")))
    if bill.chance(0.8 if bill.iban else 0.3):
        pairs.append((bill.key("bic_key"), bill.fill("{@4}" + bill.locale.country + "{bic_end}")))
    return pairs


def seller_block(bill: Bill, width: float, align: float, keyed: bool) -> Block:
    if keyed and bill.as_form:
        return _party_form(
            bill, "seller_key", "Store_name", bill.seller_name(), seller_address(bill), [tax_id(bill)], width
        )
    address = seller_address(bill)
    lines = [", ".join(address)] if bill.chance(0.15) else address
    if bill.chance(0.04):
        lines[0] = f"{bill.key('address_key', 'Store_addr')} {lines[0]}"
    if bill.seller.contact and bill.chance(0.07):
        lines.insert(0, bill.seller.contact)
    lines += reach(bill, bill.rng.choice((0, 0.4, 0.9)))
    if bill.chance(0.45):
        lines.append(" ".join(tax_id(bill)))
    lines += bill.several("register", bill.rng.choice((0, 0, 0, 0, 1, 2)))
    if bill.iban and bill.chance(0.1):
        lines += [" ".join(pair) for pair in bank(bill)[-2:]]
    name = bill.font.scaled(bill.rng.choice((1, 1, 1, 1.15, 1.5))).set(bill.seller_name(), width, align)
    body = stack((name, (bill.small if bill.chance(0.25) else bill.font).set(lines, width, align)), align=align)
    return _under(bill, bill.key("seller_key", "Store_name") * keyed, body, width, align)


def payee_block(bill: Bill, width: float, align: float) -> Block:
    body = bill.font.set([bill.seller_name(), *seller_address(bill)], width, align)
    return _under(bill, bill.key("payee_key", "Store_name"), body, width, align)


def buyer_block(bill: Bill, width: float, align: float, keyed: bool) -> Block:
    buyer, lines = bill.buyer, [bill.buyer_name()]
    if keyed and bill.as_form:
        address = [marked(line, "Customer_addr_value") for line in buyer.address]
        extra = [(bill.key("tax_id_key"), buyer.tax_id)] * bool(buyer.contact and bill.chance(0.6))
        return _party_form(bill, "buyer_key", "Customer_name", lines[0], address, extra, width)
    if buyer.contact and bill.chance(0.4):
        lines.insert(int(bill.chance(0.7)), bill.say("attention", name=buyer.contact))
    elif not keyed and bill.chance(0.25):
        form = bill.say("firm_form" if buyer.contact else "person_form")
        lines = [form, *lines] if buyer.contact or bill.chance(0.6) else [f"{form} {lines[0]}"]
    if bill.chance(0.93):
        address = [marked(line.upper() if bill.shouts_names else line, "Customer_addr_value") for line in buyer.address]
        lines += [", ".join(address)] if keyed and bill.chance(0.12) else address
    if keyed and bill.chance(0.35):
        lines.append(f"{bill.say('mailbox')}@{buyer.domain}")
    if keyed and bill.chance(0.12):
        lines.append(f"{bill.key('tel_key')} {buyer.phone}")
    if buyer.contact and bill.chance(0.4 if keyed else 0.1):
        lines.append(f"{bill.key('buyer_tax_id_key' if bill.chance(0.3) else 'tax_id_key')} {buyer.tax_id}")
    if keyed and bill.chance(0.1):
        lines.insert(bill.rng.choice((0, len(lines))), f"{bill.key('customer_no_key')} {bill.same('customer_no')}")
    key = bill.key("passenger_key" if bill.trade in TICKETS else "buyer_key", "Customer_name") * keyed
    return _under(bill, key, bill.font.set(lines, width, align), width, align)


def ship_block(bill: Bill, width: float, align: float) -> Block:
    buyer = bill.buyer
    lines = [buyer.name, *buyer.address] if bill.chance(0.6) else [bill.say("person"), bill.say("address")]
    return _under(bill, bill.key("ship_key"), bill.font.set(lines, width, align), width, align)


def _party_form(
    bill: Bill, heading: str, name: str, who: str, address: list[str], last: list[Pair], width: float
) -> Block:
    """A party as keys and values, as programs print it from an e-invoice's data."""
    numbers = bill.details("party_detail", bill.rng.randint(0, 2))
    if len(bill.invoice_no) % 2:  # the same way for both parties
        named = [(bill.key("address_key"), ";".join([who, *address]))]
    else:
        named = [
            (bill.key("name_key", name), who),
            (bill.key("address_key"), bill.rng.choice((";", ", ")).join(address)),
        ]
    pairs = [*numbers, *named, *last] if bill.chance(0.5) else [*named, *last, *numbers]
    body = table(pairs, bill.font, (LEFT, LEFT), width, bill.rng.uniform(0, 0.2))
    return stack((bill.font.scaled(bill.rng.uniform(1, 1.3)).set(bill.key(heading, name, False)), body), 3)


def _under(bill: Bill, key: str, body: Block, width: float, align: float) -> Block:
    heading = bill.font.set(key, width, align)
    if key and align == LEFT and bill.chance(0.12):
        return spread((heading, body), min(heading.width + body.width + bill.rng.uniform(8, 40), width))
    return stack((heading, body), bill.rng.choice((0, 2, 6)), align)


def set_footer(bill: Bill, needs_seller: bool) -> None:
    """`needs_seller` is set where the head of the page does not give the seller's name and address."""
    rng, sheet, font = bill.rng, bill.sheet, bill.small
    weights = (1.5, 3, 2, 4) if bill.locale.language == "en" else (5, 3, 0.5, 1.2)
    way = rng.choices(
        ("columns", "lines", "note", "none"), weights[: 2 if needs_seller else 4] + (0, 0) * needs_seller
    )[0]
    if way == "none":
        return
    sheet.footer_align = rng.choice((LEFT, CENTRE, CENTRE))
    if way == "note":
        sheet.footer = font.set(bill.say("footnote"), sheet.width, sheet.footer_align)
        return
    legal = bill.several("register", rng.randint(0, 3))
    legal.insert(rng.randint(0, len(legal)), " ".join(tax_id(bill)) * bill.chance(0.85))
    groups = [reach(bill, 0.9), legal, [" ".join(pair) for pair in bank(bill)] * bill.chance(0.7)]
    if bill.chance(0.4):
        rng.shuffle(groups)
    if needs_seller or bill.chance(0.75):
        groups.insert(0, [bill.seller_name(), *seller_address(bill)])
    groups = [own for group in groups if (own := [line for line in group if line])]
    if way == "columns" and len(groups) > 1:
        sheet.footer = spread([font.set(group, sheet.width / len(groups) * 1.3) for group in groups], sheet.width)
    else:
        separator = rng.choice(_SEPARATORS)
        lines = [separator.join(group) for group in groups]
        sheet.footer = font.set(separator.join(lines) if bill.chance(0.3) else lines, sheet.width, sheet.footer_align)
