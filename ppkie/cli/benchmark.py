"""Measure speed on this machine, or how a model stands up to hard input."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from ppkie.cli.options import add_config_arguments, add_label_arguments, positive
from ppkie.utils.errors import InputError, UsageError, require

if TYPE_CHECKING:
    from ppkie.structures import Page

_GENERATED = 100
_GENERATED_PHOTOS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    benchmarks = parser.add_subparsers(dest="name", required=True, metavar="NAME")
    speed = benchmarks.add_parser("speed", help="files to records against stock RapidOCR, and time by stage")
    speed.add_argument("labels", nargs="?", metavar="LABELS", help="labelled photos (default: generated receipts)")
    speed.add_argument("--count", type=positive, metavar="N", help="photos (default: all, or 20 generated ones)")
    speed.set_defaults(measure=_speed)
    memory = benchmarks.add_parser("memory", help="peak memory on a folder of photos, against that on a tenth of them")
    memory.add_argument("folder", type=Path, metavar="DIR", help="a folder of photos")
    memory.set_defaults(measure=_memory)
    pdf_text = benchmarks.add_parser("pdf-text", help="time and scores with a PDF's own text, against OCR alone")
    pdf_text.add_argument("folder", type=Path, metavar="DIR", help="a folder of born-digital PDFs")
    pdf_text.add_argument("--values", type=Path, metavar="FILE", help="their right values, to score both runs by")
    pdf_text.set_defaults(measure=_pdf_text)
    assembly = benchmarks.add_parser("assembly", help="whether long files stay whole, and stacked receipts come apart")
    assembly.add_argument("--stack", type=positive, default=15, metavar="N", help="receipts to a file (default: 15)")
    assembly.set_defaults(measure=_assembly)
    parts = benchmarks.add_parser("parts", help="whether rolls that are cut in two are matched, and joined rightly")
    parts.set_defaults(measure=_parts)
    for each in (assembly, parts):
        each.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="of files that are one purchase each")
        each.add_argument("--orders", type=positive, default=1, metavar="N", help="random ones to try (default: 1)")
    several = benchmarks.add_parser("several-receipts", help="whether receipts that are laid on one scan come apart")
    several.add_argument("--scans", type=positive, default=10, metavar="N", help="of three receipts (default: 10)")
    several.add_argument("--seed", type=int, default=0, metavar="N", help="chooses and lays them (default: 0)")
    several.set_defaults(measure=_several_receipts)
    singles = benchmarks.add_parser("single-documents", help="how many are taken for several, and the time to tell")
    singles.add_argument("paths", nargs="+", metavar="PATH", help="folders or label files of one document to a file")
    singles.set_defaults(measure=_single_documents)
    statement = benchmarks.add_parser("statement", help="how many lines of a generated statement find their documents")
    statement.add_argument("--seeds", type=positive, default=5, metavar="N", help="of statements (default: 5)")
    statement.set_defaults(measure=_statement)
    matching = benchmarks.add_parser("statement-speed", help="time to read a statement and match it, at three sizes")
    matching.set_defaults(measure=_statement_speed)
    history = benchmarks.add_parser("history", help="what confirmed documents do for their sellers' later ones")
    history.add_argument("--also", nargs=2, type=Path, metavar=("DIR", "FILE"), help="more to confirm, and not score")
    history.set_defaults(measure=_history)
    recall = benchmarks.add_parser("history-speed", help="time to learn a history and look up as many, at three sizes")
    recall.set_defaults(measure=_history_speed)
    for each in (several, statement, history):
        each.add_argument("folder", type=Path, metavar="DIR", help="a folder of purchases, one to a file")
        each.add_argument("--values", type=Path, metavar="FILE", required=True, help="their right values")
    for each in (matching, recall):
        each.add_argument("--documents", type=positive, default=5000, metavar="N", help="at most (default: 5000)")
    long_pdf = benchmarks.add_parser("long-pdf", help="peak memory on a long PDF, against that on a tenth of it")
    long_pdf.add_argument("pdfs", nargs="*", type=Path, metavar="PDF", help="to repeat (default: generated scans)")
    long_pdf.set_defaults(measure=_long_pdf)
    images = benchmarks.add_parser("hard-images", help="a long TIFF against a tenth of it, and a PNG one pixel wide")
    images.set_defaults(measure=_hard_images)
    for each in (long_pdf, images):
        each.add_argument("--pages", type=positive, default=500, metavar="N", help="of the long file (default: 500)")
    crowded = benchmarks.add_parser("crowded-page", help="time and peak memory on one page with thousands of boxes")
    crowded.add_argument("--boxes", type=positive, default=2980, metavar="N", help="on the page (default: 2980)")
    crowded.add_argument("--compare", action="store_true", help="also run the page whole, which takes 3 GB")
    crowded.add_argument("--model", type=Path, metavar="DIR", help="an exported model (default: the receipt model)")
    crowded.set_defaults(measure=_crowded_page)
    server = benchmarks.add_parser("server", help="answers and memory of `ppkie serve` under load, some of it bad")
    server.add_argument("--clients", type=positive, default=16, metavar="N", help="at once (default: 16)")
    server.add_argument("--requests", type=positive, default=200, metavar="N", help="in all (default: 200)")
    server.set_defaults(measure=_server)
    review = benchmarks.add_parser("review", help="how soon `ppkie review` shows its list and the next document")
    review.add_argument("--documents", type=positive, default=5000, metavar="N", help="in the folder (default: 5000)")
    review.add_argument("--steps", type=positive, default=30, metavar="N", help="to confirm (default: 30)")
    review.set_defaults(measure=_review)
    cached = benchmarks.add_parser("review-after-extract", help="review of photos that are cached, against new ones")
    cached.add_argument("folder", type=Path, metavar="DIR", help="a folder of photos")
    cached.add_argument("--count", type=positive, default=30, metavar="N", help="photos (default: 30)")
    cached.set_defaults(measure=_review_after_extract)
    full = benchmarks.add_parser("sdmgr", help="the full SDMGR, exported and in training, against its dense form")
    add_config_arguments(full)
    full.add_argument("--pages", type=positive, default=8, metavar="N", help="pages to predict (default: 8)")
    full.add_argument("--steps", type=positive, default=2, metavar="N", help="training steps (default: 2)")
    full.set_defaults(measure=_sdmgr)
    head = benchmarks.add_parser("sdmgr-head", help="a training step of SDMGR's head against its dense form")
    head.add_argument("labels", nargs="?", metavar="LABELS", help="labelled pages (default: generated receipts)")
    head.add_argument("--batches", type=positive, default=20, metavar="N", help="batches of four (default: 20)")
    head.set_defaults(measure=_sdmgr_head)
    loader = benchmarks.add_parser("loader", help="a config's training batches, prepared with no model running")
    add_config_arguments(loader)
    loader.add_argument("--batches", type=positive, default=200, metavar="N", help="at most (default: 200)")
    loader.set_defaults(measure=_loader)
    turned = benchmarks.add_parser("turned-photos", help="field F1 on photos that are turned, tilted or enlarged")
    turned.add_argument("labels", metavar="LABELS", help="labelled pages with their images")
    turned.set_defaults(measure=_turned_photos)
    typed = benchmarks.add_parser("typed-values", help="dates, currencies, prices and pairs on generated receipts")
    typed.add_argument("--count", type=positive, default=200, metavar="N", help="receipts (default: 200)")
    typed.set_defaults(measure=_typed_values)
    vqa = benchmarks.add_parser("vqa-baselines", help="a config's questions, answered without reading them")
    add_config_arguments(vqa)
    vqa.set_defaults(measure=_vqa_baselines)
    for each in (speed, head, turned):
        add_label_arguments(each)
    of_documents = (assembly, parts, several, singles, statement, history)
    for each in (speed, memory, cached, pdf_text, long_pdf, turned, typed, *of_documents):
        each.add_argument("--model", type=Path, metavar="DIR", help="an exported model (default: the receipt model)")


def run(args: argparse.Namespace) -> int:
    from ppkie.reading.cache import cache_allowed

    # These time nothing, and their figures do not depend on when a page was read.
    with cache_allowed(args.measure in (_assembly, _parts, _statement, _history)):
        figures = args.measure(args)
    for name, value in figures.items():
        print(f"{name}:{value:.4g}")
    return 0


def _labelled_pages(args: argparse.Namespace) -> list[Page]:
    from ppkie.data.readers import read_labels
    from ppkie.structures.classes import classes_of

    pages = [page for page in read_labels(args.labels, form=args.format, data_dir=args.data_dir) if page.boxes]
    if not classes_of(pages):
        raise InputError(f"{args.labels}: it has no labelled boxes")
    return pages


def _speed(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.speed import speed
    from ppkie.data.generated import write_receipts

    with tempfile.TemporaryDirectory() as folder:
        if not args.labels:
            write_receipts(Path(folder), 1, args.count or _GENERATED_PHOTOS)
            args.labels = Path(folder, "val.txt")
        pages = _labelled_pages(args)[: args.count]
        for page in pages:
            if not page.image_path or not page.image_path.is_file() or page.image_path.suffix.lower() == ".pdf":
                raise InputError(f"{page.where}: this needs the page's photo, as an image file")
        return speed(pages, args.model)


def _documents(folder: Path) -> list[Path]:
    from ppkie.reading.folders import documents_in

    files = documents_in(folder)
    if not files:
        raise InputError(f"{folder}: not a folder with images or PDFs")
    return files


def _memory(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.speed import memory

    return memory(_documents(args.folder), args.model)


def _review_after_extract(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.speed import review_after_extract

    return review_after_extract(_documents(args.folder)[: args.count], args.model)


def _pdf_text(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.reading import pdf_text

    return pdf_text(args.folder, args.values, args.model)


def _assembly(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.joining import assembly

    return assembly([file for each in args.folders for file in _documents(each)], args.stack, args.orders, args.model)


def _parts(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.joining import parts

    return parts([file for each in args.folders for file in _documents(each)], args.orders, args.model)


def _several_receipts(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.several_receipts import several_receipts
    from ppkie.data.datasets.purchases import known_purchases
    from ppkie.inference.extractor import Extractor

    extractor = Extractor(args.model, pairs=False)
    documents = known_purchases(args.folder, args.values, extractor.schema)
    return several_receipts(extractor, documents, args.scans, args.seed)


def _single_documents(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.several_receipts import single_documents
    from ppkie.data.readers import read_labels
    from ppkie.inference.extractor import Extractor

    files: list[Path] = []
    for path in map(Path, args.paths):
        pictured = [] if path.is_dir() else [page.image_path for page in read_labels(path) if page.image_path]
        files += pictured or _documents(path)
    return single_documents(Extractor(args.model, pairs=False), files)


def _statement(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.statements import statement_matches
    from ppkie.data.datasets.purchases import known_purchases
    from ppkie.inference.extractor import Extractor

    extractor = Extractor(args.model, pairs=False, cache=True)
    known = known_purchases(args.folder, args.values, extractor.schema)
    return statement_matches(known, list(extractor.documents(*(path for path, _ in known))), range(args.seeds))


def _statement_speed(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.statements import statement_speed

    return statement_speed(args.documents)


def _history(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.history import cases_in, history_figures
    from ppkie.inference.extractor import Extractor

    extractor = Extractor(args.model, pairs=False, cache=True)
    earlier = cases_in(args.also[0], args.also[1], extractor) if args.also else []
    return history_figures(cases_in(args.folder, args.values, extractor), earlier, args.values)


def _history_speed(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.history import history_speed

    return history_speed(args.documents)


def _long_pdf(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.reading import long_pdf

    return long_pdf(args.pdfs, args.pages, args.model)


def _hard_images(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.reading import long_tiff, thin_png

    return long_tiff(args.pages) | thin_png()


def _crowded_page(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.crowded_page import crowded_page

    return crowded_page(args.boxes, args.model, args.compare)


def _review(args: argparse.Namespace) -> dict[str, float]:
    require("uvicorn", "serve")
    from ppkie.benchmarks.review_speed import review_speed

    return review_speed(args.documents, args.steps)


def _server(args: argparse.Namespace) -> dict[str, float]:
    require("uvicorn", "serve")
    from ppkie.benchmarks.server_load import server_load

    return server_load(args.clients, args.requests)


def _sdmgr(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.utils.config import load_config
    from ppkie.utils.paddle_setup import import_paddle

    config = load_config(args.config, args.opt)
    if config["Architecture"].get("algorithm") != "SDMGR" or not config["Architecture"].get("Backbone"):
        raise UsageError(f"{args.config} is not a config of SDMGR with its U-Net")
    import_paddle()
    from ppkie.benchmarks.sdmgr_full import sdmgr_full

    return sdmgr_full(config, args.pages, args.steps)


def _loader(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.utils.config import load_config
    from ppkie.utils.paddle_setup import import_paddle

    config = load_config(args.config, args.opt)
    import_paddle()
    from ppkie.benchmarks.loader import loader_speed

    return loader_speed(config, args.batches)


def _sdmgr_head(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.data.generated import generate_receipt
    from ppkie.utils.paddle_setup import import_paddle

    pages = _labelled_pages(args) if args.labels else [generate_receipt(seed).page for seed in range(_GENERATED)]
    import_paddle()
    from ppkie.benchmarks.sdmgr_head import head_steps

    return head_steps(pages, args.batches)


def _turned_photos(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.turned_photos import turned_photos
    from ppkie.inference.extractor import Extractor

    return turned_photos(Extractor(args.model), _labelled_pages(args))


def _typed_values(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.typed_values import typed_values
    from ppkie.inference.extractor import Extractor

    return typed_values(Extractor(args.model), range(args.count))


def _vqa_baselines(args: argparse.Namespace) -> dict[str, float]:
    from ppkie.benchmarks.vqa_baselines import vqa_baselines
    from ppkie.data.datasets import build_dataset
    from ppkie.data.tasks import model_type, task_of
    from ppkie.utils.config import load_config, section

    config = load_config(args.config, args.opt)
    if model_type(config) != "vqa":
        raise UsageError(f"{args.config} is not a config for questions")
    specs = ({"name": task_of(config).dataset, **section(config, split, "dataset")} for split in ("Train", "Eval"))
    training, scored = (build_dataset(spec, config["Global"]).examples for spec in specs)
    if not all(questions and all(each.answers for each in questions) for questions in (training, scored)):
        raise InputError("both data sets need questions, each with its answers")
    return vqa_baselines(training, scored)
