"""Reddit's listings, as its API gives them, and the one-record-a-line dumps of them."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import Any

from blogsum.reading.dates import iso_day
from blogsum.reading.fields import cell
from blogsum.reading.items import COMMENT, UNPUBLISHED, Item, Note, Skip, found

_SITE = "https://www.reddit.com"
_MARKDOWN = re.compile(r"[*_`\[<>#~|\\&\n^]|^\W|^\d+[.)] ")
_REMOVED = ("[deleted]", "[removed]")
_PRIVATE_MESSAGE = "t4"


def is_reddit(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    is_thing = value.get("kind") in ("Listing", "t1", "t3") and "data" in value
    return is_thing or ("subreddit" in value and ("selftext" in value or "body" in value))


def read_reddit(source: str, values: Iterable[Any]) -> Iterator[Item]:
    post: dict[str, Any] = {}
    unloaded = 0
    for value in values:
        waiting = [value]
        while waiting:
            thing = waiting.pop()
            if isinstance(thing, Skip):
                yield thing
                continue
            data = thing.get("data", thing) if isinstance(thing, dict) else None
            if not isinstance(data, dict):
                yield Skip(source, "not a record")
            elif thing.get("kind") == "more":
                unloaded += data["count"] if isinstance(data.get("count"), int) else 0
            elif thing.get("kind") == _PRIVATE_MESSAGE:
                yield Skip(source, UNPUBLISHED, f"message {cell(data.get('id'))}")
            elif isinstance(data.get("children"), list):
                waiting += reversed(data["children"])
            else:
                post = data if "selftext" in data else post
                yield _document(source, data, post)
                if isinstance(data.get("replies"), dict):
                    waiting.append(data["replies"])
    if unloaded:
        yield Note(source, f"the thread has {unloaded:,} more comments that are not in the file")


def _document(source: str, data: dict[str, Any], post: dict[str, Any]) -> Item:
    is_post = data is post
    name = cell(data.get("id"))
    location = f"{'post' if is_post else COMMENT} {name}".strip()
    body = cell(data.get("selftext" if is_post else "body"))
    if body in _REMOVED:
        return Skip(source, UNPUBLISHED, location)
    if data.get("author") == "AutoModerator":
        return Skip(source, "written by a bot", location)
    thread = cell(data.get("link_id")).removeprefix("t3_")
    in_post = is_post or thread in ("", post.get("id"))
    permalink = cell(data.get("permalink")) or (thread and f"/comments/{thread}/_/{name}/")
    return found(
        source,
        _prose(body),
        location,
        title=html.unescape(cell(post.get("title") if in_post else data.get("link_title"))),
        author=cell(data.get("author")),
        date=iso_day(data.get("created_utc")),
        url=_SITE + permalink if permalink.startswith("/") else permalink,
    )


def _prose(body: str) -> str:
    if not _MARKDOWN.search(body):
        return body.strip()
    from blogsum.reading.markdown import markdown_prose

    # Reddit escapes &, < and > in the Markdown that it serves, and shows any tag in it as text.
    return markdown_prose(html.unescape(body).replace("<", "\\<"))
