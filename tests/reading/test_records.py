import csv
import datetime
import io
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum import BlogsumError
from blogsum.reading import read
from blogsum.reading.formats.delimited import split_rows

HEADER = ["rating", "date", "reviewer_name", "review_text"]
ROWS = [
    ["5", "2024-01-02", "Ann", 'It is bright, and "cheap"; I like it.'],
    ["1", "2024-01-31", "Bob", "Too loud.\nIt hums."],
]
EXPECTED = [(text, author, date) for _, date, author, text in ROWS]


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def dated(first, second):
    return [HEADER, *([row[0], date, *row[2:]] for row, date in zip(ROWS, (first, second), strict=True))]


def facts(reading):
    return [(document.text, document.author, document.date) for document in reading]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, *ROWS],
        [[name.upper() for name in HEADER], *ROWS],
        [["Rating", "Date", "Reviewer Name", " reviewText "], *ROWS],
        [HEADER, [], ROWS[0], ["", "", "", ""], ROWS[1], []],
        [["Reviews"], ["Exported on 2024-02-01, by Ann"], [], HEADER, *ROWS],
        [["Lamp reviews", "", "", ""], HEADER, *ROWS],
        [HEADER, ROWS[0], HEADER, ROWS[1]],
        [["", *row, ""] for row in [HEADER, *ROWS]],
        dated("02/01/2024", "31/01/2024"),
        dated("1/2/24", "1/31/24"),
        dated("2 Jan 2024", "January 31, 2024"),
    ],
)
def test_a_table_as_people_save_it(read_one, rows, separator):
    assert facts(read_one("reviews.csv", table(rows, separator))) == EXPECTED


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read_one):
    reading = read_one("reviews.csv", table([["Reviews"], HEADER, ROWS[1], [], ROWS[0]]))
    assert [document.location for document in reading] == ["row 3", "row 5"]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active["B2"] = "Lamp reviews"
    book.active.append([None, *HEADER])
    for rating, date, author, text in ROWS:
        book.active.append([None, int(rating), datetime.date.fromisoformat(date), author, text])
    book.create_sheet("Empty")
    book.create_sheet("Cover", 0).append(["Exported from the lamp shop"])
    hidden = book.create_sheet("Old")
    hidden.append(["text"])
    hidden.append(["It was dim."])
    hidden.sheet_state = "hidden"
    book.save(tmp_path / "reviews.xlsx")
    reading = read(tmp_path / "reviews.xlsx")
    assert facts(reading) == EXPECTED
    assert reading[0].location == "sheet Sheet row 4"
    assert [group.examples[0].location for group in reading.skipped] == ["sheet Cover", "sheet Old"]


def test_dates_that_could_be_read_two_ways_are_not_guessed(read_one):
    content = table(dated("01/02/2024", "03/04/2024"))
    reading = read_one("reviews.csv", content)
    assert [document.date for document in reading] == [None, None]
    assert "'01/02/2024'" in reading.notices[1] and "--day-first" in reading.notices[1]
    assert [document.date for document in read_one("reviews.csv", content, day_first=False)] == [
        "2024-01-02",
        "2024-03-04",
    ]


def test_two_columns_of_prose_are_named_with_the_option_that_settles_it(read_one):
    content = "first,second\nIt is very bright indeed.,It is far too loud.\n"
    with pytest.raises(BlogsumError, match=r"'first', 'second'.*--text-field"):
        read_one("reviews.csv", content)
    assert read_one("reviews.csv", content, text_field="Second")[0].text == "It is far too loud."
    with pytest.raises(BlogsumError, match=r"no field is named 'sec'.*'first', 'second'"):
        read_one("reviews.csv", content, text_field="sec")


@pytest.mark.parametrize(
    "content",
    [
        "text\nIt is bright, and cheap.\nToo loud.\n",
        "It is bright, and cheap.\nToo loud.\n",
        "Opinions\nIt is bright, and cheap.\nToo loud.\n",
        '5,"It is bright, and cheap."\n1,Too loud.\n',
        "stars,review\n5,It is bright, and cheap.\n1,Too loud.\n",
        'What do you think of it?,Stars\n"It is bright, and cheap.",5\nToo loud.,1\n',
        "feedback\tverified_reviews\ngood\tIt is bright, and cheap.\nbad\tToo loud.\n",
        'reviews.title,reviews.text\nNice,"It is bright, and cheap."\nBad,Too loud.\n',
        "sep=;\nid;comment\n1;It is bright, and cheap.\n2;Too loud.\n",
    ],
)
def test_the_text_column_is_found(read_one, content):
    assert [document.own_text for document in read_one("a.csv", content)] == [
        "It is bright, and cheap.",
        "Too loud.",
    ]


def test_stray_quotation_marks_swallow_no_row(read_one):
    texts = ['"Great" lamp.', '"It never closes.', "Too loud.", 'A 12" shade.']
    content = "id\ttext\n" + "".join(f"{number}\t{text}\n" for number, text in enumerate(texts))
    assert [document.text for document in read_one("a.tsv", content)] == texts


def test_a_row_whose_cells_have_shifted_is_reported(read_one):
    reading = read_one("a.csv", "text,author\nIt is bright.,Ann\nIt is red, and loud.,Bob\n")
    assert facts(reading) == [("It is bright.", "Ann", None)]
    assert "row 3: more cells than the header" in reading.notices[1]


@given(st.lists(st.text('ab ,;"\n\t').map(str.strip), min_size=2, max_size=6), st.sampled_from(",;\t|"))
def test_what_a_spreadsheet_writes_is_read_back(texts, separator):
    rows = [["id", "text"], *([str(number), text] for number, text in enumerate(texts))]
    assert list(split_rows(io.StringIO(table(rows, separator), newline=None))[1]) == rows


def test_plain_cells_stay_verbatim_and_html_cells_are_cleaned(read_one):
    cells = ["=1+1 is <b and [bold] <script>", "It is red.<br /><br />It&#39;s loud.", "AT&T &copy=1"]
    assert [document.text for document in read_one("a.csv", table([["text"], *zip(cells)]))] == [
        cells[0],
        "It is red.\n\nIt's loud.",
        cells[2],
    ]


def test_a_products_name_is_not_an_author(read_one):
    content = "name,text\n" + "".join(f"Zorb lamp,I own {number} of them.\n" for number in range(20))
    assert {document.author for document in read_one("a.csv", content)} == {None}


RECORDS = [{"body": text, "user": {"name": author}, "createdAt": date} for text, author, date in EXPECTED]


@pytest.mark.parametrize(
    "content",
    [
        "\n\n".join(map(json.dumps, RECORDS)),
        json.dumps(RECORDS, indent=2),
        json.dumps({"count": 2, "data": {"reviews": RECORDS}}),
        json.dumps({"message": "ok", "results": RECORDS}),
        json.dumps({"r1": RECORDS[0], "r2": RECORDS[1]}),
        json.dumps({"items": [{"id": 1, "snippet": record} for record in RECORDS]}),
    ],
)
@pytest.mark.parametrize("name", ["a.json", "a"])
def test_shapes_of_json(read_one, name, content):
    assert facts(read_one(name, content)) == EXPECTED


def test_records_may_name_their_text_differently(read_one, reasons):
    content = '{"text": "It is red."}\n{"text": "cut\n7\n{"body": "It is loud."}\n'
    reading = read_one("a.jsonl", content)
    assert [(document.location, document.text) for document in reading] == [
        ("line 1", "It is red."),
        ("line 4", "It is loud."),
    ]
    assert reasons(reading) == {"not valid JSON": 1, "not a record": 1}


def test_a_nested_thread(read_one):
    reply = {"id": 3, "by": "cy", "text": "<p>&gt; The Zorb is great</p><p>No, it broke.</p>", "children": []}
    comments = [{"id": 2, "by": "bob", "text": "The Zorb is great", "children": [reply]}]
    thread = json.dumps({"id": 1, "title": "Zorb", "by": "ann", "text": "Is it good?", "children": comments})
    assert [(d.location, d.title, d.author, d.text) for d in read_one("a.json", thread)] == [
        ("record 1", "Zorb", "ann", "Is it good?"),
        ("comment 2", "Zorb", "bob", "The Zorb is great"),
        ("comment 3", "Zorb", "cy", "No, it broke."),
    ]
    assert len(read_one("a.json", thread, comments=False)) == 1


def test_a_reddit_thread(read_one, reasons):
    def listing(kind, *things):
        return {"kind": "Listing", "data": {"children": [{"kind": kind, "data": thing} for thing in things]}}

    reply = {
        "id": "c",
        "author": "[deleted]",
        "body": "&gt; The Zorb is great\n\nNo, it **broke**.",
        "link_id": "t3_a",
    }
    thread = [
        listing(
            "t3",
            {
                "id": "a",
                "title": "Zorb",
                "author": "ann",
                "selftext": "The Zorb is great",
                "created_utc": 1706702400.0,
            },
        ),
        listing(
            "t1", {"id": "b", "author": "[deleted]", "body": "[removed]", "replies": listing("t1", reply)}
        ),
    ]
    post, comment = reading = read_one("a.json", json.dumps(thread))
    assert (post.location, post.author, post.date) == ("post a", "ann", "2024-01-31")
    assert (comment.location, comment.title, comment.author, comment.text) == (
        "comment c",
        "Zorb",
        None,
        "No, it broke.",
    )
    assert reasons(reading) == {"deleted or not published": 1}
