import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum import BlogsumError, Document
from blogsum.text.conditions import parse_condition, value_of
from blogsum.text.segment import Segment

REVIEW = Document(
    "1",
    "It hums.",
    "a.csv",
    "My lamp",
    "Ann  Lee",
    "2024-01-31",
    fields={"Star  Rating": "4.0", "Kind": " Dot "},
)


@pytest.mark.parametrize(
    ("name", "value"),
    [("star rating", "4.0"), (" KIND", "Dot"), ("Author", "Ann Lee"), ("date", "2024-01-31"),
     ("month", "2024-01"), ("year", "2024"), ("title", "My lamp"), ("source", "a.csv"),
     ("colour", None), ("text", None), ("author_id", None)],
)  # fmt: skip
def test_the_value_of_a_field(name, value):
    assert value_of(REVIEW, name) == value


def test_a_column_comes_before_the_built_in_field_of_its_name():
    assert value_of(Document("1", "A car.", date="2024-01-31", fields={"Year": "1999"}), "year") == "1999"
    assert value_of(Document("1", "A car."), "year") is None


@pytest.mark.parametrize(
    ("value", "condition", "is_met"),
    [("4.0", "=4", True), ("4,5", ">4", True), ("10", ">9", True), ("-1", "<0", True), ("2", "<=2", True),
     ("2", "<2", False), ("2", ">=2.5", False), ("4", "!=4.0", False), ("4", "==4", True),
     ("1,234", ">1000", True), ("$19.99", "<20", True), ("4.0 out of 5 stars", "=4", True),
     ("1 star", "<2", True), ("4 Pro", "=4", False), ("9007199254740993", "=9007199254740992", False),
     ("Black  Dot ", " = black dot", True), ("Black Dot", '="Black Dot"', True), ("Black", "!=White", True),
     ("a=b", "=a=b", True), ("B", "<c", True), ("unknown", "<=2", None), ("unknown", "!=2", True),
     ("nan", ">0", None), ("2024-12-31", "<=2024", True), ("2024-12-31", ">2024-12", False),
     ("2024-12-31 10:00", "=2024-12-31", True), ("2024-12", "=2024", True), ("2023", "<2024", True),
     ("1.234,5", "=1234.5", True), ("1 234,50", "=1,234.5", True), ("1.2E+03", "=1200", True),
     ("1.234", "<2", True), ("0,125", "<1", True), (".5", "=0.5", True), ("４", "=4", True),
     ("Cafe\u0301", "=café", True), ("31-Jul-18", "<2024-01-01", None)],
)  # fmt: skip
def test_comparing(value, condition, is_met):
    assert parse_condition(f"field{condition}").is_met(value) is is_met


def test_a_sign_in_brackets_is_part_of_the_name():
    assert parse_condition("Score (1=bad)<=2").name == "Score (1=bad)"


@pytest.mark.parametrize("written", ["rating", "rating=", "=2", "", "date>1/2/2024", "a>1 and a<4", 2])
def test_what_is_no_condition_is_refused(written):
    with pytest.raises(BlogsumError, match="--where"):
        parse_condition(written)


@given(st.text("a1.,-<>=!() $", max_size=12), st.text("a1.,-/ $", max_size=8))
def test_any_condition_is_refused_or_can_be_put(written, value):
    try:
        condition = parse_condition(written)
    except BlogsumError as error:
        assert repr(written) in str(error)
    else:
        assert condition.is_order or condition.is_met(value) is not None


ROWS = [
    Document(str(number), "It hums.", fields={"Rating": rating, "Kind": kind})
    for number, (rating, kind) in enumerate(
        [("1", "Dot"), ("2", "Show"), ("5", "Spot"), ("", "Dot"), ("?", "Dot")]
    )
]


def sift(*where):
    segment = Segment(where)
    return [segment.objection(row) for row in ROWS], list(segment.remarks())


def test_values_of_one_field_are_choices_and_all_else_must_hold():
    assert sift("kind=dot", "KIND=spot", "rating<5") == (
        [
            None,
            "left out by --where kind=dot or KIND=spot",
            "left out by --where rating<5",
            "no 'rating' to compare with --where",
            "its 'rating' cannot be compared with --where rating<5",
        ],
        [],
    )


@pytest.mark.parametrize(
    ("where", "remark"),
    [
        (["ratnig=1"], "no document has a field 'ratnig'; the fields are 'Kind', 'Rating'"),
        (
            ["kind=Dot", "kind=Sho"],
            "no document has kind=Sho; the values of 'kind' are 'Dot', 'Show', 'Spot'",
        ),
        (["kind!=Sho"], "no document has kind=Sho; the values of 'kind' are 'Dot', 'Show', 'Spot'"),
        (["rating>5"], "no document has rating>5; the values of 'rating' are '1', '2', '5', '?'"),
    ],
)
def test_what_nothing_has_is_remarked_on(where, remark):
    assert sift(*where)[1] == [remark]
