"""The manual's links lead somewhere, and its Python page is complete."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

import ppkie

ROOT = Path(__file__).parents[1]
PATTERNS = ("README*.md", "CHANGELOG.md", "doc/*.md", "deploy/**/*.md", "labels/*.md", "ppkie/zoo/*/README.md")


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them of headings. A repeated one gets a number."""
    headings = (re.sub(r"\]\(.*?\)", "", each) for each in re.findall(r"(?m)^#+ +(.*?) *$", prose(page)))
    counts = Counter(re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings)
    return {f"{name}-{at}" if at else name for name, count in counts.items() for at in range(count)}


def broken_links(page):
    for link in re.findall(r'(?:\]\(|\b(?:src|href)=")([^)"\s]+)', re.sub(r"`[^`\n]*`", "", prose(page))):
        if not re.match(r"[a-z]+:", link):
            name, _, anchor = unquote(link).partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
                yield link


def test_a_missing_file_or_heading_is_found(tmp_path):
    (tmp_path / "other.md").write_text("# A PDF's `own` text\n\n```\n# A comment\n```\n", "utf-8")
    good = "[a](other.md#a-pdfs-own-text) [b](#top) [c](https://example.com/x.md) `[d](code.md)`"
    bad = '[e](gone.md) [`f`](other.md#a-comment) [g](#bottom) <img src="gone.png">'
    (page := tmp_path / "page.md").write_text(f"# Top\n{good}\n{bad}\n", "utf-8")
    assert list(broken_links(page)) == ["gone.md", "other.md#a-comment", "#bottom", "gone.png"]


def test_every_relative_link_resolves():
    pages = [sorted(ROOT.glob(pattern)) for pattern in PATTERNS]
    assert all(pages)
    assert [f"{page.relative_to(ROOT)}: {link}" for some in pages for page in some for link in broken_links(page)] == []


def test_every_public_name_is_on_the_python_page():
    named = set(re.findall(r"`(\w+)[`(]", prose(ROOT / "doc" / "python.md")))
    assert set(ppkie.__all__) - named == set()
