import io

import numpy as np
from rich.console import Console

from blogsum.taste.drawing import draw
from blogsum.taste.network import node_sentiments


def shown(doc, sentiments):
    console = Console(file=io.StringIO(), width=80, color_system=None)
    console.print(draw(doc, np.array(sentiments)))
    return console.file.getvalue()


def test_the_tree_reads_without_colour(tree):
    doc = tree(
        [
            ("The", "DET", "det", 1),
            ("tea", "NOUN", "nsubj", 2),
            ("is", "AUX", "ROOT", 2),
            ("vile", "ADJ", "acomp", 2),
        ]
    )
    assert shown(doc, [[0, 1, 0], [0.1, 0.3, 0.6], [0.8, 0.2, 0], [0.9, 0.1, 0]]).splitlines() == [
        "negative 0.80  is ROOT",
        "positive 0.60  ├─ tea nsubj",
        "neutral  1.00  │  └─ The det",
        "negative 0.90  └─ vile acomp",
    ]


def test_markup_and_escapes_stay_text(tree):
    doc = tree([("[red]x[/]", "X", "ROOT", 0), ("\x1b[2J", "X", "dep", 0), (":smile:", "X", "dep", 0)])
    output = shown(doc, [[0, 1, 0]] * 3)
    assert "\x1b" not in output
    assert all(word in output for word in ("[red]x[/]", r"\x1b[2J", ":smile:"))


def test_a_huge_tree_takes_one_line_a_word(huge):
    assert len(shown(huge, node_sentiments([huge])[0]).splitlines()) == len(huge)


def test_an_empty_sentence_draws_nothing(analyse):
    assert shown(*analyse("")).strip() == ""
