import pytest

from tests.cli.test_benchmark_statement import figures_of
from tests.reading.pdfs import pdf, text


@pytest.mark.slow
def test_a_sellers_first_document_names_its_later_one(tmp_path, capsys):
    rows = ["file,merchant_name,date,total"]
    for month, printed, name in ((3, "GRN MART", "Greens"), (4, "GRN MART", "Greens"), (5, "GRN MART", "Quarry")):
        lines = [printed, "Tel (503) 555-0142", f"Date 2025-0{month}-04", "Oat milk    12.50", "Total EUR   12.50"]
        content = pdf("".join(text(line, 40, 340 - 20 * at) for at, line in enumerate(lines)))
        (tmp_path / f"{month}.pdf").write_bytes(content)
        rows.append(f"{month}.pdf,{name},2025-0{month}-04,12.50")
    (tmp_path / "values.csv").write_text("\n".join(rows))
    figures = figures_of(capsys, "history", tmp_path, "--values", tmp_path / "values.csv")
    assert [figures[f"one.{name}"] for name in ("later", "later_named", "later_named_without")] == [1, 1, 0]
    assert [figures[f"months.{name}"] for name in ("documents", "known", "misnamed")] == [3, 1, 1]
    assert figures_of(capsys, "history-speed", "--documents=40").keys() == {"seconds.10", "seconds.20", "seconds.40"}
