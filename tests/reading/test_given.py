from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

from blogsum import BlogsumError, Document
from blogsum.reading import read
from blogsum.reading.given import given_documents

TABLES = [
    path for path in sorted((Path(__file__).parent / "records").glob("*.csv")) if "lfs" not in path.name
]
TEXTS = ["It is <b>loud</b>.<br>It leaks.", None, "It isnâ€™t bright."]


def unplaced(documents):
    return [replace(document, id="", source=None, location=None) for document in documents]


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.stem)
def test_a_data_frame_is_read_as_its_file_is(path):
    def summary(documents):
        return [(d.text, d.labels, d.author, d.author_id, d.date, d.location, d.fields) for d in documents]

    assert summary(given_documents(pd.read_csv(path))) == summary(read(path))


@pytest.mark.parametrize(
    "given",
    [
        TEXTS,
        iter(TEXTS),
        pd.Series(TEXTS),
        pd.Series(TEXTS, dtype="string"),
        pd.DataFrame(TEXTS),
        [{"body": t} for t in TEXTS],
    ],
)
def test_texts_are_cleaned(given):
    assert [document.text for document in given_documents(given)] == [
        "It is loud.\n\nIt leaks.",
        "It isn’t bright.",
    ]


def test_a_frame_s_types_and_index_are_understood():
    frame = pd.DataFrame(
        {
            "user": ["A", "B"],
            "text": ["It leaks.", "It hums."],
            "stars": [2, None],
            "date": ["2024-03-01", None],
        }
    ).astype({"date": "datetime64[s]"})
    expected = [
        Document("", "It leaks.", author="A", date="2024-03-01", fields={"stars": "2"}),
        Document("", "It hums.", author="B"),
    ]
    for given in (frame, frame.set_index("user"), frame.to_dict("records")):
        assert unplaced(given_documents(given)) == expected


def test_documents_stay_as_they_are():
    documents = [Document("1", " <b>Love it!</b>"), Document("2", " <b>Love it!</b>")]
    assert given_documents(iter(documents)) == documents
    assert given_documents([]) == []


@pytest.mark.parametrize(
    "given", ["posts/", None, {"text": "It hums."}, [Path("a.txt")], [7], ["It hums.", Document("1", "a")]]
)
def test_anything_else_is_refused(given):
    with pytest.raises(BlogsumError, match="Expected documents"):
        given_documents(given)


def test_a_frame_with_no_text_is_refused_with_its_columns():
    with pytest.raises(BlogsumError, match="'stars', 'price'"):
        given_documents(pd.DataFrame({"stars": [1, 2], "price": [3, 4]}))
