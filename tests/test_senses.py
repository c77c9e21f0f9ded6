"""A name that is also a common word."""

from dataclasses import replace
from random import Random

import pytest

from blogsum import Document
from blogsum.analysis.focus import find_focus
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.sampling import draw

DINER = (
    ["We had lunch at {} today.", "My sister eats at {} a lot.", "I bought dinner from {} again."],
    ["The sandwich had ham and cheese.", "Their soup is salty.", "I ordered a salad.", "The bread was warm."],
)
RIVER = (
    ["We rowed under the {} today.", "My sister drove over a {} once.", "I walked across that {} again."],
    ["The river was in flood.", "Its steel arch is rusty.", "Traffic was slow.", "A barge sailed past."],
)


def posts(kind, spelling, count, label):
    chance = Random(label)
    return [
        Document(
            f"{label} {n}", " ".join([chance.choice(kind[0]).format(spelling), *chance.sample(kind[1], 2)])
        )
        for n in range(count)
    ]


def mixed():
    return [
        *posts(DINER, "Bridge", 80, "diner"),
        *posts(DINER, "bridge", 10, "diner in lower case"),
        *posts(RIVER, "bridge", 100, "river"),
        *posts(RIVER, "Bridge", 2, "river with a capital"),
    ]


def namesakes(documents, *topics):
    table = SentenceTable(documents)
    found = zip(table.documents, find_focus(table, *topics).is_namesake, strict=True)
    return {document.id for document, is_namesake in found if is_namesake}


def rivers(documents):
    return {document.id for document in documents if document.id.startswith("river")}


def test_the_context_tells_the_sense_whatever_the_spelling():
    assert namesakes(mixed(), "Bridge") == rivers(mixed())


def test_a_namesake_has_no_mention_and_no_focus():
    table = SentenceTable([replace(document, source="bridge.jsonl") for document in mixed()])
    focus = find_focus(table, "Bridge")
    is_diner = [document.id.startswith("diner") for document in table.documents]
    assert focus.naming.documents(table).tolist() == focus.is_named.tolist() == is_diner
    assert focus.by_document.tolist() == is_diner


@pytest.mark.parametrize("topic", ["bridge", "Bridges", "Bridge Street"])
def test_only_the_name_as_authors_write_it_has_namesakes(topic):
    assert not namesakes(mixed(), topic)


@pytest.mark.parametrize("kind", [DINER, RIVER])
def test_one_sense_in_two_spellings_stays_whole(kind):
    assert not namesakes(posts(kind, "Bridge", 60, "capital") + posts(kind, "bridge", 60, "none"), "Bridge")


def test_a_longer_name_is_no_example_of_the_name():
    documents = posts(DINER, "Bridge Street Cafe", 40, "diner") + posts(RIVER, "bridge", 50, "river")
    assert not namesakes(documents, "Bridge")


def test_a_few_people_are_too_few_to_learn_from():
    assert not namesakes(posts(DINER, "Bridge", 8, "diner") + posts(RIVER, "bridge", 50, "river"), "Bridge")
    assert not namesakes([replace(own, author=own.id[-1]) for own in mixed()], "Bridge")


def test_reviews_stay_whole_but_posts_with_silent_comments_do_not():
    documents = mixed() + [Document(f"silent {n}", "I liked it.") for n in range(100)]
    assert not namesakes(documents, "Bridge")
    pages = [replace(own, title="My day", url=f"https://example.org/{own.id}") for own in documents]
    assert namesakes(pages, "Bridge") == rivers(pages)


def test_a_post_that_has_another_of_the_names_stays():
    both = Document("both", "We rowed under the bridge today. The river was in flood. Then on to Zorb.")
    assert "both" in namesakes([*mixed(), both], "Bridge")
    assert namesakes([*mixed(), both], "Bridge", "Zorb") == rivers(mixed())


def test_among_more_than_it_learns_from_the_order_does_not_matter():
    documents = posts(DINER, "Bridge", 200, "diner") + posts(RIVER, "bridge", 300, "river")
    shuffled = Random(0).sample(documents, len(documents))
    assert namesakes(shuffled, "Bridge") == namesakes(documents, "Bridge") == rivers(documents)


@pytest.mark.parametrize(("population", "base"), [(None, 90), (1920, 900)])
def test_namesakes_are_neither_read_nor_counted(population, base):
    table = SentenceTable([replace(own, author=own.id) for own in mixed()], population)
    sample = draw(table, find_focus(table, "Bridge"))
    assert sample.rows.tolist() == [own.document.id.startswith("diner") for own in table.sentences]
    count = sample.count(sample.rows.nonzero()[0])
    assert (count.people, count.of, count.margin > 0) == (base, base, bool(population))
