"""What is read of the matches when they are longer than the room."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum import BlogsumError, Document, summarize
from blogsum.index import Index, build
from blogsum.index.catalogue import stems_of
from blogsum.index.passages import PassageFinder
from blogsum.reading import Options
from blogsum.session import open_session
from blogsum.text.sentences import split

OTHERS = [f"My kettle number {number} is slow." for number in range(100)]


def diary(*middle, day=0):
    """A hundred sentences on nothing, with these after the fiftieth."""
    filler = [f"On day {day} I walked for {number} minutes." for number in range(100)]
    return " ".join([*filler[:50], *middle, *filler[50:]])


def sentences(document):
    return [sentence.text for sentence in split(document)]


@pytest.fixture
def index_of(write):
    def index_of(records):
        build("a.db", write("a.jsonl", records))
        return Index("a.db")

    return index_of


def test_posts_come_whole_while_they_fit_and_then_as_passages(index_of):
    post = diary("My Zorb came.")
    index = index_of([post, *OTHERS])
    assert [(one.text, one.passages) for one in index.retrieve("Zorb")] == [(post, ())]
    found = index.retrieve("Zorb", max_characters=1000)
    assert (found[0].text, found.is_sample, found.population) == (post, False, None)
    assert sentences(found[0]) == sentences(Document("", post))[49:55]


def test_a_titled_post_and_a_short_review_stay_whole(index_of):
    review = "My Zorb came. " + diary()[:900]
    titled = {"title": "Zorb", "text": diary("My Zorb came.", day=1)}
    found = index_of([diary("My Zorb came."), review, titled, *OTHERS]).retrieve("Zorb", max_characters=6000)
    assert [bool(one.passages) for one in found] == [True, False, False]


def test_a_quote_from_a_passage_has_its_place_in_the_whole_post(index_of):
    complaint = "I hate the Zorb because its hinge broke in a week."
    post = f"{diary(complaint)} I hate my boss because he shouts."
    found = index_of([post, *OTHERS]).retrieve("Zorb", max_characters=1000)
    [quote] = summarize(found, question="Why do people dislike the Zorb?").quotes
    assert (quote.document.text, quote.start, quote.text) == (post, post.index(complaint), complaint)


@pytest.mark.parametrize(
    ("topic", "written", "other"),
    [("Zorb", "#ZORBS🙄", "Zorba"), ("subway", "Subway's", "subwoofer"), ("Pokemon", "Pokémon", "poker"),
     ("Pokémon", "pokemon", "poker"), ("C++", "C++17", "C#"), ("Disney", "Disney+", "Disneyland"),
     ("possibility", "possibilities", "possum")],
)  # fmt: skip
def test_a_mention_is_found_as_the_index_finds_it(topic, written, other):
    text = f"İ saw {other} there. {diary(f'I saw {written} there.')}"
    [(start, end)] = PassageFinder([dict.fromkeys(stems_of([topic]), 1.0)])(text)
    assert written in text[start:end]
    assert end - start < 300


def test_a_post_with_no_stops_gives_a_bounded_passage():
    text = "and so on " * 5000 + "zorb " + "and so on " * 5000
    [(start, end)] = PassageFinder([{"zorb": 1.0}])(text)
    assert start < text.index("zorb") < end < start + 2000


def test_people_are_drawn_with_all_their_posts_so_that_counts_scale(index_of):
    number = count()
    posts = [
        {"author": f"writer{person}", "text": f"Zorb {next(number)} is {'loud' if person < 500 else 'fine'}."}
        for person in range(2000)
        for _ in range(4 if person < 500 else 1)
    ]
    index = index_of(posts)
    found = index.retrieve("Zorb", max_characters=70_000)
    assert (found.matched, found.used, found.population, found.is_sample) == (3500, 700, 2000, True)
    people, loud = {one.author for one in found}, [one.author for one in found if "loud" in one.text]
    assert 4 * len(set(loud)) - len(loud) < 4  # The room may end within the last one's posts.
    assert len(set(loud)) / len(people) * found.population == pytest.approx(500, rel=0.2)
    assert index_of(posts[::-1]).retrieve("Zorb", max_characters=70_000).population == 2000
    assert {one.author for one in Index("a.db").retrieve("Zorb", max_characters=70_000)} == people


def test_one_prolific_person_leaves_room_for_the_others_and_gets_what_is_left(index_of):
    posts = [{"author": "Ann", "text": f"Zorb {number} is loud."} for number in range(500)]
    posts += [{"author": f"writer{number}", "text": "The Zorb is fine."} for number in range(20)]
    found = index_of(posts).retrieve("Zorb", max_characters=10_000)
    assert (len({one.author for one in found}), found.used) == (21, 100)
    assert (found.is_sample, found.population) == (True, None)


def test_those_who_name_the_aspect_are_the_population_if_they_fill_the_room(index_of):
    posts = [f"The Zorb number {n} has a weak {'hinge' if n < 100 else 'bulb'}." for n in range(500)]
    found = index_of(posts).retrieve("Zorb", "What do people think of the Zorb's hinge?", max_characters=2000)
    assert all("hinge" in one.text for one in found)
    assert found.description.endswith("(a sample: 20 people of 100 who name all that is asked about).")


def test_a_post_that_is_longer_than_the_room_is_read_in_part(index_of):
    found = index_of([{"title": "Zorb", "text": diary() * 10}]).retrieve("Zorb", max_characters=5000)
    assert (found[0].passages, found.is_sample) == (((0, 4000),), True)


def test_a_session_has_a_population_only_where_all_had_the_same_chance(index_of, write, monkeypatch):
    monkeypatch.setattr("blogsum.session.MAX_CHARACTERS", 1000)
    index_of(OTHERS)
    alone = open_session(["a.db"], Options())("kettle", None)
    mixed = open_session(["a.db", write("b.txt", "It boils fast.")], Options())("kettle", None)
    assert (alone.corpus.people, alone.corpus._table.is_partial) == (100, False)
    assert (mixed.corpus.people, mixed.corpus._table.is_partial) == (len(mixed.corpus.documents), True)


TEXT = "One is here. Two is here.\n\n> Not mine.\n\nThree is\nwrapped here. Four is here."


@given(st.lists(st.integers(0, len(TEXT)), min_size=2, max_size=6, unique=True).map(sorted))
def test_passages_choose_among_the_true_sentences(bounds):
    passages = list(zip(bounds[::2], bounds[1::2], strict=False))
    whole = [(one.start, one.end) for one in split(Document("a", TEXT))]
    wanted = [(start, end) for start, end in whole if any(a < end and start < b for a, b in passages)]
    assert [(one.start, one.end) for one in split(Document("a", TEXT, passages=passages))] == wanted


@pytest.mark.parametrize("passages", [(0, 2), [(2, 1)], [(0, 99)], [(3, 4), (0, 1)], [("0", "1")], None])
def test_passages_that_are_no_stretches_of_the_text_are_refused(passages):
    with pytest.raises(BlogsumError, match="passages"):
        Document("a", "It hums.", passages=passages)
