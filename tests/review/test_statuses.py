"""Under either command, a malformed request gets a 4xx that says why, and a bug gets a logged 500."""

import copy
import errno
import io
import json
import logging
import zipfile
from pathlib import Path

import pytest

from ppkie.inference.extractor import Extractor
from ppkie.review.document_list import DocumentList
from ppkie.review.file_result import FileResult
from ppkie.review.reviewed_file import ReviewedFile
from ppkie.review.session import ReviewSession
from ppkie.server import page_routes
from ppkie.structures import Record
from ppkie.utils.log import logger
from tests.reading.test_page_reader import XML
from tests.review.folders import TOTAL, Slip, month, wrong_total

BUGS = [ValueError, KeyError, TypeError, AttributeError, ZeroDivisionError]
MISSING = object()
WRONG = [MISSING, None, True, -1, 0, 7, 10**400, 0.5, float("nan"), "", "x", "1e999999999", "\udc80", [], [7], {}]
FIELD = {"text": "1", "value": "1.00", "confidence": 1, "box_ids": [TOTAL], "type": "amount", "page": 1}
CHANGES = [
    {"action": "set", "name": "total", "typed": "1"},
    {"action": "set", "name": "total", "chosen": FIELD},
    {"action": "set", "name": "total", "page": 1, "boxes": [TOTAL]},
    {"action": "set", "table": "items", "row": 0, "name": "amount", "typed": "1"},
    {"action": "add_row", "table": "items"},
    {"action": "remove_row", "table": "items", "row": 0},
    {"action": "set_kind", "kind": "invoice"},
    {"action": "split", "page": 2},
    {"action": "join", "step": 1},
    {"action": "undo"},
]


@pytest.fixture
def errors():
    """What is logged as an error, with its traceback."""
    logged, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logger.addHandler(handler)
    yield logged
    logger.removeHandler(handler)


@pytest.fixture
def kept(serve):
    """A client of `ppkie serve`, and a request for a document as the page makes one after some work."""
    client, slips = serve(), list(enumerate([wrong_total(), Slip("TEA ROOM"), Slip("KIOSK", "3.00")], 1))
    result = FileResult([slip.document("a.tif", page) for page, slip in slips], "", list)
    records = [slip.record("a.tif", page).to_dict() for page, slip in slips]
    file = {"id": "1", "name": "a.tif", "sha256": "", "locale": "", "records": records, "result": result.to_dict()}
    asked = {"id": "1-1", "file": file, "summaries": []}
    answer = client.post("/page/document", json=asked).json()
    named = {"action": "set", "name": "merchant_name", "typed": "Café"}
    for change in ({"action": "join", "step": 1}, CHANGES[3], named, {"action": "confirm"}):
        change = change | {"version": answer["view"]["version"]}
        answer = client.post("/page/document", json=asked | {"change": change}).raise_for_status().json()
        file["edits"], asked["summaries"] = answer["edits"], [{"id": "1", "documents": answer["summaries"]}]
    return client, asked, answer["view"]["version"]


def paths_in(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data))[:1]:
            yield from paths_in(data[key], (*path, key))


def mutations(data, wrong=WRONG):
    """The JSON with each part missing or wrong in turn."""
    for path in paths_in(data):
        for value in wrong:
            parent = root = [copy.deepcopy(data)]
            *way, last = 0, *path
            for key in way:
                parent = parent[key]
            if value is MISSING:
                del parent[last]
            else:
                parent[last] = value
            yield (path, value), json.dumps(root[0]) if root else ""


def check_statuses(client, route, bodies, errors):
    statuses = set()
    for what, body in bodies:
        answer = client.post(route, content=body)
        assert answer.status_code < 500, (what, errors)
        assert answer.is_success or answer.json()["detail"]
        statuses.add(answer.status_code)
    return statuses


@pytest.mark.parametrize("change", CHANGES, ids=lambda change: "-".join(change))
def test_no_malformed_change_is_taken_for_a_bug(kept, errors, change):
    client, asked, version = kept
    assert client.post("/page/document", json=asked | {"change": change | {"version": version}}).is_success
    changes = mutations(change | {"version": version})
    bodies = ((what, json.dumps(asked | {"change": json.loads(each)})) for what, each in changes if each)
    assert 422 in check_statuses(client, "/page/document", bodies, errors)


@pytest.mark.parametrize("wrong", [[MISSING], pytest.param(WRONG, marks=pytest.mark.slow)], ids=["missing", "wrong"])
def test_no_malformed_work_in_a_browser_is_taken_for_a_bug(kept, errors, wrong):
    client, asked, _ = kept
    unassembled = {"file": asked["file"] | {"result": None, "edits": None}}
    exported = {"form": "csv", "ids": None, "files": [asked["file"]], "summaries": asked["summaries"]}
    requests = {"document": asked, "assemble": unassembled, "list": {"summaries": asked["summaries"]}}
    for route, request in (requests | ({"export": exported} if wrong is WRONG else {})).items():
        assert {200, 422} <= check_statuses(client, f"/page/{route}", mutations(request, wrong), errors)


def test_the_shapes_fit_all_that_the_server_gives_out(serve, receipt, blank):
    members = {"a.png": receipt, "b.png": blank, "c.png": receipt[:600], "d.xml": XML, "e.docx": b"text"}
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as opened:
        for name, content in members.items():
            opened.writestr(name, content)
    client = serve()

    def post(route, **request):
        answer = client.post(f"/page/{route}", json=request)
        assert answer.is_success, answer.text
        return answer

    records = client.post("/review", files={"file": archive.getvalue()}, data={"locale": "en_GB"}).json()["records"]
    file = {"id": "1", "name": "a.zip", "sha256": "", "locale": "en_GB", "records": records}
    assembled = post("assemble", file=file).json()
    file["result"], summaries = assembled["result"], [{"id": "1", "documents": assembled["summaries"]}]
    for row in post("list", summaries=summaries).json()["rows"]:
        asked = {"id": row["id"], "file": file, "summaries": summaries}
        version = post("document", **asked).json()["view"]["version"]
        change = {"action": "dismiss" if row["status"] == "failed" else "confirm", "version": version}
        file["edits"] = post("document", **asked, change=change).json()["edits"]
    lines = post("export", form="jsonl", ids=None, files=[file], summaries=summaries).text.splitlines()
    assert [json.loads(line)["attachment"] for line in lines] == ["a.png", "b.png", "d.xml"]


def test_a_change_that_the_page_would_not_send_is_refused_with_its_reason(review):
    session, client = review(month())
    version = session.view("1-1")["version"]
    changes = [
        ({"action": "set", "name": "total", "chosen": FIELD | {"value": "1e999999999"}}, 422, "not a plain amount"),
        ({"action": "set", "name": "date", "chosen": FIELD}, 422, "is no date"),
        ({"action": "set", "name": "merchant_name", "typed": "x" * 2001}, 413, "2,000 characters"),
        ({"action": "set", "name": "nothing", "typed": "1"}, 422, "“name”"),
        ({"action": "set", "name": "total", "typed": 1}, 422, "'typed'"),
        ({"action": "remove_row", "table": "items", "row": 5}, 422, "“row”"),
        ({"action": "add_row", "table": "fields"}, 422, "“table”"),
        ({"action": "split", "page": 1}, 422, "“page”"),
        ({"action": "set_kind", "kind": "<b>"}, 422, "“kind”"),
    ]
    for change, status, reason in changes:
        answer = client.post("/page/documents/1-1", json=change | {"version": version})
        assert answer.status_code == status and reason in answer.json()["detail"], answer.text
    for body in ("[", "[" * 100_000, b"\xff", "9" * 5000):
        assert client.post("/page/documents/1-1", content=body).status_code == 422
    assert client.post("/page/export", json={"form": "pdf", "ids": None}).status_code == 422
    assert client.get(f"/page/list?since={session.rows_since('')['mark']}{'9' * 5000}").json()["is_whole"]
    assert session.view("1-1")["version"] == version


def raising(bug):
    def broken(*arguments, **options):
        raise bug("planted")

    return broken


def check_bug(answer, errors):
    assert answer.status_code == 500 and "Content-Security-Policy" in answer.headers
    assert answer.json() == {"detail": "the server failed on this request, and its log says why"}
    assert "planted" in errors[-1] and "Traceback" in errors.pop()


def test_a_locale_that_is_no_text_is_refused(kept):
    client, asked, _ = kept
    body = json.dumps({"file": asked["file"] | {"locale": "\udc80"}})
    assert client.post("/page/assemble", content=body).status_code == 422


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_in_a_review_is_a_logged_500(review, errors, monkeypatch, bug):
    session, client = review(month())
    confirmation = {"action": "confirm", "version": session.view("1-1")["version"]}
    monkeypatch.setattr(ReviewedFile, "document", raising(bug))
    monkeypatch.setattr(ReviewSession, "picture", raising(bug))
    check_bug(client.get("/page/documents/1-1"), errors)
    check_bug(client.get("/page/pictures/1/1"), errors)
    check_bug(client.post("/page/documents/1-1", json=confirmation), errors)
    check_bug(client.post("/page/export", json={"form": "csv", "ids": None}), errors)


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_in_the_server_is_a_logged_500(kept, blank, errors, monkeypatch, bug):
    client, asked, _ = kept
    for owner, name, route in (
        (page_routes, "document_view", "document"),
        (Record, "from_dict", "document"),
        (DocumentList, "rows", "list"),
    ):
        monkeypatch.setattr(owner, name, raising(bug))
        check_bug(client.post(f"/page/{route}", json=asked), errors)
    # The extractor makes an error record of this one.
    monkeypatch.setattr(Extractor, "result_of", raising(bug))
    for route in ("/extract", "/documents", "/review"):
        check_bug(client.post(route, files={"file": blank}), errors)


def test_a_full_disk_is_not_the_uploads_fault(review, blank, monkeypatch):
    def write_bytes(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    _, client = review({})
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    answer = client.post("/page/files", files={"file": ("a.png", blank)})
    assert answer.status_code == 507 and "No space" in answer.json()["detail"]
