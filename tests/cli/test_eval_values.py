"""`ppkie eval FOLDER --values FILE`, with the shipped model on a plain receipt."""

import re
import shutil

import pytest
from PIL import Image, ImageDraw, ImageFont

from ppkie import Extractor
from ppkie.cli import main
from ppkie.inference.model_folder import ModelFolder
from ppkie.reading.page_reader import PageReader
from ppkie.utils.config import read_yaml
from ppkie.utils.shipped import SHIPPED_MODEL

LINES = [("HARBOUR CAFE", ""), ("12 Quay Street", ""), ("2021-11-03 14:05", ""), ("Flat white", "4.50")]
LINES += [("Cheese toast", "7.25"), ("Subtotal", "11.75"), ("Sales tax", "0.94"), ("TOTAL", "12.69"), ("Cash", "20.00")]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scans")
    image = Image.new("RGB", (400, 360), "white")
    for number, line in enumerate(LINES, 1):
        for left, text in zip((20, 320), line, strict=True):
            ImageDraw.Draw(image).text((left, 32 * number), text, "black", ImageFont.load_default(21))
    for name in "abcdefghij":
        image.save(folder / f"{name}.png")
    (folder / "cut.pdf").write_bytes(b"%PDF-1.4")
    return folder


@pytest.fixture
def run(folder, tmp_path, capsys):
    def run(values, *options, status=0):
        (tmp_path / "values.csv").write_text(values)
        assert main(["eval", str(folder), "--values", str(tmp_path / "values.csv"), *options]) == status
        output = capsys.readouterr()
        return output.out.splitlines(), output.err

    return run


def test_scores_mistakes_unseen_sellers_and_the_report(run, tmp_path):
    (tmp_path / "train.csv").write_text("file,merchant_name\nx.pdf,The Harbour Cafe Ltd")
    values = "File;Merchant name;Total;Notes\na.png;Harbour Cafe;12,69;lunch\nB.PNG;<b>Mill;12,70;\ngone.png;Mill;1,00;"
    lines, log = run(values, "--mistakes", f"--seen={tmp_path}/train.csv", f"--report={tmp_path}/report.html")
    assert any(line.startswith("B.PNG: total: expected '12,70', read '12.69', not read (") for line in lines)
    assert {"total 50.0  (1 of 2)", "whole documents 50.0  (1 of 2)", "unseen: total 0.0  (0 of 1)"} <= set(lines)
    assert "values.csv:4: gone.png is not in" in log
    assert "these columns are not scored: notes" in log
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "<th>total</th><td>12,70</td><td>12.69</td>" in report
    assert "There are mistakes in 1 of 2 documents" in report
    assert (report.count("<img"), "<b>Mill" in report, "values.csv" in report) == (1, False, True)


@pytest.mark.parametrize(
    "model", ["receipt", pytest.param("form", marks=pytest.mark.slow), pytest.param("sdmgr", marks=pytest.mark.slow)]
)
def test_a_field_by_its_key_is_scored_with_any_model(run, model):
    lines, _ = run("file,Cash given\na.png,20.00\nb.png,12.69", "--find=cash_given:amount=Bar|Cash", f"--model={model}")
    assert "cash_given 50.0  (1 of 2)" in lines


def test_the_report_leads_with_the_weakest_field(run, tmp_path):
    rows = ["a.png,Mill,12.69,0.10", "b.png,Harbour Cafe,12.69,0.20", "c.png,Harbour Cafe,12.69,0.94"]
    run("\n".join(["file,merchant_name,total,tax", *rows]), f"--report={tmp_path}/report.html")
    report = (tmp_path / "report.html").read_text("utf-8")
    assert '</h1>\n<p class="lead">The weakest field is <b>tax</b>: right in 33.3% <i>(1 of 3)</i>.' in report
    assert re.findall("<tr><th>(.*?)</th>", report)[1:5] == ["tax", "merchant_name", "total", "accepted"]
    assert re.findall(r">The field (\w+):", report) == ["tax", "merchant_name"]


def test_each_wrong_value_is_traced_to_the_stage_that_lost_it(run, folder):
    with Image.open(folder / "a.png") as first:
        other = first.copy()
        ImageDraw.Draw(other).rectangle((0, 94, 400, 122), "white")
        ImageDraw.Draw(other).text((20, 96), "2022-05-17 09:30", "black", ImageFont.load_default(21))
        first.save(folder / "two.tif", save_all=True, append_images=[other])
    rows = [
        "a.png,Harbour Cafe,99.10",
        "b.png,Sales tax,12.69",
        "c.png,Harbour Cafe,12.69",
        "two.tif,Harbour Cafe,12.69",
    ]
    lines, _ = run("\n".join(["file,merchant_name,total", *rows]), "--mistakes")
    causes = [
        (line.split(":")[0], line.rpartition(" (")[0].rpartition(", ")[2]) for line in lines if "expected" in line
    ]
    assert causes == [("a.png", "not read"), ("b.png", "no candidate"), *[("two.tif", "wrongly joined")] * 2]
    table = [line.split() for line in lines[-2:]]
    assert sorted(table) == [["merchant_name", "0", "1", "0", "1"], ["total", "1", "0", "0", "1"]]
    lines, _ = run("file,total\na.png,20.00", "--mistakes")
    assert "read '12.69', outranked" in lines[0]


def test_a_fit_is_scored_on_documents_that_it_has_not_seen_and_then_serves(run, folder, tmp_path):
    def refitted(totals):
        rows = "".join(f"{name}.png,{total}\n" for name, total in zip("abcdefghij", totals, strict=True))
        lines, _ = run(f"file,total\n{rows}", f"--calibrate={tmp_path}/fit.yml")
        return [line for line in lines if line.startswith(("total ", "refitted: total "))][::2]

    # These users book the cash that was handed over.
    assert refitted(["20.00"] * 10) == ["total 0.0  (0 of 10)", "refitted: total 100.0  (10 of 10)"]
    shutil.copytree(SHIPPED_MODEL, tmp_path / "model")
    ModelFolder.replace_record(tmp_path / "model", read_yaml(tmp_path / "fit.yml")["Record"])
    assert Extractor(tmp_path / "model")(folder / "a.png").fields["total"].value == 20


def test_an_open_date_order_is_said_and_a_locale_decides_it(run):
    values = "file,date\na.png,03/11/2021"
    lines, log = run(values)
    assert "date 100.0  (1 of 1)" in lines
    assert "may have day first or month first, so either reading counts as right" in log
    lines, log = run(values, "--locale=en_US")
    assert "date 0.0  (0 of 1)" in lines
    assert "are read as in en_US: date" in log


def test_a_file_that_fails_counts_as_wrong(run, tmp_path):
    lines, log = run("file,total\ncut.pdf,1.00", f"--report={tmp_path}/report.html", status=1)
    assert "whole documents 0.0  (0 of 1)" in lines
    assert "cut.pdf" in log
    assert "cut.pdf: failed" in (tmp_path / "report.html").read_text("utf-8")


def test_calibration_follows_how_often_a_field_was_right(run, tmp_path):
    def fitted(totals, status=0):
        rows = "".join(f"{name}.png,{total},2021-11-03\n" for name, total in zip("abcdefghij", totals, strict=False))
        _, log = run(f"file,total,date\n{rows}", f"--calibrate={tmp_path}/fit.yml", status=status)
        return log if status else read_yaml(tmp_path / "fit.yml")["Record"]["calibration"]

    assert "needs 10 documents or more, and 1 were read" in fitted(["12.69"], status=1)
    assert fitted(["12.69"] * 10)["is_total"] > fitted(["12.69", "99.99"] * 5)["is_total"]


def test_wrong_calls(run, tmp_path, capsys):
    assert "no column is named after one of the model's fields" in run("file,gross\na.png,1.00", status=1)[1]
    assert "--from-images is for label files" in run("", "--from-images", status=2)[1]
    assert "is also an input" in run("file,total", f"--report={tmp_path}/values.csv", status=2)[1]
    assert main(["eval", "labels.txt", "--no-xml"]) == 2
    assert "--no-xml needs --values" in capsys.readouterr().err


def test_no_xml_leaves_only_what_is_visible(real_data, tmp_path, capsys):
    invoice = next((real_data / "e_invoices").rglob("*.xml"))
    total = next(PageReader().pages(invoice)).e_invoice.value("total")
    (tmp_path / "values.csv").write_text(f"file,total\n{invoice.name},{total}")
    for options, score in (([], "100.0"), (["--no-xml"], "0.0")):
        assert main(["eval", str(invoice.parent), f"--values={tmp_path}/values.csv", *options]) == 0
        assert f"total {score}" in capsys.readouterr().out
