"""Label the boxes of pages with an export of SDMGR, using only Paddle Inference, NumPy, OpenCV and PyYAML.

    python predict_sdmgr.py EXPORT FILE ...            prints a JSON list of class names for each page
    python predict_sdmgr.py EXPORT FILE ... --boxes    prints each box's text, points, class and score
    python predict_sdmgr.py EXPORT                     checks this script against the export's sample

A FILE holds boxes with their text, since this script does no OCR. It is a label file or system_results.txt of
PaddleOCR, what its 2.x `ocr()` returns saved as JSON, or a *_res.json of its 3.x.
Images are opened only for a model that reads them.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import yaml

Tensors = dict[str, np.ndarray]
IMAGE_ENDINGS = ("jpg", "jpeg", "png", "bmp", "webp", "tif", "tiff")
LINE_FORM = "an image's path, a tab, and a JSON list of boxes with 'transcription' and 'points'"
NEEDS = (
    "give PaddleOCR's system_results.txt, its 2.x ocr() result saved as JSON, its 3.x *_res.json, or a label file. "
    "`ppkie extract PHOTO --model EXPORT` does both steps"
)


class Problem(Exception):
    """Something that the user can mend."""


def clockwise(quads: np.ndarray) -> np.ndarray:
    """Quads (N, 4, 2) with their corners clockwise, from the one nearest the top left of their bounds."""
    ordered = []
    for quad in quads:
        x, y = (quad - quad.mean(axis=0)).T
        ring = quad[np.argsort(np.arctan2(y, x), kind="stable")]
        ordered.append(np.roll(ring, -np.linalg.norm(ring - ring.min(axis=0), axis=1).argmin(), axis=0))
    return np.array(ordered)


def axes(quads: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean vectors across and down each quad."""
    a, b, c, d = clockwise(quads).transpose(1, 0, 2)
    return (b - a + c - d) / 2, (d - a + c - b) / 2


def print_angle(quads: np.ndarray) -> float:
    """The median slope of the boxes that are over twice as long as thick, weighted by length."""
    across, down = axes(quads)
    widths, heights = np.linalg.norm(across, axis=1), np.linalg.norm(down, axis=1)
    long = np.maximum(widths, heights) > 2 * np.minimum(widths, heights)
    if not long.any():
        return 0.0
    x, y = np.where((widths >= heights)[:, None], across, down)[long].T
    # Doubling makes opposite directions equal. The median is taken about the mean, where the angles do not wrap.
    doubled, weights = 2 * np.arctan2(y, x), np.maximum(widths, heights)[long]
    mean = np.angle(np.sum(weights * np.exp(1j * doubled)))
    offsets = (doubled - mean + np.pi) % (2 * np.pi) - np.pi
    order = np.argsort(offsets)
    median = mean + offsets[order][np.searchsorted(weights[order].cumsum(), weights.sum() / 2)]
    angle = ((median + np.pi) % (2 * np.pi) - np.pi) / 2
    # On a sideways page, the text is taken to start at each box's first corner.
    first_edges = (quads[:, 1] - quads[:, 0]).sum(axis=0)
    is_backwards = abs(angle) > np.pi / 3 and first_edges @ [np.cos(angle), np.sin(angle)] < 0
    return float(angle + np.pi * is_backwards)


def relations(corners: np.ndarray, sizes: np.ndarray, x_unit: float, y_unit: float) -> np.ndarray:
    """(N, N, 5) from top-left corners and sizes."""
    (x, y), (w, h) = corners.T, sizes.T
    own_height = h[:, None]
    five = [(x - x[:, None]) / x_unit, (y - y[:, None]) / y_unit, w[:, None] / own_height, h / own_height]
    return np.stack(np.broadcast_arrays(*five, w / own_height), axis=2)


def straightened_relations(quads: np.ndarray, x_unit: float, y_unit: float) -> np.ndarray:
    angle = print_angle(quads)
    level = quads @ np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    across, down = axes(level)
    sizes = np.abs(np.stack([across[:, 0], down[:, 1]], axis=1))
    heights = sizes[sizes[:, 1] > 1e-6, 1]
    line = np.median(heights) if len(heights) else 1.0
    return relations((level.mean(axis=1) - sizes / 2) / line, np.maximum(sizes / line, 0.2), x_unit, y_unit)


def folded(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def character_ids(texts: list[str], characters: list[str], exact: bool) -> np.ndarray:
    """(N, L). Ids count from 1, and 0 pads. An unknown character gets the next id, or with `exact` is dropped."""
    ids = {character: number for number, character in enumerate(characters, start=1)}
    if exact:
        rows = [[ids[character] for character in text if character in ids] for text in texts]
    else:
        ids = {folded(character): number for character, number in ids.items()} | ids
        rows = [[ids.get(character, len(characters) + 1) for character in folded(text)] for text in texts]
    length = max(1, *map(len, rows))
    return np.array([row + [0] * (length - len(row)) for row in rows])


def read_rgb(path: Path) -> np.ndarray:
    content = np.fromfile(path, np.uint8)  # cv2.imread cannot open every path on Windows
    image = cv2.imdecode(content, cv2.IMREAD_COLOR) if content.size else None
    if image is None:
        raise Problem(f"{path} is not an image that OpenCV reads")
    return image[..., ::-1]


def resized(image: np.ndarray, boxes: np.ndarray, img_scale: list[int], interpolation: int) -> Tensors:
    old = image.shape[1::-1]
    scale = min(max(img_scale) / max(old), min(img_scale) / min(old))
    new = [max(math.ceil(int(side * scale + 0.5) / 32), 1) * 32 for side in old]
    scaled = (boxes * np.tile(np.divide(new, old), 2)).clip(0, new * 2)
    return {"image": cv2.resize(image, new, interpolation=interpolation), "boxes": scaled}


class Sdmgr:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        export = yaml.safe_load((folder / "inference.yml").read_text("utf-8"))
        if not isinstance(export, dict) or not {"description", "config", "resources"} <= export.keys():
            raise Problem(f"{folder} does not describe itself: export it again with a current ppkie")
        if export["config"]["Architecture"]["Head"]["name"] != "SDMGRHead":
            raise Problem(f"{folder} is no export of SDMGR")
        self.description, self.resources = export["description"], export["resources"]
        self.reads_images = any(each["name"] == "image" for each in self.description["inputs"])
        self.predictor = self._open(folder, threads)

    def _open(self, folder: Path, threads: int) -> Any:
        from paddle import inference

        graph = folder / "inference.json" if (folder / "inference.json").exists() else folder / "inference.pdmodel"
        config = inference.Config(str(graph), str(folder / "inference.pdiparams"))
        config.disable_glog_info()
        config.set_cpu_math_library_num_threads(threads)
        if self.reads_images:
            config.enable_mkldnn()
            config.set_mkldnn_cache_capacity(4)
        else:
            config.disable_mkldnn()
        config.delete_pass("seqpool_cvm_concat_fuse_pass")  # it crashes on a .pdmodel that ppkie 0.1 exported
        return inference.create_predictor(config)

    def inputs(self, boxes: list[dict[str, Any]], image_path: Path) -> Tensors:
        """The graph's inputs for a page, by the steps that the export lists."""
        texts = [str(box["transcription"]) for box in boxes]
        if any(np.shape(box["points"]) != (4, 2) for box in boxes):
            raise Problem("each box needs four points")
        quads = np.array([box["points"] for box in boxes], np.float64)
        made: Tensors = {"mask": np.ones(len(boxes))}
        for step in self.description["preprocessing"]:
            name, settings = step["name"], step["settings"]
            if name == "CharacterEncode":
                made["texts"] = character_ids(texts, self.resources["characters"], settings["exact"])
            elif name == "SpatialRelations":
                made["relations"] = straightened_relations(quads, settings["x_unit"], settings["y_unit"])
            elif name == "ScaledImage":
                bounds = np.concatenate([quads.min(axis=1), quads.max(axis=1)], axis=1)
                made |= resized(read_rgb(image_path), bounds, settings["img_scale"], cv2.INTER_AREA)
            elif name == "NormalizeImage":
                above, _, below = str(settings["scale"]).partition("/")
                scale = np.float32(Fraction(above) / Fraction(below or 1))
                shape = (3, 1, 1) if settings["order"] == "chw" else (3,)
                mean, std = (np.array(settings[key], np.float32).reshape(shape) for key in ("mean", "std"))
                made["image"] = (made["image"].astype(np.float32) * scale - mean) / std
            elif name == "ToCHWImage":
                made["image"] = made["image"].transpose(2, 0, 1)
            # The rest are the steps of PaddleOCR's own config.
            elif name == "DecodeImage":
                made["image"] = read_rgb(image_path)[..., :: 1 if settings["img_mode"] == "RGB" else -1]
            elif name == "KieLabelEncode":
                made["texts"] = character_ids(texts, self.resources["characters"], exact=True)
                first, _, opposite, _ = np.trunc(clockwise(quads)).transpose(1, 0, 2)
                sizes = np.maximum(opposite - first + 1, [-np.inf, 1])
                made["boxes"] = np.concatenate([first, opposite], axis=1)
                made["relations"] = relations(first, sizes, settings["norm"], settings["norm"])
            elif name == "KieResize":
                made |= resized(made["image"], made["boxes"], settings["img_scale"], cv2.INTER_LINEAR)
            elif name != "KeepKeys":
                raise Problem(f"the export needs the step {name}, which this script lacks")
        listed = self.description["inputs"]
        return {each["name"]: np.ascontiguousarray(made[each["name"]][None], each["dtype"]) for each in listed}

    def run(self, inputs: Tensors) -> Tensors:
        for name in self.predictor.get_input_names():
            self.predictor.get_input_handle(name).copy_from_cpu(inputs[name])
        self.predictor.run()
        # By order, since a graph of Paddle 2 does not name its outputs.
        results = [self.predictor.get_output_handle(name).copy_to_cpu() for name in self.predictor.get_output_names()]
        return {each["name"]: result for each, result in zip(self.description["outputs"], results, strict=True)}

    def boxes(self, boxes: list[dict[str, Any]], image_path: Path) -> list[dict[str, Any]]:
        """Each box with its class as `label`, and the model's probability of that as `score`."""
        if not boxes:
            return []
        logits = self.run(self.inputs(boxes, image_path))["node_logits"][0]
        scores = 1 / np.exp(logits - logits.max(axis=1, keepdims=True)).sum(axis=1)
        return [
            {
                "transcription": str(box["transcription"]),
                "points": box["points"],
                "label": self.resources["classes"][index],
                "score": round(float(score), 4),
            }
            for box, index, score in zip(boxes, logits.argmax(axis=1), scores, strict=True)
        ]

    def labels(self, boxes: list[dict[str, Any]], image_path: Path) -> list[str]:
        return [box["label"] for box in self.boxes(boxes, image_path)]


class Page(NamedTuple):
    """`where` is its place in a message, and `image` the name that the file gives it."""

    where: str
    image: str
    number: int
    boxes: Any


def read_pages(file: Path) -> Iterator[Page]:
    content = file.read_bytes()
    try:
        # PowerShell's `>` writes UTF-16.
        text = content.decode("utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or text.startswith("%PDF-"):
        raise Problem(f"{file} is not UTF-8 text. This script does no OCR, so run that on a photo first: {NEEDS}")
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        if re.match(r'\s*(\{\s*["\']|\[\s*[\[{])', text):
            raise Problem(f"{file}:{getattr(error, 'lineno', 1)}: not valid JSON, as json.dump writes it") from error
        yield from listed_pages(text, file)
        return
    try:
        yield from saved_pages(saved, file)
    except (ValueError, KeyError, TypeError, IndexError, AttributeError) as error:
        raise Problem(f"{file}: no OCR result that this script knows ({error!r}): {NEEDS}") from error


def listed_pages(text: str, file: Path) -> Iterator[Page]:
    """A label file, or system_results.txt, which names a PDF's pages NAME.pdf_0 and so on."""
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            image, _, boxes = line.partition("\t")
            name, page = paged.groups() if (paged := re.fullmatch(r"(?i)(.*\.pdf)_(\d+)", image)) else (image, 0)
            try:
                yield Page(f"{file}:{number}", name, int(page) + 1, json.loads(boxes))
            except ValueError as error:
                raise Problem(f"{file}:{number}: expected {LINE_FORM} ({error})") from error


def saved_pages(saved: Any, file: Path) -> Iterator[Page]:
    if isinstance(saved, dict) or (saved and all(isinstance(each, dict) for each in saved)):
        for result in saved if isinstance(saved, list) else [saved]:
            result = result.get("res", result)
            # dt_polys is no substitute: it still has the boxes whose text was rejected.
            places = result.get("rec_polys") or [
                [[left, top], [right, top], [right, bottom], [left, bottom]]
                for left, top, right, bottom in result.get("rec_boxes") or ()
            ]
            boxes = [
                {"transcription": text, "points": at} for text, at in zip(result["rec_texts"], places, strict=True)
            ]
            yield Page(str(file), result.get("input_path") or "", (result.get("page_index") or 0) + 1, boxes)
        return
    # 2.x gives [points, [text, score]] for each box. Since 2.6 it lists them by page, with null for a blank one.
    is_flat = not saved or (saved[0] and len(saved[0]) == 2 and isinstance(saved[0][1][0], str))
    pages = [saved] if is_flat else saved
    for number, lines in enumerate(pages, start=1):
        boxes = [{"transcription": text, "points": points} for points, (text, _) in lines or ()]
        yield Page(f"{file}: page {number}" if len(pages) > 1 else str(file), "", number, boxes)


def image_of(page: Page, file: Path, image_dir: Path | None) -> Path:
    """Where the image is, or else where it should be. A result that names none shares its image's stem."""
    folder = image_dir or file.parent
    if page.image:
        written = Path(page.image.replace("\\", "/"))
        places = [folder / written]
        # 3.x keeps the path as it was typed, and usually saves one folder below where that started.
        if file.suffix.lower() == ".json":
            places += [folder / written.name, folder / ".." / written]
        # PPOCRLabel starts each path with the name of the folder that holds the label file.
        elif written.parts[:1] == (folder.resolve().name,):
            places.append(folder / ".." / written)
    else:
        stem = file.stem.removesuffix("_res")
        places = [folder / f"{stem}.{case(end)}" for end in IMAGE_ENDINGS for case in (str.lower, str.upper)]
    return next(filter(os.path.isfile, places), places[0])


def labelled_boxes(model: Sdmgr, file: Path, image_dir: Path | None = None) -> Iterator[dict[str, Any]]:
    for page in read_pages(file):
        try:
            if model.reads_images and page.number > 1:
                raise Problem("this model reads the image, and OpenCV opens no later page of a file")
            boxes = model.boxes(page.boxes, image_of(page, file, image_dir))
        except FileNotFoundError as error:
            raise Problem(
                f"{page.where}: this model reads the image {error.filename}: --image_dir names its folder"
            ) from error
        except (Problem, OSError) as error:
            raise Problem(f"{page.where}: {error}") from error
        except (ValueError, KeyError, TypeError) as error:
            raise Problem(f"{page.where}: expected {LINE_FORM} ({error})") from error
        yield {"source": page.image or str(file), "page": page.number, "boxes": boxes}


def label_pages(model: Sdmgr, file: Path, image_dir: Path | None = None) -> Iterator[list[str]]:
    return ([box["label"] for box in page["boxes"]] for page in labelled_boxes(model, file, image_dir))


def check(model: Sdmgr, folder: Path) -> None:
    """A port in another language can do the same: first compare its inputs with the stored ones, then its outputs."""
    given = json.loads((folder / "sample.json").read_text("utf-8"))["input"]
    inputs = model.inputs(given["boxes"], folder / given.get("image", ""))
    with np.load(folder / "sample.npz") as stored:
        for name, values in (inputs | model.run(inputs)).items():
            if values.shape != stored[name].shape or not np.allclose(values, stored[name], rtol=1e-3, atol=1e-3):
                raise Problem(f"{name} differs from the sample's")
            print(f"{name} equals the sample's")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("export", type=Path, metavar="EXPORT")
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--boxes", action="store_true", help="give each box's text, points, class and score")
    parser.add_argument("--image_dir", type=Path, metavar="DIR", help="where the images are (default: beside FILE)")
    parser.add_argument("--cpu_threads", type=int, default=1, metavar="N", help="cores to use (default: 1)")
    args = parser.parse_intermixed_args()
    try:
        model = Sdmgr(args.export, max(args.cpu_threads, 1))
        if not args.files:
            check(model, args.export)
        for file in args.files:
            for page in (labelled_boxes if args.boxes else label_pages)(model, file, args.image_dir):
                print(json.dumps(page))
    except (Problem, OSError, UnicodeDecodeError, yaml.YAMLError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
