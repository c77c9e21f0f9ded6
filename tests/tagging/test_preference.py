import pytest

from blogsum.tagging.compared import preferences
from blogsum.tagging.preference import preference


@pytest.fixture
def tea(parsed):
    return lambda text: preference(parsed(text), "tea", "coffee")


@pytest.mark.parametrize(
    "text",
    [
        "Tea tastes better than coffee.",
        "Coffee is worse than tea.",
        "Coffee is slower to make than tea.",
        "Coffee is more expensive than tea.",
        "Tea is less expensive than coffee.",
        "Coffee has a higher price than tea.",
        "Tea has fewer problems than coffee.",
        "Coffee uses more water than tea.",
        "Tea is nicer then coffee.",
        "I prefer tea to coffee.",
        "I hate coffee more than tea.",
        "I'd rather have tea than coffee.",
        "I'd take tea over coffee any day.",
        "Coffee is not as good as tea.",
        "Tea isn't nearly as bad as coffee.",
        "Coffee is far inferior to tea.",
        "Coffee was beaten by tea in every test.",
        "Coffee is no match for tea.",
        "Unlike coffee, tea is cheap.",
        "Compared with coffee, tea is much smoother.",
        "I switched from coffee to tea.",
        "Mornings are easier with tea than with coffee.",
        "Tea doesn't stain and is cheaper than coffee.",
        "Tea is, without a doubt, tastier than coffee.",
        "I don't think coffee is better than tea.",
        "Coffee is no better than tea.",
        "I never drink coffee because tea is so much nicer.",
        "Tea is great but coffee is awful.",
    ],
)
def test_tea_wins(parsed, text):
    tree = parsed(text)
    assert preference(tree, "tea", "coffee") == -preference(tree, "coffee", "tea") > 0


@pytest.mark.parametrize(
    "text",
    [
        "Tea and coffee are better than milk.",
        "Milk is better than tea or coffee.",
        "Tea is better than milk.",
        "Is tea better than coffee?",
        "Tea is as good as coffee.",
        "Tea is cheaper than coffee but slower than coffee.",
        "I poured the tea over the coffee.",
        "I have had tea more than five times with coffee.",
    ],
)
def test_neither_wins(tea, text):
    assert tea(text) == 0


def test_a_plain_claim_outranks_a_doubtful_one(tea):
    plain, hedged = tea("Tea is better than coffee."), tea("Tea might be better than coffee.")
    assert plain > hedged > tea("Coffee is no better than tea.")


def test_an_object_inside_the_others_name(parsed):
    assert preference(parsed("The Echo Dot is cheaper than the Echo."), "Echo", "Echo Dot") < 0


@pytest.mark.parametrize(
    ("text", "ranked"),
    [
        ("Perl is uglier than Python.", [("Python", "Perl")]),
        ("Dunkin Donuts' coffee tasted better than Starbucks", [("Dunkin Donuts' coffee", "Starbucks")]),
        ("I prefer trains to planes.", [("trains", "planes")]),
        ("Mornings are easier with tea than with coffee.", [("tea", "coffee")]),
        ("The old kettle is not as quiet as the new kettle.", [("the new kettle", "The old kettle")]),
        ("It is better than I expected.", []),
        ("The soup was cold.", []),
    ],
)
def test_objects_are_found_unprompted(parsed, text, ranked):
    assert [(each.winner, each.loser) for each in preferences(parsed(text))] == ranked
