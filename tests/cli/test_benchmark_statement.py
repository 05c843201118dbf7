import pytest

from ppkie.cli import main
from tests.reading.pdfs import pdf, text


def figures_of(capsys, *arguments):
    assert main(["benchmark", *map(str, arguments)]) == 0
    return {name: float(value) for name, value in (line.split(":") for line in capsys.readouterr().out.splitlines())}


@pytest.mark.slow
def test_a_statement_is_made_of_the_right_values_and_matched_against_those_read(tmp_path, capsys):
    lines = ["Green Mart", "Date 2025-03-04", "Oat milk      12.50", "Total EUR     12.50"]
    (tmp_path / "a.pdf").write_bytes(pdf("".join(text(line, 40, 340 - 20 * at) for at, line in enumerate(lines))))

    def matched(total):
        values = tmp_path / "values.csv"
        values.write_text(f"file,merchant_name,date,total,currency\na.pdf,Green Mart,2025-03-04,{total},EUR\n")
        return figures_of(capsys, "statement", tmp_path, "--values", values)["lines_matched"]

    assert matched("12.50") > 50 and matched("912.50") == 0


@pytest.mark.slow
def test_matching_is_timed_at_three_sizes(capsys):
    figures = figures_of(capsys, "statement-speed", "--documents=40")
    assert {"mixed.10.seconds", "mixed.20.seconds", "one_day.40.seconds"} < figures.keys()
