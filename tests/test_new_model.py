import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_the_manuals_head_from_outside_the_package_learns_exports_and_extracts(tmp_path):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "doc" / "architecture.md").read_text("utf-8"), re.DOTALL))
    (tmp_path / "bag.py").write_text(blocks["python"])
    (tmp_path / "bag.yml").write_text(blocks["yaml"])
    shutil.copy(ROOT / "doc" / "images" / "receipt.jpg", tmp_path)
    for line in blocks["sh"].splitlines():
        command, environment = [sys.executable, *shlex.split(line)[1:]], os.environ | {"PYTHONPATH": str(ROOT)}
        done = subprocess.run(command, cwd=tmp_path, env=environment, check=True, stdout=subprocess.PIPE)
    scores = re.findall(r"cur metric, hmean: ([\d.]+)", (tmp_path / "output" / "bag" / "train.log").read_text())
    assert float(scores[-1]) > 0.3
    assert "Prod_price_value" in {box["label"] for box in json.loads(done.stdout)["boxes"]}
