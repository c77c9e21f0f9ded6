"""A page's post, without the site around it.

trafilatura finds the post. Its output no longer shows what was a quote, a caption or a line of links, so the
paragraphs are taken from the page itself, and kept if trafilatura kept them or their neighbours.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from lxml.html import HtmlElement

from blogsum.reading.items import Skip
from blogsum.reading.prose import Paragraph, joined, paragraphs
from blogsum.reading.vendors import values

_WORD = re.compile(r"\w+")
_RUN = 4
"""Texts are matched by runs of so many words."""
_POST_SHARE = 0.9
"""The post's element is the smallest that holds this share of the matched words."""
_WRAPPERS = frozenset({"p", "li", "ul", "ol", "dl", "dd", "dt", "section"})


def post_text(tree: HtmlElement, extracted: str, title: str | None) -> str:
    everything = list(paragraphs(tree))
    words = _WORD.findall(extracted)
    runs = set(_runs(words))
    said = set(words)
    matched = {paragraph for paragraph in everything if _is_in(paragraph.text, runs, said)}
    if not (body := {paragraph for paragraph in matched if not paragraph.is_heading}):
        return ""
    post = _post_element(tree, body)
    homes = set(map(_home, {element for element, text, _ in body if text.count(" ") >= 2 * _RUN}))
    core, unfurnished = set(post.iter()), _outside_furniture(tree, post)

    def belongs(paragraph: Paragraph) -> bool:
        element, text, _ = paragraph
        if element in core:
            return paragraph in matched or _home(element) in homes
        # Elsewhere, a few words may match by chance, but not a sentence: it is an opening or a short section.
        return paragraph in body and text.count(" ") > 1 and text.endswith((".", "!", "?"))

    kept = [paragraph for paragraph in everything if paragraph.element in unfurnished and belongs(paragraph)]
    return joined(kept, title)


def mostly_quoted(source: str, tree: HtmlElement, text: str) -> Iterator[Skip]:
    """Word that the block quotes were left out, if they are longer than the post that is left."""
    quotes = tree.xpath("//blockquote[not(ancestor::blockquote | ancestor::aside | ancestor::footer)]")
    if sum(len(quote.text_content().split()) for quote in quotes) > len(text.split()):
        yield Skip(source, "other people's words, though they are most of the page", "block quotes")


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(_RUN)), strict=False)


def _is_in(text: str, runs: set[tuple[str, ...]], said: set[str]) -> bool:
    words = _WORD.findall(text)
    if len(words) < _RUN:
        return said.issuperset(words)
    return 2 * sum(map(runs.__contains__, _runs(words))) > len(words) - _RUN + 1


def _post_element(tree: HtmlElement, matched: set[Paragraph]) -> HtmlElement:
    sizes: Counter[HtmlElement | None] = Counter()
    for paragraph in matched:
        sizes[paragraph.element] += len(paragraph.text)
    # Children come before their parents, so the first to reach the share is the smallest.
    enough = _POST_SHARE * sizes.total()
    for element in reversed(list(tree.iterdescendants())):
        if sizes[element] >= enough:
            return _home(element)
        sizes[element.getparent()] += sizes[element]
    return _home(tree)


def _home(element: HtmlElement) -> HtmlElement:
    """The element that a paragraph is laid out in, whatever lists and sections lie between."""
    while (parent := element.getparent()) is not None and (
        element.tag in _WRAPPERS or (parent.tag == "section" and len(parent) == 1)
    ):
        element = parent
    return element


def _outside_furniture(tree: HtmlElement, post: HtmlElement) -> set[HtmlElement]:
    """The page's elements, less its share buttons, author's box and the like."""
    kept, is_marked = {post, *post.iterancestors()}, cache(values("furniture").search)
    for element in tree.iterdescendants():
        is_furniture = element.tag not in ("article", "main") and is_marked(element.get("class", ""))
        if not is_furniture and element.getparent() in kept:
            kept.add(element)
    return kept
