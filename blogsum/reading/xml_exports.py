"""The published posts and approved comments of WordPress, Blogger and Disqus exports.

Emails and IP addresses are in these files too; nothing here reads them.
"""

import html
from collections.abc import Iterable, Iterator
from functools import partial

from lxml.etree import _Element as Element

from blogsum.reading.dates import iso_day
from blogsum.reading.items import COMMENT, UNPUBLISHED, Item, Skip, found
from blogsum.reading.prose import html_prose
from blogsum.text.document import Document

_CONTENT = "{http://purl.org/rss/1.0/modules/content/}encoded"


def _text(element: Element, path: str) -> str:
    """The text at a path such as "author/name", in any namespace."""
    return (element.findtext("/".join(f"{{*}}{step}" for step in path.split("/"))) or "").strip()


def read_wordpress(source: str, elements: Iterable[Element]) -> Iterator[Item]:
    names: dict[str, str] = {}
    for element in elements:
        if element.tag != "item":
            names[_text(element, "author_login")] = _text(element, "author_display_name")
            continue
        location = f"post {_text(element, 'post_id')}".strip()
        title, link = html.unescape(_text(element, "title")), _text(element, "link")
        is_public = _text(element, "status") == "publish" and not _text(element, "post_password")
        if _text(element, "post_type") not in ("post", ""):
            yield Skip(source, "not a post", location)
        elif not is_public:
            yield Skip(source, UNPUBLISHED, location)
        else:
            login = _text(element, "creator")
            yield found(
                source,
                html_prose(element.findtext(_CONTENT) or ""),
                location,
                title=title,
                author=names.get(login) or login,
                date=iso_day(_text(element, "post_date")) or iso_day(_text(element, "pubDate")),
                url=link,
            )
        for comment in element.iterfind("{*}comment"):
            yield _wordpress_comment(source, comment, title, link, is_public=is_public)


def _wordpress_comment(source: str, comment: Element, title: str, link: str, *, is_public: bool) -> Item:
    number = _text(comment, "comment_id")
    location = f"{COMMENT} {number}".strip()
    if not is_public or _text(comment, "comment_approved") != "1":
        return Skip(source, UNPUBLISHED, location)
    if (kind := _text(comment, "comment_type")) not in ("", "comment", "review"):
        return Skip(source, "a pingback" if kind.endswith("back") else "not a reader's comment", location)
    return found(
        source,
        html_prose(_text(comment, "comment_content")),
        location,
        title=title,
        author=html.unescape(_text(comment, "comment_author")),
        date=iso_day(_text(comment, "comment_date")),
        url=link and f"{link}#comment-{number}",
    )


def read_blogger(source: str, entries: Iterable[Element]) -> Iterator[Item]:
    """The classic export, the one from Google Takeout, and Blogger's public feeds."""
    titles: dict[str, str] = {}
    hidden: set[str] = set()
    # Takeout may list a comment before its post.
    comments: list[tuple[partial[Document | Skip], str, str]] = []
    for entry in entries:
        name = _text(entry, "id")
        reply = entry.find("{*}in-reply-to")
        kind = _blogger_kind(entry) or ("post" if reply is None else COMMENT)
        location = f"{kind} {name.rpartition('-')[2].rpartition('.')[2]}".strip()
        titles[name] = _text(entry, "title")
        if not _is_live(entry):
            hidden.add(name)
        if kind not in ("post", COMMENT) or name in hidden:
            yield Skip(source, UNPUBLISHED if kind in ("post", COMMENT) else "not a post", location)
            continue
        link = entry.find("{*}link[@rel='alternate']")
        titled = partial(
            found,
            source,
            html_prose(_text(entry, "content") or _text(entry, "summary")),
            location,
            author=_text(entry, "author/name"),
            date=iso_day(_text(entry, "published") or _text(entry, "created")),
            url=None if link is None else link.get("href"),
        )
        if kind == "post":
            yield titled(title=titles[name])
        else:
            comments.append(
                (titled, location, _text(entry, "parent") if reply is None else reply.get("ref", ""))
            )
    for titled, location, post in comments:
        yield Skip(source, UNPUBLISHED, location) if post in hidden else titled(title=titles.get(post))


def _blogger_kind(entry: Element) -> str:
    terms = (category.get("term", "") for category in entry.iterfind("{*}category"))
    return next((term.rpartition("#")[2] for term in terms if "/kind#" in term), _text(entry, "type").lower())


def _is_live(entry: Element) -> bool:
    # The app: prefix of <app:draft> is not always declared, and then stays part of the tag.
    is_draft = any(
        str(part.tag).endswith("draft") and (part.text or "").strip() == "yes" for part in entry.iter()
    )
    return not is_draft and _text(entry, "status") in ("", "LIVE")


def read_disqus(source: str, elements: Iterable[Element]) -> Iterator[Item]:
    threads: dict[str, tuple[str, str]] = {}
    for element in elements:
        number = _disqus_id(element)
        if str(element.tag).endswith("thread"):
            threads[number] = _text(element, "title"), _text(element, "link")
            continue
        location = f"{COMMENT} {number}".strip()
        if (
            "true" in (_text(element, "isDeleted"), _text(element, "isSpam"))
            or _text(element, "isApproved") == "false"
        ):
            yield Skip(source, UNPUBLISHED, location)
            continue
        title, link = threads.get(_disqus_id(element.find("{*}thread")), ("", ""))
        yield found(
            source,
            html_prose(_text(element, "message")),
            location,
            title=title,
            author=_text(element, "author/name") or _text(element, "author/username"),
            date=iso_day(_text(element, "createdAt")),
            url=link and f"{link}#comment-{number}",
        )


def _disqus_id(element: Element | None) -> str:
    return "" if element is None else element.get("{http://disqus.com/disqus-internals}id", "")
