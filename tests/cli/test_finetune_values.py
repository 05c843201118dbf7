"""Learning from a values file, on generated work orders whose dates and amounts are spelled otherwise on the page."""

import datetime
import json
import random

import pytest

from ppkie.cli import main
from ppkie.data.datasets.own import study_values
from ppkie.data.imaug.targets import ALTERNATIVES
from ppkie.inference.model_folder import ModelFolder
from ppkie.reading.pdf.own_text import OwnText
from ppkie.structures.schema_config import schema_of
from ppkie.utils.shipped import SHIPPED_MODEL
from tests.reading.pdfs import pdf, text

SITES = ["Harbour Works", "Mill Lane Depot", "Northgate Yard", "Quarry Road Store", "Eastfield Plant", "Canal Wharf"]
TASKS = ["Painting", "Wiring", "Plumbing", "Roofing", "Glazing"]
HEADER = "Work orders 2024\r\n\r\nFile;Job No;Site;Started;Net;VAT;Gross;Booked By\r\n"


def order(seed, day=None, off_by=0):
    """Its PDF, its values, and its rows. The sums are on the second page, and the net also stands in the first."""
    rng = random.Random(seed)
    started = datetime.date(2024, rng.randint(1, 12), day or rng.randint(1, 28))
    rows = [(task, 5 * rng.randint(10, 90)) for task in rng.sample(TASKS, rng.randint(2, 3))]
    net = sum(price for _, price in rows)
    values = {"job_no": f"J-{rng.randint(1000, 9999)}", "site": rng.choice(SITES), "started": started.isoformat()}
    values |= {"net": f"{net}.00", "vat": f"{net // 5}.00", "gross": f"{net + net // 5 + off_by}.00"}
    heading = [
        ("Account", f"A-{rng.randint(1000, 9999)}"),
        ("Job", values["job_no"]),
        ("Site", values["site"]),
        ("Printed", f"{rng.randint(1, 12):02}/{rng.randint(1, 12):02}/2025"),
        ("Started", started.strftime("%d/%m/%Y")),
    ]
    rng.shuffle(heading)
    first = [
        *heading,
        ("Task", "Price"),
        *((task, f"{price},00") for task, price in rows),
        ("Carried over", f"{net},00"),
    ]
    second = [(name.upper(), values[name].replace(".", ",")) for name in ("net", "vat", "gross")]
    pages = (
        "".join(text(key, 30, 360 - 24 * at) + text(value, 200, 360 - 24 * at) for at, (key, value) in enumerate(lines))
        for lines in (first, second)
    )
    return pdf(*pages), values, rows


def save_orders(folder, count, day=None, date_form="%d %b %Y"):
    folder.mkdir()
    lines, items = [], ["file,description,amount"]
    for seed in range(count):
        content, values, rows = order(seed, day)
        (folder / f"order {seed}.pdf").write_bytes(content)
        values["started"] = datetime.date.fromisoformat(values["started"]).strftime(date_form)
        values["job_no"] = "J-0" if seed == 1 else values["job_no"]
        lines.append(";".join([f"C:\\Orders\\Order {seed}.PDF", *values.values(), "somebody"]))
        items += [f"C:\\Orders\\Order {seed}.PDF,{task},{price}" for task, price in rows]
    (folder / "values.csv").write_text(HEADER + "\r\n".join(lines), "utf-8-sig", newline="")
    (folder / "items.csv").write_text("\n".join(items))
    return folder


@pytest.fixture(scope="module", autouse=True)
def _trusted_fonts():
    """Checking each page's font with OCR would take most of these tests' time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(OwnText, "_is_garbled", lambda *_: False)
        yield


@pytest.fixture(scope="module")
def orders(tmp_path_factory):
    return save_orders(tmp_path_factory.mktemp("values") / "Aufträge", 14)


@pytest.fixture(scope="module")
def model(orders):
    files = [f"--values={orders}/values.csv", f"--items={orders}/items.csv", f"--output={orders.parent}/model"]
    declared = ["--check=Net + VAT = Gross", r"--pattern=Job No=J-\d{4}", "--epochs=10"]
    assert main(["finetune", str(orders), *files, *declared]) == 0
    return orders.parent / "model"


@pytest.fixture
def extracted(model, tmp_path, ppkie):
    def extracted(content):
        (tmp_path / "new.pdf").write_bytes(content)
        printed = ppkie("extract", tmp_path / "new.pdf", "--model", model, "--by", "document", "--accept-above=0.7").out
        return list(map(json.loads, printed.splitlines()))

    return extracted


def test_a_new_document_gives_its_values_and_rows_with_no_locale(extracted):
    content, values, rows = order(99, day=3)
    (document,) = extracted(content)
    assert {name: field["value"] for name, field in document["fields"].items()} == values
    items = [(item["description"]["value"], item["amount"]["value"]) for item in document["items"]]
    assert items == [(task, f"{price}.00") for task, price in rows]
    assert (document["pages"], document["status"], document["warnings"]) == ([1, 2], "accepted", [])
    assert document["confidence"] <= 14 / 15, "fourteen documents cannot show more"


def test_a_failed_check_and_a_missing_page_need_a_look(extracted):
    (document,) = extracted(order(98, off_by=7)[0])
    assert document["status"] == "review" and "check_failed" in [each["code"] for each in document["warnings"]]
    (document,) = extracted(pdf(text("Minutes of the meeting", 30, 360) + text("Room 12", 30, 330)))
    assert document["status"] == "review" and document["confidence"] < 0.1


def test_the_export_declares_its_schema_and_lists_what_was_not_found(model):
    export = ModelFolder.open(model)
    schema = schema_of(export.config, export.resources["classes"])
    types = {"job_no": "identifier", "site": "text", "started": "date"} | dict.fromkeys(
        ("net", "vat", "gross"), "amount"
    )
    assert {name: spec.type for name, spec in schema.fields.items()} == types and schema.required == list(types)
    assert (schema.kind, schema.date_order, schema.decimal_mark) == ("own", "DMY", ",")
    assert (schema.fields["job_no"].pattern, list(schema.checks.values())) == (r"J-\d{4}", ["net + vat = gross"])
    assert "Order 1.PDF: job_no 'J-0' was not found" in (model / "not_found.txt").read_text("utf-8")


@pytest.mark.slow
def test_the_config_that_it_leaves_trains_again(model, tmp_path, ppkie):
    ppkie("train", "-c", model / "config.yml", "-o", f"Global.save_model_dir={tmp_path}", "Global.max_step_num=1")
    assert (tmp_path / "latest.pdparams").is_file()


def labels_on(study, file, page=0):
    (example,) = (each for each in study.examples if each.document.known.file.endswith(file))
    boxes = example.labelled(study.classes, study.words(study.examples)).pages[page].boxes
    return example, [(box.text, set(box.label.split(ALTERNATIVES))) for box in boxes]


def test_a_value_that_was_not_found_teaches_nothing_about_its_field(orders):
    study = study_values(str(orders), str(orders / "values.csv"))
    example, labels = labels_on(study, "Order 1.PDF")
    assert "job_no" not in example.rankings and "site" in example.rankings
    assert all("job_no" in names for _, names in labels if "Others" in names)
    _, labels = labels_on(study, "Order 2.PDF")
    assert [words for words, names in labels if "job_no" in names] == [order(2)[1]["job_no"]]


def test_an_empty_cell_says_that_the_field_is_absent_only_if_it_is_optional(orders, tmp_path):
    (tmp_path / "v.csv").write_text(
        f"file,job,site\norder 2,{order(2)[1]['job_no']},\norder 3,,{order(3)[1]['site']}\n"
    )
    study = study_values(str(orders), str(tmp_path / "v.csv"), fields={"site": {"optional": True}})
    second, third = study.examples
    assert study.schema.required == ["job"]
    assert not any(second.rankings["site"].right[:-1]) and "job" not in third.rankings


def test_the_pages_decide_a_date_order_that_the_file_leaves_open(tmp_path):
    folder = tmp_path / "named"
    folder.mkdir()
    for name, words in (("a", "3 April 2024"), ("b", "5 June 2024")):
        (folder / f"{name}.pdf").write_bytes(pdf(text(f"Started {words}", 30, 360)))
    for cells in (("04/03/2024", "06/05/2024"), ("03/04/2024", "05/06/2024")):
        (tmp_path / "v.csv").write_text("file,started\na.pdf,{}\nb.pdf,{}\n".format(*cells))
        study = study_values(str(folder), str(tmp_path / "v.csv"))
        days = [example.values["started"] for example in study.examples]
        assert days == [(datetime.date(2024, 4, 3),), (datetime.date(2024, 6, 5),)] and not study.values.undecided


def test_check_data_reports_by_file_and_field_and_draws(orders, tmp_path, ppkie):
    rows = (orders / "values.csv").read_text("utf-8-sig").splitlines()[:6]
    (tmp_path / "v.csv").write_text("\n".join([*rows, "gone.pdf;J-1"]))
    printed = ppkie("check-data", orders, "--values", tmp_path / "v.csv", "--draw", tmp_path / "drawn").out
    assert "v.csv:5: C:/Orders/Order 1.PDF: job_no 'J-0' was not found" in printed
    assert "v.csv:7: gone.pdf is not in" in printed and "'booked_by' is left out" in printed
    table = [line.split() for line in printed.splitlines()]
    assert ["job_no", "identifier", "3", "2", "0"] in table and ["net", "amount", "3", "3", "3"] in table
    assert len(list((tmp_path / "drawn").glob("*.jpg"))) == 6


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--field=sit=text", "did you mean 'site'"),
        ("--optional=sit", "did you mean 'site'"),
        ("--check=net + site = gross", "'site' in the check"),
        ("--pattern=site=(", "is no regular expression"),
        ("--no-ocr", "is for label files"),
    ],
)
def test_a_wrong_declaration_is_refused_before_any_file_is_read(orders, tmp_path, ppkie, monkeypatch, option, message):
    monkeypatch.setattr("ppkie.data.datasets.own.study.read_documents", None)
    call = ["finetune", orders, "--values", orders / "values.csv", "--output", tmp_path / "model", option]
    assert message in ppkie(*call, status=2).err
    assert not list(tmp_path.iterdir())


@pytest.fixture
def purchases(orders, tmp_path):
    rows = [f"order {seed}.pdf,{order(seed)[1]['started']},{order(seed)[1]['gross']},Travel\n" for seed in range(4)]
    (tmp_path / "purchases.csv").write_text("".join(["file,Date,Total,Category\n", *rows]))
    return tmp_path / "purchases.csv"


def test_the_shipped_fields_as_the_printed_columns_adapt_the_shipped_model(orders, purchases):
    def study(**fields):
        return study_values(str(orders), str(purchases), fields=fields, may_adapt=str(SHIPPED_MODEL))

    assert study().adapted and study().classes == ModelFolder.open(SHIPPED_MODEL).resources["classes"]
    assert not study(total="number").adapted and study(total="number").schema.field_names == ["date", "total"]


@pytest.mark.slow
def test_an_adapted_model_keeps_the_fields_that_were_not_given(orders, purchases, tmp_path, ppkie):
    ppkie("finetune", orders, "--values", purchases, "--output", tmp_path / "adapted")
    old, new = ModelFolder.open(SHIPPED_MODEL), ModelFolder.open(tmp_path / "adapted")
    assert new.resources["classes"] == old.resources["classes"] and new.outputs == old.outputs
    assert new.config["Record"]["calibration"] == old.config["Record"]["calibration"]

    def fields(*options):
        record = json.loads(ppkie("extract", "doc/images/receipt.jpg", *options).out)
        return {name: field["value"] for name, field in record["fields"].items()}

    assert fields("--model", tmp_path / "adapted") == fields()
