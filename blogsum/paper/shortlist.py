"""The best of the ranked list, as candidates for the taggers."""

from blogsum.analysis.candidate import Candidate, Taggers
from blogsum.analysis.focus import Focus
from blogsum.paper.focus import is_about_another, sentences_in_focus
from blogsum.paper.ranking import Ranking
from blogsum.tagging.relations import Category
from blogsum.text.sentiment import Sentiment
from blogsum.text.subjectivity import polarity_class

TAGGED = 140


def shortlist(ranking: Ranking, focus: Focus, taggers: Taggers) -> list[Candidate]:
    """TASTE decides the polarity; where it is silent, the lexicon does."""
    table = taggers.table
    rows, in_focus = table.best_rows(ranking.scores, TAGGED), sentences_in_focus(table, focus)
    candidates = []
    for row, analysis in zip(rows, table.analyses(rows), strict=True):
        voiced = (
            0 if Category.TOPIC_OPINION in taggers.without else sum(side.sign for side in analysis.voiced)
        )
        parts = {name: float(part[row]) for name, part in ranking.parts.items()}
        candidates.append(
            Candidate(
                row,
                table.texts[row],
                int(table.lengths[row]),
                float(ranking.scores[row]),
                parts,
                Sentiment.of(voiced) if voiced else polarity_class(parts["subjectivity"]),
                bool(in_focus[row]) and not is_about_another(analysis, taggers.question),
            )
        )
    return candidates
