"""The two things that a question compares, and which of them a sentence prefers."""

from functools import cached_property

import numpy as np

from blogsum.analysis.parses import Analysis
from blogsum.analysis.table import SentenceTable
from blogsum.tagging.mentions import as_named, mentions
from blogsum.tagging.preference import preference, standing
from blogsum.text.words import terms

MAINLY = 2


class Objects:
    def __init__(self, table: SentenceTable, names: tuple[str, str]) -> None:
        self.names = names
        held = ([table.tfidf.holding(term) for term in terms(name)] for name in names)
        self.named = [np.mean(masks or [np.ones(len(table), np.bool_)], axis=0) for masks in held]
        """For each object, the share of its terms that each sentence holds."""

    @cached_property
    def reviewed(self) -> int | None:
        """Which of them the documents are mainly about, if either."""
        first, second = (int(np.sum(named == 1)) for named in self.named)
        return int(second > first) if max(first, second) >= MAINLY * min(first, second) else None

    def are_named(self, analysis: Analysis) -> bool:
        return all(mentions(analysis.parse, name) for name in as_named(analysis.parse, self.names))

    def first_wins(self, analysis: Analysis) -> float:
        """Above zero where the first wins a comparison; below where it loses."""
        parse, reviewed = analysis.parse, self.reviewed
        names = as_named(parse, self.names)
        if reviewed is None or mentions(parse, names[reviewed]):
            return preference(parse, *names)
        # Reviews of one of the objects seldom name it: "It is far brighter than the Blix".
        rival = names[1 - reviewed]
        in_rival = {at for span in mentions(parse, rival) for at in range(span.start - 1, span.end + 1)}
        names_a_third = any(token.pos_ == "PROPN" and token.i not in in_rival for token in parse)
        return 0.0 if names_a_third else standing(parse, rival) * (1 if reviewed else -1)
