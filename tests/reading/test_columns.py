"""What becomes of a row's columns, and what the user is told of it."""

import csv
import json
from dataclasses import asdict

import pytest

from blogsum import Document
from blogsum.reading import read
from blogsum.reading.columns import SAMPLE
from blogsum.reading.items import signed

LEAKS, DIM = "The kettle leaks at the seam.", "Its light is too dim to see."


def test_one_line_tells_the_fields_of_all_files_alike(write, tmp_path):
    for n in range(5):
        write(f"{n}.csv", f"user,review,notes\nu{n},{LEAKS},We called them back on Monday.\n")
    [line] = read(tmp_path).notices[1:]
    assert line.endswith(
        "2.csv and 2 more: took the text from 'review'; the author from 'user'; no date; "
        "left out 'notes', which --text-field can name"
    )


def test_a_question_that_nobody_in_the_sample_answered_is_mentioned(read_one):
    rows = "".join(f"{n},{LEAKS},\n" for n in range(SAMPLE))
    reading = read_one("a.csv", f"id,text,Anything else?\n{rows}0,{LEAKS},{DIM}\n")
    assert "left out 'Anything else?'" in reading.notices[-1]


def test_short_columns_are_kept_under_their_own_names(read_one):
    product = {"name": "Kettle", "asin": "0439023483", "version": "8.12.0.1"}
    review = {"text": LEAKS, "rating": 2.0, "user": {"id": "u1", "name": "A", "country": "NZ"}, "note": None}
    [document] = read_one("a.json", json.dumps({"product": product, "reviews": [review]}))
    assert document.fields == {"rating": "2", "user.country": "NZ"} | {
        f"product.{k}": v for k, v in product.items()
    }


def test_a_field_that_first_appears_after_the_sample_is_kept(read_one):
    records = [
        *({"id": n, "text": LEAKS} for n in range(SAMPLE)),
        {"text": DIM, "plan": "pro", "phone": "12"},
    ]
    assert read_one("a.json", json.dumps(records))[-1].fields == {"plan": "pro"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("E-mail", "ask me"),
        ("IPAddress", "unknown"),
        ("shipping.zip", "90210"),
        ("Last Name", "Quill"),
        ("parent_user_id", "U7"),
        ("What is your phone number?", "ext 12"),
        ("Custom Data 1", "a@example.org"),
        ("Q9", "(555) 010-4477"),
        ("Q9", "+44 20 7946 0001"),
        ("origin", "192.0.2.7"),
        ("where", "12 Mill Road"),
        ("page", "https://example.org/u/7"),
        ("product", "a@example.org"),
    ],
)
def test_contact_details_are_not_kept(read_one, name, value):
    [document] = read_one("a.csv", f"text,rating,{name}\n{LEAKS},2,{value}\n")
    assert (document.text, document.fields) == (LEAKS, {"rating": "2"})


def test_one_address_in_an_ordinary_column_is_not_kept(read_one):
    rows = "".join(f"{LEAKS},{plan}\n" for plan in ("free", "pro", "a@example.org"))
    assert [d.fields for d in read_one("a.csv", f"text,plan\n{rows}")] == [
        {"plan": "free"},
        {"plan": "pro"},
        {},
    ]


def test_an_id_is_in_no_part_of_a_document_and_is_the_same_in_every_file(write):
    reading = read(
        *(write(f"{n}.csv", f"user_id,text\nA7XQ,{text}\n") for n, text in enumerate([LEAKS, DIM]))
    )
    assert reading[0].author_id == reading[1].author_id is not None
    assert "A7XQ" not in repr(reading) + repr(reading.notices)


def test_a_chosen_author_field_decides_who_is_one_person(read_one):
    records = [{"text": text, "team": {"name": "Red"}, "user_id": n} for n, text in enumerate([LEAKS, DIM])]
    reading = read_one("a.json", json.dumps(records), author_field="team")
    assert [(document.author, document.author_id) for document in reading] == [("Red", None)] * 2


def test_a_long_question_does_not_make_copies_of_short_answers(read_one):
    question = f"What did you dislike{' about it' * 20}?"
    assert len(read_one("a.csv", f"id,{question}\n1,{LEAKS}\n2,{LEAKS}\n")) == 2


def test_documents_read_back_whole(read_one):
    reading = read_one("a.csv", f"user_id,stars,pros,cons\n7,2,It boils fast.,{LEAKS}\n")
    assert reading[0].author_id and reading[0].fields and reading[0].labels
    saved = {name: value for name, value in asdict(reading[0]).items() if name != "passages"}
    assert read_one("a.jsonl", json.dumps(saved)) == reading


def test_a_long_cell_is_read_and_csv_s_limit_stays(read_one):
    text = f"{LEAKS}\n" * 10_000
    assert read_one("a.csv", f'id,text\n1,"{text}"\n')[0].text == text.strip()
    assert csv.field_size_limit() < len(text)


@pytest.mark.parametrize(
    ("place", "details", "author"),
    [
        ("folder", {"source": "blogs/ann/_posts/2024/a.md"}, "ann"),
        ("folder", {"source": "a.md"}, None),
        ("folder", {"source": "ann/a.md", "author": "Bob"}, "Bob"),
        ("folder", {"source": "ann/a.html", "location": "comment 3"}, None),
        ("site", {"source": "a.html", "url": "https://www.Ann.example/a"}, "ann.example"),
        ("site", {"source": "http://ann.example:81/feed"}, "ann.example"),
        ("writer", {"source": "ann/a.md"}, None),
    ],
)
def test_a_folder_or_a_site_signs_an_unsigned_post(place, details, author):
    assert signed(Document("1", LEAKS, **details), place).author == author
