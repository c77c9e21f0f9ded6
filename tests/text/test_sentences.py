import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum import Document
from blogsum.text.sentences import split


def sentences(text):
    return [sentence.text for sentence in split(Document("1", text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I love it because the\nbattery lasts a week.", ["I love it because the\nbattery lasts a week."]),
        ("I love it because the\r\nZorb is bright.\r\n", ["I love it because the\r\nZorb is bright."]),
        ("- bright\n- cheap", ["bright", "cheap"]),
        ("1. It is bright.\n2. It is cheap.", ["It is bright.", "It is cheap."]),
        ("The lamp is bright.The hinge broke.", ["The lamp is bright.", "The hinge broke."]),
        ("Node.js and v2.1 stay whole.", ["Node.js and v2.1 stay whole."]),
        ("It works for me. Buy one!! I did.", ["It works for me.", "Buy one!!", "I did."]),
        (
            "THE BATTERY DIED IN TWO DAYS.\n\nI sent it back.",
            ["THE BATTERY DIED IN TWO DAYS.", "I sent it back."],
        ),
        ("[b]It is bad[/b] <i>=1</i> for me.", ["[b]It is bad[/b] <i>=1</i> for me."]),
        ("Too loud", ["Too loud"]),
        ("The lamp is too dim\nThe hinge broke", ["The lamp is too dim", "The hinge broke"]),
        ("Héllo 😀 there. Second one.", ["Héllo 😀 there.", "Second one."]),
    ],
)
def test_splitting(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize(
    "clutter",
    [
        "# Why I love it",
        "Why I Love the Zorb",
        "What went wrong\n===============",
        "Posted by lampfan on 3 May",
        "> The Zorb is great.",
        "```\nthe_lamp = is(bright)\nprint it all\n```",
        "[docs]: https://example.com/a/great/page",
        "https://example.com/the-zorb-is-great",
        "{% include great-footer.html %}",
        "| great | good |",
        "fn main() { let x = vec![1, 2]; }",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_what_is_not_prose_is_neither_quoted_nor_glued_on(clutter, gap):
    assert sentences(f"{clutter}{gap}No, it broke.") == ["No, it broke."]


@given(st.text(st.sampled_from(list('aB .!?\n\r-#>`é😀"(\x00\u2028\x1c')), max_size=80))
def test_sentences_are_stripped_ordered_and_apart(text):
    end = 0
    for sentence in split(Document("1", text)):
        assert end <= sentence.start < sentence.end <= len(text)
        assert sentence.text == sentence.text.strip()
        end = sentence.end
