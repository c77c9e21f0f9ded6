"""Kinds of fault that any vendor's file may show: whose words, which date, and what is left unread."""

import json

import pytest

from blogsum import Document
from blogsum.reading.copies import merge_copies
from blogsum.reading.dates import iso_day

LEAKS, DIM = "The kettle leaks at the seam.", "Its light is too dim to see."
THANKS = "Thank you, we are proud of our wonderful kettle."
BLURB = "A steel kettle that boils two litres in a minute."
DAY, OTHER_DAY = "2024-03-01", "2019-01-05"
REVIEW = {"user": "Ann", "text": LEAKS, "date": DAY}


@pytest.fixture
def read_any(read_one):
    """Read a string as CSV, and any other value as JSON."""

    def read_any(content, **options):
        if isinstance(content, str):
            return read_one("a.csv", content, **options)
        return read_one("a.json", json.dumps(content), **options)

    return read_any


def facts(reading):
    return [(document.own_text, document.author, document.date) for document in reading]


def people(reading):
    return len({document.author_id or document.author or document.id for document in reading})


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ({"description": BLURB, "reviews": [REVIEW]}, "description"),
        ({"sku": "k", "description": BLURB, "comments": [REVIEW]}, "description"),
        ({"title": "Kettles", "uploader": "Co", "description": BLURB, "comments": [REVIEW]}, "description"),
        ([{"reviews": [REVIEW]}, {"title": "Lamp", "description": BLURB, "reviews": []}], "description"),
        ([{"price": 2, "reviews": [REVIEW]}, {"price": 3, "description": BLURB}], "description"),
        ({"product": {"about": BLURB * 5}, "reviews": [REVIEW]}, "product.about"),
        ({"displayName": {"text": "Cafe"}, "summary": BLURB, "reviews": [
            {"text": {"text": LEAKS}, "user": "Ann", "date": DAY}]}, "summary"),
        ([REVIEW | {"attachments": [{"author_name": "Bo", "text": DIM}]}], "attachments"),
        ([REVIEW | {"highlights": [DIM]}], "highlights"),
        (f"user,date,text,product_details\nAnn,{DAY},{LEAKS},{BLURB * 5}\n", "product_details"),
        (f"user,date,text,contact_reason\nAnn,{DAY},{LEAKS},{DIM}\n", "contact_reason"),
    ],
)  # fmt: skip
def test_prose_that_is_left_out_is_named(read_any, content, name):
    reading = read_any(content)
    assert facts(reading) == [(LEAKS, "Ann", DAY)]
    assert any(repr(name) in line.partition("left out")[2] for line in reading.notices)


def test_a_description_that_was_left_out_can_be_asked_for(read_any):
    reading = read_any({"description": BLURB, "reviews": [REVIEW]}, text_field="description")
    assert [document.text for document in reading] == [BLURB]


def test_a_second_copy_of_the_text_is_not_said_to_be_left_out(read_any):
    assert "left out" not in str(read_any([REVIEW | {"blocks": [{"value": LEAKS}]}]).notices)


ANN = {
    "an inner reply": {
        "status": {"message": "OK"},
        "reviews": [{"user": "Ann", "date": DAY, "content": LEAKS, "comment": {"content": THANKS}}],
    },
    "a reply to bare stars": [REVIEW, {"user": "Bo", "stars": 1, "reply": {"text": THANKS}}],
    "a snippet": [{"user": "Ann", "iso_date": DAY, "snippet": LEAKS, "response": {"snippet": THANKS}}],
    "records by id": {
        "posts": {
            "-Nx81kq8zr1ot7gx5jfy": REVIEW,
            "-Nx82kq8zr1ot7gx5jfy": {"text": "Bo joined.", "type": "system_join_channel"},
        }
    },
    "an outgoing message": [REVIEW | {"is_inbound": True}, {"text": THANKS, "is_inbound": False}],
    "an agent's message": [REVIEW | {"from_agent": False}, {"text": THANKS, "from_agent": True}],
    "a forwarded message": [REVIEW, {"user": "Bo", "text": DIM, "forwarded_from": "Cy"}],
    "an assistant": [
        {"role": "user", "name": "Ann", "date": DAY, "content": LEAKS},
        {"role": "assistant", "content": THANKS},
    ],
    "an interviewer": f"speaker,date,text\nInterviewer,{DAY},{THANKS}\nAnn,{DAY},{LEAKS}\n",
    "a respondent who is an agent": f"name,role,date,comment\nAnn,agent,{DAY},{LEAKS}\n",
    "the post's date": f"date,text,comment_author,comment_date,comment_text\n"
    f"{OTHER_DAY},{BLURB},Ann,{DAY},{LEAKS}\n",
    "a birthday": f"name,Date of Birth,Order date,Submitted,comment\n"
    f"Ann,1980-01-05,{OTHER_DAY},{DAY},{LEAKS}\n",
    "a company": f"Account Name,Contact Name,Comment,Opened\nAcme,Ann,{LEAKS},{DAY}\n",
    "phpBB": "poster_id,username,post_time,post_subject,post_text\n"
    f"2,Ann,1709287200,Re,<r><QUOTE><s>[quote=Bo]</s>{DIM}<e>[/quote]</e></QUOTE>{LEAKS}</r>\n",
}


@pytest.mark.parametrize("kind", ANN)
def test_only_the_author_s_words_are_read_with_their_own_date(read_any, kind):
    assert facts(read_any(ANN[kind])) == [(LEAKS, "Ann", DAY)]


def test_a_book_s_author_did_not_write_its_review(read_any):
    assert facts(read_any(f"Book Id,Author,My Review\n1,A. Novelist,{LEAKS}\n")) == [(LEAKS, None, None)]


def test_a_help_desk_s_replies_and_notes_are_not_the_customer_s(read_any):
    threads = [
        {"type": kind, "body": text, "customer": {"id": 1}, "createdBy": {"id": who, "type": who}}
        for kind, who, text in [
            ("customer", "customer", LEAKS),
            ("message", "user", THANKS),
            ("note", "user", DIM),
        ]
    ]
    assert [document.text for document in read_any({"_embedded": {"threads": threads}})] == [LEAKS]


SURVEYS = {
    "Typeform": lambda n: {
        "response_id": n,
        "submitted_at": DAY,
        "answers": [
            {"field": {"id": ref, "ref": ref}, "text": text}
            for ref, text in [("name", "Ann Lee"), ("why", LEAKS), ("more", DIM)]
        ],
    },
    "SurveyMonkey": lambda n: {
        "id": n,
        "response_status": "completed",
        "date_created": DAY,
        "pages": [{"id": 7, "questions": [{"id": t[0], "answers": [{"text": t}]} for t in (LEAKS, DIM)]}],
    },
    "Jotform": lambda n: {
        "id": n,
        "form_id": 7,
        "created_at": DAY,
        "answers": {
            str(order): {"name": f"q{order}", "order": order, "text": "Why?", "type": kind, "answer": text}
            for order, (kind, text) in enumerate(
                [("control_email", "a@example.org"), ("control_textarea", LEAKS), ("control_textarea", DIM)]
            )
        },
    },
    "any other": lambda n: {
        "submissionId": n,
        "createdAt": DAY,
        "answers": [{"question": "Why?", "answer": text} for text in (LEAKS, DIM)],
    },
}


@pytest.mark.parametrize("vendor", SURVEYS)
def test_the_answers_of_one_response_are_one_person_s(read_any, vendor):
    reading = read_any({"items": [SURVEYS[vendor](n) for n in (1, 2)]})
    assert facts(reading) == [(LEAKS, None, DAY), (DIM, None, DAY)] * 2
    assert people(reading) == 2


def test_comments_on_a_submission_keep_their_own_authors(read_any):
    reading = read_any({"submission_id": 1, "user": "Bo", "date": OTHER_DAY, "comments": [REVIEW]})
    assert facts(reading) == [(LEAKS, "Ann", DAY)]


def test_each_row_s_question_is_its_label(read_any):
    rows = f"1,What do you dislike?,{LEAKS}\n1,Cons,{DIM}\n1,What is your name?,Ann Lee\n2,Cons,None\n"
    reading = read_any(f"respondent_id,question,answer\n{rows}")
    assert [document.text for document in reading] == [f"What do you dislike?\n\n{LEAKS}", f"Cons:\n\n{DIM}"]
    assert [document.own_text for document in reading] == [LEAKS, DIM]


@pytest.mark.parametrize(
    ("stamp", "picture"),
    [
        ("13/03/2024, 10:01 - ", "<Media omitted>"),
        ("3/13/24, 9:01\u202fPM - ", "IMG-1.jpg (file attached)"),
        ("[13.03.24, 10:01:30] ", "\u200eimage omitted"),
        ("[2024-03-13, 9:01:30 PM] ", "\u200e<attached: 1.jpg>"),
    ],
)
def test_a_whatsapp_export(read_one, reasons, stamp, picture):
    lines = [
        "Messages and calls are end-to-end encrypted.",
        f"Ann: {LEAKS}\nNote: it drips.",
        f"Ann: {picture}",
        'Ann changed the subject to "Kettles: faults"',
        f"+44 7700 900123: {DIM} \u200e<This message was edited>",
    ]
    first, second = reading = read_one("chat.txt", "".join(f"{stamp}{line}\r\n" for line in lines))
    assert facts([first]) == [(f"{LEAKS}\nNote: it drips.", "Ann", "2024-03-13")]
    assert second.text == DIM and second.author.startswith("user-")
    assert reasons(reading) == {"a system notice": 3}


@pytest.mark.parametrize("cue", ["{}: {}", "<v {}>{}</v>"])
def test_a_transcript(read_one, cue):
    said = [("Ann Lee", LEAKS), ("Bo", DIM)]
    cues = "".join(
        f"\n{n}\n00:00:01.000 --> 00:00:02.000\n{cue.format(*one)}\n" for n, one in enumerate(said)
    )
    assert facts(read_one("call.vtt", f"WEBVTT\n{cues}")) == [(text, name, None) for name, text in said]


def test_a_diary_is_no_chat(read_one):
    diary = f"13/03/2024, 10:01 - {LEAKS}\n14/03/2024, 9:30 - {DIM}"
    assert facts(read_one("diary.txt", diary)) == [(diary, None, None)]


@pytest.mark.parametrize(
    ("authors", "kept"), [(("Ann", "Bo", "Cy"), 3), (("Ann", "Bo", "Ann"), 2), (("Ann", "Bo", None), 2)]
)
def test_a_long_row_is_a_copy_unless_someone_else_signs_it(authors, kept):
    rows = [
        Document(str(n), LEAKS * 6, "a.csv", author=a, location=f"row {n}") for n, a in enumerate(authors)
    ]
    assert len(merge_copies(rows)[0]) == kept


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("Sept 5, 2024", "2024-09-05"),
        ("2024-Jul-05", "2024-07-05"),
        ("Market 5, 2024", None),
        ("5 ſep 2024", None),
    ],
)
def test_a_month_s_name(written, day):
    assert iso_day(written) == day
