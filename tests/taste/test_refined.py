import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum.taste.network import node_sentiments
from blogsum.taste.opinions import opinions
from blogsum.taste.refined import triplets

SIGNS = {"positive": "+", "neutral": "=", "negative": "-"}

# Each triplet is written as its target, the sign of its sentiment, and its opinion.
CASES = {
    "own target": {
        "Great food but rude staff.": "food + Great; staff - rude",
        "The lens is sharp but the strap is flimsy.": "lens + sharp; strap - flimsy",
        "My kids love this puzzle.": "puzzle + love",
        "I am happy with the warranty.": "warranty + happy",
        "The Nova is a great phone.": "Nova + great",
        "The wireless charger is one of the best.": "wireless charger + best",
        "Setup was a breeze.": "Setup + breeze",
        "The app runs smoothly.": "app + smoothly",
        "I bought a kettle and it is excellent.": "kettle + excellent",
        "The case is ugly.": "case - ugly",
        "The rest of the kit is great.": "kit + great",
        "Error messages are great.": "Error messages + great",
    },
    "conjunction": {
        "The tent is light, roomy and sturdy.": "tent + light; tent + roomy; tent + sturdy",
        "The lid and the handle are flimsy.": "lid - flimsy; handle - flimsy",
        "The handle is neither sturdy nor comfortable.": "handle - neither sturdy; handle - comfortable",
        "The bed is not comfortable but the view is lovely.": "bed - not comfortable; view + lovely",
    },
    "negation": {
        "The sound is not bad at all.": "sound + not bad",
        "The screen isn’t very bright.": "screen - isn't very bright",
        "I don't think the camera is good.": "camera - good",
        "No complaints about the sound.": "sound + No complaints",
        "The keys are far from comfortable.": "keys - far from comfortable",
        "The app stopped crashing.": "app + stopped crashing",
        "The pump never failed.": "pump + never failed",
        "The bed is not only comfortable but also sturdy.": "bed + comfortable; bed + sturdy",
        "I couldn't be happier with this blender.": "blender + happier",
        "I can't recommend this kettle enough.": "kettle + recommend",
    },
    "degree": {
        "The fan is too loud.": "fan - too loud",
        "The blanket is too soft.": "blanket - too soft",
        "The picture is not too good.": "picture - not too good",
        "The price is high.": "price - high",
        "The quality is high.": "quality + high",
        "The builds are painfully slow.": "builds - slow",
        "The coffee was okay.": "coffee = okay",
    },
    "fault": {
        "The battery died.": "battery - died",
        "The remote stopped working after a week.": "remote - stopped working",
        "The remote no longer works.": "remote - no longer works",
        "The lid doesn't close properly.": "lid - doesn't close",
        "The battery drains quickly.": "battery - drains",
        "The straps fell apart.": "straps - fell apart",
        "It has no manual.": "manual - no",
        "The instructions could be clearer.": "instructions - clearer",
        "It would be nice if the cord were longer.": "cord - longer",
        "I wish the cord was longer.": "cord - longer",
    },
    "term": {
        "The filter is easy to clean.": "filter + easy to clean",
        "It is easy to clean.": "clean + easy",
        "The frame is poorly made.": "frame - poorly made",
    },
    "nothing": {
        "It is great.": "",
        "I bought the kettle in May for my kitchen.": "",
        "If the screen breaks, call us.": "",
        "Is the camera any good?": "",
        "I was looking for a quiet fan.": "",
        "The shop sells lamps as well.": "",
        "": "",
    },
}


@pytest.mark.parametrize(
    ("sentence", "expected"), [case for group in CASES.values() for case in group.items()]
)
def test_triplets(analyse, sentence, expected):
    found = triplets(*analyse(sentence))
    assert "; ".join(f"{t.target} {SIGNS[t.sentiment]} {t.opinion}" for t in found) == expected


@pytest.mark.parametrize(
    ("sentence", "term", "sentiment"),
    [
        ("too loud", "too loud", "negative"),
        ("stopped working", "stopped working", "negative"),
        ("not bad at all", "not bad", "positive"),
        ("No complaints.", "No complaints", "positive"),
        ("Don't waste your money.", "Don't waste", "negative"),
    ],
)
def test_an_opinion_needs_no_target(analyse, sentence, term, sentiment):
    assert [(o.term.text, o.sentiment) for o in opinions(*analyse(sentence))] == [(term, sentiment)]


PIECES = "the lid is n't not no too good awful love - and but , it to use works stopped of top notch ? 😀 \n"
word_salad = st.lists(st.sampled_from([*PIECES.split(" "), *" " * 20]), max_size=40).map("".join)


@given(
    word_salad
    | st.lists(st.sampled_from(PIECES.split(" ")), max_size=15).map(" ".join)
    | st.text(max_size=30)
)
def test_spans_point_at_their_words_and_never_overlap(analyse, sentence):
    doc, sentiments = analyse(sentence)
    for triplet in triplets(doc, sentiments):
        assert doc.text[slice(*triplet.target_span)] == triplet.target != ""
        assert doc.text[slice(*triplet.opinion_span)] == triplet.opinion != ""
        first, second = sorted([triplet.target_span, triplet.opinion_span])
        assert first[1] <= second[0]


def test_a_huge_tree_gives_no_more_triplets_than_it_has_words(huge):
    assert len(triplets(huge, node_sentiments([huge])[0])) <= len(huge)
