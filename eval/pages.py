"""How well saved pages are read: the post's text, and each comment with its author.

Usage: python -m eval.pages
"""

import json
import re
from collections import Counter
from pathlib import Path
from statistics import mean

from lxml import html
from trafilatura import extract

from blogsum.reading import Options, list_units, read_unit
from blogsum.reading.items import is_comment
from blogsum.text.document import Document
from eval.data import DATA

PAGES = DATA / "inputs" / "pages"
MIN_COMMENT_F = 0.8
"""A document is a comment's own if their words agree this well."""


def _class(name: str) -> str:
    return f"*[contains(concat(' ', @class, ' '), ' {name} ')]"


# Where each page's theme puts a comment's text, and its author from there. These model-written paths
# share nothing with the reader, which knows no page by name.
_WORDPRESS = (
    f"//li[not(contains(@class, 'pingback'))]/article/{_class('comment-content')}",
    f"..//{_class('fn')}",
)
_GENESIS = (f"//article/{_class('comment-content')}", f"..//{_class('comment-author-name')}")
COMMENTS = {
    "rd-firefox-nightly-blog": (f"//{_class('comment')}/blockquote", "..//cite"),
    "rd-lifehacker-post-comment-load": (
        f"//{_class('reply-content')}",
        f"ancestor::{_class('reply')}[1]//{_class('fn')}",
    ),
    "rd-wordpress": (
        f"//{_class('epoch-comment-content')}",
        f"substring-before(..//{_class('epoch-comment-author')}, '·')",
    ),
    "tr-blog.wordpress.com.diverse": (f"//li/{_class('contenttext')}", "../cite"),
    "tr-californiaglobe.com.amazon": _WORDPRESS,
    "tr-elavegan.com-Peanut": _GENESIS,
    "tr-flawlessfood.co.uk.olive": _GENESIS,
    "tr-foxyfolksy.com.buttercream": _WORDPRESS,
    "tr-geeks3d.com.hacklab": _WORDPRESS,
    "tr-hearya.com.metal": (
        "//dd/*[starts-with(@id, 'comment-body-')]",
        "../preceding-sibling::dt[1]/span[1]",
    ),
    "tr-luxuryhaven.co.hyatt": (f"//{_class('comment-content')}", "..//cite"),
    "tr-statisticsglobe.com.ggplot2": (
        f"//{_class('w-comments-item-text')}",
        f"..//{_class('w-comments-item-author')}",
    ),
    "tr-thenervousbreakdown.com.loneliest": (f"//{_class('comment-body')}", f".//{_class('fn')}"),
    "tr-youhadmeatgardening.com.lemon": _WORDPRESS,
}
# What those elements hold beside the comment's own words.
_NOT_SAID = " | ".join(
    f".//{step}"
    for step in (
        "script",
        "style",
        "svg",
        *map(_class, ("comment-likes", "comment-author", "comment-meta", "reply")),
    )
)
_NOT_OWN_PROSE = "//h1 | //h2 | //h3 | //h4 | //h5 | //h6 | //pre | //blockquote | //figcaption"


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def overlap(found: str, expected: str) -> tuple[float, float, float]:
    """Precision, recall and F over words."""
    ours, theirs = Counter(words(found)), Counter(words(expected))
    shared = (ours & theirs).total()
    if not shared:
        return 0, 0, 0
    return shared / ours.total(), shared / theirs.total(), 2 * shared / (ours.total() + theirs.total())


def documents(page: Path) -> list[Document]:
    """Before the language check, which is not what is measured."""
    return [item for item in read_unit(list_units([page])[0], Options()) if isinstance(item, Document)]


def post(page: Path) -> str:
    return next((document.text for document in documents(page) if not is_comment(document)), "")


def own_prose(page: Path, expected: str) -> str:
    """The expected words, less those that blogsum is meant to leave out, and that the expected text has."""
    tree = html.fromstring(page.read_text(encoding="utf-8", errors="replace"))
    text = " ".join(words(expected))
    for element in tree.xpath(_NOT_OWN_PROSE):
        part = " ".join(words(" ".join(element.itertext())))
        text = text.replace(f" {part} ", " ", 1) if part else text
    return text


def plain_trafilatura(page: Path) -> str:
    return extract(page.read_bytes(), include_comments=False) or ""


def pages_with(suffix: str) -> list[tuple[Path, str]]:
    return [
        (expected.with_name(expected.name.replace(suffix, ".html")), expected.read_text(encoding="utf-8"))
        for expected in sorted(PAGES.glob(f"*{suffix}"))
    ]


def snippet_counts(text: str, snippets: dict[str, list[str]]) -> Counter[str]:
    said = " ".join(words(text))
    counts: Counter[str] = Counter()
    for kind in ("with", "without"):
        counts[kind] = len(snippets[kind])
        counts[f"{kind} found"] = sum(" ".join(words(snippet)) in said for snippet in snippets[kind])
    return counts


def expected_comments(name: str) -> list[tuple[str, str]]:
    """The author and text of each of the page's comments."""
    tree = html.fromstring((PAGES / f"{name}.html").read_text(encoding="utf-8", errors="replace"))
    text_path, author_path = COMMENTS[name]
    comments = []
    for element in tree.xpath(text_path):
        author = " ".join(element.xpath(f"string({author_path})").split())
        for part in element.xpath(_NOT_SAID):
            part.drop_tree()
        comments.append((author, " ".join(element.itertext())))
    return comments


def comment_counts(name: str) -> Counter[str]:
    left = [document for document in documents(PAGES / f"{name}.html") if is_comment(document)]
    counts: Counter[str] = Counter()
    for author, text in expected_comments(name):
        counts["comments"] += 1
        own = [document for document in left if overlap(document.text, text)[2] >= MIN_COMMENT_F]
        if own:
            left.remove(own[0])
            counts["found"] += 1
            counts["right"] += own[0].author == (None if author in ("Anonymous", "Unknown") else author)
    counts["other"] = len(left)
    return counts


def main() -> None:
    for name, reader in (("blogsum", post), ("trafilatura", plain_trafilatura)):
        scores = [overlap(reader(page), expected) for page, expected in pages_with(".expected.txt")]
        precision, recall, f = map(mean, zip(*scores, strict=True))
        lowest = min(score[2] for score in scores)
        print(
            f"{name}, {len(scores)} texts: P {precision:.3f}, R {recall:.3f}, F {f:.3f}, lowest {lowest:.3f}"
        )
        counts: Counter[str] = Counter()
        for page, snippets in pages_with(".expected.json"):
            counts += snippet_counts(reader(page), json.loads(snippets))
        print(
            f"  snippets: {counts['with found']} of {counts['with']} wanted, "
            f"{counts['without found']} of {counts['without']} unwanted"
        )
    own = [
        overlap(post(page), own_prose(page, expected))[2] for page, expected in pages_with(".expected.txt")
    ]
    print(
        f"blogsum, without the headings, code, quotes and captions: F {mean(own):.3f}, lowest {min(own):.3f}"
    )
    counts = sum(map(comment_counts, COMMENTS), Counter())
    print(
        f"{counts['comments']} comments on {len(COMMENTS)} pages: {counts['found']} are their own document, "
        f"{counts['right']} with the right author; {counts['other']} other comment documents"
    )


if __name__ == "__main__":
    main()
