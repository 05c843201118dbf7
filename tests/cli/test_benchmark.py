from ppkie.cli import main


def test_the_head_benchmark_prints_both_forms_and_their_ratio(receipts, capsys):
    assert main(["benchmark", "sdmgr-head", str(receipts / "val.txt"), "--batches=1"]) == 0
    figures = dict(line.split(":") for line in capsys.readouterr().out.splitlines())
    assert len(figures) == 3 and all(float(figure) > 0 for figure in figures.values())


def test_the_accuracy_benchmarks_score_the_shipped_model(receipts, tmp_path, capsys):
    (tmp_path / "one.txt").write_text((receipts / "val.txt").read_text("utf-8").splitlines()[0], "utf-8")
    assert main(["benchmark", "turned-photos", f"{tmp_path}/one.txt", f"--data-dir={receipts}"]) == 0
    assert main(["benchmark", "typed-values", "--count=2"]) == 0
    figures = dict(line.split(":") for line in capsys.readouterr().out.splitlines())
    assert min(float(figures[name]) for name in ("as_is", "turned_180", "total.recall", "pair.recall")) > 0.4
