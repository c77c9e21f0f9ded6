"""Ghost's JSON export."""

from collections.abc import Iterator
from typing import Any

from blogsum.reading.dates import iso_day
from blogsum.reading.fields import cell
from blogsum.reading.items import UNPUBLISHED, Item, Skip, found


def ghost_tables(value: Any) -> dict[str, Any] | None:
    """The tables of a Ghost export; None if the value is something else."""
    match value:
        case {"db": [{"data": {"posts": list()} as tables}, *_]} | {
            "meta": {"exported_on": _},
            "data": {"posts": list()} as tables,
        }:
            return dict(tables)
    return None


def read_ghost(source: str, tables: dict[str, Any]) -> Iterator[Item]:
    from blogsum.reading.prose import html_prose

    def rows(table: str) -> list[dict[str, Any]]:
        listed = tables.get(table)
        return [row for row in listed if isinstance(row, dict)] if isinstance(listed, list) else []

    names = {cell(user.get("id")): cell(user.get("name")) for user in rows("users")}
    # Of several authors, the first listed is the main one.
    authors = {cell(row.get("post_id")): row.get("author_id") for row in reversed(rows("posts_authors"))}
    for post in rows("posts"):
        location = f"post {cell(post.get('slug') or post.get('id'))}"
        if post.get("status") != "published":
            yield Skip(source, UNPUBLISHED, location)
        elif post.get("type", "post") != "post" or post.get("page"):
            yield Skip(source, "not a post", location)
        else:
            yield found(
                source,
                html_prose(cell(post.get("html"))) if post.get("html") else cell(post.get("plaintext")),
                location,
                title=cell(post.get("title")),
                author=names.get(cell(authors.get(cell(post.get("id")), post.get("author_id")))),
                date=iso_day(post.get("published_at")),
            )
