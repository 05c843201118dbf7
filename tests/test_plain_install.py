"""What works without the extras. `test_wheel.py` makes a real plain install."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ppkie.cli import COMMANDS, main

PHOTO = Path(__file__).parents[1] / "doc" / "images" / "receipt.jpg"
EXTRAS = ["matplotlib", "onnx", "psutil", "tokenizers"]


def without_extras(folder, *arguments):
    script = f"import sys; sys.modules.update(dict.fromkeys({EXTRAS})); import ppkie; sys.exit(ppkie.main())"
    return subprocess.run([sys.executable, "-c", script, *arguments], cwd=folder, capture_output=True, text=True)


def test_extracting_and_drawing_import_no_package_of_the_extras(tmp_path):
    run = without_extras(tmp_path, "extract", PHOTO, "--no-cache", "--draw", "drawn", "--xlsx", "table.xlsx")
    assert run.returncode == 0, run.stderr
    assert "total" in json.loads(run.stdout)["fields"]
    assert list(tmp_path.glob("drawn/*.jpg")) and (tmp_path / "table.xlsx").is_file()


def test_the_demo_needs_no_extra(tmp_path):
    assert without_extras(tmp_path, "prepare-data", "generated", "--train=1", "--val=1").returncode == 0
    assert len(list(tmp_path.rglob("image_files/*"))) == 2


def test_a_command_names_the_extra_that_it_needs(tmp_path):
    run = without_extras(tmp_path, "benchmark", "crowded-page")
    assert run.returncode == 2
    assert 'pip install ".[benchmark]"' in run.stderr and "Traceback" not in run.stderr


def test_a_bare_call_lists_the_commands(capsys):
    with pytest.raises(SystemExit) as ending:
        main([])
    output, errors = capsys.readouterr()
    assert (ending.value.code, errors) == (0, "")
    assert set(COMMANDS) <= {line.split()[0] for line in output.splitlines() if line.strip()}
