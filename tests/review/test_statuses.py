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
from ppkie.review.reviewed_document import ReviewedDocument
from ppkie.review.session import ReviewSession
from ppkie.structures import Record
from ppkie.utils.log import logger
from tests.reading.test_page_reader import XML
from tests.review.folders import TOTAL, Slip, content_of, month, view_of, wrong_total

BUGS = [ValueError, KeyError, TypeError, AttributeError, ZeroDivisionError]
MISSING = object()
WRONG = [MISSING, None, True, -1, 0, 7, 10**400, 0.5, float("nan"), "", "x", "1e999999999", "\udc80", [], [7], {}]
FIELD = {"text": "1", "value": "1.00", "confidence": 1, "box_ids": [TOTAL], "type": "amount", "page": 1}
CHANGES = [
    {"action": "set", "name": "total", "typed": "1"},
    {"action": "set", "name": "total", "chosen": FIELD},
    {"action": "set", "name": "total", "page": 1, "boxes": [TOTAL]},
    {"action": "set", "table": "items", "row": "0.0", "name": "amount", "typed": "1"},
    {"action": "add_row", "table": "items"},
    {"action": "remove_row", "table": "items", "row": "0.0"},
    {"action": "set_kind", "kind": "invoice"},
    {"action": "set_note", "typed": "1"},
    {"action": "split", "page": 2},
    {"action": "join"},
]


@pytest.fixture
def errors():
    """What is logged as an error, with its traceback."""
    logged, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logger.addHandler(handler)
    yield logged
    logger.removeHandler(handler)


class Browser:
    """What the page does with its store under `ppkie serve`, but that it always sends all of it."""

    def __init__(self, client):
        self.client, self.tables = client, {}

    def request(self, tables=None, **asked):
        texts = {
            name: {key: json.dumps(each) for key, each in own.items()} for name, own in (tables or self.tables).items()
        }
        whole = ["files", "results", "records", "edits", "regrouped", "summaries", "locales"]
        return asked | {"kept": {"entries": texts, "whole": whole}}

    def keep(self, answer):
        assert answer.is_success, answer.text
        for table, entries in answer.json()["writes"].items():
            own = self.tables.get(table, {}) | {key: text and json.loads(text) for key, text in entries.items()}
            self.tables[table] = {key: each for key, each in own.items() if each is not None and table != "pictures"}
        return answer.json()

    def ask(self, route, **asked):
        return self.keep(self.client.post(f"/page/{route}", json=self.request(**asked)))

    def add(self, name, content):
        self.keep(self.client.post("/page/add", files={"file": (name, content)}, data={"locale": "en_GB"}))
        return self.ask("list", since="")["rows"]

    def change(self, document_id, **change):
        return self.ask(
            "change", id=document_id, change=change | {"version": self.ask("view", id=document_id)["version"]}
        )


@pytest.fixture
def kept(serve, scripted):
    """A browser after some work, the view of its first document, and the id of another."""
    browser, slips = Browser(serve(scripted)), [wrong_total(), Slip("TEA ROOM"), Slip("KIOSK", "3.00")]
    scripted.teach(content_of(slips), slips)
    first, second, third = (row["id"] for row in browser.add("a.tif", content_of(slips)))
    named = {"action": "set", "name": "merchant_name", "typed": "Café"}
    for change in (CHANGES[3], {"action": "join", "other": second}, named, {"action": "confirm"}):
        view = browser.change(first, **change)["view"]
    return browser, view, third


def paths_in(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data))[:1]:
            yield from paths_in(data[key], (*path, key))


def mutations(data):
    """The JSON with each part missing or wrong in turn."""
    for path in paths_in(data):
        for value in WRONG:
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
    browser, view, other = kept
    asked, change = browser.request(id=view["id"]), change | {"version": view["version"]}
    change |= {"other": other} if change["action"] == "join" else {}
    assert browser.client.post("/page/change", json=asked | {"change": change}).is_success
    bodies = ((what, json.dumps(asked | {"change": json.loads(each)})) for what, each in mutations(change) if each)
    assert 422 in check_statuses(browser.client, "/page/change", bodies, errors)


@pytest.mark.slow
def test_no_malformed_work_in_a_browser_is_taken_for_a_bug(kept, errors):
    browser, view, _ = kept
    requests = {"undo": {"step": view["last_step"]["id"], "is_undone": True}}
    requests |= {"list": {"since": ""}, "export": {"form": "csv", "ids": None}}
    for route, asked in requests.items():
        stores = ((what, json.loads(each)) for what, each in mutations(browser.tables) if len(what[0]) > 1)
        bodies = ((what, json.dumps(browser.request(tables, **asked))) for what, tables in stores)
        assert {200, 422} <= check_statuses(browser.client, f"/page/{route}", bodies, errors)


def test_the_shapes_fit_all_that_the_server_gives_out(serve, receipt, blank):
    members = {"a.png": receipt, "b.png": blank, "c.png": receipt[:600], "d.xml": XML, "e.docx": b"text"}
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as opened:
        for name, content in members.items():
            opened.writestr(name, content)
    browser = Browser(serve())
    for row in browser.add("a.zip", archive.getvalue()):
        browser.change(row["id"], action="dismiss" if row["status"] == "failed" else "confirm")
    browser.ask("locale", locale="de_DE")
    assert not browser.ask("list", since="")["progress"]["is_reading"] and not browser.tables["locales"]
    lines = browser.client.post("/page/export", json=browser.request(form="jsonl", ids=None)).text.splitlines()
    assert [json.loads(line)["attachment"] for line in lines] == ["a.png", "b.png", "d.xml"]


def test_a_change_that_the_page_would_not_send_is_refused_with_its_reason(review):
    session, client = review(month())
    view = view_of(session, "bakery.png")
    changes = [
        ({"action": "set", "name": "total", "chosen": FIELD | {"value": "1e999999999"}}, 422, "not a plain amount"),
        ({"action": "set", "name": "date", "chosen": FIELD}, 422, "is no date"),
        ({"action": "set", "name": "merchant_name", "typed": "x" * 2001}, 413, "2,000 characters"),
        ({"action": "set", "name": "nothing", "typed": "1"}, 422, "“name”"),
        ({"action": "set", "name": "total", "typed": 1}, 422, "typed'"),
        ({"action": "remove_row", "table": "items", "row": "0.5"}, 422, "“row”"),
        ({"action": "add_row", "table": "fields"}, 422, "“table”"),
        ({"action": "split", "page": 1}, 422, "“page”"),
        ({"action": "split_off", "page": 1, "bounds": [0, 0, 9]}, 422, "No region"),
        ({"action": "split_off", "page": 1, "bounds": [0, 0, 5, 5]}, 422, "No text"),
        ({"action": "join", "other": view["id"]}, 422, "cannot be joined"),
        ({"action": "set_kind", "kind": "<b>"}, 422, "“kind”"),
        ({"action": "set_note", "typed": "x" * 2001}, 413, "2,000 characters"),
        ({"action": "settle", "line": "1"}, 422, "statement"),
    ]
    for change, status, reason in changes:
        answer = client.post("/page/change", json={"id": view["id"], "change": change | {"version": view["version"]}})
        assert answer.status_code == status and reason in answer.json()["detail"], answer.text
    for body in ("[", "[" * 100_000, b"\xff", "9" * 5000):
        assert client.post("/page/change", content=body).status_code == 422
    assert client.post("/page/export", json={"form": "pdf", "ids": None}).status_code == 422
    assert client.post("/page/list", json={"since": session.rows_since("")["mark"] + "9" * 5000}).json()["is_whole"]
    assert view_of(session, "bakery.png") == view


def raising(bug):
    def broken(*arguments, **options):
        raise bug("planted")

    return broken


def check_bug(answer, errors):
    assert answer.status_code == 500 and "Content-Security-Policy" in answer.headers
    assert answer.json() == {"detail": "the server failed on this request, and its log says why"}
    assert "planted" in errors[-1] and "Traceback" in errors.pop()


def test_a_locale_that_is_no_text_is_refused(serve):
    assert serve().post("/page/locale", content=json.dumps({"locale": "\udc80"})).status_code == 422


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_in_a_review_is_a_logged_500(review, errors, monkeypatch, bug):
    session, client = review(month())
    view = view_of(session, "cafe.png")
    monkeypatch.setattr(ReviewedDocument, "document", property(raising(bug)))
    monkeypatch.setattr(ReviewSession, "picture", raising(bug))
    asked = {"id": view["id"], "change": {"action": "confirm", "version": view["version"]}}
    for route in ("view", "picture", "change", "export"):
        check_bug(
            client.post(f"/page/{route}", json=asked | {"content": "", "page": 1, "form": "csv", "ids": None}), errors
        )


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_in_the_server_is_a_logged_500(kept, blank, errors, monkeypatch, bug):
    browser, view, _ = kept
    client = browser.client
    for owner, name, route in ((Record, "from_dict", "view"), (DocumentList, "rows", "list")):
        monkeypatch.setattr(owner, name, raising(bug))
        check_bug(client.post(f"/page/{route}", json=browser.request(id=view["id"], since="")), errors)
    # The extractor makes an error record of this one.
    monkeypatch.setattr(Extractor, "result_of", raising(bug))
    for route in ("/extract", "/documents", "/review"):
        check_bug(client.post(route, files={"file": blank}), errors)


def test_a_full_disk_is_not_the_uploads_fault(review, blank, monkeypatch):
    def write_bytes(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    _, client = review({})
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    answer = client.post("/page/add", files={"file": ("a.png", blank)})
    assert answer.status_code == 507 and "No space" in answer.json()["detail"]
