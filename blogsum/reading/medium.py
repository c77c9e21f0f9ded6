"""Medium's export: one HTML file a post, marked up with microformats."""

from lxml.html import HtmlElement

from blogsum.reading.dates import iso_day
from blogsum.reading.items import UNPUBLISHED, Item, Skip, found
from blogsum.reading.prose import joined, paragraphs

_BODY = "body/article/section[@data-field='body']"


def is_medium_export(tree: HtmlElement) -> bool:
    return tree.find(_BODY) is not None


def read_medium(source: str, tree: HtmlElement) -> Item:
    def first(query: str) -> str:
        return str(tree.xpath(f"string({query})"))

    published = first("//footer//time/@datetime")
    body = tree.find(_BODY)
    if body is None or not published:
        return Skip(source, UNPUBLISHED)
    return found(
        source,
        joined(list(paragraphs(body)), first("//h1")),
        title=first("//h1"),
        author=first("//footer//*[contains(@class, 'p-author')]"),
        date=iso_day(published),
        url=first("//footer//*[contains(@class, 'p-canonical')]/@href"),
    )
