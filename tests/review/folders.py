"""Folders of small receipts whose results are written out here and stored, so that a test needs no OCR."""

import datetime
from dataclasses import dataclass, field
from decimal import Decimal

from PIL import Image, ImageDraw, ImageFont

from ppkie.review.file_result import FileResult, extractor_hash, short_hash
from ppkie.review.folder import ReviewFolder
from ppkie.review.session import ReviewSession
from ppkie.review.store import STORE_NAME, ReviewStore
from ppkie.review.watcher import FolderWatcher
from ppkie.structures import Document, Field, Item, LabelledBox, Notice, Record
from ppkie.structures.record import ITEM_COLUMNS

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

    def upright(self):
        font, image = ImageFont.load_default(16), Image.new("RGB", (WIDTH, self.height), "white")
        draw, boxes = ImageDraw.Draw(image), []
        lines = [[self.seller], [f"Tel {self.phone}"], [f"Date {self.date}"], ["Coffee", self.total]]
        lines += [["TOTAL", self.total], ["Cash", "50.00"], ["1 Mill Lane"], ["Exampleton"]]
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
        parts = {"items": [item], "warnings": self.warnings, **self.parts}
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


def write_files(folder, files):
    folder.mkdir(exist_ok=True)
    for name, slips in files.items():
        first, *more = (slip.image() for slip in slips)
        first.save(folder / name, **({"save_all": True, "append_images": more} if more else {}))


def open_session(folder, extractor, files, reader=None):
    """The folder's session and watcher, with `files` as what was read in those of them that are waiting."""
    session = ReviewSession(
        ReviewFolder(folder), ReviewStore(folder / STORE_NAME), extractor, reader or extractor_hash(extractor)
    )
    watcher = FolderWatcher(session)
    watcher.scan()
    for row in (row for row in list(watcher.waiting) if row.name in files):
        pages = list(enumerate(files[row.name], 1))
        records = [slip.record(row.name, page) for page, slip in pages]
        documents = [slip.document(row.name, page) for page, slip in pages]
        boxes = short_hash([[box.transcription for box in record.boxes] for record in records])
        session.set_result(row.id, FileResult(documents, boxes, lambda records=records: records))
    watcher.scan()
    return session, watcher


def rows_of(session):
    """The list, by file name and first page."""
    return {(row["name"], row["pages"][0]): row for row in session.rows_since("")["rows"]}


def change(session, file, action, first_page=1, **parts):
    document_id = rows_of(session)[file, first_page]["id"]
    return session.change(document_id, {"action": action, "version": session.view(document_id)["version"], **parts})
