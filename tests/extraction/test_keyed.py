"""Fields by their printed keys, on pages that are typed out as they are printed."""

import datetime
import re
import unicodedata
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from ppkie import Field, Schema
from ppkie.data.generated.purchase import PURCHASE_CLASSES
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.keyed import find_option, key_of, type_of
from ppkie.inference.assembly import documents_of, page_groups
from ppkie.inference.results import PageResult
from ppkie.postprocess import KiePrediction
from ppkie.structures import Box, Page
from ppkie.structures.schema import TYPES
from ppkie.utils.errors import UsageError
from tests.labelled_lines import page_of

BUILDER = DocumentBuilder.from_config({"Schema": {"kind": "purchase"}}, {"classes": PURCHASE_CLASSES})
BILL = ["m=Mill Inn", "a=Hauptstr. 1, 50667 Köln", "d=23.04.2024", "i=Kaffee|p=11,90", "T=Summe EUR|t=11,90"]
PIECES = [*":#(/-._$%：号ßé\u0301\u200e口7", " ", " ", "  ", "\n", "\n", "Room", "No", "Ann", "12.50", "3/4/24", "房间"]
ROOM, GUEST = "room:identifier=Room|Zimmer", "guest=Guest"


def printed(text):
    """Two spaces part boxes. The page is no purchase, and no box has a field's class."""

    def width(part):
        return sum(20 if unicodedata.east_asian_width(each) in "WF" else 10 for each in part)

    boxes = [
        Box.from_bounds(
            cell[0], width(line[: cell.start()]), 26 * at, width(line[: cell.end()]), 26 * at + 20, "Others"
        )
        for at, line in enumerate(text.split("\n"))
        for cell in re.finditer(r"\S+(?: \S+)*", line)
    ]
    return Page(boxes, kind="other")


def prediction(page):
    return KiePrediction.from_labels(page, PURCHASE_CLASSES)


def read(find, *pages, builder=BUILDER):
    builder = builder.finding(find)
    selections = [builder.select([prediction(replace(page, number=at))]) for at, page in enumerate(pages, 1)]
    (only,) = documents_of(builder, page_groups(builder, selections))
    return only


def value(text, *find):
    found = read(find, printed(text)).value(re.split("[:=]", find[0])[0])
    return found if found is None else str(found)


@pytest.mark.parametrize(
    ("text", "find", "expected"),
    [
        ("Room:   204", ROOM, "204"),
        ("Room 204", ROOM, "204"),
        ("ROOM204", ROOM, "204"),
        ("Room ........................ 204", ROOM, "204"),
        ("Room                                    204", ROOM, "204"),
        ("Room No.: B-12", ROOM, "B-12"),
        ("Room #7", ROOM, "7"),
        ("Zimmernummer: 31", ROOM, "31"),
        ("Zimmer-Nr. 31   Nächte 2", ROOM, "31"),
        ("Guest: Ann Lee Room: 204 Nights: 3", ROOM, "204"),
        ("Guest Ann Lee Room 204", ROOM, "204"),
        ("Room 204 2 adults", ROOM, "204"),
        ("R00m: 204", ROOM, "204"),
        ("Roorn: 204", ROOM, "204"),
        ("Zimner 204", ROOM, "204"),
        ("Room service   18.50\nRoom           204", ROOM, "204"),
        ("Room service: 2\nBathroom 1\nRoom: 204", ROOM, "204"),
        ("Folio     Room     Nights\n88213     204      3", ROOM, "204"),
        ("Arrival Room Nights\n3 May   204  3", ROOM, "204"),
        ("Room / Floor\n204", ROOM, "204"),
        ("Booking ref: XKQPLM", "ref:identifier=Booking", "XKQPLM"),
        ("Order No. RE 2024 17", "order:identifier=Order #", "RE 2024 17"),
        ("Agency Contract #  555\nContract #         777", "contract:identifier=Contract #", "777"),
        ("Contact: 555\nContracl: 777", "contract:identifier=Contract", "777"),
        ("Kennzeichen: K-AB 123", "plate:identifier=Kennzeichen", "K-AB 123"),
        ("Guest:  Ann Lee      Room:  204", GUEST, "Ann Lee"),
        ("Guest: Ann Lee Arrival Date: 3 May 2024", GUEST, "Ann Lee"),
        ("Guest:  Ann Lee Room: 204", GUEST, "Ann Lee"),
        ("Guest Name    Ann Lee\nArrival       3 May 2024", GUEST, "Ann Lee"),
        ("Guest    Name:    Ann Lee", GUEST, "Ann Lee"),
        ("Guest Address   1 Mill Lane\nGuest           Ann Lee", GUEST, "Ann Lee"),
        ("Guest        Arrival       Room\nAnn Lee      3 May 2024    204", GUEST, "Ann Lee"),
        ("Guest:\nAnn Lee", GUEST, "Ann Lee"),
        ("Company: Mill Company Ltd", "firm=Company", "Mill Company Ltd"),
        ("Department: Sales", "unit=Department", "Sales"),
        (
            "Purpose:  Talks on the lease of\n          the old mill\nRoom:     204",
            "why=Purpose",
            "Talks on the lease of the old mill",
        ),
        ("Price (net)*: 4.50", "price:amount=Price (net)*", "4.50"),
        (
            "Spots    Gross Amount    Net Amount\n   63       $9,850.00     $8,372.50",
            "gross:amount=Gross Amount",
            "9850.00",
        ),
        (
            "Spots       Gross          Net\n           Amount       Amount\n   63     $850.00      $722.50",
            "g:amount=Gross Amount",
            "850.00",
        ),
        ("Month     Gross\nMay      100.00\nJune     250.00\nTotal    350.00", "gross:amount=Gross", "350.00"),
        ("Grand Total:    30    $1,350.00", "gross:amount=Grand Total", "1350.00"),
        ("City tax 5%      4.50", "levy:amount=City tax", "4.50"),
        ("Arrival: 13.05.2024   Departure: 15.05.2024", "out:date=Departure", "2024-05-15"),
        ("Check-in 3 May 2024 14:30", "in:time=Check in", "14:30:00"),
        ("Arrival:   Monday, 13 May 2024", "in:date=Arrival", "2024-05-13"),
        ("Deposit (paid)   EUR     50.00", "deposit:amount=Deposit", "50.00"),
        ("Weight (kg): 12.5", "weight:number=Weight", "12.5"),
        ("Mobile: +49 171 5550142", "mobile:phone=Mobile", "+49 171 5550142"),
        ("姓名：张三 房间号：1208", "room:identifier=房间", "1208"),
        ("姓名：张三性别：男", "name=姓名", "张三"),
        ("姓名    部门\n张三    财务处", "name=姓名", "张三"),
        ("车牌号码：京A12345", "plate:identifier=车牌号", "京A12345"),
        ("Номер комнаты: 17", "room:identifier=номер комнаты", "17"),
    ],
)
def test_a_value_is_found_by_its_key(text, find, expected):
    assert value(text, find) == expected


@pytest.mark.parametrize(
    ("text", "find"),
    [
        ("Nights: 3", ROOM),
        ("Room:        Nights: 3", ROOM),
        ("Room: Nights: 3", ROOM),
        ("Room         Folio   88213", ROOM),
        ("Room:\nFolio: 88213", ROOM),
        ("Room:\nFolio 88213", ROOM),
        ("Room:\nFolio:   88213", ROOM),
        ("Room:\n12 Mill Lane", ROOM),
        ("Folio     Room     Nights\n88213              3", ROOM),
        ("Room service: 2", ROOM),
        ("Room service   2   18.50", ROOM),
        ("Mushroom 204", ROOM),
        ("Room Service   18.50", "room=Room"),
        ("Contact: 555", "contract:identifier=Contract"),
        ("Alt Order #: 555", "order:identifier=Order #"),
        ("Guest:          Room: 204", GUEST),
        ("Guest: Arrival Date: 3 May 2024", GUEST),
        ("Guest: __________\nRoom: 204", GUEST),
        ("Guest\nArrival      3 May 2024", GUEST),
        ("Guest        Arrival       Room\n             3 May 2024    204", GUEST),
        ("Deposit:\nTotal:     120.00", "deposit:amount=Deposit"),
        ("Deposit\nTotal      120.00", "deposit:amount=Deposit"),
        ("姓名：    性别：男", "name=姓名"),
        ("发票号码：24312000000123456789", "code:identifier=发票代码"),
        ("销方纳税人识别号：91310000MA1FL8XQ30", "buyer:identifier=购方纳税人识别号"),
        ("Room: 204", "room=R.*m"),
    ],
)
def test_an_empty_or_missing_field_stays_absent(text, find):
    assert value(text, find) is None


def test_a_text_stops_at_another_asked_key_that_has_no_colon():
    assert value("Guest Ann Lee Sponsor Mill Ltd", GUEST, "sponsor=Sponsor") == "Ann Lee"


@seed(1)
@settings(max_examples=25, deadline=None, database=None)
@given(
    st.permutations(["Room", "Folio", "Locker", "Voucher"]),
    st.sets(st.integers(0, 3)),
    st.sampled_from([" ", "   ", "\n"]),
)
def test_each_key_gets_its_own_value_or_none_in_any_order(keys, empty, between):
    numbers = {key: None if at in empty else str(411 + at) for at, key in enumerate(keys)}
    page = printed(between.join(f"{key}: {number or ''}".strip() for key, number in numbers.items()))
    found = read([f"{key}:identifier={key}" for key in keys], page)
    assert {key: found.value(key) for key in keys} == numbers


@seed(2)
@settings(max_examples=60, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=20),
    st.sampled_from(["Room", "Room No", "#", "房间号", "ß"]),
    st.sampled_from(TYPES),
)
def test_whatever_is_found_is_printed_in_its_boxes(pieces, key, kind):
    page = printed(f"{key}{''.join(pieces)}")
    for field in read([f"it:{kind}={key}"], page).fields.values():
        boxes = "".join(page.texts[at] for at in field.box_ids)
        assert "".join(field.text.split()) in "".join(boxes.split()) and 0 < field.confidence < 1


def test_a_refused_page_gives_only_the_fields_that_have_keys():
    found = read([ROOM, "date=Arrival"], printed("Room: 204\nArrival: 13 May 2024"))
    assert {name: each.value for name, each in found.fields.items()} == {
        "room": "204",
        "date": datetime.date(2024, 5, 13),
    }
    assert (found.kind, found.status, [each.code for each in found.warnings]) == ("other", "review", ["not_a_receipt"])


def test_a_field_is_found_on_a_page_that_adds_nothing_else():
    bill, back = (
        page_of(*BILL, kind="receipt"),
        replace(printed("Our terms apply to each stay.\nRoom: 204"), kind="back"),
    )
    found = read([ROOM], bill, back)
    assert (found.pages, found.fields["room"].page, found.fields["room"].box_ids) == ([1, 2], 2, [1])
    del found.fields["room"]
    alone = read([], bill, back)
    assert replace(found, confidence=alone.confidence) == alone


def test_a_doubtful_field_holds_a_document_back_and_a_missing_one_does_not():
    plain, clear, doubtful = (
        read([ROOM], page_of(*BILL, *more, kind="receipt"))
        for more in ([], ["o=Room: 204"], ["o=Room: 204", "o=Room: 317"])
    )
    assert [each.status for each in (plain, clear, doubtful)] == ["accepted", "accepted", "review"]
    room = doubtful.fields["room"]
    assert {room.value, room.alternatives[0].value} == {"204", "317"} and doubtful.confidence == room.confidence < 0.6


def test_a_date_that_reads_in_two_ways_is_not_sure():
    found = read(["arrival:date=Arrival"], printed("Arrival: 03/04/2024")).fields["arrival"]
    assert found.confidence < 0.7 and found.alternatives


def test_the_keys_of_a_models_own_field_are_evidence_for_it():
    page = page_of(*BILL, "o=Endpreis|o=13,00", kind="receipt")
    assert read(["Total=Endpreis"], page).value("total") == Decimal("13.00")
    assert read(["total=Zahlbetrag"], page).to_dict() == read([], page).to_dict()


def test_a_config_states_keys_and_may_require_the_field():
    fields = {"room": {"type": "identifier", "printed_keys": ["Room"], "required": True}}
    builder = DocumentBuilder.from_config(
        {"Schema": {"kind": "purchase", "fields": fields}}, {"classes": PURCHASE_CLASSES}
    )
    given, lacking = (
        read([], page_of(*BILL, *more, kind="receipt"), builder=builder) for more in (["o=Room: 204"], [])
    )
    assert (given.value("room"), given.status, given.warnings) == ("204", "accepted", [])
    assert (lacking.status, [each.code for each in lacking.warnings]) == ("review", ["missing_field"])
    assert Schema.from_dict(builder.schema.to_dict()) == builder.schema


@pytest.mark.parametrize(
    ("find", "message"),
    [
        (["room"], "needs a name and a key"),
        (["room= | "], "needs a name and a key"),
        (["=Room"], "needs a name and a key"),
        (["room=..."], "must have a letter"),
        (["room:identifer=Room"], "did you mean 'identifier'"),
        (["room=Room", "Room=Zimmer"], "named twice"),
        (["total:date=Sum"], "of the type amount"),
    ],
)
def test_a_bad_option_is_explained(find, message):
    with pytest.raises(UsageError, match=message):
        BUILDER.finding(find)


@pytest.mark.parametrize(
    ("text", "shown", "key"),
    [
        ("Mill Inn\nRoom:   204", "204", "Room"),
        ("Guest: Ann Lee Room No: 204 Nights: 3", "204", "Room No"),
        ("Guest: Ann Lee Room No: 204 Nights: 3", "Ann Lee", "Guest"),
        ("Folio     Room     Nights\n88213     204      3", "204", "Room"),
        ("Spots   Gross Amount\n   63        $850.00", "$850.00", "Gross Amount"),
        ("Come again\nMill Inn", "Mill Inn", None),
        ("Sponsor     Mill Inn", "Mill Inn", "Sponsor"),
        ("房间号：1208", "1208", "房间号"),
        ("Mill Inn\n\n\n\n\n\n\nThank you", "Mill Inn", None),
    ],
)
@pytest.mark.parametrize("is_clicked", [True, False])
def test_the_key_of_a_value_finds_it_again(text, shown, key, is_clicked):
    page, kind = printed(text), type_of(shown)
    ids = [at for at, each in enumerate(page.texts) if shown in each and is_clicked]
    typed = Decimal(shown[1:]) if kind == "amount" else shown
    field = Field(shown, typed, 1.0, ids, "amount" if kind == "amount" else "text")
    assert key_of(PageResult.of(prediction(page), BUILDER).record, field) == key
    assert key is None or value(text, find_option("it", kind, [key])) == str(typed)


def test_a_values_type_is_told_from_its_text():
    examples = {
        "text": ["Ann Lee", "12 Mill Lane", "ann2@example.org", "牛顿路421号"],
        "identifier": ["204", "B-12", "RE 2024 17", "京A12345"],
        "amount": ["12.50", "$5", "1.234,50 €"],
        "number": ["12.5"],
        "date": ["3 May 2024", "03/04/2024"],
        "time": ["14:30"],
        "phone": ["+49 171 5550142"],
    }
    assert {text: type_of(text) for own in examples.values() for text in own} == {
        text: kind for kind, own in examples.items() for text in own
    }
