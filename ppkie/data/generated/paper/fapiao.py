"""China's VAT invoices, whose forms the state lays down: the older one, the fully digital one, and the roll.

Places are in points on the form. All of them name the buyer, in the same words as the seller.
"""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from random import Random

from ppkie.data.generated.locales import load_locale
from ppkie.data.generated.marks import marked
from ppkie.data.generated.paper.basket import make_basket
from ppkie.data.generated.paper.bill import Bill
from ppkie.data.generated.paper.blocks import CENTRE, LEFT, RIGHT, Font
from ppkie.data.generated.paper.parties import Party, real_brand
from ppkie.data.generated.sale import ZERO, Tax

_DIGITS = "零壹贰叁肆伍陆柒捌玖"
_COLUMNS = ("规格型号", "单位", "数量", "单价", "金额", "税率", "税额")
_HEADED = {"数量": "Prod_quantity_key", "金额": "Prod_price_key"}


def fapiao(rng: Random, kind: str) -> Bill:
    bill = Bill(rng, load_locale("zh_CN", "paper"), kind, "goods")
    forms: tuple[type[_Older | _Digital | _Roll], ...] = (_Older, _Digital, _Roll)
    rng.choices(forms, (47, 43, 10))[0](bill).print()
    return bill


def in_capitals(amount: Decimal) -> str:
    """The amount in the numerals that cannot be altered, as 壹佰零伍圆贰角整 for 105.20."""
    yuan, cents = divmod(int(abs(amount) * 100), 100)
    tenths = f"{_DIGITS[cents // 10]}角" if cents >= 10 else "零" * bool(cents and yuan)
    end = f"{_DIGITS[cents % 10]}分" if cents % 10 else "整"
    return "（负数）" * (amount < 0) + (f"{_whole(yuan)}圆" if yuan else "") + tenths + end


def _whole(number: int) -> str:
    for size, unit in ((10**8, "亿"), (10**4, "万"), (1000, "仟"), (100, "佰"), (10, "拾")):
        if number >= size:
            high, low = divmod(number, size)
            return _whole(high) + unit + "零" * (0 < low < size // 10) + _whole(low)
    return _DIGITS[number] * bool(number)


class _Form:
    """What the forms share. `gross` is whether a form's prices include the tax."""

    gross = False

    def __init__(self, bill: Bill) -> None:
        self.bill, rng = bill, bill.rng
        self.font = Font(rng.uniform(8, 9.5), 1.2)
        self.parted = rng.choice((0, 0.3, 0.8))  # how often OCR parts a spaced word, or a key from its value
        self.colon, self.yuan = rng.choice("：：:"), rng.choice("¥¥￥")
        self.brackets = str.maketrans("（）", rng.choice(("（）", "()")))
        self.shift = rng.uniform(-3, 3) * bill.chance(0.3)  # a printer's entries miss the printed form
        bill.currency, bill.decimals, bill.date_formats = "CNY", 2, ["{y}年{mm}月{dd}日"] * 2
        sector, rate, goods = bill.say("fapiao_trade").split("=")
        bill.seller = self._party(sector, real_brand(bill, "shop") * bill.chance(0.3))
        bill.buyer = self._party(bill.say("fapiao_buyer_trade"), "")
        if bill.chance(0.2):
            bill.buyer = replace(bill.buyer, name=bill.say("fapiao_person"), tax_id="", contact="")
        self._sell(goods.split("/"), Decimal(rng.choice((rate, rate, rate, "3", "1"))))

    def _party(self, sector: str, brand: str) -> Party:
        say = self.bill.say
        name = say(
            "fapiao_firm", sector=sector, mark=brand if brand.isalpha() and not brand.isascii() else say("fapiao_mark")
        )
        return Party(name, name, say("person"), [say("fapiao_address")], say("fapiao_phone"), say("fapiao_tax_id"), "")

    def _sell(self, goods: list[str], rate: Decimal) -> None:
        bill = self.bill
        lines = make_basket(bill, "shop", 6, "no", False).lines
        lines = [line for line in lines if line.amount > 0][: bill.rng.choice((1, 1, 1, 1, 2, 2, 3, 5))]
        sign, coded = -1 if bill.kind == "credit_note" else 1, bill.chance(0.85)
        for line in lines:
            line.name = f"*{goods[0]}*" * coded + bill.rng.choice(goods[1:])
            line.amount = sign * (line.amount if self.gross else bill.rounded(line.amount * 100 / (100 + rate)))
            line.quantity *= sign
        bill.sale = sale = replace(bill.sale, lines=lines, gross=self.gross, changes=[], taxes=[])
        if not self.gross:
            sale.taxes = [Tax("", rate, sale.line_sum, bill.rounded(sale.line_sum * rate / 100))]

    def put(self, text: str, x: float, y: float, align: float = LEFT, scale: float = 1, most: float = 400) -> float:
        """Print with that point of the text at x, and give its right edge."""
        block = self.font.scaled(scale).set(text, 2000).squeezed(most)
        left = x - block.width * align
        self.bill.sheet.pages[0].put(block, left, y)
        return left + block.width

    def entry(self, key: str, value: str, x: float, y: float, name: str = "", most: float = 280) -> None:
        """A key and its value, of the class `name`. A space in the key is a wide gap, at which OCR may part it."""
        first, _, last = key.partition(" ")
        key = (first + last).translate(self.brackets) + self.colon * ("（" not in key)
        if last and self.bill.chance(self.parted):
            self.put(marked(first, f"{name}_key") if name else first, x, y)
            key, x, most = last + self.colon, x + 44, most - 44
        if name:
            key, value = marked(key, f"{name}_key"), marked(value, f"{name}_value")
        if self.bill.chance(self.parted):
            end = self.put(key, x, y, most=most * 0.6) + 5
            self.put(value, end, y + self.shift, most=x + most - end)
        else:
            self.put(key + value, x, y, most=most)

    def upright(self, text: str, x: float, top: float, height: float, name: str = "") -> None:
        """A label that runs down the side. OCR gives its characters one by one and loses some, or one tall box."""
        step, whole = height / len(text), self.bill.chance(0.25)
        for index, part in enumerate([text] if whole else text):
            if self.bill.chance(0.92):
                block = self.font.set(marked(part, f"{name}_key") if name else part).squeezed(self.font.size)
                block.runs = [run._replace(height=height - 4 if whole else run.height) for run in block.runs]
                self.bill.sheet.pages[0].put(block, x, top + index * step)

    def goods(self, heading: str, edges: tuple[float, ...], top: float, sums: float) -> None:
        """The table, with its columns' right edges, and from the height `sums` on its two rows of sums."""
        bill, sale = self.bill, self.bill.sale
        self.put(marked(heading, "Prod_item_key"), edges[0] / 2 + 20, top, CENTRE)
        for column, edge in zip(_COLUMNS, edges[1:], strict=True):
            text = "税率/征收率" if column == "税率" and heading == "项目名称" else column
            self.put(marked(text, _HEADED.get(column, "Others")), edge, top, RIGHT, most=46)
        rate, before, places = sale.taxes[0].rate, ZERO, bill.rng.choice((2, 2, 6, 8))
        counted = bill.chance(0.75)
        for index, line in enumerate(sale.lines):
            # Rounded as running sums, so that the rows add up to the tax.
            tax = bill.rounded((before + line.amount) * rate / 100) - bill.rounded(before * rate / 100)
            before, y = before + line.amount, top + 16 + index * 13 + self.shift
            cells = [
                bill.say("fapiao_model"),
                bill.same("fapiao_unit"),
                marked(str(line.quantity), "Prod_quantity_value"),
            ]
            cells.append(marked(f"{line.amount / line.quantity:.{places}f}", "Prod_unit_price_value"))
            cells = [cell * counted for cell in cells]
            cells += [marked(str(line.amount), "Prod_price_value"), f"{rate}%", str(tax)]
            self.put(marked(line.name, "Prod_item_value"), 34, y, most=edges[0] - 34)
            for cell, start, edge in zip(cells, edges, edges[1:], strict=False):
                self.put(cell, edge, y, RIGHT, most=edge - start - 5)
        for index, part in enumerate("合计" if bill.chance(0.6) else ["合计"]):
            self.put(marked(part, "Subtotal_key"), 70 + 45 * index, sums)
        bill.subtotals.append(sale.net)
        self.put(marked(f"{self.yuan}{sale.net}", "Subtotal_value"), edges[5], sums + self.shift, RIGHT)
        self.put(marked(f"{self.yuan}{sale.tax}", "Tax_value"), edges[7], sums + self.shift, RIGHT)
        self.put(marked("价税合计（大写）".translate(self.brackets), "Total_key"), 55, sums + 20)
        self.put(bill.say("fapiao_cross") + in_capitals(sale.total), edges[0] + 12, sums + 20, most=220)
        self.entry("（小写）", f"{self.yuan}{sale.total}", edges[5] - 45, sums + 20, "Total", 150)

    def title(self, text: str, x: float) -> None:
        self.put(text.translate(self.brackets), x, 22, CENTRE, 2.1, 270)
        if self.bill.chance(0.6):  # the tax office's seal, of which OCR reads a part
            self.put(";".join(self.bill.several("fapiao_seal", self.bill.rng.randint(1, 2))), x, 48, CENTRE, 0.85)
        if self.bill.kind == "credit_note":
            self.put(self.bill.say("fapiao_red"), 110, 46)

    def remarks(self, x: float, y: float, most: float) -> None:
        bill = self.bill
        if bill.kind == "credit_note" or bill.chance(0.5):
            self.put(bill.say("fapiao_reversal" if bill.kind == "credit_note" else "fapiao_remark"), x, y, most=most)


class _Older(_Form):
    """The buyer is above the goods, beside the cipher, and the seller below them."""

    def print(self) -> None:
        bill = self.bill
        bill.sheet.size, bill.invoice_no = (680, 420), bill.fill("{#8}")
        self.title(bill.say("fapiao_title"), 325)
        if bill.chance(0.55):  # as a file, with its numbers in a list
            self.entry("发票代码", bill.fill("0{#11}"), 480, 18, most=170)
            self.entry("发票号码", bill.invoice_no, 480, 34, "Invoice_no", 170)
            self.entry("开票日期", bill.day(bill.date), 480, 50, "Date", 170)
            self.entry("校验码", bill.fill("{#5} {#5} {#5} {#5}"), 480, 66, most=170)
            self.entry("机器编号", bill.fill("{#12}"), 34, 68, most=150)
        else:
            code, number = bill.say("fapiao_code"), marked(bill.invoice_no, "Invoice_no_value")
            self.put(code, 70, 24, scale=1.6, most=110)
            self.put(bill.say("fapiao_no") + number, 470, 24, scale=1.6, most=115)
            self.put(f"{code};{number}", 595, 26, scale=0.85)
            self.entry("开票日期", bill.day(bill.date), 490, 62, "Date", 160)
            self.put(bill.fill("校验码 {#5} {#5} {#5} {#5}") * bill.chance(0.6), 34, 68, most=190)
            self.upright(bill.say("fapiao_copy"), 660, 120, 160)
        self._block(bill.buyer, bill.say("fapiao_buyer"), 88, "Customer_name")
        self.upright("密码区", 392, 92, 54)
        for index in range(4):
            self.put("".join(bill.rng.choices("0123456789+-*/<>", k=28)), 415, 88 + 15 * index, scale=1.15, most=230)
        self.goods(bill.say("fapiao_goods"), (190, 255, 295, 350, 425, 515, 560, 645), 154, 262)
        self._block(bill.seller, bill.say("fapiao_seller"), 306, "Store_name")
        self.upright("备注", 392, 316, 40)
        self.remarks(415, 306, 230)
        for key, x in (("收款人", 36), ("复核", 200), ("开票人", 340)):
            self.entry(key, bill.say("fapiao_clerk") * bill.chance(0.85), x, 376, most=120)
        self.put(f"销售方{self.colon}（章）".translate(self.brackets), 480, 376)
        if bill.chance(0.5):
            self.put(marked(bill.seller.name, "Store_name_value") * bill.chance(0.4), 585, 340, CENTRE, most=120)
            self.put(marked(bill.seller.tax_id, "Tax_id_value") * bill.chance(0.7), 585, 356, CENTRE, most=110)
            self.put("发票专用章", 590, 390, CENTRE)

    def _block(self, party: Party, label: str, top: float, name: str) -> None:
        bill, sells = self.bill, name == "Store_name"
        full = sells or bool(party.contact and bill.chance(0.55))
        self.upright(label, 32, top + 2, 56, name)
        self.entry("名 称", party.name, 56, top, name, 320)
        self.entry("纳税人识别号", party.tax_id, 56, top + 15, "Tax_id" * sells, 320)
        address = marked(party.address[0], "Store_addr_value" if sells else "Customer_addr_value")
        phone = marked(party.phone, "Tel_value") if sells else party.phone
        self.entry("地址、电话", (address + bill.rng.choice(("", " ")) + phone) * full, 56, top + 30, most=320)
        self.entry("开户行及账号", bill.say("fapiao_account") * full, 56, top + 45, most=320)


class _Digital(_Form):
    """The buyer is on the left, and the seller on the right."""

    def print(self) -> None:
        bill = self.bill
        bill.sheet.size, bill.invoice_no = (620, bill.rng.choice((400, 400, 842))), bill.fill("{yy}{#2}2000000{#9}")
        self.title(bill.say("fapiao_digital_title"), 300)
        self.entry("发票号码", bill.invoice_no, 445, 30, "Invoice_no", 160)
        self.entry("开票日期", bill.day(bill.date), 445, 48, "Date", 160)
        sides = ((bill.buyer, "购买方信息", 20, "Customer_name"), (bill.seller, "销售方信息", 312, "Store_name"))
        for party, label, x, name in sides:
            self.upright(label, x, 86, 58, name)
            self.entry("名称", party.name, x + 18, 95, name, 265)
            self.entry("统一社会信用代码/纳税人识别号", party.tax_id, x + 18, 124, "Tax_id" * (x > 20), 265)
        self.goods("项目名称", (150, 200, 240, 300, 375, 455, 515, 600), 152, 262)
        self.upright("备注", 20, 312, 36)
        self.remarks(40, 304, 520)
        self.entry("开票人", bill.say("fapiao_clerk"), 56, 370)
        self.put(bill.fill("下载次数：{~3}") * bill.chance(0.3), 530, 370)


class _Roll(_Form):
    """From a till: the seller comes first, and no tax is printed."""

    gross = True

    def print(self) -> None:
        bill, sale = self.bill, self.bill.sale
        bill.sheet.size, bill.invoice_no = (230, 470), bill.fill("{#8}")
        self.put(bill.fill("{fapiao_place}增值税普通发票（卷票）"), 115, 24, CENTRE, 1.4, 200)
        self.put(bill.say("fapiao_red") if bill.kind == "credit_note" else "发票联", 115, 46, CENTRE)
        rows = (
            ("发票代码", bill.fill("0{#11}"), ""),
            ("发票号码", bill.invoice_no, "Invoice_no"),
            ("机打号码", marked(bill.invoice_no, "Invoice_no_value"), ""),
            ("机器编号", bill.fill("{#12}"), ""),
            ("销售方名称", bill.seller.name, "Store_name"),
            ("纳税人识别号", bill.seller.tax_id, "Tax_id"),
            ("开票日期", bill.date.isoformat(), "Date"),
            ("收款员", bill.say("fapiao_clerk"), ""),
            ("购买方名称", bill.buyer.name, "Customer_name"),
            ("纳税人识别号", bill.buyer.tax_id, ""),
        )
        for index, (key, value, name) in enumerate(rows):
            self.entry(key, value, 14, 70 + 16 * index, name, 205)
        cells = [
            (marked("项目", "Prod_item_key"), "单价", marked("数量", _HEADED["数量"]), marked("金额", _HEADED["金额"]))
        ]
        for line in sale.lines:
            price = marked(f"{line.amount / line.quantity:.2f}", "Prod_unit_price_value")
            quantity, amount = (
                marked(str(line.quantity), "Prod_quantity_value"),
                marked(str(line.amount), "Prod_price_value"),
            )
            cells.append((marked(line.name, "Prod_item_value"), price, quantity, amount))
        for index, (item, *figures) in enumerate(cells):
            self.put(item, 14, 240 + 15 * index, most=84)
            for figure, edge in zip(figures, (142, 172, 218), strict=True):
                self.put(figure, edge, 240 + 15 * index, RIGHT, most=40)
        self.entry("合计金额（小写）", f"{self.yuan}{sale.total}", 14, 390, "Total", 205)
        self.entry("合计金额（大写）", in_capitals(sale.total), 14, 406, most=205)
        self.entry("校验码", bill.fill("{#20}"), 14, 422, most=205)
