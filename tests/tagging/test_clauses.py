import pytest

from blogsum.tagging.clauses import clause_relations

VISTA = (
    "If you want the full Vista experience, you'll want a heavy system and graphics hardware, "
    "and lots of memory"
)


@pytest.fixture
def tags(parsed):
    return lambda text: [(r.category, r.name, text[r.start : r.end]) for r in clause_relations(parsed(text))]


@pytest.mark.parametrize(
    ("text", "category", "name", "clause"),
    [
        (
            "The meat is good because they slice it right in front of you",
            "contingency",
            "reason",
            "because they slice it right in front of you",
        ),
        (
            "Starbucks makes great espresso while Dunkin's stinks",
            "comparison",
            "contrast",
            "while Dunkin's stinks",
        ),
        ("I said actually I think Zillow is great", "attribution", "attribution", "Zillow is great"),
        (VISTA, "contingency", "condition", "If you want the full Vista experience"),
        ("If it had a timer, I would buy it.", "contingency", "hypothetical", "If it had a timer"),
        ("When we arrived, the desk was empty.", "contingency", "circumstance", "When we arrived"),
        ("We took a taxi to save time.", "contingency", "purpose", "to save time"),
        ("It kept crashing, so I sent it back.", "contingency", "consequence", "so I sent it back"),
        ("Although it is small, the room is bright.", "comparison", "contrast", "Although it is small"),
        ("Great food but rude staff.", "comparison", "contrast", "but rude staff"),
        ("We walked instead of taking the bus.", "comparison", "preference", "instead of taking the bus"),
        ("It has a lid, which keeps the tea hot.", "illustration", "elaboration", "which keeps the tea hot"),
        ("The bed is soft and the shower is hot.", "illustration", "joint", "and the shower is hot"),
        ("You can walk or you can take the bus.", "illustration", "disjoint", "or you can take the bus"),
    ],
)
def test_relation_and_clause(tags, text, category, name, clause):
    assert (category, name, clause) in tags(text)


@pytest.mark.parametrize(
    "text", ["The room was clean.", "We want to stay.", "Salt and pepper are free.", "But it works."]
)
def test_one_clause_has_no_relation(tags, text):
    assert tags(text) == []


def test_while_of_time_is_no_contrast(tags):
    assert [category for category, *_ in tags("They fixed it while I waited.")] == ["contingency"]


def test_a_contrast_is_found_once(tags):
    assert len(tags("The bed is soft, but the shower is cold.")) == 1
