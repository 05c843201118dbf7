"""Folders of small receipts whose results are written out here, so that a test needs no OCR."""

import datetime
import io
from dataclasses import dataclass, field
from decimal import Decimal

from PIL import Image, ImageDraw, ImageFont

from ppkie.inference.extractor import Extractor
from ppkie.inference.results import record_of
from ppkie.review.file_result import extractor_hash
from ppkie.review.folder import ReviewFolder
from ppkie.review.folder_session import FolderSession
from ppkie.review.folder_store import STORE_NAME, FolderStore
from ppkie.review.session import Surroundings
from ppkie.structures import Document, Field, Item, LabelledBox, Notice, Record
from ppkie.structures.record import ITEM_COLUMNS
from ppkie.utils.files import short_hash

WIDTH = 320
NAME, PHONE, DATE, COFFEE, PRICE, TOTAL_KEY, TOTAL, CASH_KEY, CASH, STREET, TOWN = range(11)


@dataclass
class Slip:
    """One page. `read` replaces fields of its document, and None drops one. `parts` are its other parts."""

    seller: str = "CORNER CAFE"
    total: str = "12.50"
    date: str = "2021-04-23"
    currency: str = "EUR"
    phone: str = "020 7946 0001"
    confidence: float = 0.99
    warnings: list = field(default_factory=list)
    read: dict = field(default_factory=dict)
    height: int = 300
    turn: int = 0
    kind: str = "receipt"
    parts: dict = field(default_factory=dict)
    more: list = field(default_factory=list, repr=False)  # further lines

    def upright(self):
        font, image = ImageFont.load_default(16), Image.new("RGB", (WIDTH, self.height), "white")
        draw, boxes = ImageDraw.Draw(image), []
        lines = [[self.seller], [f"Tel {self.phone}"], [f"Date {self.date}"], ["Coffee", self.total]]
        lines += [["TOTAL", self.total], ["Cash", "50.00"], ["1 Mill Lane"], ["Exampleton"], *self.more]
        for row, texts in enumerate(lines):
            for text, x, anchor in zip(texts, (14, WIDTH - 14), ("la", "ra"), strict=False):
                draw.text((x, 12 + 32 * row), text, "black", font, anchor=anchor)
                left, _, right, _ = draw.textbbox((x, 0), text, font, anchor=anchor)
                top, bottom = 12 + 32 * row, 32 + 32 * row
                boxes.append((text, [[left, top], [right, top], [right, bottom], [left, bottom]]))
        return image, boxes

    def image(self):
        return self.upright()[0].rotate(-self.turn, expand=True)

    def record(self, name, page):
        def placed(points):
            return [[self.height - y, x] for x, y in points] if self.turn else points

        boxes = [
            LabelledBox(at, text, placed(points), "Others", 1.0) for at, (text, points) in enumerate(self.upright()[1])
        ]
        return Record(name, page, *self.image().size, boxes=boxes, turn=self.turn)

    def document(self, name, page):
        def read(text, box, kind="text"):
            value = {"amount": Decimal, "date": datetime.date.fromisoformat}.get(kind, str)(text)
            return Field(text, value, 0.99, [box], kind, page=page)

        fields = {
            "merchant_name": read(self.seller, NAME),
            "merchant_phone": read(self.phone, PHONE),
            "date": read(self.date, DATE, "date"),
            "total": read(self.total, TOTAL, "amount"),
            "currency": Field("", self.currency, 0.99, [], origin="inferred"),
        }
        item = Item(
            dict.fromkeys(ITEM_COLUMNS), description=read("Coffee", COFFEE), amount=read(self.total, PRICE, "amount")
        )
        status = "accepted" if self.confidence > 0.9 else "review"
        fields = {name: each for name, each in (fields | self.read).items() if each}
        parts = {"items": [item], "warnings": list(self.warnings), **self.parts}
        return Document(name, [page], self.kind, status, self.confidence, fields, **parts)


def amount(text, box, confidence=0.5, alternatives=()):
    return Field(text, Decimal(text), confidence, [box], "amount", page=1, alternatives=list(alternatives))


def wrong_total(**more):
    """The cash was taken for the total of 12.50."""
    total = amount("50.00", CASH, alternatives=[amount("12.50", TOTAL, 0.4)])
    warnings = [
        Notice("items_mismatch", "the items add up to 12.50, and the total is 50.00", "items"),
        Notice("several_values", "the total may also be 12.50", "total"),
    ]
    return Slip(confidence=0.4, read={"total": total}, warnings=warnings, **more)


def numbered(number, **more):
    return Slip(read={"invoice_number": Field(number, number, 0.99, [], page=1)}, **more)


def quote(total="432.00"):
    warning = Notice("not_bookable", "this quote is no invoice or receipt, and cannot be booked", "kind")
    return Slip(total=total, kind="quote", confidence=0.5, warnings=[warning])


def month():
    undated = Slip("CITY TAXI", "31.00", currency="GBP", phone="020 7946 0002", confidence=0.6, read={"date": None})
    undated.warnings = [Notice("missing_field", "no date was found", "date")]
    return {
        "bakery.png": [Slip("BÄCKEREI SONNE", "4.10", "2021-03-30", phone="020 7946 0003")],
        "cafe.png": [wrong_total()],
        "taxi.png": [undated],
    }


class Scripted(Extractor):
    """The shipped extractor, but that a file which it was `taught` reads as its slips say."""

    def __init__(self, extractor):
        vars(self).update(vars(extractor))
        self.slips, self.by_source = {}, {}

    def teach(self, content, slips):
        self.slips[content] = slips

    def results(self, jobs):
        jobs = list(jobs)
        content = jobs[0].content
        slips = self.slips.get(content if isinstance(content, bytes) else content.read_bytes())
        self.by_source[jobs[0].source] = slips
        if not slips:
            return super().results(jobs)
        return [slip.record(jobs[0].source, page) for page, slip in enumerate(slips, 1)]

    def documents_of(self, records, jobs=()):
        source = record_of(records[0]).source
        if slips := self.by_source.get(source):
            return [slip.document(source, page) for page, slip in enumerate(slips, 1)]
        return super().documents_of(records, jobs)


def content_of(slips):
    """A PNG, or of several slips a TIFF. Slips that look alike and read otherwise still differ in their bytes."""
    (first, *more), file = [slip.image() for slip in slips], io.BytesIO()
    first.save(file, "TIFF" if more else "PNG", **({"save_all": True, "append_images": more} if more else {}))
    return file.getvalue() + short_hash(repr(slips)).encode()


def write_files(folder, files, extractor):
    folder.mkdir(exist_ok=True)
    for name, slips in files.items():
        (folder / name).write_bytes(content := content_of(slips))
        extractor.teach(content, slips)


def open_session(folder, extractor, read_by=None, **around):
    store = FolderStore(folder / STORE_NAME)
    return FolderSession(
        ReviewFolder(folder), store, extractor, read_by or extractor_hash(extractor), Surroundings(**around)
    )


def catch_up(session):
    session.scan()
    while session.waiting:
        session.read_next()
    return session


def rows_of(session):
    """The list, by file name and first page. A row that is no document has the page 0."""
    return {(row["name"], row.get("pages", [0])[0]): row for row in session.rows_since("")["rows"]}


def id_of(session, file, first_page=1):
    return rows_of(session)[file, first_page]["id"]


def view_of(session, file, first_page=1):
    return session.view(id_of(session, file, first_page))


def change(session, file, action, first_page=1, **parts):
    view = view_of(session, file, first_page)
    if action == "undo":
        return session.undo(view["last_step"]["id"])["view"]
    return session.change(view["id"], {"action": action, "version": view["version"], **parts})["view"]
