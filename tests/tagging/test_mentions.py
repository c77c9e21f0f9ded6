import pytest

from blogsum.tagging.mentions import mentions


@pytest.mark.parametrize(
    ("text", "phrase", "named"),
    [
        ("We bought two Subway sandwiches.", "subway sandwich", ["Subway sandwiches"]),
        ("The battery died.", "batteries", ["battery"]),
        ("The movies were long.", "movie", ["movies"]),
        ("Both mice broke.", "mouse", ["mice"]),
        ("It charged overnight.", "charge", ["charged"]),
        ("ALEXA is loud, and alexa's light is on.", "Alexa", ["ALEXA", "alexa"]),
        ("The Wi-Fi drops.", "wifi", ["Wi-Fi"]),
        ("The wifi drops.", "Wi-Fi", ["wifi"]),
        ("Dunkin' Donuts is near.", "Dunkin Donuts", ["Dunkin' Donuts"]),
        ("We ate at McDonald’s today.", "McDonald's", ["McDonald"]),
        ("We ate at McDonald’s today.", "McDonalds", ["McDonald"]),
        ("Our rooms were dark.", "the room", ["rooms"]),
        ("I write C++ and C#, not C today.", "C", ["C"]),
        ("I write C++ and C#, not C today.", "C#", ["C#"]),
        ("I write C++ and C#, not C today.", "C++", ["C++"]),
        ("The Café is shut.", "café", ["Café"]),
        ("I trust the rusted gate.", "Rust", []),
        ("JavaScript is everywhere.", "Java", []),
        ("I go there to learn Go.", "Go", ["Go"]),
        ("The battery, life and all.", "battery life", []),
        ("Anything at all!", "", []),
        ("Anything at all!", "!", []),
    ],
)
def test_mentions(parsed, text, phrase, named):
    assert [span.text for span in mentions(parsed(text), phrase)] == named
