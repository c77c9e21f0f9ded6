"""Other programs' tables and JSON: each sample in records/, and a second input of its kind."""

import csv
import io
import json
import os
import zipfile
from pathlib import Path

import pytest

from blogsum import BlogsumError
from blogsum.reading import read

SAMPLES = Path(__file__).parent / "records"
SIX = [
    "The Zorb battery dies after two hours.",
    "I love how bright the Zorb screen is.",
    "The Zorb app crashes whenever I open the settings.",
    "The hinge on my Zorb snapped in a week.",
    "Setting up the Zorb was quick and easy.",
    "The Zorb fan is far too loud at night.",
]
FOUR = [
    "The Zorb battery dies within a day, which is awful.",
    "I hate how loud the Zorb fan is at night.",
    "The Zorb screen is far too dim outdoors.",
    "My Zorb hinge cracked after one week of use.",
]
NAMES = ["Ada Quill", "Ben Marsh", "Cleo Voss", "Dev Rao", "Eli Stone", "Fay Lund"]
LEAKS, DIM, LOUD = (
    "The kettle leaks at the seam.",
    "Its light is too dim to see.",
    "It is loud when it boils.",
)
THANKS = "Thank you, we are proud of our wonderful kettle."


def facts(reading):
    return {
        "texts": [document.own_text for document in reading],
        "labels": [document.labels for document in reading],
        "authors": [document.author for document in reading],
        "dates": [document.date for document in reading],
        "people": len({document.author_id or document.author or document.id for document in reading}),
        "skipped": sum(group.count for group in reading.skipped),
    }


def check(reading, expected):
    found = facts(reading)
    assert {name: found[name] for name in expected} == expected


SAMPLE_FACTS = {
    "01-two-text-columns.csv": {"people": 6},
    "02-comments-column-wins.csv": {"people": 6},
    "03-meta-mojibake.json": {
        "texts": [
            "I wouldn’t recommend the Zorb.",
            "The Zorb isn’t comfortable.",
            "The Zorb speaker is lovely.",
        ],
        "authors": NAMES[:3],
        "skipped": 0,
    },
    "05-qualtrics.csv": {
        "texts": SIX,
        "labels": [("Tell us what is frustrating or broken about your Zorb:",)] * 6,
        "people": 6,
    },
    "06-surveymonkey.csv": {"texts": SIX, "labels": [("What do you think of the Zorb?",)] * 6, "people": 6},
    "07-long-question-header.csv": {"texts": SIX},
    "08-youtube-threads.json": {"authors": [NAMES[n] for n in (0, 3, 1, 4, 2, 5)], "skipped": 0},
    "09-telegram.json": {
        "texts": [
            f"I would never recommend it. {text}" if n in (0, 3) else text for n, text in enumerate(SIX)
        ],
        "authors": NAMES,
    },
    "10-play-developer-reply.json": {"texts": SIX, "authors": NAMES, "dates": ["2024-03-01"] * 6},
    "10b-inline-owner-reply.csv": {
        "texts": ["The Zorb battery is terrible.", "The Zorb hinge is flimsy.", "I love the Zorb screen."]
    },
    "11-issue-template.json": {"texts": [f"### What happened\n\n{text}" for text in SIX], "people": 6},
    "12a-slack": {
        "texts": [f"{SIX[0]} cc @user see this page", *SIX[1:4]],
        "authors": NAMES[:4],
        "dates": ["2024-03-01"] * 4,
    },
    "12b-discord.json": {"texts": SIX[:4], "skipped": 2},
    "12c-automoderator.csv": {"texts": [SIX[0], "Mine lasts all day, and this guide is great.", *SIX[2:4]]},
    "12d-discourse.json": {"texts": SIX, "people": 6},
    "14-quoted-replies.csv": {
        "texts": ["The Zorb battery is terrible.", "I have had no trouble.", "Mine lasts all week."]
    },
    "15-namesakes.jsonl": {"texts": SIX, "people": 6},
    "16a-steam.json": {
        "texts": [f"## Verdict\n\n{text}\n\nRuns badly on laptops" for text in SIX],
        "people": 3,
    },
    "16b-trustpilot.json": {"texts": SIX, "authors": sorted(NAMES[:3] * 2)},
    "16c-app-store-feed.json": {
        "authors": NAMES,
        "dates": [f"2024-03-0{n + 1}" for n in range(6)],
        "skipped": 0,
    },
    "16d-interview-column.csv": {"authors": sorted(NAMES[:2] * 3), "people": 2},
    "16e-zendesk-requester.csv": {"texts": SIX, "authors": NAMES},
    "17-product-as-author.csv": {"texts": SIX, "authors": NAMES},
    "19-pros-cons.csv": {"people": 5},
    "20-read-more.csv": {
        "texts": [
            "The Zorb hinge is flimsy and when I asked for a refund they…",
            "The Zorb fan is awfully loud …",
            "The Zorb case is lovely.\n\nThe charger is useless.",
        ]
    },
    "21-owner-reply-date.csv": {
        "texts": SIX,
        "authors": NAMES,
        "dates": [f"2024-03-{n}" for n in range(13, 19)],
    },
    "22-title-only-posts.csv": {
        "texts": [
            f"{SIX[0]}\n\nDoes anyone else see this?",
            SIX[1],
            f"{SIX[2]}\n\nAny ideas would be welcome.",
            SIX[3],
            f"{SIX[4]}\n\nIt took ten minutes.",
            SIX[5],
        ]
    },
    "25b-retweets.csv": {"texts": SIX[:1], "authors": NAMES[:1], "skipped": 5},
    "substack": {"texts": ["The Zorb is bad."]},
    "takeout": {"texts": ["The Zorb is bad.", "I hate the Zorb fan."]},
    "wp-rest-comments.json": {"authors": [f"Reader {n}" for n in range(4)], "people": 4},
    "hn-firebase.jsonl": {
        "texts": [
            "No, it is awful and it broke in a day.",
            "I hate how loud the fan is.",
            "The Zorb is really dim outdoors, and I don't like it.",
        ]
    },
    "discourse-topic.json": {"texts": FOUR, "people": 4, "skipped": 0},
    "mastodon-statuses.json": {"texts": FOUR[:3], "authors": [f"@sam@h{n}.example" for n in range(3)]},
    "blogger-json.json": {"texts": FOUR, "authors": ["Ann"] * 4},
    "reddit-dump.jsonl": {
        "texts": [
            "The Zorb battery is awful and I want a refund",
            "The Zorb dies at the end and that is awful.",
            "I hate the Zorb fan.",
        ]
    },
}


@pytest.mark.parametrize("name", SAMPLE_FACTS)
def test_a_sample(name):
    check(read(SAMPLES / name), SAMPLE_FACTS[name])


def test_both_sides_of_a_review_are_read_under_their_labels():
    first, second, third, *_ = read(SAMPLES / "01-two-text-columns.csv")
    assert first.text.startswith("Negative review:\n\nThe room was tiny")
    assert first.text.endswith("fix it\n\nPositive review:\n\nFriendly staff")
    assert (second.labels, third.labels) == (("Positive review:",), ("Negative review:",))


def test_a_near_empty_column_does_not_beat_the_questions():
    reading = read(SAMPLES / "02-comments-column-wins.csv")
    assert [document.own_text.split("\n\n")[1] for document in reading] == SIX
    assert [len(document.labels) for document in reading] == [2, 2, 2, 3, 2, 2]


def test_a_ghost_post_with_no_html_is_read_and_a_sponsor_s_card_is_not():
    assert [post.text for post in read(SAMPLES / "ghost-lexical-only.json")] == FOUR[:2]


def test_a_pointer_to_data_is_refused(run, read_one):
    result = run("read", SAMPLES / "24-lfs-pointer.csv")
    assert result.returncode == 2 and "not downloaded" in result.stderr
    with pytest.raises(BlogsumError, match="not downloaded"):
        read_one("a.jsonl", "version https://git-lfs.github.com/spec/v1\r\noid sha256:1b\r\nsize 9\r\n")


def written(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def shouted(header):
    return [name if " " in name else name.upper() for name in header]


TABLE_VARIANTS = {
    "semicolons": lambda rows: written(rows, ";"),
    "tabs in UTF-16": lambda rows: written(rows, "\t").encode("utf-16"),
    "a byte-order mark": lambda rows: written(rows).encode("utf-8-sig"),
    "a title": lambda rows: written([["Export of March"], [], *rows]),
    "empty rows": lambda rows: written([spaced for row in rows for spaced in (row, [""] * len(row))]),
    "capitals": lambda rows: written([shouted(rows[0]), *rows[1:]]),
    "columns reversed": lambda rows: written([row[::-1] for row in rows]),
}


@pytest.mark.parametrize("variant", TABLE_VARIANTS)
@pytest.mark.parametrize("name", [name for name in SAMPLE_FACTS if name.endswith(".csv")])
def test_a_table_reads_the_same_however_it_is_saved(read_one, name, variant):
    with (SAMPLES / name).open(encoding="utf-8", newline="") as table:
        saved = TABLE_VARIANTS[variant](list(csv.reader(table)))

    def summary(reading):
        return [(sorted(d.text.split("\n\n")), d.author, d.date, len(d.fields)) for d in reading]

    assert summary(read_one(name, saved)) == summary(read(SAMPLES / name))


@pytest.mark.parametrize("name", [name for name in SAMPLE_FACTS if name.endswith(".json")])
def test_json_reads_the_same_however_it_is_saved(read_one, name):
    value, expected = json.loads((SAMPLES / name).read_bytes()), facts(read(SAMPLES / name))
    pages = value if isinstance(value, list) else [value]
    assert facts(read_one(name, json.dumps(value, sort_keys=True, indent=1).encode("utf-16"))) == expected
    assert facts(read_one(name, json.dumps(pages))) == expected
    assert facts(read_one("a.jsonl", "".join(f"{json.dumps(page)}\n" for page in pages))) == expected


def youtube(text, name):
    return {"snippet": {"textOriginal": text, "authorDisplayName": "Sam", "authorChannelId": {"value": name}}}


def tree(*blocks):
    return [{"type": kind, "children": [{"type": "text", "text": text}]} for kind, text in blocks]


SECOND_INPUTS = {
    "sides.csv": (
        f"job,pros,cons\nClerk,Good pay,{LOUD}\nCook,None.,Hours\n",
        {"texts": [f"Good pay\n\n{LOUD}", "Hours"], "labels": [("Pros:", "Cons:"), ("Cons:",)]},
    ),
    "sparse-comments.csv": (
        f"comment,what_went_wrong\n,{LEAKS}\nNice survey.,{DIM}\n,{LOUD}\n",
        {"texts": [LEAKS, f"Nice survey.\n\n{DIM}", LOUD]},
    ),
    "scale-and-phone.csv": (
        "How much do you like it?,What is your phone number?,Why do you dislike your phone?\n"
        f"A lot,+44 20 7946 0001,{LEAKS}\nA little,+44 20 7946 0002,{DIM}\n",
        {"texts": [LEAKS, DIM]},
    ),
    "qualtrics-trimmed.csv": (
        f"ResponseId,Q7\nResponse ID,What would you change?\nR_1,{LEAKS}\nR_2,{DIM}\n",
        {"texts": [LEAKS, DIM], "labels": [("What would you change?",)] * 2},
    ),
    "surveymonkey-boxes.csv": (
        "Respondent ID,Rate it,Tell us more,\n,Response,Best thing,Worst thing\n"
        f"1,Good,It boils very fast.,{LEAKS}\n2,Bad,,{DIM}\n",
        {"labels": [("Best thing:", "Worst thing:"), ("Worst thing:",)]},
    ),
    "one-question.csv": (
        f"Please describe any trouble that you had.\n{LEAKS}\nn/a\n{DIM}\n",
        {"texts": [LEAKS, DIM], "labels": [("Please describe any trouble that you had:",)] * 2},
    ),
    "instagram.json": (
        {
            "participants": [{"name": "A"}, {"name": "B"}],
            "messages": [{"sender_name": "A", "content": "It isn\u00e2\u0080\u0099t quiet."}],
            "title": "Chat",
        },
        {"texts": ["It isn’t quiet."], "authors": ["A"], "skipped": 0},
    ),
    "youtube.json": (
        [
            {"snippet": {"topLevelComment": youtube(LEAKS, "a")}},
            {
                "snippet": {"topLevelComment": youtube(DIM, "b")},
                "replies": {"comments": [youtube(LOUD, "a")]},
            },
        ],
        {"texts": [LEAKS, DIM, LOUD], "people": 2},
    ),
    "telegram.json": (
        {
            "messages": [
                {"type": "service", "actor": "A", "actor_id": "user1", "text": "The group was renamed."},
                {
                    "type": "message",
                    "from": "A",
                    "from_id": "user1",
                    "text": [{"type": "bold", "text": LEAKS}, ""],
                },
            ]
        },
        {"texts": [LEAKS], "authors": ["A"], "skipped": 1},
    ),
    "jira.json": (
        [
            {
                "author": {"displayName": "A"},
                "body": {"type": "doc", "content": tree(("blockquote", DIM), ("paragraph", LEAKS))},
            }
        ],
        {"texts": [LEAKS], "authors": ["A"]},
    ),
    "play.json": (
        {"reviews": [{"authorName": "A", "comments": [{"userComment": {"text": LEAKS}}]}]},
        {"texts": [LEAKS], "authors": ["A"]},
    ),
    "play-scraper.csv": (
        f'userName,repliedAt,replyContent,content,at\nA,2024-05-01,"{THANKS}",{LEAKS},2024-04-01\n',
        {"texts": [LEAKS], "dates": ["2024-04-01"]},
    ),
    "seller.csv": (
        f"Seller Response Date,Seller Response,Date of stay,Experience\n"
        f'2024-05-01,"{THANKS}",2024-04-01,{LEAKS}\n'
        f",,2024-04-02,{DIM}\n",
        {"texts": [LEAKS, DIM], "dates": ["2024-04-01", "2024-04-02"]},
    ),
    "clutter.csv": (
        f'text\n"{LEAKS}\nReply from the seller:\nOurs never leak."\n'
        f"[quote]{LEAKS}[/quote]{DIM}\n{LOUD} Read more\n",
        {"texts": [LEAKS, DIM, LOUD]},
    ),
    "github.json": (
        [
            {"user": {"login": "stale[bot]", "id": 1}, "body": "This issue is stale."},
            {"user": {"login": "helper", "id": 2, "type": "Bot"}, "body": "Thanks for the report."},
            {"user": {"login": "a", "id": 3}, "assignee": {"login": "b"}, "body": f"<!-- Why? -->\n{LEAKS}"},
        ],
        {"texts": [LEAKS], "authors": ["a"], "skipped": 2},
    ),
    "slack.json": (
        {
            "ok": True,
            "messages": [
                {"user": "U1", "ts": "1709287200.1", "text": LEAKS},
                {"user": "U1", "ts": "1709287201.1", "text": DIM, "subtype": "thread_broadcast"},
                {"user": "U2", "ts": "1709287202.1", "text": "set the topic", "subtype": "channel_topic"},
                {"user": "U3", "ts": "1709287203.1", "text": "The build failed.", "bot_id": "B1"},
            ],
        },
        {"texts": [LEAKS, DIM], "authors": [None, None], "people": 1},
    ),
    "discord.json": (
        [
            {
                "type": kind,
                "channel_id": "9",
                "content": text,
                "author": {"id": "5", "username": "a", "bot": bot},
            }
            for kind, text, bot in [(19, LEAKS, False), (6, "pinned a message", False), (0, THANKS, True)]
        ],
        {"texts": [LEAKS]},
    ),
    "discourse.jsonl": (
        [
            {"username": "a", "cooked": f"<p>{text}</p>", "post_type": n}
            for n, text in [(1, LEAKS), (3, DIM), (4, LOUD)]
        ],
        {"texts": [LEAKS], "skipped": 2},
    ),
    "reddit.csv": (
        f"Subreddit,Author,Body\nz,AutoModerator,Read the rules.\nz,a,>!{LEAKS}!<\n"
        "z,b,[ Removed by moderator ]\n",
        {"texts": [LEAKS], "skipped": 2},
    ),
    "renamed.csv": (
        f"user_id,name,text\n7,Sam,{LEAKS}\n7,Sam P.,{DIM}\n8,Sam,{LOUD}\n",
        {"authors": ["Sam", "Sam P.", "Sam"], "people": 2},
    ),
    "emails.csv": (
        f"name,email,text\nSam,a@example.org,{LEAKS}\nSam,b@example.org,{DIM}\n",
        {"authors": ["Sam", "Sam"], "people": 2},
    ),
    "one-account.csv": (
        f"account_id,author,text\n7,A,{LEAKS}\n7,B,{DIM}\n7,C,{LOUD}\n",
        {"people": 3},
    ),
    "guests.json": (
        [
            {"author": n, "author_name": name, "content": {"rendered": LEAKS}}
            for n, name in [(0, "A"), (0, "B"), (4, "C")]
        ],
        {"authors": ["A", "B", "C"], "people": 3},
    ),
    "nested-id.jsonl": (
        [
            {"reviewer": {"id": n, "created_at": "2019-01-01"}, "text": text}
            for n, text in [(0, LEAKS), (0, DIM), (1, LOUD)]
        ],
        {"authors": [None] * 3, "dates": [None] * 3, "people": 2},
    ),
    "rated-parts.csv": (f"speaker,member,text\n5,yes,{LEAKS}\n5,yes,{DIM}\n", {"people": 2}),
    "speakers.csv": (f"Speaker,Text\nA,{LEAKS}\nA,{DIM}\nB,{LOUD}\n", {"authors": ["A", "A", "B"]}),
    "products.csv": (
        f"sku,name,review\n1,Kettle,{LEAKS}\n1,Kettle,{LOUD}\n2,Lamp,{DIM}\n",
        {"authors": [None] * 3},
    ),
    "books.csv": (f"author,reviewer,review\nA. Novelist,B,{LEAKS}\n", {"authors": ["B"]}),
    "zendesk.json": (
        {
            "comments": [{"author_id": 1, "body": LEAKS}, {"author_id": 2, "body": THANKS}],
            "users": [{"id": 1, "name": "A", "role": "end-user"}, {"id": 2, "name": "B", "role": "agent"}],
        },
        {"texts": [LEAKS], "authors": ["A"]},
    ),
    "tickets.json": (
        [{"id": n, "description": text, "labels": [{"name": "bug"}]} for n, text in enumerate([LEAKS, DIM])],
        {"texts": [LEAKS, DIM], "skipped": 0},
    ),
    "ticket-thread.json": (
        [{"description": LEAKS, "comments": [{"body": DIM}]}, {"description": LOUD, "comments": []}],
        {"texts": [LEAKS, DIM, LOUD], "skipped": 0},
    ),
    "ticket-of-a-private-note.json": (
        {"description": DIM, "comments": [{"body": DIM, "public": False}, {"body": LOUD, "public": True}]},
        {"texts": [LOUD]},
    ),
    "ticket-with-remarks.json": (
        {"description": LEAKS, "remarks": "checked", "comments": [{"body": DIM}]},
        {"texts": [LEAKS, DIM]},
    ),
    "product.json": ({"description": THANKS, "reviews": [{"comment": LEAKS}]}, {"texts": [LEAKS]}),
    "jira-issues.json": (
        {
            "issues": [
                {"key": "K", "fields": {"description": text, "comment": {"comments": comments}}}
                for text, comments in [(LEAKS, [{"body": DIM}]), (LOUD, [])]
            ]
        },
        {"texts": [LEAKS, DIM, LOUD]},
    ),
    "freshdesk.json": (
        {
            "subject": "Leak",
            "requester_id": 5,
            "description": f"<div>{LEAKS}</div>",
            "conversations": [
                {"body": THANKS, "incoming": False, "user_id": 9},
                {"body": DIM, "incoming": True, "user_id": 5},
            ],
        },
        {"texts": [LEAKS, DIM], "people": 1},
    ),
    "intercom.json": (
        {
            "source": {"body": LEAKS, "author": {"type": "user", "id": "user"}},
            "conversation_parts": {
                "conversation_parts": [
                    {"part_type": kind, "body": text, "author": {"type": who, "id": who}}
                    for kind, who, text in [
                        ("comment", "admin", THANKS),
                        ("note", "admin", LOUD),
                        ("comment", "user", DIM),
                    ]
                ]
            },
        },
        {"texts": [LEAKS, DIM], "skipped": 2},
    ),
    "teams.json": (
        [
            {"body": {"content": LEAKS}, "from": {"user": {"displayName": "A"}}, "deletedDateTime": None},
            {"body": {"content": "<systemEventMessage/>"}, "messageType": "systemEventMessage"},
            {"body": {"content": DIM}, "deletedDateTime": "2024-03-01T10:00:00Z"},
            {"body": {"content": LOUD}, "from": {"application": {"applicationIdentityType": "bot"}}},
        ],
        {"texts": [LEAKS], "authors": ["A"], "skipped": 3},
    ),
    "places.json": (
        {
            "displayName": {"text": "Kettle Cafe"},
            "reviews": [{"text": {"text": LEAKS}, "authorAttribution": {"displayName": "A"}}],
        },
        {"texts": [LEAKS], "authors": ["A"]},
    ),
    "booking.json": (
        [{"dislikedText": text, "propertyResponse": f"{THANKS} {text}"} for text in (LEAKS, DIM)],
        {"texts": [LEAKS, DIM]},
    ),
    "escaped-title.json": (
        [{"title": "It won&#39;t ever stop leaking."}],
        {"texts": ["It won't ever stop leaking."]},
    ),
    "garbled.txt": ("It isnâ€™t quiet.", {"texts": ["It isn’t quiet."]}),
    "titles.csv": (f"title,body\n{LEAKS},\nLight,{DIM}\n", {"texts": [LEAKS, DIM]}),
    "only-titles.csv": (f"title,points\n{LEAKS},4\n{DIM},2\n", {"texts": [LEAKS, DIM]}),
    "product-titles.csv": (f"title,body\nThe Zorb kettle,\nThe Zorb kettle,{DIM}\n", {"texts": [DIM]}),
    "twitter.json": (
        {
            "data": [{"author_id": "1", "text": LEAKS}, {"author_id": "2", "text": f"RT @a: {LEAKS}"}],
            "includes": {"users": [{"id": "1", "username": "a"}, {"id": "2", "username": "b"}]},
        },
        {"texts": [LEAKS], "authors": ["a"]},
    ),
    "hn.json": (
        {"by": "a", "time": 1709287200, "parent": 1, "text": "It is <i>loud</i>.<p>It leaks."},
        {"texts": ["It is loud.\n\nIt leaks."]},
    ),
    "mastodon.json": (
        [
            {"content": f"<p>{LEAKS}</p>", "account": {"acct": acct, "note": "<p>I like tea a lot.</p>"}}
            for acct in ("a", "a@b.example")
        ],
        {"texts": [LEAKS, LEAKS], "authors": ["@a", "@a@b.example"]},
    ),
    "blogger.json": (
        {
            "entry": {
                "content": {"$t": LEAKS},
                "author": [{"name": {"$t": "A"}}],
                "published": {"$t": "2024-03-01"},
            }
        },
        {"texts": [LEAKS], "authors": ["A"], "dates": ["2024-03-01"]},
    ),
    "bluesky.json": (
        {"feed": [{"post": {"author": {"did": "d1", "handle": "a"}, "record": {"text": LEAKS}}}]},
        {"texts": [LEAKS], "authors": ["a"], "skipped": 0},
    ),
    "wrapped-thread.json": ({"post": {"text": LEAKS, "comments": [{"text": DIM}]}}, {"texts": [LEAKS, DIM]}),
    "checked.csv": (
        f"Remarks,What would you change?\nchecked,{LEAKS}\nchecked,{DIM}\n",
        {"texts": [LEAKS, DIM]},
    ),
    "padded.csv": (
        f"Respondent ID, Why do you say so?\n, Open-Ended\u00a0Response\n1, {LEAKS}\n",
        {"texts": [LEAKS]},
    ),
    "mongo.jsonl": (
        [{"text": LEAKS, "created": {"$date": "2024-03-01T10:00:00Z"}}],
        {"dates": ["2024-03-01"]},
    ),
    "ghost.json": (
        {
            "meta": {"exported_on": 1},
            "data": {
                "posts": [
                    {
                        "id": "1",
                        "status": "published",
                        "lexical": json.dumps(
                            {
                                "root": {
                                    "children": tree(("heading", "Why"), ("quote", DIM), ("paragraph", LEAKS))
                                }
                            }
                        ),
                    }
                ],
                "settings": [{"key": "description", "value": "A blog about all my kettles."}],
            },
        },
        {"texts": [f"## Why\n\n{LEAKS}"], "skipped": 0},
    ),
}


@pytest.mark.parametrize("name", SECOND_INPUTS)
def test_another_input_of_each_kind(read_one, name):
    content, expected = SECOND_INPUTS[name]
    if not isinstance(content, str):
        content = "\n".join(map(json.dumps, content)) if name.endswith("l") else json.dumps(content)
    check(read_one(name, content), expected)


@pytest.mark.parametrize("name", ["substack", "takeout", "12a-slack"])
def test_an_export_reads_the_same_from_a_zip(tmp_path, name):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        for file in (SAMPLES / name).rglob("*"):
            archive.write(file, file.relative_to(SAMPLES / name))
    assert facts(read(tmp_path / "export.zip")) == facts(read(SAMPLES / name))


def test_slack_s_names_come_from_its_list_of_users(write, tmp_path):
    users = [
        {"id": f"U{n}", "name": "u", "is_bot": n == 2, "profile": {"real_name": NAMES[n]}} for n in range(3)
    ]
    messages = [{"user": f"U{n}", "ts": "1709287200.1", "text": text} for n, text in enumerate(SIX[:4])]
    messages[3]["user_profile"] = {"real_name": "A visitor"}
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        for name, content in {"users.json": users, "general/2024-03-01.json": messages}.items():
            archive.write(write(f"export/{name}", json.dumps(content)), name)
    for source in ("export", "export.zip"):
        check(read(tmp_path / source), {"authors": [*NAMES[:2], "A visitor"], "skipped": 2})
    write("export/users.json", "[{")
    check(read(tmp_path / "export"), {"authors": [None, None, None, "A visitor"], "people": 4})


def test_a_table_of_posts_is_not_taken_for_an_export_s_list_of_them(read_one):
    content = f"post_id,post_date,is_published,type,title,body\n1,2024-03-01,true,post,Kettle,{LEAKS}\n"
    assert read_one("posts.csv", content)[0].text == LEAKS


ADDITIONS = """
[names]
author = ["Kunde"]

[[vendor]]
name = "Shop"
has = ["Kunde, Meinung"]
text = { Meinung = "html" }

[[skip]]
vendor = "Shop"
fields = "Quelle"
value = "Team"
reason = "written by our staff"
"""


def test_a_user_adds_a_vendor(write, run):
    table = write("a.csv", f"Kunde,Meinung,Quelle\nA,<b>Bad</b> seam.,web\nB,{DIM},team\n")
    result = run("read", table, env=os.environ | {"BLOGSUM_VENDORS": str(write("mine.toml", ADDITIONS))})
    document = json.loads(result.stdout)
    assert (document["author"], document["text"]) == ("A", "Bad seam.")
    assert "row 3: written by our staff" in result.stderr


def test_a_user_adds_an_xml_export(write, run):
    mine = """vendor = [{ name = "Shop", root = "shop", elements = ["review"] }]
    entry = [{ vendor = "Shop", select = ".", text = ["said"], author = ["@by"], skip.private = "@draft" }]"""
    reviews = f'<review by="A"><said>{LEAKS}</said></review><review draft="1"><said>{DIM}</said></review>'
    settings = os.environ | {"BLOGSUM_VENDORS": str(write("mine.toml", mine))}
    document = json.loads(run("read", write("a.xml", f"<shop>{reviews}</shop>"), env=settings).stdout)
    assert (document["author"], document["text"]) == ("A", LEAKS)


def test_an_index_follows_the_user_s_table(write, run, tmp_path):
    table = write("a.csv", f"Kunde,Meinung,Quelle\nA,{LEAKS},web\nB,{DIM},team\n")
    for staff, expected in (("nobody", [LEAKS, DIM]), ("Team", [LEAKS])):
        mine = write("mine.toml", ADDITIONS.replace("Team", staff))
        run("index", tmp_path / "a.db", table, env=os.environ | {"BLOGSUM_VENDORS": str(mine)})
        check(read(tmp_path / "a.db"), {"texts": expected})


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("has =", "haz =", "vendor.0.haz"),
        ("author =", "writer =", "'writer'"),
        ('"Team"', '"(Team"', "missing )"),
    ],
)
def test_a_mistake_in_the_user_s_table_is_named(write, run, right, wrong, cause):
    mine = write("mine.toml", ADDITIONS.replace(right, wrong))
    result = run("read", write("a.csv", f"text\n{DIM}\n"), env=os.environ | {"BLOGSUM_VENDORS": str(mine)})
    assert result.returncode == 2 and "mine.toml" in result.stderr and cause in result.stderr
