"""Reddit's threads as plain records. The vendor table says what their fields hold."""

from collections.abc import Iterable, Iterator
from typing import Any

from blogsum.reading.fields import cell
from blogsum.reading.items import COMMENT, UNPUBLISHED, Note, Skip
from blogsum.reading.records import Record

_SITE = "https://www.reddit.com"


def is_reddit(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    is_thing = value.get("kind") in ("Listing", "t1", "t3") and "data" in value
    return is_thing or ("subreddit" in value and ("selftext" in value or "body" in value))


def reddit_records(source: str, values: Iterable[Any]) -> Iterator[Record | Skip | Note]:
    post: dict[str, Any] = {}
    unloaded = 0
    for value in values:
        waiting = [value]
        while waiting:
            thing = waiting.pop()
            data = thing.get("data", thing) if isinstance(thing, dict) else None
            if not isinstance(data, dict):
                yield thing if isinstance(thing, Skip) else Skip(source, "not a record")
            elif thing.get("kind") == "more":
                unloaded += data["count"] if isinstance(data.get("count"), int) else 0
            elif thing.get("kind") == "t4":  # A private message.
                yield Skip(source, UNPUBLISHED, f"message {cell(data.get('id'))}")
            elif isinstance(data.get("children"), list):
                waiting += reversed(data["children"])
            else:
                post = data if "selftext" in data else post
                yield _record(data, post)
                waiting += [data["replies"]] if isinstance(data.get("replies"), dict) else []
    if unloaded:
        yield Note(source, f"the thread has {unloaded:,} more comments that are not in the file")


def _record(data: dict[str, Any], post: dict[str, Any]) -> Record:
    name, thread = cell(data.get("id")), cell(data.get("link_id")).removeprefix("t3_")
    title = post.get("title") if data is post or thread in ("", post.get("id")) else data.get("link_title")
    link = cell(data.get("permalink")) or (thread and f"/comments/{thread}/_/{name}/")
    added = {"title": title, "permalink": _SITE + link if link.startswith("/") else link}
    location = f"{'post' if data is post else COMMENT} {name}".strip()
    return location, {k: v for k, v in data.items() if not isinstance(v, dict | list)} | added
