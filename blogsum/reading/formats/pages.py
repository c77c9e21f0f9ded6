"""A saved page: its post, and each reader's comment."""

import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress

from lxml import etree
from lxml.html import HtmlElement

from blogsum.reading.authors import byline
from blogsum.reading.dates import iso_day, shows_day_first
from blogsum.reading.fields import cell, parts_of
from blogsum.reading.formats.body import mostly_quoted, post_text
from blogsum.reading.formats.comments import Comment, cut_comments
from blogsum.reading.formats.xml_entries import read_entries
from blogsum.reading.items import COMMENT, Item, Skip, found
from blogsum.reading.private import marks, why_withheld
from blogsum.reading.prose import html_prose, parse_html, prose
from blogsum.text.decoding import decode_page
from blogsum.text.front_matter import front_matter

# Its downloader, which is never used, warns at import that it has no SOCKS support.
with warnings.catch_warnings(action="ignore"):
    from trafilatura import bare_extraction, extract_metadata

# The reply form and the list of recent comments, where trafilatura would find the post's author.
_OTHER_PEOPLE = "//*[@id='respond' or @id='commentform' or @id='recentcomments' or @class='recentcomments']"
# lxml parses these, but refuses to move text that holds one.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_CONTROL_REFERENCE = re.compile(r"&#(?:0*(?:[12]?\d|3[01]|6553[45])|[xX]0*(?i:1?[\da-f]|fff[ef]))\b;?")
_MIN_ECHO_WORDS = 8
"""A paragraph this long that is already on the page is a quote, though nothing marks it as one."""


def read_page(source: str, data: bytes, url: str | None, day_first: bool | None) -> Iterator[Item]:
    fields, markup = front_matter(decode_page(data))
    if reason := why_withheld(marks(fields)):
        yield Skip(source, reason)
        return
    tree = parse_html(_CONTROL_REFERENCE.sub(" ", _CONTROL.sub(" ", markup)))
    if exported := list(read_entries(source, [tree], "saved page")):
        yield from exported
        return
    # trafilatura copies the tree several times, and these are often half of it.
    etree.strip_elements(tree, "svg", "style", "iframe", "select", "input", with_tail=False)
    for script in tree.xpath("//script[not(contains(@type, 'json'))]"):
        script.text = None
    comments = cut_comments(tree) or list(_linked_data_comments(tree))
    for element in tree.xpath(_OTHER_PEOPLE):
        element.clear(keep_tail=True)
    about = extract_metadata(tree, url, extensive=False)
    # trafilatura ignores a declared name of one word, splits one with an address, and respells a handle.
    declared = tree.xpath("string(//meta[@name='author']/@content)")
    if not about.author or "; " in about.author or (declared and " " not in declared):
        about.author = declared or about.author
    about.author = byline(cell(fields.get("author")) or about.author or "")
    about.title = cell(fields.get("title")) or about.title
    url = url or about.url
    etree.strip_elements(tree, "script", "link", "meta", "img", "nav", with_tail=False)
    extracted = bare_extraction(tree, include_comments=False, fast=True)
    text = (
        prose(tree)
        if extracted is None or isinstance(extracted, dict)
        else post_text(tree, extracted.text or "", about.title)
    )
    yield found(source, text, title=about.title, author=about.author, date=about.date, url=url)
    yield from mostly_quoted(source, tree, text)

    if day_first is None:
        day_first = shows_day_first(comment.date for comment in comments)
    said: dict[str, str | None] = dict.fromkeys(text.split("\n\n"), about.author)
    for position, comment in enumerate(comments, 1):
        location = f"{COMMENT} {comment.number or position}"
        if comment.fault:
            yield Skip(source, comment.fault, location)
            continue
        link = f"{url.partition('#')[0]}#{comment.anchor}" if url and comment.anchor else url
        own, day = _own_words(comment, said), iso_day(comment.date, day_first)
        yield found(source, own, location, title=about.title, author=comment.author, date=day, url=link)


def _own_words(comment: Comment, said: dict[str, str | None]) -> str:
    """The comment without the paragraphs that it repeats from someone else, in order to answer them."""
    parts = comment.text.split("\n\n")
    first = {part: said.setdefault(part.strip('"“”'), comment.author) for part in parts}
    own = [part for part in parts if first[part] == comment.author or len(part.split()) < _MIN_ECHO_WORDS]
    return "\n\n".join(own or parts)


def _linked_data_comments(tree: HtmlElement) -> Iterator[Comment]:
    """Comments that the page holds only as schema.org JSON-LD."""
    for script in tree.iterfind(".//script[@type='application/ld+json']"):
        with suppress(ValueError, RecursionError):
            for value in parts_of(json.loads(script.text or "", strict=False)):
                if isinstance(value, dict) and value.get("@type") == "Comment":
                    date = cell(value.get("dateCreated") or value.get("datePublished"))
                    text = html_prose(cell(value.get("text") or value.get("description")))
                    yield Comment(None, None, cell(value.get("author")), date, text)
