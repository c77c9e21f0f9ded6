"""What the taggers find in each sentence, as text and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from rich.text import Text

from blogsum.render.lines import COLOURS, Line, Page, labelled, marked, words
from blogsum.render.wording import relation_name
from blogsum.sentence_tags import SentenceTags
from blogsum.tagging.compared import preferences
from blogsum.taste.drawing import draw
from blogsum.taste.network import SENTIMENTS
from blogsum.text.printable import as_json, one_line

INDENT = 2


def page(sentences: Sequence[SentenceTags], tree: bool = False) -> Page:
    return Page([line for tags in sentences for line in (*_lines(tags, tree), Line())][:-1])


def dumps(sentences: Sequence[SentenceTags], tree: bool = False) -> str:
    return as_json([_entry(tags, tree) for tags in sentences], indent=2) + "\n"


def _lines(tags: SentenceTags, tree: bool) -> Iterator[Line]:
    yield Line(marked(tags.text, tags.triplets))
    relations = [
        Text.assemble(
            words(relation_name(relation.category, relation.name), "bold"),
            (f" {relation.start}–{relation.end} ", "dim"),
            words(f"“{tags.text[relation.start : relation.end]}”"),
        )
        for relation in tags.details
    ]
    triplets = [
        Text.assemble(
            f"({one_line(triplet.target)}, ",
            (triplet.sentiment, COLOURS[triplet.sentiment]),
            f", {one_line(triplet.opinion)})",
        )
        for triplet in tags.triplets
    ]
    compared = [
        Text.assemble(
            words(found.winner, "bold"),
            f" over {one_line(found.loser)} ",
            words(f"(“{found.cue}”, confidence {found.confidence:.2f})", "dim"),
        )
        for found in preferences(tags.analysis.parse)
    ]
    none = [Text("none", "dim")]
    groups = {"relations": relations or none, "triplets": triplets or none, "prefers": compared}
    rows = [("" if n else label, value) for label, values in groups.items() for n, value in enumerate(values)]
    yield from labelled(rows, INDENT)
    if tree:
        yield Line()
        drawing = draw(tags.analysis.parse, tags.analysis.sentiments)
        yield from (Line(row, Text(" " * INDENT)) for row in drawing.split())


def _entry(tags: SentenceTags, tree: bool) -> dict[str, Any]:
    entry = {
        "text": tags.text,
        "start": tags.start,
        "end": tags.end,
        "relations": tags.relations,
        "details": list(map(asdict, tags.details)),
        "triplets": list(map(asdict, tags.triplets)),
        "preferences": list(map(asdict, preferences(tags.analysis.parse))),
    }
    if tree:
        entry["tree"] = [
            {
                "word": tags.text[token.idx : token.idx + len(token)],
                "head": token.head.i,
                "role": token.dep_,
                "sentiment": {name: round(float(p), 4) for name, p in zip(SENTIMENTS, chances, strict=True)},
            }
            for token, chances in zip(tags.analysis.parse, tags.analysis.sentiments, strict=True)
        ]
    return entry
