"""A document takes its values as a data frame or a JSON file gives them."""

import json
from datetime import datetime
from pathlib import Path

import numpy as np
import pytest

import blogsum
from blogsum import BlogsumError, Document

TEXT = "The Zorb hinge is flimsy and broke in a week."
QUESTION = "Why do people dislike the Zorb?"


@pytest.mark.parametrize(
    ("name", "given", "kept"),
    [
        ("id", 7, 7),
        ("author", float("nan"), None),
        ("author", 12, "12"),
        ("author", np.float64(12), "12"),
        ("source", np.float32("nan"), None),
        ("source", Path("b.txt"), "b.txt"),
        ("source", "caf\udce9.txt", "caf\udce9.txt"),
        ("date", datetime(2024, 1, 31, 9), "2024-01-31"),
        ("date", np.datetime64("NaT"), None),
        ("title", "Zorb \ud83d", "Zorb \ufffd"),
        ("text", f"{TEXT} \ud83d", f"{TEXT} \ufffd"),
    ],
    ids=ascii,
)
def test_an_odd_value_gives_an_answer(name, given, kept):
    summary = blogsum.summarize([Document(**{"id": "1", "text": TEXT, name: given})], question=QUESTION)
    assert getattr(summary.quotes[0].document, name) == kept
    assert b"flimsy" in summary._repr_html_().encode()


@pytest.mark.parametrize(
    ("name", "given"), [("text", float("nan")), ("text", b"It hums."), ("author", ["ann"]), ("id", [1])]
)
def test_an_unusable_value_is_refused_by_name(name, given):
    with pytest.raises(BlogsumError, match=f"The {name} of document"):
        Document(**{"id": "1", "text": TEXT, name: given})


def test_fields_become_text_and_the_empty_ones_go():
    fields = {"a": "x", 2: 4.0, "b": np.str_("y"), "c": None, "d": "", "e": "nan", "f": float("nan")}
    assert Document("1", TEXT, fields=fields).fields == {"a": "x", "2": "4", "b": "y"}


def test_half_an_emoji_in_a_record_costs_nothing(tmp_path):
    records = [{"author": "a", "text": TEXT}, {"author": "b", "text": "The Zorb battery is terrible \ud83d"}]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, records)))
    summary = blogsum.summarize(blogsum.read(tmp_path / "a.jsonl"), question=QUESTION)
    assert {quote.document.author for quote in summary.quotes} == {"a", "b"}
