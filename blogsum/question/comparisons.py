"""Questions that set two objects side by side."""

from blogsum.question.meaning import Question, QuestionType
from blogsum.question.wording import asks_opinions, is_negated, pattern, repeats
from blogsum.text.sentiment import Sentiment

_LIKE = r"like[sd]?|liking|love[sd]?|enjoy(?:s|ed)?|recommend(?:s|ed)?|trust(?:s|ed)?|rate[sd]?"
_DISLIKE = r"dislike[sd]?|hate[sd]?"
_CHOOSE = r"prefer(?:s|red)?|choose|chose|chosen|pick(?:s|ed)?|favou?r(?:s|ed)?|use|buy|recommend|go\ with"
_OVER = r"over|instead\ of|rather\ than"
_LOSING = pattern(
    r"\b(?:worse|inferior|less|slower|harder|weaker|uglier|costlier|pricier|louder|noisier|heavier|buggier"
    r"|more\ (?:expensive|difficult|complicated|annoying))\b"
)
_DEGREE = r"(?P<quality>(?:more|less)\ \w+|\w+er|worse)"
_IS = r"(?:is|are|was|were)"
_SAYS = r"\b(?:think|say|believe|feel|find|consider|claim|makes?)(?:\ that)?"

# Each pattern names the winner `a` and the loser `b`, unless its `quality` is one that loses.
_DIRECTED = [
    pattern(source)
    for source in (
        rf"\b(?:{_CHOOSE})\ (?P<a>.+?)\ (?:{_OVER})\ (?P<b>.+)",
        r"\bprefer(?:s|red)?\ (?P<a>.+?)\ to\ (?P<b>.+)",
        rf"\b{_IS}\ (?P<a>.+?)\ (?:preferred|preferable|chosen|favou?red)\ (?:to|{_OVER})\ (?P<b>.+)",
        rf"\b(?:{_LIKE})\ (?P<a>.+?)\ (?:better|more|higher)\ than\ (?P<b>.+)",
        rf"\b(?:{_LIKE})\ (?P<b>.+?)\ less\ than\ (?P<a>.+)",
        rf"\b(?:{_DISLIKE})\ (?P<b>.+?)\ more\ than\ (?P<a>.+)",
        r"\b(?:switch|mov|migrat|chang|upgrad)\w*\ from\ (?P<b>.+?)\ to\ (?P<a>.+)",
        r"\b(?:switch|mov|migrat|chang|upgrad)\w*\ to\ (?P<a>.+?)\ from\ (?P<b>.+)",
        r"\b(?:leave|left|leaving|ditch\w*|drop\w*|abandon\w*)\ (?P<b>.+?)\ for\ (?P<a>.+)",
        rf"\b(?:advantages?|benefits?)\ of\ (?P<a>.+?)\ (?:{_OVER}|compared\ (?:to|with))\ (?P<b>.+)",
        rf"\b(?:disadvantages?|drawbacks?)\ of\ (?P<b>.+?)\ (?:{_OVER}|compared\ (?:to|with))\ (?P<a>.+)",
        r"^(?:why|how|where|in\ what\ ways?)\ do(?:es)?\ (?P<a>.+?)\ (?:beat|outperform)\ (?P<b>.+)",
        rf"(?:{_SAYS}|^(?:why|how|where|in\ what\ ways?)\ {_IS}|^what\ do(?:es)?)\ (?P<a>.+?)"
        rf"(?:\ (?:{_IS}|do))?(?:\ (?:so|much|often|considered))*"
        rf"\ (?:{_DEGREE}\ than|(?P<rank>superior|inferior)\ to)\ (?P<b>.+)",
    )
]
_UNDIRECTED = [
    pattern(source)
    for source in (
        r"\b(?:differences?|choose|comparisons?)\ between\ (?P<a>.+?)\ and\ (?P<b>.+)",
        r"\bhow\ do(?:es)?\ (?P<a>.+?)\ (?:compare|differ|stack\ up)\ (?:to|with|from|against)\ (?P<b>.+)",
        r"\bhow\ do\ (?P<a>.+?)\ and\ (?P<b>.+?)\ (?:compare|differ)",
        r"\bcompare\ (?P<a>.+?)\ (?:to|with|and)\ (?P<b>.+)",
        r"^which\b[^,:]*[,:]\ (?P<a>.+?)\ or\ (?P<b>.+)",
        r"\bprefer\ (?P<a>.+?)\ or\ (?P<b>.+)",
        rf"^{_IS}\ (?P<a>.+?)\ {_DEGREE}(?:\ or\ \w+)?\ than\ (?P<b>.+)",
        r"(?:.*\b(?:about|of)\ )?(?P<a>.+?)\ (?:vs\.?|versus)\ (?P<b>[^:,]+?)(?:$|[:,]|\ -\ )",
    )
]
_QUALIFIER = pattern(r"\ (?:for|when\ it\ comes\ to|in\ terms\ of)\ (.+)")
_LEADING = pattern(r"^(?:(?:the|this|that|a|an|using)\ )+")


def as_comparison(asked: str, topic: str) -> Question | None:
    """As in "Why do people like Starbucks better than Dunkin Donuts?"."""
    for form in (*_DIRECTED, *_UNDIRECTED):
        if not (match := form.search(asked)):
            continue
        found = match.groupdict()
        second, *aspect = _QUALIFIER.split(match["b"])
        objects = (_LEADING.sub("", match["a"]), _LEADING.sub("", second))
        quality = (found.get("quality") or found.get("rank") or "").lower()
        directed = form in _DIRECTED
        if directed and bool(_LOSING.match(quality)) != is_negated(asked[: match.start("a")]):
            objects = objects[::-1]
        measurable = quality not in ("", "better", "worse", "superior", "inferior")
        return Question(
            asked,
            topic or objects[0],
            QuestionType.COMPARISON,
            Sentiment.POSITIVE if directed else Sentiment.NEUTRAL,
            aspect=quality if measurable else next(iter(aspect), None),
            objects=objects,
            factual=not asks_opinions(asked) and (measurable or "differ" in asked or repeats(topic, asked)),
        )
    return None
