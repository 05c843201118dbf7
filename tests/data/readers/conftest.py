import json

import pytest
from PIL import Image


@pytest.fixture
def save(tmp_path):
    """Write a file below a folder with a non-ASCII name: text as it is, an image's name as pixels, the rest as JSON."""

    def save(name, content=None):
        path = tmp_path / "收据 é" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix.lower() in (".jpg", ".png"):
            Image.new("RGB", (200, 100), "white").save(path)
        else:
            text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False, indent=2)
            path.write_text(text, encoding="utf-8", newline="")
        return path

    return save


@pytest.fixture
def paddle_file(save):
    """Write one page in Paddle's form. Each box needs only what sets it apart."""

    def paddle_file(*boxes, image="a.jpg", name="train.txt"):
        whole = [{"transcription": "x", "points": [[0, 0], [9, 0], [9, 5], [0, 5]], **box} for box in boxes]
        return save(name, f"{image}\t{json.dumps(whole, ensure_ascii=False)}\n")

    return paddle_file
