import io
import json
import sys
import zipfile
from email.message import EmailMessage

import jsonschema
import pytest
from PIL import Image

from ppkie.benchmarks.server_load import small_receipt
from ppkie.cli import main
from ppkie.utils import limits
from ppkie.utils.errors import TooLargeError

WHITE = Image.new("RGB", (20, 10), "white")


def post(client, content, name="a.png", path="/extract", **options):
    return client.post(path, files={"file": (name, content)}, **options)


def refusal(response):
    return response.status_code, response.json()["detail"]


def check_against_openapi(client, response):
    document, request = client.get("/openapi.json").json(), response.request
    described = document["paths"][request.url.path][request.method.lower()]["responses"][str(response.status_code)]
    schema = described["content"]["application/json"]["schema"] | {"components": document["components"]}
    jsonschema.validate(response.json(), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate([{"source": "a"}], schema)


def test_the_records_and_tables_are_those_of_the_command(serve, receipt, tmp_path, monkeypatch, capsys):
    name = "=收据 é.png"
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_bytes(receipt)
    assert main(["extract", name, "--by", "page", "--csv", "r.csv", "--items-csv", "i.csv"]) == 0
    expected = [json.loads(capsys.readouterr().out)]
    assert expected[0]["fields"]["total"]["value"] == "12.50"
    client = serve()
    extracted, reviewed = post(client, receipt, name), post(client, receipt, name, "/review")
    assert extracted.json() == reviewed.json()["records"] == expected
    assert reviewed.json()["csv"].encode() == (tmp_path / "r.csv").read_bytes()
    assert reviewed.json()["items_csv"].encode() == (tmp_path / "i.csv").read_bytes()
    for response in (extracted, reviewed, client.get("/health"), post(client, b"")):
        check_against_openapi(client, response)


def test_the_documents_of_a_mail_are_those_of_the_library(serve, extractor, receipt, tmp_path, monkeypatch):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "shop@example.com", "Your receipt"
    mail.set_content("Attached.")
    mail.add_attachment(receipt, "image", "png", filename="receipt.png")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.eml").write_bytes(bytes(mail))
    client = serve()
    response = post(client, bytes(mail), "a.eml", "/documents")
    assert response.json() == [document.to_dict() for document in extractor.documents("a.eml")]
    assert [(each["attachment"], each["fields"]["total"]["value"]) for each in response.json()] == [
        ("receipt.png", "12.50")
    ]
    check_against_openapi(client, response)


def test_the_sample_answers_fit_their_schemas(serve):
    api = serve().get("/openapi.json").json()
    for path in ("/documents", "/extract"):
        schema = api["paths"][path]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
        jsonschema.validate(schema["examples"][0], schema | {"components": api["components"]})


def test_a_locale_holds_for_its_own_request_only(serve, receipt):
    client = serve()
    options = ({"data": {"locale": "en_GB.UTF-8"}}, {"params": {"locale": "en_US"}}, {})
    dates = [post(client, receipt, **each).json()[0]["fields"]["date"]["value"] for each in options]
    assert dates == ["2021-04-03", "2021-03-04", None]
    status, reason = refusal(post(client, receipt, data={"locale": "../xx"}))
    assert status == 422 and "unknown locale" in reason


def test_a_page_that_fails_among_good_ones_is_an_error_record(serve, encoded, monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", limits.Limit(1000, "pixels"))
    response = post(serve(), encoded("TIFF", WHITE, small_receipt("1.00"), WHITE), "scan.tif")
    assert [(record["source"], record.get("page")) for record in response.json()] == [
        ("scan.tif", page) for page in (1, None, 3)
    ]
    assert "past the limit" in response.json()[1]["error"]


def test_what_is_unreadable_gets_422_and_a_reason(serve, receipt):
    client = serve()
    broken = {"Content-Type": "multipart/form-data; boundary=x"}
    responses = [
        ("a.png: the file is empty", post(client, b"")),
        ("a.png: the image is damaged", post(client, receipt[:600])),
        ("a.pdf: the PDF cannot be opened", post(client, b"%PDF-1.7 and no more", "a.pdf")),
        ("no file came", client.post("/extract", files={"image": ("a.png", receipt)})),
        ("Too many files", client.post("/extract", files=[("file", ("a.png", receipt))] * 2)),
        ("not a multipart form", client.post("/extract", content=receipt)),
        ("form cannot be read", client.post("/extract", content=b"no parts", headers=broken)),
    ]
    for expected, response in responses:
        assert response.status_code == 422 and expected in response.json()["detail"], response.text
    assert client.get("/health").json()["queued"] == 0


def test_too_many_pixels_or_pages_get_413(serve, encoded):
    client, dot = serve(), Image.new("1", (1, 1))
    documents = [
        ("pixels", encoded("PNG", Image.new("1", (11_000, 11_000)))),
        # Pillow refuses this one itself, from the size in its header.
        ("pixels", b"GIF89a\xff\xff\xff\xff" + encoded("GIF", dot)[10:]),
        ("pages", encoded("PDF", *[dot] * (limits.PAGES.most + 1))),
    ]
    for unit, content in documents:
        status, reason = refusal(post(client, content))
        assert status == 413 and unit in reason, reason


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


def test_the_status_follows_the_errors_class_and_not_its_words(serve, receipt, monkeypatch):
    client = serve()
    assert post(client, zipped("past the limit of.png", receipt[:600]), "a.zip").status_code == 422

    def check(limit, count, where):
        if limit is too_low:
            raise TooLargeError(f"{where}: zu groß")

    monkeypatch.setattr(limits.Limit, "check", check)
    # A member is refused when its archive is listed, and a page's boxes only after OCR.
    for too_low, content in ((limits.PIXELS, zipped("a.png", receipt)), (limits.BOXES, receipt)):
        status, reason = refusal(post(client, content))
        assert status == 413 and reason.endswith("zu groß"), too_low


def test_nothing_in_a_request_opens_a_file(serve, receipt, blank, tmp_path):
    secret, opened = tmp_path / "secret.png", []
    secret.write_bytes(receipt)
    sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
    client = serve()
    box = {"transcription": "TOTAL", "points": [[0, 0], [9, 0], [9, 9], [0, 9]]}
    assert post(client, f"{secret}\t{json.dumps([box])}\n".encode(), "Label.txt").status_code == 422
    assert post(client, str(secret).encode(), str(secret)).status_code == 422
    assert post(client, blank, str(secret)).json()[0]["boxes"] == []
    for text in (str(secret), secret.as_uri()):
        assert client.post("/extract", files={"file": (None, text)}).status_code == 422
    assert client.get("/static/%2e%2e/app.py").status_code == 404
    assert str(secret) not in opened
    secret.read_bytes()
    assert str(secret) in opened


def test_a_key_guards_uploads_and_nothing_else(serve, blank):
    client = serve(api_key="s3cret")
    wrong = [{}, {"X-API-Key": "s3cre"}, {"X-API-Key": "é".encode()}, {"Authorization": "Basic s3cret"}]
    for path in ("/documents", "/extract", "/review"):
        assert {post(client, blank, path=path, headers=headers).status_code for headers in wrong} == {401}
    for headers in ({"X-API-Key": "s3cret"}, {"Authorization": "Bearer s3cret"}):
        assert post(client, blank, headers=headers).status_code == 200
    for path in ("/", "/docs", "/openapi.json", "/health"):
        response = client.get(path)
        assert response.status_code == 200 and "s3cret" not in response.text
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
