"""Adding a user's columns to the receipt model, on generated invoices with a room, a project and a cost centre."""

import json
import random
import shutil

import pytest

from ppkie import Extractor
from ppkie.cli import main
from ppkie.data.datasets.own import study_values
from ppkie.inference.model_folder import ModelFolder
from ppkie.reading.pdf.own_text import OwnText
from ppkie.utils.errors import UsageError
from ppkie.utils.shipped import SHIPPED_MODEL
from tests.reading.pdfs import pdf, text

SELLERS = {
    "CC-100": ("Harbour View Hotel Ltd", "Overnight stay", "Breakfast"),
    "CC-101": ("Northgate Copy Shop Ltd", "Colour prints", "Binding"),
    "CC-102": ("Eastfield Catering Ltd", "Sandwich platter", "Coffee urn"),
}
NAMES = ["Amber", "Basalt", "Cedar", "Delta", "Ember", "Fjord", "Granite", "Heron", "Indigo", "Juniper"]
TERMS = ["Terms and conditions", "Goods remain our property until paid in full.", "Complaints must be made in writing."]
ADDED = ["room", "project", "cost_centre"]
COUNT = 15


def lines_of(rows):
    return "".join(
        text(cell, 30 + 220 * column, 370 - 22 * line, 10)
        for line, row in enumerate(rows)
        for column, cell in enumerate(row)
    )


def invoice(seed, has_room=True):
    """Its first page's rows, and its values. The project has two or three words, and more follows on its line."""
    rng, centre = random.Random(seed), list(SELLERS)[seed % 3]
    seller, *goods = SELLERS[centre]
    prices = [5 * rng.randint(2, 30) for _ in goods]
    values = {"room": str(rng.randint(1000, 4999)), "project": " ".join(rng.sample(NAMES, rng.randint(2, 3)))}
    values |= {"cost_centre": centre, "total": f"{sum(prices) * 1.2:.2f}"}
    details = [
        [f"Account: {rng.randint(5000, 9999)}"],
        [f"Project: {values['project']} (billable)"],
        *[[f"Room: {values['room']}"]] * has_room,
    ]
    rng.shuffle(details)
    rows = [
        [seller],
        ["12 Mill Lane, Leeds LS1 4AB"],
        [f"Invoice No. INV-{700 + seed}", f"Date: {1 + seed % 28} March 2024"],
    ]
    rows += [
        *details,
        ["Description", "Amount"],
        *([name, f"£{price}.00"] for name, price in zip(goods, prices, strict=True)),
    ]
    rows += [
        ["Subtotal", f"£{sum(prices)}.00"],
        ["VAT 20%", f"£{sum(prices) / 5:.2f}"],
        ["Total", f"£{values['total']}"],
    ]
    return rows, values


@pytest.fixture(scope="module", autouse=True)
def _trusted_fonts():
    """Checking each page's font with OCR would take most of these tests' time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(OwnText, "_is_garbled", lambda *_: False)
        yield


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("additions") / "invoices"
    folder.mkdir()
    for seed in range(COUNT):
        (folder / f"{seed}.pdf").write_bytes(pdf(lines_of(invoice(seed)[0])))
    return folder


def table(path, *names, **columns):
    """`names` are of the invoices' values, and each of `columns` gives a cell for an invoice's seed."""
    cells = {name: lambda seed, name=name: invoice(seed)[1][name] for name in names} | columns
    rows = [["file", *cells], *([f"{seed}.pdf", *(cell(seed) for cell in cells.values())] for seed in range(COUNT))]
    path.write_text("\n".join(map(",".join, rows)))
    return path


def study(folder, values, **options):
    return study_values(str(folder), str(values), may_adapt=str(SHIPPED_MODEL), **options)


def read(extractor, *pages):
    (document,) = extractor.documents(pdf(*map(lines_of, pages)))
    return document


@pytest.fixture(scope="module")
def model(folder):
    values = table(folder.parent / "values.csv", *ADDED)
    assert main(["finetune", str(folder), f"--values={values}", f"--output={folder.parent}/model"]) == 0
    return folder.parent / "model"


@pytest.fixture(scope="module")
def extractor(model):
    return Extractor(model)


def test_new_invoices_get_the_added_fields_beside_all_that_the_shipped_model_gives(extractor):
    shipped = Extractor()
    for rows, values in map(invoice, (100, 101)):
        new, old = read(extractor, rows), read(shipped, rows)
        added = {name: new.fields.pop(name) for name in ADDED}
        assert {name: each.value for name, each in added.items()} == {name: values[name] for name in ADDED}
        assert [each.origin for each in added.values()] == ["read", "read", "inferred"]
        assert all(0.6 < each.confidence <= COUNT / (COUNT + 1) + 1e-3 for each in added.values())
        assert {"merchant_name", "total", "category"} <= old.fields.keys() and old.pairs
        assert (new.fields, new.items, new.taxes, new.pairs) == (old.fields, old.items, old.taxes, old.pairs)
        assert new.confidence == pytest.approx(old.confidence * added["room"].confidence * added["project"].confidence)


def test_a_missing_value_is_not_replaced_by_a_sure_look_alike(extractor):
    document = read(extractor, invoice(102, has_room=False)[0])
    assert document.status == "review" and document.confidence < 0.5
    assert "room" not in document.fields or document.fields["room"].confidence < 0.5


def test_a_page_that_the_shipped_model_refuses_gives_the_added_fields(extractor):
    back = [*([line] for line in TERMS), ["Room: 2718"]]
    alone = read(extractor, back)
    assert "not_a_receipt" in [each.code for each in alone.warnings] and alone.value("room") == "2718"
    assert alone.fields["cost_centre"].confidence < 0.4, "its words are unlike any that taught the model"
    joined = read(extractor, invoice(103, has_room=False)[0], back)
    assert (joined.value("room"), joined.fields["room"].page, joined.fields["total"].page) == ("2718", 2, 1)


def test_a_document_between_two_classes_names_both_and_is_not_sure(extractor):
    rows = invoice(105)[0]
    centre = read(extractor, [*rows, *([each] for each in SELLERS["CC-101"])]).fields["cost_centre"]
    assert {centre.value, centre.alternatives[0].value} == {"CC-100", "CC-101"}
    assert centre.alternatives[0].confidence <= centre.confidence < 0.85


@pytest.mark.slow
def test_a_users_categories_replace_the_shipped_ones_and_earlier_additions_stay(folder, model, tmp_path, ppkie):
    spellings = [["Travel"] * 4 + ["travel "], ["Print"] * 5, ["Food"] * 5]
    values = table(tmp_path / "v.csv", Category=lambda seed: spellings[seed % 3][seed // 3])
    printed = ppkie("finetune", folder, "--values", values, "--model", model, "--output", tmp_path / "more").out
    assert (
        "category, inferred from the words of all documents: 100.0 (15 of 15)" in printed
        and "33.3 for always" in printed
    )
    rows, right = invoice(102)
    document = read(Extractor(tmp_path / "more", pairs=False), rows)
    assert (document.value("category"), document.value("room"), document.warnings) == ("Travel", right["room"], [])


def test_a_column_that_cannot_be_learned_is_left_out_with_the_reason(folder, tmp_path, ppkie):
    junk = {"memo": lambda seed: f"zq{seed}x", "payer": lambda seed: random.Random(f"p{seed}").choice(["Zoq", "Xuv"])}
    found = study(folder, table(tmp_path / "v.csv", "room", **junk), add_fields=True)
    assert found.printed == ["room"] and not found.inferred and not found.schema.fields.keys() & junk.keys()
    assert "'memo' is left out" in found.problems[0] and "15 different values" in found.problems[0]
    assert "'payer' is left out" in found.problems[1] and "no better than a guess" in found.problems[1]
    call = ["finetune", folder, "--values", table(tmp_path / "junk.csv", **junk), "--output", tmp_path / "model"]
    assert "'payer' cannot be learned" in ppkie(*call, status=1).err and not (tmp_path / "model").exists()


def test_a_class_that_pages_print_by_chance_is_still_inferred(folder, tmp_path):
    found = study(folder, table(tmp_path / "v.csv", unit=lambda seed: ["12", "20", "7"][seed % 3]), add_fields=True)
    assert list(found.inferred) == ["unit"] and found.schema.fields["unit"].value_type == "text"


def test_often_empty_cells_make_an_added_field_optional(folder, tmp_path):
    values = table(tmp_path / "v.csv", "project", room=lambda seed: invoice(seed)[1]["room"] * (seed % 2))
    required = study(folder, values, add_fields=True).schema.required
    assert "project" in required and "room" not in required


@pytest.mark.slow
def test_an_optional_field_counts_for_the_confidence_only_where_it_is_given(tmp_path, ppkie):
    (tmp_path / "mixed").mkdir()
    for seed in range(COUNT):
        (tmp_path / f"mixed/{seed}.pdf").write_bytes(pdf(lines_of(invoice(seed, has_room=seed % 2)[0])))
    values = table(tmp_path / "v.csv", room=lambda seed: invoice(seed)[1]["room"] * (seed % 2))
    ppkie("finetune", tmp_path / "mixed", "--values", values, "--output", tmp_path / "model")
    models = Extractor(tmp_path / "model"), Extractor()
    new, old = (read(each, invoice(100, has_room=False)[0]) for each in models)
    assert new == old
    new, old = (read(each, invoice(100)[0]) for each in models)
    assert new.value("room") == invoice(100)[1]["room"]
    assert new.confidence == pytest.approx(old.confidence * new.fields["room"].confidence)


def test_a_table_with_its_own_name_for_the_total_still_gives_a_model_of_its_columns(folder, tmp_path):
    values = table(tmp_path / "v.csv", "room", gross=lambda seed: invoice(seed)[1]["total"])
    assert study(folder, values, sample=4).schema.field_names == ["room", "gross"]
    forced = study(folder, values, sample=4, add_fields=True)
    assert forced.printed == ["room", "gross"] and "merchant_name" in forced.schema.fields and not forced.trains_network


def test_what_cannot_be_added_is_refused_before_any_file_is_read(folder, tmp_path, ppkie, monkeypatch):
    monkeypatch.setattr("ppkie.data.datasets.own.study.read_documents", None)
    call = [
        "finetune",
        folder,
        "--values",
        table(tmp_path / "v.csv", "total"),
        "--output",
        tmp_path / "m",
        "--add-fields",
    ]
    assert "total cannot be added" in ppkie(*call, "--field=total=text", status=2).err
    assert "needs a model of purchases" in ppkie(*call, "--from-scratch", status=2).err


@pytest.mark.parametrize("damage", [{"words": {"any=": 1e9}}, {"classifier": {"labels": []}}, {"code": "x"}, "text"])
def test_a_damaged_addition_is_refused(model, tmp_path, damage):
    ModelFolder.replace_record(shutil.copytree(model, tmp_path / "model"), {"added": {"room": damage}})
    with pytest.raises(UsageError):
        Extractor(tmp_path / "model")


@pytest.mark.slow
def test_a_model_of_one_class_alone_is_as_sure_as_that_class(folder, tmp_path, ppkie):
    values = table(tmp_path / "v.csv", "cost_centre")
    ppkie("finetune", folder, "--values", values, "--output", tmp_path / "model", "--own-fields")
    document = read(Extractor(tmp_path / "model"), invoice(100)[0])
    assert list(document.fields) == ["cost_centre"] and document.value("cost_centre") == "CC-101"
    assert document.confidence == document.fields["cost_centre"].confidence


@pytest.mark.slow
def test_a_model_of_own_fields_infers_a_class_too(folder, tmp_path, ppkie):
    values = table(tmp_path / "v.csv", "room", "cost_centre")
    ppkie("finetune", folder, "--values", values, "--output", tmp_path / "model", "--own-fields", "--epochs=4")
    rows, right = invoice(100)
    found = {name: each.value for name, each in read(Extractor(tmp_path / "model"), rows).fields.items()}
    assert found == {name: right[name] for name in ("room", "cost_centre")}


@pytest.mark.slow
def test_confirmed_documents_adapt_the_model_and_add_to_it(folder, extractor, tmp_path, ppkie):
    """As a review exports them, with the shipped categories and with fields that were added there."""
    lines = (json.dumps(each.to_dict() | {"status": "confirmed"}) for each in extractor.documents(folder))
    (tmp_path / "confirmed.jsonl").write_text("\n".join(lines))
    call = ["finetune", folder, "--values", tmp_path / "confirmed.jsonl", "--output", tmp_path / "model", "--epochs=1"]
    assert "\nroom 100.0" in ppkie(*call).out
    assert set(ModelFolder.open(tmp_path / "model").config["Record"]["added"]) == set(ADDED)
    rows, right = invoice(100)
    document = read(Extractor(tmp_path / "model"), rows)
    assert {name: str(document.value(name)) for name in right} == right and document.value("category")


@pytest.mark.slow
def test_it_can_be_scored_calibrated_and_exported_again(folder, model, tmp_path, ppkie):
    values = table(tmp_path / "v.csv", *ADDED, "total")
    assert (
        "cost_centre "
        in ppkie("eval", folder, "--values", values, "--model", model, "--calibrate", tmp_path / "c.yml").out
    )
    (tmp_path / "both.yml").write_text(f"_BASE_: [{model}/config.yml, c.yml]")
    ppkie(
        "export",
        "-c",
        tmp_path / "both.yml",
        "-o",
        f"Global.checkpoints={model}",
        f"Global.save_inference_dir={tmp_path}/new",
    )
    rows, right = invoice(100)
    assert read(Extractor(tmp_path / "new"), rows).value("room") == right["room"]
