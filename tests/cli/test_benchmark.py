import pytest

from ppkie.cli import main
from tests.reading.pdfs import pdf, text


def test_the_head_benchmark_prints_both_forms_and_their_ratio(receipts, capsys):
    assert main(["benchmark", "sdmgr-head", str(receipts / "val.txt"), "--batches=1"]) == 0
    figures = dict(line.split(":") for line in capsys.readouterr().out.splitlines())
    assert len(figures) == 3 and all(float(figure) > 0 for figure in figures.values())


@pytest.mark.slow
def test_the_accuracy_benchmarks_score_the_shipped_model(receipts, tmp_path, capsys):
    (tmp_path / "one.txt").write_text((receipts / "val.txt").read_text("utf-8").splitlines()[0], "utf-8")
    assert main(["benchmark", "turned-photos", f"{tmp_path}/one.txt", f"--data-dir={receipts}"]) == 0
    assert main(["benchmark", "typed-values", "--count=2"]) == 0
    figures = dict(line.split(":") for line in capsys.readouterr().out.splitlines())
    assert min(float(figures[name]) for name in ("as_is", "turned_180", "total.recall", "pair.recall")) > 0.4


def figures_of(capsys, *arguments):
    assert main(["benchmark", *map(str, arguments)]) == 0
    return {name: float(value) for name, value in (line.split(":") for line in capsys.readouterr().out.splitlines())}


@pytest.mark.slow
def test_speed_scores_both_paths_and_names_each_stage(capsys):
    figures = figures_of(capsys, "speed", "--count=2")
    assert min(figures["field_hmean"], figures["stock_ocr_field_hmean"]) > 0.5
    assert figures["share_of_stock_ocr"] == pytest.approx(figures["seconds"] / figures["stock_ocr_seconds"], 0.01)
    assert sum(name.startswith("stage.") for name in figures) == 6


@pytest.mark.slow
def test_memory_and_the_full_sdmgr_are_measured(receipts, capsys):
    assert figures_of(capsys, "memory", receipts)["photos"] == 11
    small = ["Global.img_scale=[128,64]", "Train.dataset.count=4", "Eval.dataset.count=4"]
    small += [f"{split}.dataset.images=true" for split in ("Train", "Eval")]
    small += ["Architecture.Backbone={name: Kie_backbone}"]
    steps = "ScaledImage, NormalizeImage, ToCHWImage, CharacterEncode, SpatialRelations, ClassTargets"
    small += [f"Train.dataset.transforms=[{steps}]"]
    figures = figures_of(capsys, "sdmgr", "--pages=1", "--steps=1", "-c", "sdmgr_demo", "-o", *small)
    ratio = figures["train.dense.seconds"] / figures["train.eager.seconds"]
    assert figures["train.eager.times_as_fast"] == pytest.approx(ratio, 0.01)


@pytest.mark.slow
def test_a_review_is_measured_with_a_cache_of_its_own(receipts, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PPKIE_CACHE", str(tmp_path))
    figures = figures_of(capsys, "review-after-extract", receipts, "--count=2")
    ratio = figures["empty_cache.seconds"] / figures["after_extract.seconds"]
    assert figures["times_as_fast"] == pytest.approx(ratio, 0.01) and not list(tmp_path.iterdir())


def test_hard_images_are_measured(capsys):
    figures = figures_of(capsys, "hard-images", "--pages=10")
    assert figures["tiff.ratio"] == pytest.approx(figures["tiff.seconds"] / figures["tiff.tenth_seconds"], 0.01)
    assert "thin_png.seconds_to_refuse" in figures


@pytest.mark.slow
def test_a_pdfs_own_text_and_a_long_pdf_are_measured(tmp_path, capsys):
    lines = ["Green Mart", "Date 2025-03-04", "Oat milk      12.50", "Total      12.50"]
    (tmp_path / "a.pdf").write_bytes(pdf("".join(text(line, 40, 340 - 20 * at) for at, line in enumerate(lines))))
    (tmp_path / "values.csv").write_text("file,total\na.pdf,12.50\n")
    figures = figures_of(capsys, "pdf-text", tmp_path, "--values", tmp_path / "values.csv")
    assert figures["auto.total"] == figures["never.total"] == 100
    assert figures["times_as_fast"] == pytest.approx(figures["never.seconds"] / figures["auto.seconds"], 0.01)
    assert figures_of(capsys, "long-pdf", tmp_path / "a.pdf", "--pages=10")["peak_megabytes"] > 50


def test_assembly_counts_the_long_files_that_stay_whole_and_the_receipts_that_come_apart(tmp_path, capsys):
    def receipt(shop, day, price):
        lines = [shop, f"Date 2025-03-{day}", f"Oat milk      {price}", f"Total      {price}", "Thank you"]
        return "".join(text(line, 40, 340 - 20 * at) for at, line in enumerate(lines))

    mart, cafe = receipt("Green Mart", 14, "12.50"), receipt("Harbour Cafe", 21, "3.80")
    files = {"mart": [mart], "cafe": [cafe], "with its back": [mart, ""], "two purchases": [mart, cafe]}
    for name, pages in files.items():
        (tmp_path / f"{name}.pdf").write_bytes(pdf(*pages))
    assert figures_of(capsys, "assembly", tmp_path) == {
        "files_of_several_pages": 2,
        "give_one_document": 1,
        "stacked_pages": 2,
        "come_out_alone": 2,
    }


@pytest.mark.slow
def test_parts_cuts_a_long_roll_in_two_and_joins_it_again(tmp_path, capsys):
    goods = {"Oat milk": 2.5, "Rye bread": 3.1, "Apples": 4.25, "Coffee": 7.8, "Soap": 1.15, "Rice": 2.2, "Eggs": 4}
    rows = [("Green Mart", ""), ("12 Oak St", ""), ("Date 2025-03-14", "")]
    rows += [(name, f"{price:.2f}") for name, price in (*goods.items(), ("Total", sum(goods.values())))]
    lines = (text(name, 40, 360 - 20 * at) + text(price, 180, 360 - 20 * at) for at, (name, price) in enumerate(rows))
    (tmp_path / "roll.pdf").write_bytes(pdf("".join(lines)))
    figures = figures_of(capsys, "parts", tmp_path)
    assert (figures.pop("whole_proposed"), set(figures.values())) == (0, {1})
