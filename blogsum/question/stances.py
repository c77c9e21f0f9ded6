"""Questions that ask for the arguments on one side of a claim."""

from blogsum.question.meaning import Question, QuestionType
from blogsum.question.wording import WHY, is_negated, pattern, side_asked
from blogsum.text.sentiment import Sentiment

_FOR = r"support\w*|agree\w*(?:\ with)?|in\ favou?r\ of|favou?r|back|endorse|(?:arguments?|case|argue)\ for"
_AGAINST = r"oppos\w+(?:\ to)?|disagree\w*(?:\ with)?|against|reject\w*|object(?:ions?)?\ to|doubt|deny"
_STANCE = pattern(
    rf"""\b(?:(?P<against>{_AGAINST})|{_FOR}|(?P<holds>believe|think|argue|say|feel))
        \ (?:the\ (?:view|idea|claim|notion|proposal|position|statement|motion)\ )?(?P<that>that\ )?
        (?P<claim>.+)"""
)
_CLAIM_WORD = pattern(r"\b(?:should|shouldn't|must|ought)\b")
_SHOULD = pattern(r"^why\ (?P<modal>should(?:n't)?)\ (?P<claim>.+)")


def as_stance(asked: str, topic: str) -> Question | None:
    """As in "Why do people oppose the view that we should ban cars?"."""
    if match := _SHOULD.match(asked):
        against, claim = match["modal"].lower() != "should", match["claim"]
    elif (match := _STANCE.search(asked)) and (WHY.search(asked) or "argument" in asked.lower()):
        claim = match["claim"]
        is_view = _CLAIM_WORD.search(claim) or (match["that"] and not side_asked(claim).sign)
        if match["holds"] and not is_view:  # "Why do people think that X is bad?" is about X.
            return None
        if not match["holds"] and side_asked(asked[: match.start()]).sign:  # "…like the support team?"
            return None
        against = bool(match["against"]) != is_negated(asked[: match.start()])
    else:
        return None
    polarity = Sentiment.NEGATIVE if against else Sentiment.POSITIVE
    return Question(asked, topic or claim, QuestionType.REASON, polarity, claim=claim)
