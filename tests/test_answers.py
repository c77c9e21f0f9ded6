"""What an answer must and must not say."""

import pytest

import blogsum
from blogsum import Document
from blogsum.consensus.answers import MOST_IN_CORE

METHODS = ["olist", "blogsum", "consensus"]
DISLIKE, LIKE = "Why do people dislike the Zorb?", "Why do people like the Zorb?"
LAMPS = [
    "I love the Zorb because the light is warm and even.",
    "The Zorb lamp is bright enough for reading all night.",
    "The hinge of the Zorb broke after two weeks.",
    "This lamp has a terrible switch that sticks.",
    "The battery lasts all week on one charge, which is great.",
]


def ask(texts, question=DISLIKE, topic="Zorb", **options):
    documents = [
        text if isinstance(text, Document) else Document(f"{n:02}", text) for n, text in enumerate(texts)
    ]
    return blogsum.summarize(documents, topic=topic, question=question, **options)


def quoted(*arguments, **options):
    return [quote.text for quote in ask(*arguments, **options).quotes]


@pytest.mark.parametrize("method", METHODS)
def test_one_sentence_in_all(method):
    (quote,) = ask(["I love the Zorb because it is bright."], LIKE, method=method).quotes
    assert (quote.text, quote.support, quote.document.id) == (
        "I love the Zorb because it is bright.",
        1,
        "00",
    )


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("texts", [["It is. So it was. . . ."], [""], []])
def test_no_content_words(method, texts):
    assert quoted(texts, method=method) == []


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("topic", ["Mozart", "Bitcoin", "the Grand Hotel"])
@pytest.mark.parametrize("texts", [LAMPS, LAMPS * 6, LAMPS[:1]])
def test_topic_absent(method, topic, texts):
    summary = ask(texts, f"Why do people like {topic}?", topic, method=method)
    assert summary.quotes == ()
    assert topic in summary.notices[0]


def test_reviews_that_never_name_a_product_are_taken_to_be_of_it():
    texts = ["The lamp is bright and I love it.", "Great lamp for reading."]
    assert quoted(texts, "What do people like?", "Quillo")
    assert quoted(texts, "Why do people like Mozart?", "Mozart") == []


def test_documents_that_name_the_topic_are_about_it_however_the_question_is_put():
    diary = [f"On day {day} we walked to the harbour and ate lunch." for day in range(30)]
    summary = ask([*diary, LAMPS[2]], "What do people complain about?")
    assert ([quote.text for quote in summary.quotes], summary.notices) == ([LAMPS[2]], ())


def test_a_diary_that_names_the_topic_in_passing_gives_only_what_it_says_of_that():
    complaint = "The screen of my Kindle keeps flickering, which gives me a headache."
    post = (
        "What a rotten day. The bus was late again and the driver was rude to everyone. "
        f"Lunch at the new cafe was cold and overpriced.\n\n{complaint}\n\n"
        "Tomorrow I have to take the dog to the vet, which he hates."
    )
    assert quoted([post], "Why do people dislike the Kindle?", "Kindle") == [complaint]


def test_another_product_in_the_file_is_not_quoted():
    kettles = ["The lid leaks all over the counter.", "It takes ages to boil.", "The handle gets too hot."]
    rows = [("Zorb desk lamp", text) for text in LAMPS] + [("Blix kettle", text) for text in kettles]
    documents = [Document(str(n), text, "shop.csv", title) for n, (title, text) in enumerate(rows)]
    assert set(quoted(documents)) == set(LAMPS[2:4])
    assert set(quoted([*LAMPS, "My Blix kettle leaks all over the counter."])) == set(LAMPS[2:4])


def test_aspect_absent():
    assert quoted(LAMPS, "What do people think about the customer service of the Zorb?") == []


def test_an_aspect_is_found_by_meaning():
    texts = [*LAMPS[:4], "It lasts all day on a single charge."]
    assert quoted(texts, "What do people think about the battery life of the Zorb?") == [texts[-1]]


@pytest.mark.parametrize("topic", ["Zorb", "fan"])
def test_short_complaints_are_one_point_of_three_people(topic):
    (quote,) = ask(
        ["Too loud.", "Too loud!", "Way too loud."], f"Why do people dislike the {topic}?", topic
    ).quotes
    assert (quote.support, len(quote.supporters), quote.support_is_minimum) == (3, 2, False)


def test_a_reply_is_not_credited_with_what_it_quotes():
    reply = ["> The Zorb is great\nNo, the Zorb broke after a day."]
    assert (quoted(reply, LIKE), quoted(reply)) == ([], ["No, the Zorb broke after a day."])


def test_capitals_are_a_complaint():
    assert "THE BATTERY DIED IN TWO DAYS." in quoted([*LAMPS, "THE BATTERY DIED IN TWO DAYS."])


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("text", "question"), [("I don't love it.", DISLIKE), ("Not bad at all.", LIKE), ("No complaints.", LIKE)]
)
def test_negation(method, text, question):
    review = [Document("1", text, title="My Zorb")]
    assert quoted(review, question, method=method) == [text]
    assert quoted(review, LIKE if question == DISLIKE else DISLIKE, method=method) == []


@pytest.mark.parametrize("method", ["blogsum", "consensus"])
def test_direction(method):
    texts = ["Zorb is better than Blix."]
    assert quoted(texts, "Why do people prefer Blix to Zorb?", "Blix", method=method) == []
    assert quoted(texts, "Why do people prefer Zorb to Blix?", method=method) == texts


def test_an_object_may_go_by_part_of_its_name():
    texts = [
        "Starbucks makes great espresso while Dunkin's stinks.",
        "Dunkin Donuts' coffee tasted better than Starbucks.",
    ]
    assert quoted(texts, "Why do people like Starbucks better than Dunkin Donuts?", "Starbucks") == texts[:1]


def test_a_review_compares_its_subject_without_naming_it():
    texts = [
        *LAMPS,
        "It is far brighter than the Blix.",
        "Sadly it is much less sturdy than the Blix.",
        *LAMPS,
    ]
    assert quoted(texts, "Why do people prefer the Zorb to the Blix?") == [texts[5]]
    assert quoted(texts, "Why do people prefer the Blix to the Zorb?", "Blix") == [texts[6]]


def test_supporters_of_a_comparison_have_its_direction():
    texts = [
        "Zorb is brighter than Blix.",
        "The Zorb is much brighter than the Blix.",
        "Blix is brighter than Zorb.",
    ]
    (quote,) = ask(texts, "Why do people prefer Zorb to Blix?").quotes
    assert {quote.text, *(sentence.text for sentence in quote.supporters)} == set(texts[:2])


@pytest.mark.parametrize("method", ["blogsum", "consensus"])
def test_wrong_target(method):
    post = "My old lamp was awful. The Zorb is wonderful, and I love its warm light."
    assert quoted([post], method=method) == []


@pytest.mark.parametrize("method", METHODS)
def test_a_fact_near_the_topic_is_no_reason_to_like_it(method):
    texts = ["Arthur Smith has been living in a van outside the Carmax lot.", "Carmax has excellent prices."]
    assert quoted(texts, "Why do people like Carmax?", "Carmax", method=method) == texts[1:]


def test_a_title_tells_what_it_is():
    posts = [
        Document(
            "a", "It overheats badly and the plastic smells.", title="A week with the Zorb", source="a.md"
        ),
        Document(
            "b", "It was cold and the bread was stale.", title="Dinner at the pier", source="trips/b.md"
        ),
    ]
    assert quoted(posts) == [posts[0].text]


def test_a_reason_is_preferred_to_a_bare_verdict():
    assert quoted(["I hate the Zorb.", "I hate it!", LAMPS[2]]) == [LAMPS[2]]


@pytest.mark.parametrize("dangling", ["That's why it matters.", "Which is why it is so annoying."])
def test_a_dangling_sentence_is_not_quoted(dangling):
    assert dangling not in quoted([LAMPS[2], f"The cord of the Zorb is one foot long. {dangling}"])


def test_support_counts_people_not_posts():
    complaint = "The hinge of the Zorb broke after {} weeks."
    documents = [Document(f"a{n}", complaint.format(n + 2), author="loud") for n in range(10)]
    documents += [Document(name, complaint.format("a few"), author=name) for name in ("one", "two", "three")]
    summary = ask(documents)
    assert ([quote.support for quote in summary.quotes], summary.people) == ([4], 4)


def test_copies_count_once_but_short_praise_on_two_dates_twice():
    assert [quote.support for quote in ask([LAMPS[2], LAMPS[2]]).quotes] == [1]
    documents = [Document(day, "Love it!", title="Zorb", date=day) for day in ("2024-01-01", "2024-01-02")]
    assert [quote.support for quote in ask(documents, LIKE).quotes] == [2]


def test_the_opposite_opinion_is_no_support():
    texts = [
        "The Zorb is too dim.",
        "The Zorb is far too dim for me.",
        "The Zorb is not too dim.",
        *LAMPS[:2],
    ]
    (quote,) = ask(texts).quotes
    assert {quote.text, *(sentence.text for sentence in quote.supporters)} == set(texts[:2])


def test_opposite_complaints_are_two_points():
    texts = ["The Zorb is too loud.", "Way too loud.", "The Zorb is too quiet.", "It is far too quiet."]
    quotes = ask(texts).quotes
    groups = {frozenset([quote.text, *(sentence.text for sentence in quote.supporters)]) for quote in quotes}
    assert groups == {frozenset(texts[:2]), frozenset(texts[2:])}


def test_losing_a_comparison_is_criticism():
    texts = ["The Blix is much nicer than the Zorb.", LAMPS[0]]
    assert (quoted(texts), quoted(texts, LIKE)) == (texts[:1], texts[1:])


def test_a_mixed_folder_answers_from_the_files_on_the_topic():
    documents = [Document(f"a{n}", text, source="lamps.csv") for n, text in enumerate(LAMPS)]
    other = ["The soup was cold and awful.", "The waiter was rude.", "I sat by a Zorb.", "Terrible bread."]
    documents += [Document(f"b{n}", text, source="dinners.csv") for n, text in enumerate(other)]
    assert set(quoted(documents)) == set(LAMPS[2:4])


def test_a_complaint_that_most_people_make_is_counted_in_full_beyond_the_core():
    hinges = [f"The Zorb's hinge broke on day {day}." for day in range(3 * MOST_IN_CORE)]
    quote = ask([*LAMPS, *hinges]).quotes[0]
    assert "hinge" in quote.text
    assert 0.98 * len(hinges) <= quote.support <= len(hinges) + 1


def test_everyone_who_makes_a_point_is_counted():
    hinges = [f"The Zorb's hinge broke on day {day}." for day in range(400)]
    quote = ask([*LAMPS[:3], *hinges]).quotes[0]
    assert "hinge" in quote.text
    assert (quote.support, quote.support_is_minimum) == (401, False)


def test_an_open_question_shows_both_sides():
    summary = ask(LAMPS, "What do people think of the Zorb?")
    sides = {quote.text: quote.slot for quote in summary.quotes}
    assert (sides[LAMPS[0]], sides[LAMPS[2]]) == ("praise", "criticism")
    assert list(sides.values()) == sorted(sides.values(), reverse=True)


def test_a_question_for_suggestions_gets_only_the_kind_asked_for():
    wish, tip = "I wish the Zorb had a timer.", "Make sure to tighten the Zorb's hinge before you use it."
    assert quoted([*LAMPS, wish, tip], "What do people want from the Zorb?") == [wish]
    assert quoted([*LAMPS, wish, tip], "What tips do people give for the Zorb?") == [tip]
    assert set(quoted([*LAMPS, wish, tip], "What do people suggest about the Zorb?")) == {wish, tip}


def test_stance_on_a_claim():
    claim = "we should ban leaf blowers"
    against = [
        "Leaf blowers should be banned because they pollute the air.",
        "Leaf blowers harm our hearing.",
    ]
    favour = [
        "Leaf blowers should not be banned because they save time.",
        "Leaf blowers help old people a lot.",
    ]
    for verb, side in (("support", against), ("oppose", favour)):
        found = quoted(against + favour, f"Why do people {verb} the view that {claim}?", claim)
        assert side[0] in found
        assert set(found) <= set(side)


@pytest.mark.parametrize("claim", ["we should ban leaf blowers", "we should do away with leaf blowers"])
def test_a_claim_and_its_opposite_have_opposite_sides(claim):
    harm, help_ = (
        "Leaf blowers pollute the air and ruin our hearing.",
        "Leaf blowers save gardeners hours of work.",
    )
    for view, support in ((claim, harm), ("we should keep leaf blowers", help_)):
        assert quoted([harm, help_], f"Why do people support the view that {view}?", view) == [support]


def test_text_with_no_punctuation_is_left_out_with_a_notice():
    summary = ask([LAMPS[2], "the zorb is bad and " * 45_000])
    assert [quote.text for quote in summary.quotes] == [LAMPS[2]]
    assert "without a full stop" in summary.notices[0]


def test_a_complaint_made_in_nearly_the_same_words_is_one_point_with_all_its_people():
    faults = {"hinge snapped": 120, "battery died": 60, "fan got far too loud": 30}
    texts = [f"The Zorb {fault} after {days + 2} days." for fault, n in faults.items() for days in range(n)]
    quotes = ask(texts).quotes
    counts = {fault: [quote.support for quote in quotes if fault in quote.text] for fault in faults}
    assert counts == {fault: [people] for fault, people in faults.items()}


def test_two_unrelated_complaints_are_two_points_of_one_person_each():
    texts = ["The lid is awful because it cracks within weeks.", "The motor is loud and horrible."]
    assert sorted((quote.text, quote.support) for quote in ask(texts).quotes) == [(own, 1) for own in texts]


@pytest.mark.parametrize(
    ("lines", "faults"),
    [
        (
            [
                "the zorb battery dies after two hours",
                "i love how bright the zorb screen is",
                "the zorb app crashes whenever i open the settings",
                "the hinge on my zorb snapped in a week",
                "setting up the zorb was quick and easy",
                "the zorb fan is far too loud at night",
            ],
            [0, 2, 3, 5],
        ),
        (
            [
                "the zorb remote stops working after a month",
                "the zorb software freezes each time i update it",
                "i love how light the zorb is",
                "the lid of my zorb cracked on the second day",
                "the zorb motor is much too noisy",
            ],
            [0, 1, 3, 4],
        ),
    ],
)
def test_every_fault_in_a_few_bare_lines_is_quoted(lines, faults):
    assert sorted(quoted(["\n".join(lines)])) == sorted(lines[at] for at in faults)
