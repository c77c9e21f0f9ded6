"""An author's own prose, out of HTML or a cell: no markup, code, controls, or quotes of other people."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import starmap
from typing import TYPE_CHECKING, NamedTuple

from blogsum.errors import BlogsumError
from blogsum.reading.vendors import values
from blogsum.text.clutter import (
    may_hold_clutter,
    own_words,
    unescaped,
    without_entities,
    without_markup,
    without_tags,
)
from blogsum.text.decoding import repaired
from blogsum.text.limits import MAX_ATTRIBUTES, MAX_HTML_DEPTH, MAX_TAGS
from blogsum.text.shortcodes import without_shortcodes

if TYPE_CHECKING:  # Plain cells need no parser.
    from lxml.html import HtmlElement

HEADING = "## "
"""Starts a subheading's paragraph, which gives context and is never quoted."""
HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_NOT_PROSE = frozenset(
    """th caption figcaption summary pre xmp blockquote script style noscript template head
    title nav aside header footer button select textarea label iframe object svg math audio video canvas
    address del s strike""".split()  # noqa: SIM905
)
_INLINE = frozenset(
    """a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd mark nobr q s samp small span
    strike strong sub sup time tt u var wbr""".split()  # noqa: SIM905
)
_HIDDEN = re.compile(r"display:\s*none")
_FOOTNOTE_MARK = re.compile(r"\[?(\d{1,3}|[*†]|↩[\ufe0e\ufe0f]*)\]?")
_DATE_ONLY = re.compile(r"\W*(?:\d\d? \w+|\w+ \d\d?,) \d{4}\W*")
_WORD = re.compile(r"\w")
_SENTENCE_ENDS = tuple('.!?…"”)')
_MAX_HEADING_WORDS = 12
_MIN_LINKED_SENTENCE_WORDS = 8
_MAX_LINK_WORDS = 20
_MAX_DATE = 40
_PARAGRAPH_BREAK = "\u2029"
_TOO_INTRICATE = f"boolean({'/*' * (MAX_HTML_DEPTH + 1)} | //*/@*[{MAX_ATTRIBUTES + 1}])"
_BLANK_LINE = re.compile(r"(<p\b[^<]*+(?:<(?!/?p\b)[^<]*+)*+</p>|<\w[^<>]*>)|\n[ \t\r]*\n")
_LAYOUT = re.compile(r"<(?:br ?/?|/?p|/(?:div|li|blockquote|pre|td|h\d))>|<p [\w-]+=", re.IGNORECASE)
_MARKDOWN_LINE = re.compile(r"^(?:#+ |[-*] |>|\*\*).*", re.MULTILINE)

# A run of text, and the tag that marks it as perhaps no prose: "a", "code", "b" or "".
_Run = tuple[str, str]
_MARKS = {"a": "a", "code": "code", "tt": "code", "b": "b", "strong": "b"}


class Paragraph(NamedTuple):
    element: HtmlElement
    text: str
    is_heading: bool


def parse_html(markup: str) -> HtmlElement:
    """The tree of a page or of a fragment."""
    from lxml import etree, html

    if markup.count("<") > 2 * MAX_TAGS:
        raise BlogsumError(f"it has over {MAX_TAGS:,} HTML elements, which is the limit")
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    tree = etree.fromstring(markup.encode(errors="replace"), parser)
    if tree is None:
        return html.Element("html")
    # Each level or attribute takes two characters or more, so a short text needs no check.
    if len(markup) > 2 * MAX_HTML_DEPTH and tree.xpath(_TOO_INTRICATE):
        raise BlogsumError(
            f"its HTML is nested over {MAX_HTML_DEPTH} levels deep, or has over {MAX_ATTRIBUTES:,} "
            "attributes in one tag, which are the limits"
        )
    return tree


def html_prose(markup: str) -> str:
    """The prose of a post's HTML. As on WordPress, a blank line outside a <p> starts a paragraph."""
    markup = _BLANK_LINE.sub(lambda match: match[1] or _PARAGRAPH_BREAK, markup)
    return prose(parse_html(without_shortcodes(markup, _PARAGRAPH_BREAK)))


def cell_prose(cell: str) -> str:
    """What its author wrote in a cell or a field, whatever markup it has. Plain text stays as it is."""
    if not may_hold_clutter(cell):
        return (cell if cell.isascii() and "&" not in cell else repaired(without_entities(cell))).strip()
    text = without_markup(repaired(unescaped(cell)))
    if "<" in text and _LAYOUT.search(text):
        return own_words(html_prose(_MARKDOWN_LINE.sub(r"\n\g<0>\n", text))).strip()
    return repaired(without_entities(own_words(without_tags(text)))).strip()


def prose(element: HtmlElement, *, headings: bool = True) -> str:
    """The element's paragraphs and list items, with a blank line between them."""
    return joined([paragraph for paragraph in paragraphs(element) if headings or not paragraph.is_heading])


def joined(found: list[Paragraph], title: str | None = None) -> str:
    """The text, less the title at its top and any heading at its end, which heads nothing."""
    body = [place for place, paragraph in enumerate(found) if not paragraph.is_heading]
    if not body:
        return ""
    top = [one for one in found[: body[0]] if one.element.tag != "h1" and one.text not in (title or "")]
    kept = top + found[body[0] : body[-1] + 1]
    return "\n\n".join(HEADING * paragraph.is_heading + paragraph.text for paragraph in kept)


def paragraphs(root: HtmlElement) -> Iterator[Paragraph]:
    return filter(None, starmap(_paragraph, _blocks(root)))


def _is_prose(element: HtmlElement) -> bool:
    is_anchor = element.tag == "a" and "#" in element.get("href", "")
    if element.tag in _NOT_PROSE or (is_anchor and _FOOTNOTE_MARK.fullmatch(element.text_content())):
        return False
    is_marked = any(map(values("not_prose").fullmatch, element.get("class", "").split()))
    return not (is_marked or _HIDDEN.search(element.get("style", "")))


def _blocks(root: HtmlElement) -> Iterator[tuple[HtmlElement, list[_Run]]]:
    from lxml import etree

    runs: list[_Run] = []
    # For each open element: the block that it lies in, and the mark of its text.
    stack = [(root, "")]
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag = str(element.tag)
        block, mark = stack[-1]
        if runs and (event == "start" and _ends_line(runs, element) if tag == "br" else tag not in _INLINE):
            yield block, runs
            runs = []
        if event == "end":
            stack.pop()
            text = None if element is root else element.tail
        else:
            block = block if tag in _INLINE or block.tag in HEADING_TAGS else element
            stack.append((block, _MARKS.get(tag, mark) if mark in ("", "b") else mark))
            text = " " if tag == "br" else element.text
            if element is not root and not _is_prose(element):
                walk.skip_subtree()
                continue
        block, mark = stack[-1]
        for number, part in enumerate(text.split(_PARAGRAPH_BREAK) if text else ()):
            if number:
                yield block, runs
                runs = []
            if runs or part.strip():
                runs.append((part, mark))
    yield root, runs


def _ends_line(runs: list[_Run], line_break: HtmlElement) -> bool:
    """A <br> in the middle of a sentence is only a hard wrap, but one who uses no capitals means it."""
    first, following = next(line_break.iterancestors()).text or "", line_break.tail or ""
    is_ended = runs[-1][0].rstrip().endswith((".", "!", "?"))
    is_wrap = following.lstrip()[:1].islower() and not first.lstrip()[:1].islower()
    return is_ended or not is_wrap or runs[0][0].lstrip().startswith(">")


def _paragraph(element: HtmlElement, runs: list[_Run]) -> Paragraph | None:
    text = without_shortcodes(repaired("".join(part for part, _ in runs)), " ")
    text = " ".join(values("template_tag").sub("", text).split())
    if not _WORD.search(text) or text.startswith(">") or values("byline").fullmatch(text):
        return None
    if element.tag in HEADING_TAGS:
        return Paragraph(element, text, True)
    marks = {mark for part, mark in runs if _WORD.search(part) and not _DATE_ONLY.fullmatch(part[:_MAX_DATE])}
    if "" in marks:
        return Paragraph(element, text, False)
    words = text.count(" ") + 1
    # Bold alone is a heading, and links alone are a line of links, unless they read as a sentence.
    if "b" in marks:
        return Paragraph(element, text, words <= _MAX_HEADING_WORDS and not text.endswith(_SENTENCE_ENDS))
    is_sentence = words >= _MIN_LINKED_SENTENCE_WORDS and text.endswith((".", "!"))
    is_said = "a" in marks and (is_sentence or words > _MAX_LINK_WORDS)
    return Paragraph(element, text, False) if is_said else None
