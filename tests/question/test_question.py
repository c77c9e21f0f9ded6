"""Questions as people type them, through the trained model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum.errors import BlogsumError
from blogsum.question import analyze_question

PRAISE = [
    "Why do people like Zorb?",
    "Why do people love the Zorb?",
    "What do people like about Zorb?",
    "What motivated positive opinions of Zorb from car buyers?",
    "What is good about Zorb?",
    "What's so great about Zorb?",
    "What are the advantages of Zorb?",
    "What are Zorb's strengths?",
    "What makes Zorb popular?",
    "Why is Zorb so popular?",
    "Why do users recommend Zorb?",
    "What do reviewers praise about Zorb?",
    "What do owners enjoy most about Zorb?",
    "Why are customers happy with Zorb?",
    "Why don't people hate Zorb?",
    "WHY DO PEOPLE LIKE ZORB",
    "Reasons to love Zorb",
    "Why do people think that Zorb is great?",
    "What wins people over about Zorb?",
]
CRITICISM = [
    "Why do people dislike Zorb?",
    "Why do people hate Zorb?",
    "What complaints are there about Zorb?",
    "Why don't people like Zorb?",
    "Why don’t people like Zorb?",
    "Why do people not like Zorb?",
    "What is wrong with Zorb?",
    "What's bad about Zorb?",
    "What motivated negative opinions regarding Zorb?",
    "What problems do people have with Zorb?",
    "What issues do users have with Zorb?",
    "What are the drawbacks of Zorb?",
    "What do people like least about Zorb?",
    "What frustrates users about Zorb?",
    "Why are people unhappy with Zorb?",
    "Why wouldn't people recommend Zorb?",
    "Why are people not satisfied with Zorb?",
    "What do people complain about?",
    "Why do people return the Zorb?",
    "Why do people stop using Zorb?",
    "Why do people think Zorb sucks?",
    "What puts people off Zorb?",
    "Where does it fall short?",
    "Why do people send the Zorb back after a week?",
]
SUGGESTIONS = [
    "What do people want from Zorb?",
    "What do Canadian political parties want to happen regarding Zorb?",
    "What do people suggest to someone buying a Zorb?",
    "How could Zorb be improved?",
    "What should Zorb do next?",
    "What features do users wish Zorb had?",
    "What would people like to see in Zorb?",
    "What advice do people give about Zorb?",
    "Any tips for Zorb?",
    "What is missing from Zorb?",
    "What could Zorb do better?",
    "What do people recommend for Zorb owners?",
    "What changes are people asking for in Zorb?",
    "What would make it better?",
]
OPEN = [
    "What do people think of Zorb?",
    "How do people feel about Zorb?",
    "What are the pros and cons of Zorb?",
    "What do people like and dislike about Zorb?",
    "What is Zorb like?",
    "How does Zorb work?",
    "What is a Zorb?",
]
ZORB_WINS = [
    "Why do people like Zorb better than Blix?",
    "Why do people prefer Zorb to Blix?",
    "Why do people prefer the Zorb over the Blix?",
    "Why do people choose Zorb instead of Blix?",
    "Why is Zorb better than Blix?",
    "Why is Blix worse than Zorb?",
    "What makes Zorb superior to Blix?",
    "Why do people switch from Blix to Zorb?",
    "Why do people leave Blix for Zorb?",
    "What are the advantages of Zorb over Blix?",
    "Why do people like Blix less than Zorb?",
    "Why do people think Zorb is better than Blix?",
    "Why don't people prefer Blix to Zorb?",
    "Why is Zorb preferred to Blix?",
    "Why is Blix slower than Zorb?",
]
NEITHER_WINS = [
    "How does Zorb compare to Blix?",
    "What is the difference between Zorb and Blix?",
    "Which is better, Zorb or Blix?",
    "Zorb vs Blix?",
    "Is Zorb better than Blix?",
    "Do people prefer Zorb or Blix?",
]


@pytest.mark.parametrize(
    ("text", "kind", "polarity"),
    [(text, "reason", "positive") for text in PRAISE]
    + [(text, "reason", "negative") for text in CRITICISM]
    + [(text, "suggestion", "neutral") for text in SUGGESTIONS]
    + [(text, "open", "neutral") for text in OPEN],
)
def test_type_and_polarity(text, kind, polarity):
    question = analyze_question(text, "Zorb")
    assert (question.type, question.polarity, question.claim) == (kind, polarity, None)


@pytest.mark.parametrize(
    ("text", "polarity"),
    [(text, "positive") for text in ZORB_WINS] + [(text, "neutral") for text in NEITHER_WINS],
)
def test_objects_and_direction(text, polarity):
    question = analyze_question(text, "Zorb")
    assert (question.type, question.objects, question.polarity) == ("comparison", ("Zorb", "Blix"), polarity)


@pytest.mark.parametrize(
    ("text", "aspect"),
    [
        ("What do people think about the battery life of the Zorb?", "battery life"),
        ("Why do people dislike Zorb's screen?", "screen"),
        ("How good is the sound quality on the Zorb?", "sound quality"),
        ("What do people say about customer service at Zorb?", "customer service"),
        ("Why do people prefer Zorb to Blix for reading?", "reading"),
        ("Why do people like the support team of Zorb?", "support team"),
        ("Why is customer support so bad?", "customer support"),
        ("whats wrong w the speeker", "speeker"),
        ("What do people think of pull requests?", "pull requests"),
        ("Why do people like this lamp?", None),
        ("What motivated positive opinions of Zorb from car buyers?", None),
        ("What do people suggest to someone staying at this Zorb?", None),
        ("What features do users wish Zorb had?", None),
        ("Why do people stop using Zorb?", None),
        ("Why do people dislike Zorb?", None),
        ("What bugs people about shopping at Zorb?", None),
        ("why do people love living in Zorb", None),
        ("problems charging the Zorb", "charging"),
    ],
)
def test_aspect(text, aspect):
    assert analyze_question(text, "Zorb").aspect == aspect


@pytest.mark.parametrize(
    ("text", "polarity", "claim"),
    [
        ("Why do people support the view that we should ban cars?", "positive", "we should ban cars"),
        ("Why do people oppose the idea that cars are good?", "negative", "cars are good"),
        ("Why do people disagree with banning cars?", "negative", "banning cars"),
        ("Why don't people support banning cars?", "negative", "banning cars"),
        ("What are the arguments against a car ban?", "negative", "a car ban"),
        ("What are the arguments for a car ban?", "positive", "a car ban"),
        ("Why do people think we should ban cars?", "positive", "we should ban cars"),
        ("Why should we ban cars?", "positive", "we ban cars"),
        ("Why do people think we should do away with cars?", "positive", "we should do away with cars"),
    ],
)
def test_stance_on_a_claim(text, polarity, claim):
    question = analyze_question(text, "cars")
    assert (question.type, question.polarity, question.claim) == ("reason", polarity, claim)


def test_the_papers_questions():
    question = analyze_question("Why do people like Starbucks better than Dunkin Donuts?", "Starbucks")
    assert question.objects == ("Starbucks", "Dunkin Donuts")
    assert analyze_question("Why do people like Mythbusters?", "Mythbusters").polarity == "positive"


def test_the_words_of_the_topic_ask_for_no_side():
    assert analyze_question("What do people think of Best Buy?", "Best Buy").type == "open"
    assert analyze_question("Why do people like Breaking Bad?", "Breaking Bad").polarity == "positive"


def test_a_question_of_fact_is_told_from_one_of_opinion():
    assert analyze_question("Why does the Zorb blink twice?", "Zorb").factual
    assert not analyze_question("What do people think of the Zorb?", "Zorb").factual
    assert analyze_question("Flask vs Django - why is the ORM built into only one of them?").factual


def test_the_topic_may_be_written_as_one_word():
    assert analyze_question("complaints about parking at Walmart", "Wal-Mart").aspect == "parking"


@pytest.mark.parametrize(("verb", "polarity"), [("support", "positive"), ("oppose", "negative")])
def test_a_topic_may_be_the_claim(verb, polarity):
    question = analyze_question(f"Why do people {verb} this view?", "We should ban cars")
    assert (question.claim, question.polarity, question.aspect) == ("We should ban cars", polarity, None)


def test_the_people_on_one_side_of_a_claim_may_be_counted():
    question = analyze_question("How many people oppose banning cars?")
    assert (question.claim, question.polarity, question.form) == ("banning cars", "negative", "how many")


@pytest.mark.parametrize(
    ("text", "form", "polarity", "aspect"),
    [
        ("Why do people like Zorb?", "points", "positive", None),
        ("pros and cons", "both sides", "neutral", None),
        ("What are the arguments for and against a Zorb ban?", "both sides", "neutral", None),
        ("Is Zorb any good?", "yes or no", "positive", None),
        ("Do people like Zorb?", "yes or no", "positive", None),
        ("Is it good for kids?", "yes or no", "positive", "kids"),
        ("Does the hinge break?", "yes or no", "negative", "hinge"),
        ("How many complain about the battery?", "how many", "negative", "battery"),
        ("What share of owners mention the price?", "how many", "neutral", "price"),
    ],
)
def test_form(text, form, polarity, aspect):
    question = analyze_question(text, "Zorb")
    assert (question.form, question.polarity, question.aspect) == (form, polarity, aspect)


@pytest.mark.parametrize(
    ("text", "top", "excluded"),
    [
        ("top 5 problems", 5, None),
        ("What are the three biggest gripes?", 3, None),
        ("What do people dislike other than sound?", None, "sound"),
        ("Apart from the price, what are the top 10 complaints?", 10, "price"),
        ("Why do people dislike Windows 10?", None, None),
    ],
)
def test_how_many_points_and_what_to_leave_out(text, top, excluded):
    question = analyze_question(text)
    assert (question.top, question.excluded) == (top, excluded)
    assert (question.type, question.polarity, question.aspect) == ("reason", "negative", None)


@pytest.mark.parametrize(
    ("text", "advice"),
    [("What do people want from it?", False), ("Any tips?", True), ("What do people suggest?", None)],
)
def test_wishes_are_told_from_advice(text, advice):
    question = analyze_question(text, "Zorb")
    assert (question.type, question.advice) == ("suggestion", advice)


@pytest.mark.parametrize(
    ("text", "topic", "aspect"),
    [
        ("Why do people dislike the hinge of the Zorb Mini?", "Zorb Mini", "hinge"),
        ("What do people think of pull requests?", "pull requests", None),
        ("Why do people dislike remote work?", "remote work", None),
        ("Why do people prefer Blix to Zorb?", "Blix", None),
        ("Why do people dislike the battery?", "", "battery"),
        ("What do people complain about?", "", None),
        ("Why?", "", None),
    ],
)
def test_the_topic_may_be_left_to_the_question(text, topic, aspect):
    question = analyze_question(text)
    assert (question.topic, question.aspect) == (topic, aspect)


@given(st.text(max_size=200), st.text(max_size=20))
def test_any_text_is_read_and_its_parts_are_its_own_words(text, topic):
    question = analyze_question(f"why {text}", f"Zorb {topic}")
    for part in (question.aspect, question.excluded):
        assert all(word in question.text for word in (part or "").split())


def test_the_longest_question_is_read():
    assert analyze_question("Why do people hate the Zorb? " * 34, "Zorb").polarity == "negative"


@pytest.mark.parametrize(
    ("text", "topic", "message"),
    [
        ("", None, "empty"),
        (" ? ", None, "empty"),
        ("why " * 500, None, "at most"),
        ("Why?", "??", "no words"),
    ],
)
def test_refusals(text, topic, message):
    with pytest.raises(BlogsumError, match=message):
        analyze_question(text, topic)


@pytest.mark.parametrize("is_given", [True, False])
@pytest.mark.parametrize("name", ["Harry Potter and the Prisoner of Azkaban", "Mira and the Clock of Winter"])
@pytest.mark.parametrize(("verb", "sign"), [("like", 1), ("dislike", -1)])
def test_one_name_that_reads_as_two_is_no_comparison(name, is_given, verb, sign):
    question = analyze_question(f"Why do people {verb} {name}?", name if is_given else None)
    assert (question.objects, question.polarity.sign) == (None, sign)


def test_a_topic_that_names_both_things_leaves_a_comparison_one():
    question = analyze_question("Why do people prefer Canon to Nikon?", "Canon and Nikon")
    assert question.objects == ("Canon", "Nikon")
