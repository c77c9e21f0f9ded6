from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum.index import Index, build
from blogsum.question import Question, QuestionType
from blogsum.reading import Options

HOTELS = [
    f"The {thing} was {quality} during our {stay}."
    for thing, quality, stay in product(
        ("room", "bed", "breakfast", "lobby", "shower", "pool"),
        ("clean", "lovely", "noisy", "cold", "small"),
        ("stay", "holiday", "weekend", "trip"),
    )
]


@pytest.fixture
def index_of(write):
    """An index of these files, beside a table of hotel reviews."""

    def index_of(files):
        for name, content in {"stays.jsonl": HOTELS, **files}.items():
            write(f"posts/{name}", content)
        build("a.db", "posts")
        return Index("a.db")

    return index_of


def texts(found):
    return {document.text for document in found}


def among_hotels(*extra):
    return {"stays.jsonl": [*HOTELS, *extra]}


def test_a_topic_is_found_in_text_title_and_file_name(index_of):
    index = index_of(
        {
            **among_hotels(
                "I left my ZORBS there.", "Mine is a #zorb.", {"text": "It hums.", "title": "Zorb"}
            ),
            "zorb_reviews.jsonl": ["Too loud.", "Love it!"],
            "titled.jsonl": [{"text": "It glows.", "title": "My Zorb's year"}],
        }
    )
    found = index.retrieve("Zorb")
    assert texts(found) >= {
        "I left my ZORBS there.",
        "Mine is a #zorb.",
        "Too loud.",
        "Love it!",
        "It glows.",
    }
    assert texts(found).isdisjoint(HOTELS)
    assert found == index.retrieve(question="Why do people dislike the Zorb?")
    assert (
        found.description
        == f'Of 126 documents in a.db, {found.used} matched "Zorb" and {found.used} were used.'
    )


def test_reviews_that_say_it_come_with_those_that_name_the_product(index_of):
    reviews = ["The Zorb is bright.", "It hums.", "Too loud.", "Love it!"]
    assert texts(index_of({"reviews.jsonl": reviews}).retrieve("Zorb")) == set(reviews)


def test_a_comment_comes_with_its_post_unless_comments_are_left_out(examples):
    build("a.db", examples / "posts" / "painting-miniatures.html")
    everything, posts = (Index("a.db").retrieve("miniatures", comments=wanted) for wanted in (True, False))
    assert len(everything) == len(Index("a.db")) > len(posts) == 1
    assert "by --no-comments" in posts.notices[1]


def test_dates_apply_when_asking(index_of):
    dated = [
        {"text": f"The Zorb of {year} is bright.", "date": f"{year}-06-01"} for year in (2022, 2023, 2024)
    ]
    found = index_of({"dated.jsonl": dated}).retrieve("Zorb", since="2023", until="2023-06-01")
    assert texts(found) == {"The Zorb of 2023 is bright."}
    assert "left out 122 documents with no date, or one outside" in found.notices[1]


def test_an_absent_topic_matches_nothing(index_of):
    found = index_of({}).retrieve("Zorblax shower", "Why do people like the Zorblax shower?")
    assert (found.matched, found.used) == (0, 0)


def test_signs_keep_languages_apart(index_of):
    index = index_of(among_hotels("I write C++ daily.", "I write C# daily.", "I write C daily."))
    for name in ("C++", "C#", "C"):
        assert texts(index.retrieve(name)) == {f"I write {name} daily."}


@pytest.mark.parametrize(
    "written",
    ["Zorb🙄", "🤬Zorb", "Zorbs🥰", "my🫠Zorb❤️x", "\u2068Zorb\u2069", "Zorb\uf8ff", "Zorb₿", "Zorb\ud83d",
     "Zorb+charger", "charger+Zorb", "Zorbs+", "+Zorb", "#lamp#Zorbs", "Zorb#2", "a\0b+Zorb"],
)  # fmt: skip
def test_a_word_that_touches_an_emoji_or_a_sign_is_found(index_of, assert_sound, written):
    text, titled = f"I hate the {written} so much.", {"text": "It hums.", "title": written}
    index = index_of(among_hotels(text, titled))
    assert index.retrieve("Zorb").matched == index.retrieve("Zorb🙄").matched == 2
    assert index_of({}).retrieve("Zorb").matched == 0
    assert_sound("a.db")


def test_a_sign_that_ends_a_name_still_tells_it_apart(index_of):
    plus, joined, plain = "I watch Disney+🙄 daily.", "I write C++17 daily.", "I watch Disney films."
    index = index_of(among_hotels(plus, joined, plain))
    assert [index.retrieve(name).matched for name in ("Disney+", "Disney", "C++", "C")] == [1, 2, 1, 0]


def test_many_matches_are_sampled_alike_each_time_with_the_aspect_first(index_of):
    reviews = [f"The Zorb number {number} is bright." for number in range(500)]
    index = index_of({"lamps.jsonl": [*reviews, "The Zorb has a weak hinge."]})
    question = "What do people think of the hinge of the Zorb?"
    found = index.retrieve("Zorb", question, max_characters=2000)
    assert (found.matched, found.used, found.is_sample) == (501, 20, True)
    assert "The Zorb has a weak hinge." in texts(found)
    assert found.population is None
    assert max(map(reviews.index, texts(found) & set(reviews))) > 250
    assert found == index.retrieve("Zorb", question, max_characters=2000)


def test_a_comparison_takes_first_those_that_name_both(index_of):
    single = [f"The {name} number {number} is bright." for name in ("Zorb", "Blix") for number in range(200)]
    index = index_of({"lamps.jsonl": [*single, "The Zorb beats the Blix."]})
    found = index.retrieve(question="Why do people prefer Zorb to Blix?", max_characters=500)
    assert "The Zorb beats the Blix." in texts(found)


def test_a_comparison_takes_those_that_name_either(index_of):
    both = {"The Zorb is bright.", "The Blix is loud."}
    assert (
        texts(index_of(among_hotels(*both)).retrieve(question="Why do people prefer Zorb to Blix?")) == both
    )


def test_a_question_with_no_topic_gets_all(index_of):
    question = Question("What do people dislike?", "", QuestionType.REASON)
    assert texts(index_of({}).retrieve_for(question, Options(), 100_000)) == set(HOTELS)


def test_a_comparison_with_no_topic_samples_all_and_takes_the_named_rival_first(index_of):
    rival = "It is quieter than the Blix."
    index = index_of(among_hotels(rival))
    question = Question("Is it better than the Blix?", "", QuestionType.COMPARISON, objects=("", "Blix"))
    found = index.retrieve_for(question, Options(), 1000)
    assert found.is_sample and found.matched == found.total
    assert rival in texts(found) and len(found) == 10


def test_with_no_topic_all_is_used_or_sampled(index_of):
    index = index_of({})
    assert texts(index.retrieve()) == set(HOTELS)
    assert (
        index.retrieve(max_characters=1000).description
        == "Of 120 documents in a.db, 10 were used (a sample: 10 people of 120)."
    )


def test_a_name_of_common_words_needs_them_side_by_side(index_of):
    shop = [f"I got lamp {number} at Best Buy." for number in range(10)]
    index = index_of(among_hotels(*shop, "It is best to buy a ticket.", "We had to buy towels."))
    assert texts(index.retrieve("the Best Buy")) == set(shop)


def test_a_short_form_counts_among_reviews_and_a_coined_word_anywhere(index_of):
    reviews = [*(f"My Amazon Echo {number} is fine." for number in range(10)), "The Echo hums."]
    lamps = [*(f"Acme Zorb {number} is fine." for number in range(10)), "Our Zorb hums."]
    index = index_of({**among_hotels(*lamps, "The lobby had an echo."), "reviews.jsonl": reviews})
    assert texts(index.retrieve("Amazon Echo")) == set(reviews)
    assert texts(index.retrieve("Acme Zorb")) == set(lamps)


def test_a_claim_takes_the_arguments_that_have_enough_of_its_words(index_of):
    ours = [
        "We should ban fireworks because they frighten animals.",
        "Fireworks burn children in cities every year.",
        "A ban on fireworks would end a loved tradition.",
        "Fireworks fill the air of cities with smoke.",
    ]
    things = ("homework", "lobbying", "zoos", "whaling", "billboards", "gambling")
    theirs = [f"We should tax {thing} in cities, as that would do much good." for thing in things]
    index = index_of(among_hotels(*ours, *theirs))
    found = index.retrieve(question="Why do people support the view that we should ban fireworks in cities?")
    assert texts(found) == set(ours)


def test_a_file_on_one_claim_comes_whole(index_of):
    ours = ["Ban fireworks now.", "Fireworks burn people.", "Fireworks are a joy.", "My dog hides for days."]
    found = index_of({"views.jsonl": ours}).retrieve(question="Why should we ban fireworks?")
    assert texts(found) == set(ours)


@pytest.fixture(scope="module")
def small_index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("syntax")
    for number, text in enumerate(["The zorb is bright.", "The blix is loud."]):
        (folder / str(number)).mkdir()
        (folder / str(number) / "post.txt").write_text(text)
    build(folder / "a.db", folder / "0", folder / "1")
    return Index(folder / "a.db")


@pytest.mark.parametrize(
    "topic", ['"zorb', "zorb*", "^zorb", "-zorb", "(zorb", "NOT zorb", "zorb'; --", "zorb\0"]
)
def test_query_syntax_is_plain_text(small_index, topic):
    assert texts(small_index.retrieve(topic)) == {"The zorb is bright."}


@pytest.mark.parametrize("topic", ["zo*", "z%", "*", '"', "NEAR(", "OR", "{text}:"])
def test_operators_match_nothing(small_index, topic):
    assert small_index.retrieve(topic).matched == 0


@given(st.text(st.characters() | st.sampled_from("\"'*^:(){}+-#\ud800"), max_size=30))
def test_any_topic_can_be_sought(small_index, topic):
    found = small_index.retrieve(topic)
    assert found.used <= found.matched <= found.total == 2


def test_each_of_a_topics_names_matches(index_of):
    posts = ["My Zorb hums.", "My Blix glows.", "My Quarl is red."]
    assert texts(index_of(among_hotels(*posts)).retrieve("Zorb, Blix, Quarl")) == set(posts)


@pytest.mark.parametrize("topic", ["Wal-Mart", "Wal Mart"])
def test_a_name_of_two_words_matches_written_as_one(index_of, topic):
    posts = ["I shop at Wal-Mart.", "Walmart is cheap."]
    assert texts(index_of(among_hotels(*posts)).retrieve(topic)) == set(posts)
