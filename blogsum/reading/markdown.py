"""Markdown posts."""

import re
from functools import cache
from pathlib import PurePath

from markdown_it import MarkdownIt

from blogsum.reading.dates import iso_day
from blogsum.reading.fields import cell
from blogsum.reading.items import Item, Skip, found
from blogsum.reading.options import Options
from blogsum.reading.private import marks, why_withheld
from blogsum.reading.prose import parse_html, prose
from blogsum.text.front_matter import front_matter

# Jekyll's and Hugo's own fences, for code and for quotes.
_TEMPLATE_FENCE = re.compile(
    r"^ *\{[%{][-<% ]*(?:end|/)?(?:highlight|codeblock|blockquote|quote|comment)\b[^{}\n]*[%}]\} *$",
    re.MULTILINE,
)
_FOOTNOTE = re.compile(r"^\[\^[\w-]+\]:", re.MULTILINE)
# In MDX, an import or export runs to a blank line that no indented line follows.
_NOT_TEXT = re.compile(
    r"^(?:(?:import (?:.* from ['\"]|[{'\"])|export (?:const|let|default|function) )"
    r".*(?:\n(?:\n+(?=[ \t}]))?.+)*+|:::.*|\[TOC\] *)$",
    re.MULTILINE,
)
_TEMPLATE_IN_LINK = re.compile(r"(?<=\]\()(?:[^()\s{]*+\{[{%][^{}\n]*[%}]\})+")
_DATE_KEYS = ("date", "publishdate", "publisheddate", "pubdate", "datepublished", "publishedat", "published")


def read_markdown(source: str, text: str, options: Options) -> Item:
    fields, body = front_matter(text)
    if reason := why_withheld(marks(fields)):
        return Skip(source, reason)
    body = _FOOTNOTE.sub("\n", _NOT_TEXT.sub("", _TEMPLATE_FENCE.sub("~~~~~~~~", body)))
    tree = parse_html(_renderer().render(_TEMPLATE_IN_LINK.sub("/", body)))
    heading = tree.find("body/h1")
    # Jekyll takes a post's date from its file name.
    in_name = re.search(r"\d{4}-\d\d-\d\d", PurePath(source).name)
    days = (iso_day(cell(fields.get(key)), options.day_first) for key in _DATE_KEYS)
    return found(
        source,
        prose(tree),
        title=cell(fields.get("title")) or (None if heading is None else heading.text_content()),
        author=cell(fields.get("author") or fields.get("authors")),
        date=next(filter(None, days), None) or iso_day(in_name and in_name[0]),
        url=next(
            (url for key in ("url", "canonicalurl") if (url := cell(fields.get(key))).startswith("http")),
            None,
        ),
    )


def markdown_prose(text: str) -> str:
    return prose(parse_html(_renderer().render(text)))


@cache
def _renderer() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])
