import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum.reading import read
from blogsum.reading.copies import merge_copies
from blogsum.text.document import Document


def essay(seed, length=120):
    words = "the lamp is bright and my old one was far too loud for this small room at night".split()  # noqa: SIM905
    return " ".join(random.Random(seed).choices(words, k=length)) + "."


@pytest.mark.parametrize("text", ["I love the Zorb because it's bright.", essay(1)])
def test_one_post_as_markdown_and_as_html_is_one_document(write, text):
    curly = text.replace("'", "’")
    page = f"<html><head><meta name='author' content='Ann'></head><body><p>{curly}</p></body></html>"
    reading = read(write("a.md", f"---\ndate: 2024-01-31\n---\n{text}"), write("a.html", page))
    assert [(document.author, document.date) for document in reading] == [("Ann", "2024-01-31")]
    assert list(reading.copies.values()) == [reading[0].id]


def test_a_copy_edited_at_both_ends_is_merged_and_the_fuller_kept(write):
    text = f"{essay(1, 100)} incomprehensible {essay(2, 100)}"
    reading = read(write("a.txt", text), write("b.txt", f"Reposted from my blog. {text} Thanks for reading."))
    assert [document.text[:8] for document in reading] == ["Reposted"]


@pytest.mark.parametrize(
    ("rows", "count"),
    [
        (["5,2024-01-01,Ann,Love it!", "5,2024-01-01,Ann,Love it!"], 1),
        (["5,2024-01-01,,Love it!", "5,2024-01-02,,Love it!"], 2),
        (["5,2024-01-01,Ann,Love it!", "5,2024-01-01,Bob,Love it!"], 2),
        (["5,2024-01-01,,Love it!", "4,2024-01-01,,Love it!"], 2),
        (["1,,,Too loud.", "1,,,Too loud!", "1,,,Way too loud."], 3),
        ([f"5,2024-01-01,,{essay(1)}", f"4,2024-01-02,,{essay(1)}"], 1),
        ([f"5,,Ann,{essay(1)}", f"5,,Bob,{essay(1)}"], 2),
        ([f"5,,,{essay(1, 30)} I like it.", f"5,,,{essay(1, 30)} I hate it."], 2),
    ],
)
def test_rows_are_copies_only_if_nothing_tells_two_people_apart(write, rows, count):
    content = "\n".join(["rating,date,author,text", *rows])
    assert len(read(write("a.csv", content))) == count


def test_a_table_given_twice_counts_once(write):
    content = "id,text\n" + "".join(f"{number},Love it!\n" for number in range(9))
    assert len(read(write("a.csv", content), write("b.csv", content))) == 9


def test_one_authors_different_posts_are_all_kept_under_one_name(write):
    reading = read(
        *(write(f"{n}.md", f"---\nauthor: Ann\n---\n{essay(n)} {essay(99, 20)}") for n in range(10))
    )
    assert [document.author for document in reading] == ["Ann"] * 10


@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from([3, 30, 90]), st.sampled_from("ab"))))
def test_merging_loses_no_text_and_accounts_for_every_document(specimens):
    documents = [
        Document(str(n), essay(seed, length), source) for n, (seed, length, source) in enumerate(specimens)
    ]
    kept, copies = merge_copies(documents)
    assert sorted(document.text for document in kept) == sorted({document.text for document in documents})
    assert len(kept) + len(copies) == len(documents)
