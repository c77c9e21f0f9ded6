import pytest

import blogsum
from blogsum.paper.schema import load_schema

TEXTS = [
    "The Zorb is awful.",
    "The hinge is terrible because it snaps within a month.",
    "The motor is loud and horrible.",
    "The Zorb is wonderful.",
]
DOCUMENTS = [blogsum.Document(str(number), text) for number, text in enumerate(TEXTS)]


def answer(tmp_path, schema, method):
    (tmp_path / "own.toml").write_text(schema)
    question = "Why do people dislike the Zorb?"
    return blogsum.summarize(
        DOCUMENTS, topic="Zorb", question=question, schema=tmp_path / "own.toml", method=method
    )


@pytest.mark.parametrize("method", ["blogsum", "consensus"])
def test_slots_come_in_order_and_keep_to_their_relations_and_repeat(tmp_path, method):
    schema = """
        [[slot]]
        name = "why"
        relations = ["contingency"]
        constraints = ["polarity"]
        repeat = "+"
        [[slot]]
        name = "one more"
        constraints = ["polarity"]
        repeat = "?"
    """
    quotes = answer(tmp_path, schema, method).quotes
    assert [quote.slot for quote in quotes] == ["why", "one more"]
    assert quotes[0].text == TEXTS[1]
    assert quotes[1].text in (TEXTS[0], TEXTS[2])


@pytest.mark.parametrize("method", ["blogsum", "consensus"])
def test_an_empty_required_slot_is_remarked_on_and_the_rest_are_filled(tmp_path, method):
    schema = '[[slot]]\nname = "tips"\nrelations = ["suggestion"]\nrepeat = "+"\n[[slot]]\nname = "rest"'
    summary = answer(tmp_path, schema, method)
    assert {quote.slot for quote in summary.quotes} == {"rest"}
    assert '"tips"' in summary.remarks[0]


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ("[[slot]\n", "not valid TOML"),
        ("", "no slots"),
        ("slot = [1]", "no slots"),
        ('title = "x"\n[[slot]]\nname = "a"', "key 'title' is unknown"),
        ("[[slot]]\nshare = 1", "slot 1: needs a name"),
        ('[[slot]]\nname = "a"\nrelation = []', "key 'relation' is unknown"),
        ('[[slot]]\nname = "a"\nrelations = ["causal"]', "'causal' is unknown. Choose from: attributive"),
        ('[[slot]]\nname = "a"\nconstraints = ["mood"]', "constraint 'mood'"),
        ('[[slot]]\nname = "a"\nrepeat = "often"', "repeat 'often'"),
        ('[[slot]]\nname = "a"\nshare = "half"', "from 0 to 1"),
        ('[[slot]]\nname = "a"\n[[slot]]\nname = "a"', "two slots of one name"),
        ('[[slot]]\nname = "a"\nshare = 0.7\n[[slot]]\nname = "b"\nshare = 0.7', "add up to 1.4"),
    ],
)
def test_a_bad_schema_is_refused_with_its_fault(tmp_path, schema, message):
    (tmp_path / "own.toml").write_text(schema)
    with pytest.raises(blogsum.BlogsumError, match=message):
        load_schema(tmp_path / "own.toml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_schema_may_be_saved_as_windows_does(tmp_path, encoding):
    (tmp_path / "own.toml").write_bytes(
        '[[slot]]\r\nname = "café"\r\nrelations = "Comparison"'.encode(encoding)
    )
    (slot,) = load_schema(tmp_path / "own.toml")
    assert (slot.name, slot.relations) == ("café", ("comparison",))


@pytest.mark.parametrize("method", ["blogsum", "consensus"])
def test_a_slot_gets_its_share_of_the_words(tmp_path, examples, method):
    def words_of_praise(share):
        (tmp_path / "own.toml").write_text(
            f'[[slot]]\nname = "for"\nconstraints = ["positive"]\nshare = {share}\n'
            f'[[slot]]\nname = "against"\nconstraints = ["negative"]\nshare = {1 - share}\n'
        )
        summary = blogsum.summarize(
            blogsum.read(examples / "posts"),
            question="What do people think of the Zorb?",
            max_words=45,  # The posts hold only so much praise.
            schema=tmp_path / "own.toml",
            method=method,
        )
        return sum(len(quote.text.split()) for quote in summary.quotes if quote.slot == "for") / summary.words

    assert words_of_praise(0.8) > 0.6
    assert words_of_praise(0.2) < 0.4
