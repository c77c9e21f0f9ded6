import blogsum

GIFTS = [
    "I bought it as a birthday present for my mother.",
    "We got this one for our grandson.",
    "I ordered it for my wife.",
]
OTHERS = [
    "I bought it last March.",
    "People say that it is worth buying.",
    "The light is warm.",
    "It came in a small box.",
    "The switch is on the back.",
    "I would buy it again.",
    "The cable is two metres long.",
    "It stands on my desk.",
    "We bought it at the market.",
]


def test_only_those_who_answer_a_plain_question_are_quoted_or_counted():
    reviews = [
        f"{first} {OTHERS[(at + 4) % len(OTHERS)]} {OTHERS[(at + 2) % len(OTHERS)]}"
        for at, first in enumerate([*GIFTS, *OTHERS])
    ]
    quotes = blogsum.summarize(reviews, topic="lamp", question="Who did people buy it for?").quotes
    listed = {own.text for quote in quotes for own in (quote, *quote.supporters)}
    assert len(listed) >= 2
    assert listed <= set(GIFTS)
