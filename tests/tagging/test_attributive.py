import pytest

from blogsum.tagging.attributive import attributive_relations

GEHRY = (
    "Frank Gehry's flamboyant, titanium-clad Guggenheim Museum has a similar relationship "
    "to the old, masonry city around it."
)


@pytest.mark.parametrize(
    ("text", "topic", "name"),
    [
        ("Picasa displays the zoom percentage", "Picasa", "heuristic 1"),
        ("Picasa makes sure your pictures are always organized.", "Picasa", "heuristic 1"),
        ("Subway sells custom sandwiches and salads.", "Subway", "heuristic 1"),
        ("The movie was genuinely funny.", "movie", "heuristic 1"),
        ("Mary has a pink coat.", "Mary", "heuristic 1"),
        ("Mary has a pink coat.", "coat", "described"),
        (GEHRY, "Frank Gehry", "heuristic 2"),
        ("You can buy two Subway sandwiches for $7.99 on sunday.", "Subway", "heuristic 3"),
    ],
)
def test_the_papers_examples(parsed, text, topic, name):
    assert [relation.name for relation in attributive_relations(parsed(text), topic)] == [name]


@pytest.mark.parametrize(
    ("text", "topic", "names"),
    [
        ("The rooms were cleaned daily.", "room", ["heuristic 1"]),
        ("Flickr and Picasa are free.", "picasa", ["heuristic 1"]),
        ("The staff at Carmax are friendly.", "Carmax", ["heuristic 2"]),
        ("The Carmax warranty covers a year.", "Carmax", ["heuristic 2"]),
        ("Arthur Smith has been living in a van outside the Carmax lot.", "Carmax", []),
        ("I drove past Subway.", "Subway", []),
        ("Picasa displays the zoom percentage", "Flickr", []),
    ],
)
def test_where_the_topic_stands(parsed, text, topic, names):
    assert [relation.name for relation in attributive_relations(parsed(text), topic)] == names


def test_the_relation_covers_the_topics_clause(parsed):
    text = "I left early because the hotel was noisy."
    [relation] = attributive_relations(parsed(text), "hotel")
    assert text[relation.start : relation.end] == "because the hotel was noisy"
