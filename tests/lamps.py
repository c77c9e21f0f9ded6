"""Made-up reviews, by the point that they make."""

from blogsum import Document

HINGE = [
    "The hinge broke after a week.",
    "My hinge snapped on the second day.",
    "The hinge cracked and the arm fell off.",
    "Flimsy hinge that breaks.",
]
BATTERY = [
    "The battery dies in two hours.",
    "Battery life is terrible.",
    "The battery runs out far too quickly.",
    "The battery drains overnight.",
]
LIGHT = ["The light is warm and lovely.", "Beautiful warm light.", "I love its soft, warm glow."]
WISH = ["I wish it had a timer.", "Please add a timer."]
NEITHER = ["I ordered it on Monday.", "I have had it since March."]


def reviews(texts, times=1, **fields):
    return [
        Document(f"{fields}{text}{n}", text, title="Zorb", author=f"{fields}{text}{n}", fields=fields)
        for text in texts
        for n in range(times)
    ]
