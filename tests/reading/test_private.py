"""What was never published is not read, and what was published is."""

import io
import json
import zipfile

import pytest

from blogsum import BlogsumError
from blogsum.reading import read
from blogsum.reading.authors import author_name
from blogsum.reading.records import SAMPLE

FINE, SECRET = "The Zorb is fine and I like it.", "The Zorb is awful, but that is a secret."
EVERYONE = "https://www.w3.org/ns/activitystreams#Public"


def texts(reading):
    return [document.text for document in reading]


@pytest.fixture(params=["csv", "json", "jsonl"])
def read_pair(request, read_one):
    """The texts read from two records that differ in one field."""

    def read_pair(name, first, second):
        records = [{"text": FINE, name: first}, {"text": SECRET, name: second}]
        content = {
            "csv": f'text,{name}\n"{FINE}",{first}\n"{SECRET}",{second}\n',
            "json": json.dumps(records),
            "jsonl": "\n".join(map(json.dumps, records)),
        }
        return texts(read_one(f"a.{request.param}", content[request.param]))

    return read_pair


@pytest.mark.parametrize(
    ("name", "public", "private"),
    [
        ("draft", False, True),
        ("isDraft", "no", "Yes"),
        ("is_deleted", 0.0, 1.0),
        ("published", "2024-01-31", False),
        ("public", None, False),
        ("comment_approved", 1, 0),
        ("comment_approved", 1, "post-trashed"),
        ("post_status", "publish", "pending"),
        ("post_status", "publish", "future"),
        ("post_status", "publish", "auto-draft"),
        ("post_type", "post", "revision"),
        ("post_password", "NULL", "hunter2"),
        ("Status", "Approved", "Rejected"),
        ("status", "published", "pending_review"),
        ("status", "open", "deleted"),
        ("moderationStatus", "published", "heldForReview"),
        ("moderated", 0, -1),
        ("visibility", "unlisted", "direct"),
        ("deleted_at", "0000-00-00 00:00:00", "2024-01-31"),
    ],
)
def test_a_marked_record_is_left_out(read_pair, name, public, private):
    assert read_pair(name, public, private) == [FINE]


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("status", "open", "closed"),
        ("Status", "Solved", "Pending"),
        ("state", "shipped", "rejected"),
        ("comment_status", "open", "closed"),
        ("verified", True, False),
        ("published", "2024-01-31", ""),
        ("type", "bottle", "draft"),
        ("user.deleted", False, True),
    ],
)
def test_an_ordinary_record_is_read(read_pair, name, first, second):
    assert read_pair(name, first, second) == [FINE, SECRET]


def test_a_mark_counts_though_no_earlier_record_has_the_field(read_one):
    records = [*({"id": n, "text": FINE} for n in range(SAMPLE)), {"text": SECRET, "draft": True}]
    reading = read_one("a.json", json.dumps(records))
    assert set(texts(reading)) == {FINE}
    assert reading.notices[1] == "Skipped 1 record: deleted or not published (by the field 'draft')"


def test_a_mark_counts_beside_the_text_but_not_on_its_author(read_one):
    records = [
        {"comment": {"content": FINE, "deleted": False}, "creator": {"deleted": True}},
        {"comment": {"content": SECRET, "deleted": True}, "creator": {"deleted": False}},
    ]
    assert texts(read_one("a.json", json.dumps(records))) == [FINE]


def test_a_pending_ticket_is_read_without_its_internal_notes(read_one):
    comments = [{"body": FINE, "public": True}, {"body": SECRET, "public": False}]
    ticket = {"subject": "Zorb", "status": "pending", "comments": comments}
    assert texts(read_one("a.json", json.dumps([ticket]))) == [FINE]


def test_replies_go_with_a_private_post_and_outlive_a_deleted_one(read_one):
    posts = [
        {"text": SECRET, "private": True, "replies": [{"text": SECRET, "replies": [{"text": SECRET}]}]},
        {"text": SECRET, "title": "A secret", "deleted": True, "replies": [{"text": FINE}]},
    ]
    [reply] = read_one("a.json", json.dumps(posts))
    assert (reply.text, reply.title) == (FINE, None)


@pytest.mark.parametrize("audience", [["https://h.example/kim"], "https://h.example/sam/followers", []])
def test_a_toot_is_read_only_if_it_was_sent_to_everyone(read_one, audience):
    toots = [
        {"actor": "https://h.example/sam", "to": to, "cc": cc, "object": {"content": text, "tag": []}}
        for text, to, cc in [(FINE, [EVERYONE], []), ("It hums.", [], [EVERYONE]), (SECRET, audience, [])]
    ]
    assert texts(read_one("outbox.json", json.dumps({"orderedItems": toots}))) == [FINE, "It hums."]


def test_reddit_s_private_messages_are_left_out(read_one):
    things = [{"kind": kind, "data": {"body": text}} for kind, text in [("t1", FINE), ("t4", SECRET)]]
    assert texts(read_one("a.json", json.dumps({"kind": "Listing", "data": {"children": things}}))) == [FINE]


@pytest.mark.parametrize("name", ["post.md", "post.html"])
@pytest.mark.parametrize(
    ("header", "public", "private"),
    [
        ("---\ntitle: Zorb\ndraft: %s\n---", "false", "true"),
        ("---\ntitle: Zorb\npublished: %s\n---", "true", "false"),
        ("---\ntitle: Zorb\nabout: Zorb: a review\ndraft: %s # not yet\n---", "false", "true"),
        ('+++\ntitle = "Zorb"\ndraft = %s\n+++', "false", "true"),
        ('{\n"title": "Zorb",\n"draft": %s\n}', "false", "true"),
        ('---\n{\n"title": "Zorb",\n"draft": %s\n}\n---', "false", "true"),
        ("Title: Zorb\nStatus: %s", "published", "draft"),
    ],
)
def test_front_matter_tells_a_draft(read_one, name, header, public, private):
    [post] = read_one(name, f"{header % public}\n\n<p>{FINE}</p>")
    assert (post.title, post.text) == ("Zorb", FINE)
    with pytest.raises(BlogsumError, match="1 file: deleted or not published"):
        read_one(name, f"{header % private}\n\n<p>{SECRET}</p>")


def test_no_notice_names_a_draft(write, tmp_path):
    write("fine.txt", FINE)
    write("secret.md", f"---\ndraft: true\n---\n{SECRET}")
    write("secret.json", json.dumps({"text": SECRET, "draft": True}))
    posts = [{"slug": "secret", "html": SECRET, "status": "draft", "type": kind} for kind in ("post", "page")]
    write("ghost.json", json.dumps({"db": [{"data": {"posts": posts}}]}))
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("_drafts/secret.md", SECRET)
    write("site.zip", packed.getvalue())
    reading = read(tmp_path)
    assert (texts(reading), sum(group.count for group in reading.skipped)) == ([FINE], 5)
    assert "secret" not in repr(reading.notices)


def test_each_address_has_its_own_pseudonym():
    people = [
        ["2001:db8:85a3::8a2e:370:7334", "[2001:DB8:85a3:0:0:8a2e:370:7334]:443"],
        ["2001:db8::", "2001:db8::0"],
        ["192.0.2.7", "Guest (192.0.2.7)"],
        ["192.0.2.xxx"],
        ["sean.o'brien@example.com", "'Sean.O'Brien@example.com'"],
        ["pat.o'brien@example.com"],
        ["Sam <sam.one@example.com>", "sam.one@example.com (Sam)"],
        ["Sam <sam.two@example.org>"],
        ["mailto:kim@example.com", "by kim@example.com", f"{'x' * 190} kim@example.com"],
    ]
    names = [set(map(author_name, spellings)) for spellings in people]
    assert all(len(name) == 1 and min(name).startswith("user-") for name in names)
    assert len(set.union(*names)) == len(people)


def test_many_pseudonyms_do_not_collide():
    assert len({author_name(f"reader{number}@example.org") for number in range(20_000)}) == 20_000


@pytest.mark.parametrize("written", ["by Ann", "noreply@blogger.com (Ann)"])
def test_a_name_is_kept(written):
    assert author_name(written) == "Ann"


def test_a_feed_s_byline_keeps_its_name(read_one):
    entry = f"<item><author>ann@example.org (Ann)</author><description>{FINE}</description></item>"
    assert read_one("a.xml", f"<rss><channel>{entry}</channel></rss>")[0].author == "Ann"


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("https://u:secret@e.example/p?token=abc", "https://e.example/p"),
        ("https://u:p@ss@e.example/@ann", "https://e.example/@ann"),
        ("https://e.example/?api_key=a&p=7&X-Amz-Signature=b#comment-2", "https://e.example/?p=7#comment-2"),
        ("https://e.example/p;jsessionid=a?p=7#access_token=b", "https://e.example/p?p=7"),
        ("https://e.example/?author=ann&keyword=a&monkey=b&to=a@b.example", None),
    ],
)
def test_a_url_loses_its_secrets_and_nothing_else(read_one, written, kept):
    [post] = read_one("a.json", json.dumps({"text": f"It broke (see {written}).", "url": written}))
    assert (post.url, post.text) == (kept or written, f"It broke (see {kept or written}).")
