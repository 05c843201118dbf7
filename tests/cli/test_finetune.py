"""The three commands for one's own documents, on generated delivery notes."""

import json
import random
import shutil

import pytest
from PIL import Image, ImageDraw, ImageFont

from ppkie.cli import main
from ppkie.structures import Box

CLIENTS = ["Nordhafen AG", "Bergland KG", "Talwerk GmbH", "Seeblick OHG", "Feldhof eG"]
GOODS = ["Schrauben", "Muttern", "Bretter", "Kabel", "Rohre", "Farbe"]


def delivery_note(seed):
    """Its cells as (left, line, text, class), and its true values."""
    rng = random.Random(seed)
    day, client = rng.randint(13, 28), rng.choice(CLIENTS)
    goods = [(name, rng.randint(11, 99)) for name in rng.sample(GOODS, rng.randint(2, 4))]
    total = sum(price for _, price in goods)
    cells = [(20, 1, "Lieferschein", "None"), (20, 2, "Kunde", "None"), (220, 2, client, "kunde")]
    cells += [(20, 3, "Datum", "None"), (220, 3, f"{day}.03.2024", "datum")]
    for line, (name, price) in enumerate(goods, 4):
        cells += [(20, line, name, "ware"), (300, line, f"{price},00", "preis")]
    cells += [(20, 9, "Summe", "None"), (300, 9, f"{total},00", "金额")]
    truth = {"kunde": client, "datum": f"2024-03-{day}", "金额": f"{total}.00"}
    return cells, truth, [(name, f"{price}.00") for name, price in goods]


def save_note(seed, path):
    image, boxes = Image.new("RGB", (420, 400), "white"), []
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(22)
    for left, line, text, label in delivery_note(seed)[0]:
        draw.text((left, 36 * line), text, "black", font)
        points = Box.from_bounds(text, *draw.textbbox((left, 36 * line), text, font)).points.tolist()
        boxes.append({"transcription": text, "points": points, "difficult": False, "key_cls": label})
    image.save(path)
    return boxes


@pytest.fixture(scope="module")
def scans(tmp_path_factory):
    """A PPOCRLabel folder as Windows saves it."""
    folder = tmp_path_factory.mktemp("own") / "Lieferscheine ä"
    folder.mkdir()
    boxes = [json.dumps(save_note(seed, folder / f"{seed}.png"), ensure_ascii=False) for seed in range(10)]
    lines = [f"C:\\Daten\\{folder.name}\\{seed}.png\t{listed}" for seed, listed in enumerate(boxes)]
    (folder / "Label.txt").write_bytes("\r\n".join(lines).encode())
    return folder


@pytest.fixture(scope="module")
def model(scans):
    assert main(["check-data", str(scans)]) == 0
    mapping = ["--field=datum=date", "--field=金额=amount", "--column=ware=description", "--column=preis=amount"]
    assert main(["finetune", str(scans), "--output", str(scans.parent / "模型"), "--epochs=20", *mapping]) == 0
    return scans.parent / "模型"


def test_a_new_scan_gives_the_users_typed_fields_and_items(model, tmp_path, capsys):
    save_note(99, tmp_path / "new.png")
    capsys.readouterr()
    assert main(["extract", str(tmp_path / "new.png"), "--model", str(model)]) == 0
    record = json.loads(capsys.readouterr().out)
    _, fields, items = delivery_note(99)
    assert {name: field["value"] for name, field in record["fields"].items()} == fields
    assert [(item["description"]["value"], item["amount"]["value"]) for item in record["items"]] == items


def test_eval_scores_fields_from_the_images_and_writes_a_report(model, scans, tmp_path, capsys):
    options = ["--from-images", f"--report={tmp_path}/report.html", f"--calibrate={tmp_path}/calibration.yml"]
    capsys.readouterr()
    assert main(["eval", str(scans), "--model", str(model), *options]) == 0
    scores = {name: float(score) for name, score in (line.split(":") for line in capsys.readouterr().out.splitlines())}
    assert min(scores[name] for name in ("hmean", "field_hmean", "field_hmean.金额", "item_hmean")) > 0.9
    assert "金额" in (tmp_path / "report.html").read_text("utf-8")
    assert "is_datum" in (tmp_path / "calibration.yml").read_text("utf-8")


def test_the_config_that_it_leaves_trains_again(model, tmp_path):
    options = [f"Global.save_model_dir={tmp_path}", "Global.max_step_num=1"]
    assert main(["train", "-c", str(model / "config.yml"), "-o", *options]) == 0
    assert (tmp_path / "latest.pdparams").is_file()


@pytest.mark.slow
def test_labels_with_links_and_no_images_give_pairs(tmp_path, capsys):
    lines = []
    for seed in range(10):
        boxes = []
        for left, line, text, _ in delivery_note(seed)[0][1:]:
            points, at = Box.from_bounds(text, left, 36 * line, left + 90, 36 * line + 22).points.tolist(), len(boxes)
            label, links = ("answer", [[at - 1, at]]) if at % 2 else ("question", [])
            boxes.append({"transcription": text, "points": points, "label": label, "id": at, "linking": links})
        lines.append(f"{seed}.png\t{json.dumps(boxes)}\n")
    (tmp_path / "train.txt").write_text("".join(lines[1:]))
    (tmp_path / "new.txt").write_text(lines[0])
    assert main(["finetune", f"{tmp_path}/train.txt", f"--output={tmp_path}/model", "--epochs=30"]) == 0
    capsys.readouterr()
    assert main(["extract", f"{tmp_path}/new.txt", f"--model={tmp_path}/model"]) == 0
    pairs = [(pair["key"]["text"], pair["value"]["text"]) for pair in json.loads(capsys.readouterr().out)["pairs"]]
    texts = [text for _, _, text, _ in delivery_note(0)[0][1:]]
    assert pairs == list(zip(texts[::2], texts[1::2], strict=True))


def test_a_mistake_in_the_mapping_is_refused_before_training(scans, tmp_path, capsys):
    assert main(["finetune", str(scans), f"--output={tmp_path}/model", "--field=datun=date"]) == 2
    assert "did you mean 'datum'" in capsys.readouterr().err
    assert not (tmp_path / "model").exists()


def test_another_model_is_kept_beside_the_new_one_and_an_interruption_leaves_it_whole(
    model, scans, tmp_path, capsys, monkeypatch
):
    def files(folder):
        return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}

    def interrupt(*_):
        raise KeyboardInterrupt

    output = shutil.copytree(model, tmp_path / "m")
    call = ["finetune", str(scans), f"--output={output}", "--epochs=1", "--no-ocr", f"--val={scans}"]
    with monkeypatch.context() as patch:
        patch.setattr("ppkie.engine.tuning.base.write_export", interrupt)
        assert main(call) == 130
    assert files(output) == files(model) and list(tmp_path.iterdir()) == [output]
    assert main(call) == 0
    assert files(tmp_path / "m.old1") == files(model) != files(output)
    assert str(tmp_path / "m.old1") in capsys.readouterr().err
