"""The public samples. Counts of posts and comments come from each file's own markup."""

import json
import re
from collections import Counter
from statistics import mean

import pytest

from blogsum import BlogsumError
from blogsum.reading import read
from blogsum.reading.items import is_comment
from eval import pages


@pytest.fixture(scope="module")
def inputs(data):
    return data / "inputs"


def accounted_for(reading):
    return len(reading) + sum(group.count for group in reading.skipped)


def test_every_feed_entry_is_read_or_skipped(inputs):
    refused = {"allthis-partial.json": "cut short", "kc0011.rss": "17 more: not in English"}
    for feed in sorted((inputs / "feeds").iterdir()):
        if feed.name in refused:
            with pytest.raises(BlogsumError, match=refused[feed.name]):
                read(feed)
            continue
        content = feed.read_bytes()
        entries = (
            json.loads(content)["items"]
            if feed.suffix == ".json"
            else re.findall(rb"<(?:item|entry)[ >]", content)
        )
        reading = read(feed)
        assert accounted_for(reading) == len(entries), feed.name
        # These two podcast and picture feeds have many entries that are only a link.
        share = 0.3 if feed.name in ("expertopinionent.atom", "EMarley.rss") else 0.95
        assert len(reading) >= share * len(entries), feed.name
        assert all(document.author and document.date and document.url for document in reading), feed.name


@pytest.mark.parametrize(
    ("name", "marker", "posts", "comments"),
    [
        ("exports/wordpress.xml", r"<item>|<wp:comment>", 49, 25),
        ("exports/blogger.xml", r"<entry>", 1, 1),
        ("exports/disqus.xml", r"<post ", 0, 3),
        ("exports/ghost-5.x.json", r'"mobiledoc"', 7, 0),
        ("threads/reddit-thread.json", r'"kind": "t[13]"', 1, 453),
        ("threads/reddit-comments.ndjson", r'"body"', 0, 13),
        ("tables/amazon_alexa.tsv", r"\t\d+-\w+-18\t", 2380, 0),
    ],
)
def test_every_record_is_read_or_skipped(inputs, name, marker, posts, comments):
    reading = read(inputs / name)
    assert accounted_for(reading) == len(re.findall(marker, (inputs / name).read_text(encoding="utf-8")))
    assert Counter(map(is_comment, reading)) == Counter({False: posts, True: comments})


def test_exports_that_are_folders_leave_out_drafts(inputs):
    reading = read(inputs / "exports" / "medium", inputs / "exports" / "substack")
    assert len(reading) == 7
    assert not any("draft" in document.id for document in reading)


def test_a_post_saved_twice_is_one_document(inputs):
    reading = read(inputs / "rust-posts", inputs / "pages" / "same-post-as-markdown.html")
    assert (len(reading), len(reading.copies)) == (17, 1)
    assert all(
        document.title and "```" not in document.text and "](" not in document.text for document in reading
    )


def test_web_archives_are_read_and_foreign_pages_are_not(inputs, reasons):
    reading = read(inputs / "warc", inputs / "non-english")
    assert len(reading) == 2
    assert reasons(reading)["not in English"] == 3


def test_quality_floor_of_posts(inputs):
    texts = [(pages.post(page), page, expected) for page, expected in pages.pages_with(".expected.txt")]
    assert mean(pages.overlap(text, expected)[2] for text, _, expected in texts) > 0.94
    assert (
        mean(pages.overlap(text, pages.own_prose(page, expected))[2] for text, page, expected in texts) > 0.98
    )


def test_quality_floor_of_comments(inputs):
    counts = sum(map(pages.comment_counts, pages.COMMENTS), Counter())
    assert counts["right"] >= 0.98 * counts["comments"] > 0
