"""The top of the first page: parties, title, numbers and dates, arranged by one of the plans in `common.yml`."""

from __future__ import annotations

from ppkie.data.generated.marks import marked
from ppkie.data.generated.paper import contacts
from ppkie.data.generated.paper.bill import TICKETS, UNBOOKABLE, Bill, Pair
from ppkie.data.generated.paper.blocks import CENTRE, LEFT, RIGHT, Block, row, spread, stack


class Head:
    def __init__(self, bill: Bill) -> None:
        self.bill = bill
        in_window = bill.chance(0.12 if bill.locale.language == "en" else 0.7 if bill.locale.language == "de" else 0.35)
        plans = "ticket_plan" if bill.trade in TICKETS else "letter_plan" if in_window else "plan"
        if bill.trade == "hotel" and bill.chance(0.6):
            plans = "hotel_plan"
        elif bill.service:
            plans = "bill_plan"
        elif bill.trade not in TICKETS and bill.chance(0.22):
            plans = "buyer_first_plan"
        elif bill.locale.country in ("US", "CA") and bill.trade in ("goods", "services", "shop") and bill.chance(0.5):
            plans = "us_plan"
        plan = bill.say(plans)
        if "title" not in plan and bill.kind in (*UNBOOKABLE, "credit_note"):  # little else tells these from invoices
            plan = f"title/{plan}"
        self.rows = [[cell.split("+") for cell in line.split()] for line in plan.split("/")]
        self.parts = [part for line in self.rows for cell in line for part in cell]
        self.heading = self._heading()
        self.details = self._details()
        self.way = bill.rng.choices(("columns", "joined", "above", "grid"), (60, 27, 7, 6))[0]

    def print(self) -> None:
        bill, rng, sheet = self.bill, self.bill.rng, self.bill.sheet
        self.sender = "window" in self.parts and bill.chance(0.75 if bill.locale.language == "de" else 0.2)
        bill.through_agent = "from" in self.parts and bill.trade in ("shop", "saas") and bill.chance(0.3)
        unnamed = not self.sender and not {"seller", "from", "remit", "line"} & set(self.parts)
        self.only_logo = unnamed and "logo" in self.parts and bill.chance(0.25)
        bill.named_last = unnamed and not self.only_logo and not bill.service and bill.chance(0.3)
        if not bill.named_last:
            contacts.set_footer(bill, unnamed and not self.only_logo)
        if bill.chance(0.1):
            bill.write(bill.say("stamp"), rng.uniform(0.8, 1.3), rng.choice((LEFT, CENTRE, RIGHT)), 0)
        for line in self.rows:
            if len(line) == 2 and "window" not in line[0] and bill.chance(0.12):
                line.reverse()
            share = rng.uniform(0.46, 0.6)
            shares = (share, 1 - share) if len(line) == 2 else (1 / len(line),) * len(line)
            widths = [(sheet.width - 14 * (len(line) - 1)) * own for own in shares]
            places = [LEFT] * len(line)
            if len(line) > 1:
                places[-1] = rng.choice((LEFT, RIGHT, RIGHT))
            elif line[0][0] in ("logo", "title", "line", "seller"):
                places[0] = rng.choice((LEFT, LEFT, LEFT, CENTRE, RIGHT if line[0][0] != "title" else LEFT))
            cells = []
            for cell, width, place in zip(line, widths, places, strict=True):
                align = LEFT if place == RIGHT and bill.chance(0.5) else place
                blocks = [self._part(part, width, align) for part in cell]
                cells.append(stack(blocks, bill.font.line * rng.uniform(0.3, 1.3), align))
            bill.add(row(cells, widths, places, 14), gap=1.2 * bool(sheet.pages[0].runs))
        if sheet.y < 400 and bill.chance(0.7 if bill.trade == "hotel" else 0.25):
            whole = Block()
            whole.put(sheet.pages[0], -sheet.left, -sheet.top)
            sheet.header = whole
        elif bill.chance(0.75):
            sheet.header = self._running_head()

    def _part(self, part: str, width: float, align: float) -> Block:
        bill = self.bill
        match part:
            case "logo" if self.only_logo or bill.chance(0.65):  # a logo is often a picture with no text
                return contacts.logo(bill, width, align)
            case "logo" | "banner" if part == "banner" or bill.chance(0.3):  # as prominent as a name, and none
                text = bill.say(bill.rng.choice(("slogan", "banner")))
                return bill.font.scaled(bill.rng.uniform(1.2, 2.2)).set(bill.recase(text), width, align)
            case "seller" | "from":
                return contacts.seller_block(bill, width, align, part == "from")
            case "remit":
                return contacts.payee_block(bill, width, align)
            case "terms":
                pairs = [(bill.key("po_key", "Order_no", False), bill.fill("{order}") * bill.chance(0.7))]
                pairs += bill.details("terms_detail", bill.rng.randint(2, 5))
                bill.rng.shuffle(pairs)
                return bill.pairs(pairs, width, "grid")
            case "line":
                return bill.font.set([contacts.sender_line(bill), "  ".join(contacts.reach(bill, 0.4))], width, align)
            case "buyer":
                return contacts.buyer_block(
                    bill, width, align, bill.chance(0.88) or bool({"from", "remit"} & set(self.parts))
                )
            case "window":
                sender = bill.font.scaled(0.7).set(contacts.sender_line(bill) * self.sender).squeezed(width)
                return stack((sender, contacts.buyer_block(bill, width, LEFT, False)), bill.rng.uniform(3, 14))
            case "ship" if bill.trade in ("goods", "shop") or bill.chance(0.12):
                return contacts.ship_block(bill, width, align)
            case "title":
                return bill.font.scaled(bill.rng.uniform(1.15, 3 if len(self.heading) < 18 else 1.8)).set(
                    self.heading, width, align
                )
            case "info" | "grid":
                return self._info(part, width, align)
            case "dateline":
                return bill.font.set(bill.say("dateline"), width, align)
            case "contact":
                return bill.font.set([*contacts.reach(bill, 0.8), *bill.several("help", 2)], width, align)
            case "sum":
                return self._summary(width, align)
        return Block()

    def _heading(self) -> str:
        """The title, which may hold the number and the date."""
        bill = self.bill
        title = bill.title.upper() if bill.chance(0.4) else bill.title
        self.numbered = "title" in self.parts and bill.trade not in TICKETS and not bill.service and bill.chance(0.35)
        self.dated = "dateline" in self.parts
        if not self.numbered:
            return title
        heading = bill.say("numbered_title", title=marked(title, "Invoice_no_key"))
        if bill.chance(0.25):
            heading = marked(title, "Invoice_no_key") + bill.rng.choice(" ;") + bill.say("prefixed_number")
        if not self.dated and bill.chance(0.25):
            self.dated = True
            return f"{heading} {bill.say('of_date')}"
        return heading

    def _details(self) -> list[Pair]:
        bill, rng = self.bill, self.bill.rng
        own = bill.keys
        first = []
        if bill.chance(0.2 if self.numbered else 0.97):
            first.append(bill.number_pair())
        self.undated = bill.trade == "hotel" and not self.dated and bill.chance(0.2)
        if not self.undated and (not self.dated or bill.chance(0.15)):
            time = (
                " " + marked(bill.fill("{clock}"), "Time_value") if bill.chance(0.25 if bill.settled else 0.03) else ""
            )
            first.append((bill.key(f"{own}date_key", "Date"), bill.fill("{date}") + time))
        if len(first) == 2 and not own and bill.chance(0.05):
            first = [(bill.key("number_and_date_key", "Invoice_no"), bill.fill("{number} / {date}"))]
            first += bill.details("number_and_date_detail", 2)
        if bill.chance(0.3):
            first.reverse()
        if bill.kind in ("invoice", "pro_forma") and bill.chance(
            (0.7 if bill.locale.language == "en" else 0.35) if bill.payable else 0.1
        ):
            first.append((bill.key("due_key", "Due_date"), bill.fill("{due}")))
        rest = self._extras()
        if bill.chance(0.35):
            first += rest
            rng.shuffle(first)
            return first
        for pair in rest:
            first.insert(len(first) if bill.chance(0.7) else rng.randint(0, len(first)), pair)
        return first

    def _extras(self) -> list[Pair]:
        bill, rng = self.bill, self.bill.rng
        pairs = []
        if bill.service:
            pairs = [bill.account_pair()] * bill.has_number + [owed_pair(bill)] * bill.chance(0.3)
            return pairs + bill.details("bill_detail", rng.randint(1, 3))
        if bill.kind in UNBOOKABLE:
            pairs += bill.details(f"{bill.kind}_detail", rng.randint(0, 2))
        if "terms" not in self.parts and bill.chance(
            {"shop": 0.9, "goods": 0.55, "hotel": 0, "utility": 0, "telecom": 0}.get(bill.trade, 0.22)
        ):
            pairs.append((bill.key("order_key", "Order_no"), bill.fill("{order}")))
        if bill.chance(0.25 if bill.locale.language == "en" else 0.55):
            pairs.append((bill.key("customer_no_key"), bill.same("customer_no")))
        if bill.chance(0.1):
            pairs.append(contacts.tax_id(bill))
        if bill.buyer.contact and bill.chance(0.1):
            pairs.append((bill.key("buyer_tax_id_key"), bill.buyer.tax_id))
        if not {"buyer", "window"} & set(self.parts) and bill.chance(0.6):
            key = "passenger_key" if bill.trade in TICKETS else "buyer_key"
            pairs.append((bill.key(key, "Customer_name"), bill.buyer_name()))
        if bill.payable and bill.chance(0.12):
            pairs.append(owed_pair(bill))
        if bill.kind == "credit_note" and bill.chance(0.7):
            pairs.append((bill.key("original_key"), bill.say("invoice_no")))
        if bill.trade == "hotel":
            departure = bill.day(bill.date, "Date" * self.undated)
            stay = [(bill.key("arrival_key"), bill.other_day(-bill.nights))]
            return [
                *stay,
                (bill.key("departure_key", "Date" * self.undated), departure),
                *pairs,
                *bill.details("hotel_detail", rng.randint(1, 5)),
            ]
        pairs += bill.details("odd_detail", rng.choice((0, 0, 0, 0, 1, 2)))
        special = f"{bill.trade}_detail"
        if special in bill.locale.tables:
            pairs += bill.details(special, rng.randint(1, 4))
        return pairs + bill.details("detail", rng.choice((0, 0, 1, 1, 2, 3, 4)) * (bill.trade not in TICKETS))

    def _info(self, part: str, width: float, align: float) -> Block:
        """The details, or their share where the plan has several places for them."""
        places = self.parts.count("info") + self.parts.count("grid")
        self.parts.remove(part)
        count = -(-len(self.details) // places)
        pairs, self.details = self.details[:count], self.details[count:]
        way = "grid" if part == "grid" else "columns" if self.way == "above" and count > 4 else self.way
        return self.bill.pairs(pairs, width, way, align)

    def _summary(self, width: float, align: float) -> Block:
        """The amount, told before the items."""
        bill = self.bill
        if bill.kind == "credit_note" or not bill.priced or bill.chance(0.35):
            return Block()
        if (bill.payable or bill.settled) and bill.chance(0.45):
            sentence = bill.say("paid_headline" if bill.settled else "due_headline")
            return bill.font.scaled(bill.rng.uniform(1, 1.7)).set(sentence, width, align)
        key, value = owed_pair(bill) if bill.payable else (bill.key("total_key", "Total"), bill.fill("{total}"))
        blocks = [bill.font.set(key, width), bill.font.scaled(bill.rng.uniform(1, 2.4)).set(value, width)]
        if bill.chance(0.4):
            blocks = [spread(blocks, min(width, 240))]
        if bill.payable and bill.chance(0.5):
            blocks.append(bill.font.set(f"{bill.key('due_key', 'Due_date')} {bill.fill('{due}')}", width))
        return stack(blocks, 2, align)

    def _running_head(self) -> Block:
        bill = self.bill
        pairs = [bill.number_pair()]
        pairs += [(bill.key(f"{bill.keys}date_key", "Date"), bill.fill("{date}"))] * (not self.undated)
        return spread(
            (bill.font.scaled(1.3).set(bill.seller_name()), bill.pairs(pairs, 250, "joined")), bill.sheet.width
        )


def owed_pair(bill: Bill) -> Pair:
    if bill.shows_balance:
        return bill.key("balance_key", "Amount_due"), bill.fill("{owed}")
    return bill.key("balance_key" if bill.chance(0.5) else "total_key", "Total"), bill.fill("{owed}")
