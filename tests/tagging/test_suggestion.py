import pytest

from blogsum.tagging.suggestion import MIN_STRENGTH, suggestion_relations, suggestion_strength


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ask for a room at the back.", "imperative"),
        ("If you come by car, park behind the church.", "imperative"),
        ("Be sure to try the plum cake.", "imperative"),
        ("Don't bother with the buffet.", "imperative"),
        ("Tip: bring your own towel.", "advice"),
        ("The lift is tiny, so take the stairs.", "imperative"),
        ("Support more audio formats.", "request"),
        ("Please add a sleep timer.", "request"),
        ("Could you add a sleep timer?", "request"),
        ("They should fix the lifts.", "proposal"),
        ("We should publish a roadmap.", "proposal"),
        ("The fan should be quieter.", "proposal"),
        ("You should be able to mute it.", "proposal"),
        ("I suggest we drop the old format.", "proposal"),
        ("Add a sleep timer.", "request"),
        ("You should book a table.", "advice"),
        ("Allow two hours for the museum.", "imperative"),
        ("Please don't buy the small model.", "imperative"),
        ("It needs a longer strap.", "need"),
        ("My wish is that the docs get a search box.", "wish"),
        ("Nice kettle just wish it held more water", "wish"),
        ("I'm hoping for a quieter fan.", "wish"),
        ("I would suggest booking a week ahead.", "advice"),
        ("I would avoid the rooms near the bar.", "advice"),
        ("You might want to bring earplugs.", "advice"),
        ("It is best to arrive before noon.", "advice"),
        ("My advice is to skip the tour.", "advice"),
        ("The rooftop bar is a must.", "advice"),
        ("The old mill is worth visiting.", "advice"),
        ("We need better error messages.", "need"),
        ("The carpets need to be replaced.", "need"),
        ("I'd love to see faster builds.", "wish"),
        ("I’d love to see faster builds.", "wish"),
        ("It would be nice if the cable were longer.", "wish"),
        ("A kettle in the room would have been nice.", "wish"),
        ("I wish it had a timer.", "wish"),
        ("I hope they add a timer.", "wish"),
        ("Another option would be to take the tram.", "proposal"),
        ("The battery needs work.", "need"),
        ("Why not cache the result?", "proposal"),
        ("The gym could use new machines.", "proposal"),
    ],
)
def test_kinds(parsed, text, name):
    tree = parsed(text)
    assert name in [relation.name for relation in suggestion_relations(tree)]
    assert suggestion_strength(tree) >= MIN_STRENGTH


@pytest.mark.parametrize(
    "text",
    [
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
    ],
)
def test_no_suggestion(parsed, text):
    assert suggestion_relations(parsed(text)) == []


def test_a_tip_outranks_praise_and_a_bare_order(parsed):
    tip = suggestion_strength(parsed("I recommend taking the early ferry."))
    assert tip > suggestion_strength(parsed("I would recommend this hotel to anyone."))
    assert tip > suggestion_strength(parsed("Try it!"))


def test_the_relation_covers_the_suggesting_clause(parsed):
    text = "The view is lovely, but they should fix the lifts."
    [relation] = suggestion_relations(parsed(text))
    assert text[relation.start : relation.end] == "they should fix the lifts"
