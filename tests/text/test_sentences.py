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
    "marked",
    [
        "the zorb battery dies after two hours\n|i love how bright the zorb screen is\n|the hinge snapped",
        "the app crashes whenever i open the settings page on my phone\n|it is not for me\n|fan is loud!",
        "The lamp is far too dim for reading in the evening hours\n|The hinge broke",
        "i sent it back because the\nhinge broke\nand it hums\n|never again",
        "The Zorb battery dies\nquickly in winter. |It hums.",
        "i bought the lamp last year and for a while the old battery\nheld up well. |then it died.",
        "The screen is gorgeous 😍 |The battery is terrible 😡 |Shipping was fast 👍",
        "love the zorb screen 😍 |battery is awful though 😡 |shipping was fast 👍",
        "Great sound👍🏽❤️|Awful app. 😡😡 |It hums all night :( |we sent it back",
        "✅ bright screen |❌ loud fan",
        "I really ❤️ Zorb and the 🔋 is 🔥 for long trips",
        "the zorb screen is lovely... |the battery is terrible... |shipping was quick",
        "The fan is loud…|the app never works..|my cat hates it",
        "It was... okay for a lamp... but the old battery... is not good",
        "The Zorb battery is terrible.|it dies by noon.|the colour is lovely.",
        "it is too loud!|why is that?|the fan is awful.|battery dies by noon",
        "I got notes.txt from amazon.in and b.example/a?it is, e.g.in list.all() or the config.yaml of mine",
        "It came late :( |The hinge is flimsy. |My cat sleeps. |The light is lovely though :) |I kept it.",
        'I have the 12" Zorb. |The battery is terrible. |The light is lovely. |Get the 15" one.',
        "The 6' cord is short. |Mine is from the '90s. |It hums :-( |Get a 9' one (or two).",
        "Two things. |1) It is dim. |Light leaks. |2) It hums. |Fans do.",
        'He said "It is bad... it broke on me. I left." |Then he did.',
        "I said no. |It is a fake, says Dr. Lund. |(It lost.) |That is all.",
        "Pros: bright screen, light weight |Cons: battery life, fan noise",
        "pros: cheap |cons: loud |Overall: fine",
        "I have had it a week |Pros - cheap |Cons - loud",
        "What I like: the screen and all\n|What I dislike: the keyboard",
        "Here are the pros and cons: it is cheap, with one big con: the fan",
    ],
)
def test_informal_sentences(marked):
    assert sentences(marked.replace("|", "")) == [part.strip() for part in marked.split("|")]


def test_a_short_item_of_a_list_is_no_heading():
    assert sentences("Cons:\n- Price\n- The Hinge\n- Fan") == ["Price", "The Hinge", "Fan"]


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


@given(st.text(st.sampled_from(list('aB .!?\n\r-#>`é😀"():…\x00\u2028\x1c')), max_size=80))
def test_sentences_are_stripped_ordered_and_apart(text):
    end = 0
    for sentence in split(Document("1", text)):
        assert end <= sentence.start < sentence.end <= len(text)
        assert sentence.text == sentence.text.strip()
        end = sentence.end
