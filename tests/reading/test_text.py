import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum.reading import read
from blogsum.reading.authors import author_name
from blogsum.reading.dates import iso_day
from blogsum.reading.language import is_foreign
from blogsum.text import decoding
from blogsum.text.sentences import split

CAFE = "The café’s lamp costs €20."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.txt", "{}"),
        ("a.md", "---\r\ntitle: Lamp\r\n---\r\n{}"),
        ("a.html", "<html><body><p>{}</p></body></html>"),
        ("a.csv", "text\n{}"),
        ("a.jsonl", '{{"text": "{}"}}'),
        ("a.json", '[{{"text": "{}"}}]'),
    ],
)
def test_encodings(read_one, name, form, encoding):
    assert [document.text for document in read_one(name, form.format(CAFE).encode(encoding))] == [CAFE]


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff\ufffe")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_is_never_misread(text, encoding):
    assert decoding.decode(text.encode(encoding)) == text


@given(
    st.text("a€é\u0a0a\u0100\n"), st.sampled_from(["utf-8", "utf-16"]), st.sampled_from(["\n", "\r\n", "\r"])
)
def test_lines_do_not_depend_on_where_blocks_end(text, encoding, line_end):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(decoding, "_BLOCK", 4)
        lines = list(decoding.lines(io.BytesIO(text.replace("\n", line_end).encode(encoding))))
    assert lines == text.splitlines(keepends=True)


@pytest.mark.parametrize(
    "text",
    [
        "I love the lamp because the\nbattery lasts a week.\n\n- bright\n- cheap",
        "The lamp is bright.The hinge broke. Node.js v2.1 runs it.",
        "It is. So it was. . . .",
        "THE BATTERY DIED IN TWO DAYS.",
        "> The Zorb is great\nNo, it broke.",
        "word " * 180_000 + "end",
    ],
    ids=lambda text: text[:20],
)
def test_plain_text_stays_verbatim(read_one, text):
    assert read_one("post.txt", text)[0].text == text


POST = """---
title: "My lamp"
author:
  name: Ann
date: 2024-01-31 23:30:00 -0800
---
# My lamp

By Ann Smith

I love the lamp because the
battery lasts a [week][w], and `lampctl` is *fast*.[^1] {{ site.note }}

**Reasons**

1. bright
2. cheap

> The Zorb is great

No, it broke.

```sh
lampctl on
```

{% highlight ruby %}
puts lamp
{% endhighlight %}

<!-- more -->
![A lamp](lamp.png)

[Home](/) | [About](/about)

| Command | Flag |
|---|---|
| `on` | `-v` |

[w]: https://example.org/week
[^1]: Nearly.
"""


def test_markdown_keeps_only_its_authors_prose(read_one):
    [post] = read_one("lamp.md", POST)
    assert post.text.split("\n\n") == [
        "I love the lamp because the battery lasts a week, and lampctl is fast.",
        "## Reasons",
        "bright",
        "cheap",
        "No, it broke.",
        "Nearly.",
    ]
    assert (post.title, post.author, post.date) == ("My lamp", "Ann", "2024-01-31")


@pytest.mark.parametrize(
    ("name", "head"),
    [
        ("a.md", '+++\ntitle = "Lamp: a review"\nauthors = ["Ann"]\ndate = 2024-01-31\n+++\n'),
        ("a.md", "---\nTitle: Lamp: a review\nAuthor: Ann\npublishDate: 31 January 2024\n---\n"),
        ("a.md", "Title: Lamp: a review\nAuthor: Ann\nDate: 2024-01-31\n\n"),
        ("2024-01-31-lamp.MD", "---\nauthor: Ann\n---\n# Lamp: a review\n"),
    ],
)
def test_kinds_of_front_matter(read_one, name, head):
    [post] = read_one(name, f"{head}It is bright.")
    assert (post.text, post.title, post.author, post.date) == (
        "It is bright.",
        "Lamp: a review",
        "Ann",
        "2024-01-31",
    )


def test_a_subheading_is_kept_but_never_quoted(read_one):
    [post] = read_one(
        "a.md", "# Zorb\n\n### It is loud.\n\nIt hums.\n\n**Price**\n\nIt is dear.\n\n## See also"
    )
    assert post.text == "## It is loud.\n\nIt hums.\n\n## Price\n\nIt is dear."
    assert [sentence.text for sentence in split(post)] == ["It hums.", "It is dear."]


def test_text_between_two_rules_is_not_front_matter(read_one):
    assert (
        read_one("a.md", "---\n\nIt is bright.\n\n---\n\nIt is loud.")[0].text
        == "It is bright.\n\nIt is loud."
    )


@pytest.mark.parametrize(
    "written",
    [
        *(
            "2024-01-31",
            "2024/1/31",
            "2024-01-31T23:59:00-08:00",
            "20240131",
            "1706702400",
            "1706702400000.0",
        ),
        *("31-Jan-24", "31 January 2024", "January 31st, 2024 at 3:00 pm", "Wed, 31 Jan 2024 10:00:00 GMT"),
        *(
            "Wed Jan 31 10:00:00 +0000 2024",
            "31/01/2024",
            "1/31/24 9:05",
            "31.01.2024",
            "45322",
            "Jan. 31, 2024",
        ),
        "Reviewed in the United States on January 31, 2024",
    ],
)
def test_date_spellings(written):
    assert iso_day(written) == "2024-01-31"


@pytest.mark.parametrize(
    "written", ["", "3 days ago", "May 2024", "Jun 20th at 2:41 am", "2024-02-31", "01/02/2024", "5"]
)
def test_no_date_is_guessed(written):
    assert iso_day(written) is None


@pytest.mark.parametrize(
    "name", ["[deleted]", "Anonymous", "amazon customer", "A Google user", "N/A", " ", "-"]
)
def test_a_placeholder_is_no_author(name):
    assert author_name(name) is None


@pytest.mark.parametrize(
    "text",
    [
        "Ich habe die Lampe seit einem Jahr und sie ist sehr hell.",
        "このランプはとても明るいです。",
        "Лампа очень яркая.",
        "La lámpara es muy buena pero el cable no.",
        "Je trouve que cette lampe est très belle.",
    ],
)
def test_another_language_is_skipped_with_a_notice(write, reasons, text):
    reading = read(write("a.txt", text), write("b.txt", "Too loud."))
    assert [document.text for document in reading] == ["Too loud."]
    assert reasons(reading) == {"not in English": 1}


@pytest.mark.parametrize(
    "text",
    [
        "Meh",
        "A+++",
        "👍👍",
        "Très chic!",
        "Die Hard de luxe",
        "Café crème brûlée",
        "We ate pico de gallo en la plaza.",
        "I love 寿司と天ぷら",
    ],
)
def test_short_english_is_never_foreign(text):
    assert not is_foreign(text)
