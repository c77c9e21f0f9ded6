"""A saved page: its post, and each reader's comment."""

from collections.abc import Iterator

from trafilatura import bare_extraction

from blogsum.reading.decoding import decode
from blogsum.reading.items import Item, found
from blogsum.reading.prose import parse_html, prose


def read_page(source: str, data: bytes, url: str | None) -> Iterator[Item]:
    tree = parse_html(decode(data))
    page = bare_extraction(tree, with_metadata=True, include_comments=False)
    if page is None or isinstance(page, dict):
        yield found(source, prose(tree), url=url)
        return
    texts = ("".join(block.itertext()).strip() for block in page.body.iter("p", "item"))
    yield found(
        source,
        "\n\n".join(filter(None, texts)),
        title=page.title,
        author=page.author,
        date=page.date,
        url=url or page.url,
    )
