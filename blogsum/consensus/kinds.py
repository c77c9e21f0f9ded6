"""How surely a sentence is the kind that the question asks for: praise, an argument, a wish, a comparison."""

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.inquiry import Inquiry
from blogsum.meaning.geometry import sigmoid
from blogsum.meaning.polarity import NEGATIVE, NEUTRAL, POSITIVE
from blogsum.question import QuestionType
from blogsum.question.wording import repeats
from blogsum.tagging.mentions import mentions
from blogsum.tagging.relations import Category
from blogsum.tagging.suggestion import suggestion_strength
from blogsum.text.sentiment import Sentiment
from blogsum.text.words import Floats

BESIDE_A_COMPARISON = 0.3
"""What an opinion of one object is worth, against an outright comparison, in a text that names both."""
SURE_UNVOICED, UNVOICED = 0.65, 0.3
"""Where TASTE finds no opinion of that side, a sentence must be this likely on it, or it is worth this."""
SURE_STANCE, SURE_STANCE_SPREAD = 0.75, 0.08
"""A quote from the wrong side of a debate is worse than none, so its side must be about this sure."""
OTHER_KIND = 0.2
"""What advice is worth where wishes are asked for, and a wish where advice is."""
_TO_THE_READER = ("advice", "imperative")


def kind_parts(inquiry: Inquiry, candidate: Candidate, feeling: Floats) -> dict[str, float]:
    """The parts of the score, by name. `feeling` holds the probabilities of the three sentiments."""
    question = inquiry.question
    if question.type is QuestionType.SUGGESTION:
        return {"suggestion": _suggestion(candidate, question.advice)}
    if question.objects:
        return {"comparison": _comparison(inquiry, candidate, question.objects, feeling)}
    if question.polarity is Sentiment.NEUTRAL:
        return {} if question.factual else {"opinion": float(1 - feeling[NEUTRAL])}
    side = feeling[POSITIVE if question.polarity is Sentiment.POSITIVE else NEGATIVE]
    if question.claim:
        return {"stance": float(sigmoid((side - SURE_STANCE) / SURE_STANCE_SPREAD))}
    is_voiced = question.polarity in candidate.analysis.voiced or candidate.preference
    return {"polarity": float(side) * (1 if is_voiced or side >= SURE_UNVOICED else UNVOICED)}


def _suggestion(candidate: Candidate, advice: bool | None) -> float:
    kinds = {relation.name for relation in candidate.relations if relation.category is Category.SUGGESTION}
    if not kinds:
        return 0.0
    is_wanted = advice is None or any((kind in _TO_THE_READER) == advice for kind in kinds)
    return suggestion_strength(candidate.analysis.parse) * (1 if is_wanted else OTHER_KIND)


def _comparison(inquiry: Inquiry, candidate: Candidate, objects: tuple[str, str], feeling: Floats) -> float:
    question, table = inquiry.question, inquiry.table
    wins = candidate.preference if question.polarity.sign else abs(candidate.preference)
    first, second = inquiry.objects_named
    if wins < 0:
        return 0.0
    if question.factual:  # An explanation need not be a comparison, but it must speak of both things.
        named = min(max(side[max(candidate.row - 1, 0) : candidate.row + 1]) for side in (first, second))
        return max(wins, 1.0 if named or repeats(question.topic, question.text) else BESIDE_A_COMPARISON / 2)
    if wins or (candidate.names_objects and question.polarity.sign):
        return wins
    if candidate.names_objects:
        return 2 * BESIDE_A_COMPARISON
    document = table.document_of == table.document_of[candidate.row]
    if not (first[document].max() == second[document].max() == 1):
        return 0.0
    one, other = (bool(mentions(candidate.analysis.parse, name)) for name in objects)
    side = one * feeling[POSITIVE] if question.polarity.sign else (one or other) * (1 - feeling[NEUTRAL])
    return BESIDE_A_COMPARISON * float(side)
