"""The baseline, RapidOCR at its defaults, as a program: `python -m ppkie.benchmarks.stock_ocr FOLDER`.

It prints each image's boxes as a line of JSON.
"""

import json
import sys
from pathlib import Path

from rapidocr import RapidOCR

if __name__ == "__main__":
    engine = RapidOCR()
    for file in sorted(Path(sys.argv[1]).iterdir()):
        found = engine(file)
        boxes = zip(found.txts, found.boxes.tolist(), found.scores, strict=True) if len(found) else ()
        print(json.dumps([[text, quad, float(score)] for text, quad, score in boxes]))
