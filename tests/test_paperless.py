"""The recipe for paperless-ngx, with the real `ppkie extract` and a mock of the REST API."""

import json
import os
import re
import runpy
import shlex
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from ppkie.structures import Document, Notice
from tests.outputs.results import FAILED, FOLIO, amount, text
from tests.reading.test_e_invoices import FIELDS, UBL

SCRIPT = Path(__file__).parents[1] / "deploy" / "paperless" / "post_consume.py"


class Api(BaseHTTPRequestHandler):
    def answer(self):
        url, store = urlsplit(self.path), self.server.store
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        if self.headers["Authorization"] != "Token secret":
            return 401, {"detail": "Invalid token."}
        if url.path == "/api/documents/7/":
            money = {each["id"] for each in store["custom_fields"] if each["data_type"] == "monetary"}
            amounts = [each["value"] for each in body.get("custom_fields", ()) if each["field"] in money]
            if not all(re.fullmatch(r"[A-Z]{3}-?\d+\.\d\d?", each) for each in amounts):
                return 400, {"custom_fields": "no amount"}
            store["document"] |= body
            return 200, store["document"]
        listed = store[url.path.split("/")[2]]
        if self.command == "POST":
            listed.append({"id": 100 + len(listed), **body})
            return 201, listed[-1]
        [name] = parse_qs(url.query)["name__iexact"]
        return 200, {"results": [each for each in listed if each["name"].lower() == name.lower()]}

    def do_GET(self):
        status, content = self.answer()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    do_POST = do_PATCH = do_GET


@pytest.fixture
def store(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Api) as server:
        document = {"created": "2000-01-01", "correspondent": None, "tags": [1]}
        document["custom_fields"] = [{"field": 1, "value": "roof"}]
        project = {"id": 1, "name": "Project", "data_type": "string"}
        server.store = {"document": document, "correspondents": [], "tags": [], "custom_fields": [project]}
        settings = {"PPKIE_PAPERLESS_URL": f"http://127.0.0.1:{server.server_port}/", "no_proxy": "127.0.0.1"}
        settings |= {"PPKIE_PAPERLESS_TOKEN": "secret", "DOCUMENT_ID": "7", "DOCUMENT_SOURCE_PATH": "a.pdf"}
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server.store
        server.shutdown()


def consume(*documents):
    """The script, with these as what ppkie reads."""
    main = runpy.run_path(str(SCRIPT))["main"]
    main.__globals__["read"] = lambda _: [each.to_dict() for each in documents]
    return main()


def custom_values(store):
    names = {each["id"]: each["name"] for each in store["custom_fields"]}
    return {names[each["field"]]: each["value"] for each in store["document"]["custom_fields"]}


@pytest.mark.slow
def test_an_invoice_goes_from_its_file_to_paperless(store, tmp_path):
    (path := tmp_path / "a $(b) 'c'.xml").write_text(UBL.replace("123456789", "136695976"), "utf-8")
    settings = {"DOCUMENT_SOURCE_PATH": str(path), "PPKIE_COMMAND": shlex.join([sys.executable, "-m", "ppkie"])}
    settings["PPKIE_OPTIONS"] = "--locale de_DE"
    subprocess.run([sys.executable, "-S", SCRIPT], env=os.environ | settings, check=True)
    assert [each["name"] for each in store["correspondents"]] == [FIELDS["merchant_name"]]
    assert (store["document"]["created"], store["document"]["correspondent"]) == (str(FIELDS["date"]), 100)
    assert custom_values(store).items() >= {"Total": "EUR119.00", "Tax": "EUR19.00", "Invoice number": "R 24/7"}.items()


def test_a_second_document_finds_its_seller_and_what_a_person_set_stays(store):
    fields = {"merchant_name": text("A&B = C #1"), "total": amount("-1200"), "tax": amount("0.125")}
    fields |= {"currency": text("JPY"), "category": text("meals", 0.6), "invoice_number": text("R-1")}
    document = Document("a.pdf", [1], status="accepted", fields=fields)
    for _ in range(2):
        store["document"]["correspondent"] = None
        assert consume(document) == 0
    assert [each["name"] for each in store["correspondents"]] == ["A&B = C #1"]
    expected = {"Project": "roof", "Total": "JPY-1200.00", "Invoice number": "R-1"}
    assert custom_values(store) == expected
    assert consume(FOLIO) == 0 and store["document"]["correspondent"] == 100
    assert custom_values(store) == expected | {"Tax": "EUR190.00"}


@pytest.mark.parametrize("documents", [[Document("a.pdf", [1], fields=FOLIO.fields)], [FOLIO, FOLIO], [FAILED]])
def test_what_needs_a_look_gets_a_tag_and_no_values(store, documents):
    before = dict(store["document"])
    assert consume(*documents) == 0
    assert store["document"] == before | {"tags": [1, 100]} and store["tags"][0]["name"] == "ppkie review"


def test_a_letter_is_left_alone_and_a_wrong_token_is_named(store, monkeypatch, capsys):
    before = dict(store["document"])
    assert consume(Document("a.pdf", [1], warnings=[Notice("not_a_receipt", "")])) == 0
    monkeypatch.setenv("PPKIE_PAPERLESS_TOKEN", "wrong")
    assert consume(FOLIO) == 1 and "gave 401" in capsys.readouterr().err
    assert store["document"] == before
