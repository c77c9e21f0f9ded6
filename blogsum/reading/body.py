"""A page's post, without the site around it.

trafilatura finds the post. Its output no longer shows what was a quote, a caption or a line of links, so the
paragraphs are taken from the page itself, and kept if trafilatura kept them or their neighbours.
"""

import re
from collections import Counter

from lxml.html import HtmlElement

from blogsum.reading.prose import Paragraph, paragraphs

_WORD = re.compile(r"\w+")
_RUN = 4
"""Texts are matched by runs of so many words."""
_POST_SHARE = 0.9
"""The post's element is the smallest that holds this share of the matched words."""
_WRAPPERS = frozenset({"p", "li", "ul", "ol", "dl", "dd", "dt", "section"})
_FURNITURE = re.compile(
    r"(?:^|[-_ ])(?:comments?|respond|related|sidebar|share|sharing|social|newsletter|subscribe|cookies?"
    r"|promo|ads?|advert\w*|footer|menu|nav|breadcrumbs?|meta|tags|bio|author|disclosure|copyright)"
    r"(?:[-_ ]|$)",
    re.IGNORECASE,
)


def post_text(tree: HtmlElement, extracted: str) -> str:
    everything = list(paragraphs(tree))
    words = _WORD.findall(extracted)
    runs = {tuple(words[start : start + _RUN]) for start in range(len(words))}
    starts = {run[:length] for run in runs for length in range(1, _RUN)}
    matched = {paragraph for paragraph in everything if _is_in(paragraph.text, runs, starts)}
    if not matched:
        return ""
    post = _post_element(tree, matched)
    homes = set(
        map(_home, {paragraph.element for paragraph in matched if paragraph.text.count(" ") >= 2 * _RUN})
    )
    inside = _outside_furniture(post)
    kept = (
        paragraph.text
        for paragraph in everything
        if paragraph.element in inside and (paragraph in matched or _home(paragraph.element) in homes)
    )
    return "\n\n".join(kept)


def _is_in(text: str, runs: set[tuple[str, ...]], starts: set[tuple[str, ...]]) -> bool:
    words = _WORD.findall(text)
    if len(words) < _RUN:
        return tuple(words) in starts
    own = [tuple(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1)]
    return 2 * sum(run in runs for run in own) > len(own)


def _post_element(tree: HtmlElement, matched: set[Paragraph]) -> HtmlElement:
    sizes: Counter[HtmlElement] = Counter()
    for paragraph in matched:
        sizes[paragraph.element] += len(paragraph.text)
    for element in reversed(list(tree.iter())):
        if element in sizes and (parent := element.getparent()) is not None:
            sizes[parent] += sizes[element]
    post = tree
    while (
        inner := next((child for child in post if sizes[child] >= _POST_SHARE * sizes[tree]), None)
    ) is not None:
        post = inner
    return _home(post)


def _home(element: HtmlElement) -> HtmlElement:
    """The element that a paragraph is laid out in, whatever lists and sections lie between."""
    while element.tag in _WRAPPERS and (parent := element.getparent()) is not None:
        element = parent
    return element


def _outside_furniture(post: HtmlElement) -> set[HtmlElement]:
    """The post's elements, less its share buttons, author's box and the like."""
    inside = {post}
    for element in post.iterdescendants():
        is_furniture = element.tag not in ("article", "main") and _FURNITURE.search(element.get("class", ""))
        if element.getparent() in inside and not is_furniture:
            inside.add(element)
    return inside
