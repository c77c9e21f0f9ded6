"""Markdown posts."""

import re
from pathlib import PurePath

from markdown_it import MarkdownIt

from blogsum.reading.dates import iso_day
from blogsum.reading.fields import cell
from blogsum.reading.items import Item, Skip, found
from blogsum.reading.options import Options
from blogsum.reading.private import marks, why_withheld
from blogsum.reading.prose import parse_html, prose
from blogsum.reading.vendors import listed, values
from blogsum.text.front_matter import front_matter

_RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_FOOTNOTE = re.compile(r"^\[\^[\w-]+\]:", re.MULTILINE)
_TEMPLATE_IN_LINK = re.compile(r"(?<=\]\()(?:[^()\s{]*+\{[{%][^{}\n]*[%}]\})+")


def read_markdown(source: str, text: str, options: Options) -> Item:
    fields, body = front_matter(text)
    if reason := why_withheld(marks(fields)):
        return Skip(source, reason)
    body = _FOOTNOTE.sub("\n", values("markdown_code").sub("", values("markdown_fence").sub("~" * 8, body)))
    tree = parse_html(_RENDERER.render(_TEMPLATE_IN_LINK.sub("/", body)))
    heading = tree.find("body/h1")
    # Jekyll takes a post's date from its file name.
    in_name = re.search(r"\d{4}-\d\d-\d\d", PurePath(source).name)
    days = (iso_day(cell(fields.get(key)), options.day_first) for key in listed("post_date"))
    urls = (cell(fields.get(key)) for key in listed("post_url"))
    return found(
        source,
        prose(tree),
        title=cell(fields.get("title")) or (None if heading is None else heading.text_content()),
        author=cell(fields.get("author") or fields.get("authors")),
        date=next(filter(None, days), None) or iso_day(in_name and in_name[0]),
        url=next((url for url in urls if url.startswith("http")), None),
    )


def markdown_prose(text: str) -> str:
    return prose(parse_html(_RENDERER.render(text)))
