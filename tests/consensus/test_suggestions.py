import pytest

import blogsum
from blogsum.consensus.suggestions import suggestions_in

SUGGESTIONS = [
    "Ask for a room at the back.",
    "If you come by car, park behind the church.",
    "Be sure to try the plum cake.",
    "Don't bother with the buffet.",
    "Tip: bring your own towel.",
    "The lift is tiny, so take the stairs.",
    "Support more audio formats.",
    "Please add a sleep timer.",
    "Could you add a sleep timer?",
    "They should fix the lifts.",
    "We should publish a roadmap.",
    "The fan should be quieter.",
    "You should be able to mute it.",
    "I suggest we drop the old format.",
    "Add a sleep timer.",
    "You should book a table.",
    "Allow two hours for the museum.",
    "Please don't buy the small model.",
    "It needs a longer strap.",
    "My wish is that the docs get a search box.",
    "Nice kettle just wish it held more water",
    "I'm hoping for a quieter fan.",
    "I would suggest booking a week ahead.",
    "I would avoid the rooms near the bar.",
    "You might want to bring earplugs.",
    "It is best to arrive before noon.",
    "My advice is to skip the tour.",
    "The rooftop bar is a must.",
    "The old mill is worth visiting.",
    "We need better error messages.",
    "The carpets need to be replaced.",
    "I'd love to see faster builds.",
    "I’d love to see faster builds.",
    "It would be nice if the cable were longer.",
    "A kettle in the room would have been nice.",
    "I wish it had a timer.",
    "I hope they add a timer.",
    "Another option would be to take the tram.",
    "The battery needs work.",
    "Why not cache the result?",
    "The gym could use new machines.",
]
LOOKALIKES = [
    "The room was clean.",
    "Love this little speaker.",
    "Thank you for a great stay.",
    "Took my car in on Monday.",
    "Didn't take long at all.",
    "What more could you want?",
    "Support was slow to answer.",
    "I should have read the reviews.",
    "It should be fine for a weekend.",
    "It must be broken.",
    "They said that we should wait outside.",
    "The waiter recommended the fish.",
    "We could hear the street all night.",
    "I needed a taxi.",
    "I'd like to thank the staff.",
    "Hope this helps.",
    "I wish I had stayed longer.",
    "I would stay here again.",
    "My son is hard to please.",
    "We could swim, eat and sleep.",
    "Let's look at an example.",
    "In theory the new cache should be faster.",
    "A spare laptop should handle that fine.",
    "Waterproof should mean that it survives rain.",
    "The soup was not as hot as it should be.",
    "I don't mean to say the team should stop.",
    "That doesn't mean we should drop the feature.",
    "Some people think the syntax should change.",
    "The plugin needs Python.",
    "If we need to ship on Friday, then we need to skip the tests.",
    "We hardly need our radio.",
    "It plays everything we need.",
    "A must have for the kitchen.",
    "The build takes longer than I'd like.",
    "I had hoped the screen would be bigger.",
    "I thought the lid would be better.",
    "It never plays what I want.",
    "Use it every day for the news.",
    "Take Java, for example.",
]


def test_most_suggestions_are_tagged_and_few_lookalikes():
    assert sum(map(bool, suggestions_in(SUGGESTIONS))) >= 0.8 * len(SUGGESTIONS)
    assert sum(map(bool, suggestions_in(LOOKALIKES))) <= 0.25 * len(LOOKALIKES)


def test_each_text_gets_its_own_tags_even_one_with_no_sentence():
    found = suggestions_in(["# A heading", *["The room was clean."] * 10, "Please add a sleep timer."])
    assert list(map(len, found)) == [0] * 11 + [1]
    assert suggestions_in([]) == []


@pytest.mark.parametrize(
    ("text", "name"), [("I wish it had a timer.", "wish"), ("Tip: bring your own towel.", "advice")]
)
def test_tag_names_the_kind(text, name):
    (tags,) = blogsum.tag(text)
    assert [(own.name, own.start, own.end) for own in tags.details if own.category == "suggestion"] == [
        (name, 0, len(text))
    ]


@pytest.mark.parametrize(("without", "tagged"), [((), True), (["suggestion"], False)])
def test_the_papers_method_has_the_relation_unless_it_is_left_out(without, tagged):
    corpus = blogsum.Corpus(["The Zorb should have a longer cable.", "The Zorb is a lamp."])
    question = "What do people want from the Zorb?"
    summary = corpus.summarize(question=question, method="blogsum", without=without)
    assert any(quote.slot == "suggestions" for quote in summary.quotes) == tagged
