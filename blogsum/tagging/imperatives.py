"""Imperatives: "Ask for a quiet room", "If you drive, don't park here", "Please add a dark theme"."""

from collections.abc import Iterator

from blogsum.resources import word_list
from blogsum.tagging.cues import CERTAIN, FAIR, LIKELY, STRONG, WEAK, Cue, auxiliaries, text_at
from blogsum.tagging.words import SUBJECTS, Word

_PLEASE = frozenset({"please", "pls", "plz", "kindly"})
_LEAD_INS = _PLEASE | (
    {"also", "always", "and", "at", "atleast", "but", "definitely", "either", "instead", "just", "least"}
    | {"maybe", "never", "not", "oh", "or", "perhaps", "simply", "so", "then"}
)
_BREAKS = frozenset({",", ":", ";", "-", "--", "–", "—", "(", ".", "!", "...", "so", "but"})
_MARKS = frozenset({",", "-", "*", "(", "•"})
_MAX_LEAD_IN = 6
# Subjectless, but no advice: "Love this place", "Thank you", "Imagine that", "See below".
_NO_ADVICE = frozenset(
    {
        "agree",
        "appreciate",
        "assume",
        "believe",
        "bet",
        "care",
        "compare",
        "enjoy",
        "excuse",
        "feel",
        "forgive",
    }
    | {
        "got",
        "guess",
        "hate",
        "hear",
        "hope",
        "imagine",
        "know",
        "like",
        "love",
        "mean",
        "mind",
        "need",
        "note",
    }
    | {"notice", "recall", "recommend", "refer", "say", "see", "seem", "suppose", "talk", "thank", "think"}
    | {"trust", "understand", "want", "welcome", "wish", "wonder", "worry"}
)
_IDIOMS = frozenset(
    {
        "come on",
        "get me",
        "go figure",
        "keep up",
        "let alone",
        "let me",
        "look forward",
        "make no",
        "take care",
    }
    | {
        "face it",
        "suffice it",
        "stay tuned",
        "go ahead",
        "help me",
        "tell me",
        "correct me",
        "read on",
        "look at",
        "have fun",
    }
)
# The steps of a procedure tell how, not what would be better.
_STEPS = frozenset(
    {"click", "close", "compile", "copy", "download", "enter", "install", "launch", "navigate", "open"}
    | {"paste", "press", "restart", "run", "scroll", "select", "tap", "type"}
)
_STEERING = frozenset({"begin", "consider", "get", "go", "look", "say", "start", "take"})
_TIPS = frozenset({"be sure", "make sure", "be prepared", "be aware", "be careful", "be warned", "ask for"})
# Reviews drop the "I" of a story ("Took my car in"), and the tagger then sees a base form.
_PAST = frozenset(
    {"ate", "bought", "came", "found", "gave", "had", "left", "made", "paid", "saw", "took", "went"}
)
_OBJECT_OPENERS = frozenset({"DT", "PRP", "PRP$", "JJR", "RP"})
_FINITE = ("VBZ", "VBD", "VBP", "MD")
_VERB_REACH = 12


def imperatives(words: list[Word]) -> Iterator[Cue]:
    opening = next((word.index for word in words if word.text[0].isalpha()), 0)
    for start in (opening, *(word.index + 1 for word in words[opening:] if word.text in _BREAKS)):
        lead_in = _lead_in(words, start)
        index = start + len(lead_in)
        if index < len(words) and _is_imperative(words, words[index], lead_in, opens=start == opening):
            yield _graded(words, words[index], lead_in)


def _lead_in(words: list[Word], start: int) -> list[str]:
    """The words before the verb: "so please do not"."""
    found = []
    for word in words[start : start + _MAX_LEAD_IN]:
        following = words[word.index + 1] if word.index + 1 < len(words) else word
        # spaCy spells out the "did" of "didn't" as "do", so only the tag tells them apart.
        is_do = word.text == "do" and word.tag in ("VB", "VBP")
        is_auxiliary = is_do and (following.text == "not" or following.tag == "VB")
        is_manner = word.tag == "RB" and word.text.endswith("ly")
        if not (word.text in _LEAD_INS or is_manner or is_auxiliary or word.text in _MARKS):
            break
        found.append(word.text)
    return found


def _is_imperative(words: list[Word], verb: Word, lead_in: list[str], *, opens: bool) -> bool:
    pair = f"{verb.text} {text_at(words, verb.index + 1)}"
    if verb.text in _NO_ADVICE or pair in _IDIOMS or verb.dep in ("aux", "auxpass"):
        return False
    is_listed = verb.text in word_list("advice-verbs")
    if not is_listed and (verb.text.endswith("ed") or verb.text in _PAST):
        return False
    if verb.tag in ("VB", "VBP") and verb.text == verb.lemma:
        subject = verb.child(*SUBJECTS)
        if (subject and not opens and subject.index < verb.index) or auxiliaries(verb) - {"do"}:
            return False
        if verb.text in ("do", "have", "be") and (
            subject or pair in ("do you", "have you", "have to", "have been")
        ):
            return False
        return opens or _starts_afresh(verb)
    follows_a_condition = verb.dep == "ROOT" and verb.child("advcl") and not verb.child(*SUBJECTS)
    if not is_listed or not (opens or follows_a_condition or _PLEASE.intersection(lead_in)):
        return False
    # The tagger takes "Support more formats" for a noun phrase. A real one goes on to its verb.
    following = words[verb.index + 1 : verb.index + 1 + _VERB_REACH]
    if not following or following[0].pos in ("PUNCT", "AUX") or following[0].text == "of":
        return False
    return following[0].tag in _OBJECT_OPENERS or not any(word.tag in _FINITE for word in following)


def _starts_afresh(verb: Word) -> bool:
    """Not the "eat" of "we could swim, eat and sleep", which shares the subject before it."""
    if verb.dep == "conj":
        first = verb.climb(("conj",))
        return verb.tag == "VB" and first.tag in ("VBZ", "VBD") and not first.child("xcomp")
    return verb.dep in ("ROOT", "ccomp", "parataxis", "dep", "advcl") and verb.tag == "VB"


def _is_exhorting(words: list[Word], let: Word) -> bool:
    """True of "let's" and "let us look back", but not of the request "let us mute threads"."""
    return words[let.index + 1].start == let.end or text_at(words, let.index + 2) in _STEERING


def _graded(words: list[Word], verb: Word, lead_in: list[str]) -> Cue:
    following = text_at(words, verb.index + 1)
    if _PLEASE.intersection(lead_in):
        return Cue("request", FAIR if verb.text in _STEPS else CERTAIN, verb)
    if verb.text == "let" and following == "us" and _is_exhorting(words, verb):
        # "Let's" more often steers the text ("let's look at") than proposes.
        proposes = text_at(words, verb.index + 2) in word_list("advice-verbs") - _STEERING
        return Cue("proposal", LIKELY if proposes else WEAK, verb)
    if f"{verb.text} {following}" in _TIPS:
        return Cue("imperative", CERTAIN, verb)
    if verb.text in _STEPS:
        return Cue("imperative", WEAK, verb)
    is_listed = verb.text in word_list("advice-verbs") or {"do", "not"}.issubset(lead_in)
    if not is_listed:
        has_object = (
            following and verb.child("dobj", "ccomp") and words[verb.index + 1].tag in _OBJECT_OPENERS
        )
        return Cue("imperative", FAIR if verb.dep == "ROOT" and has_object else WEAK, verb)
    return Cue("imperative", STRONG if verb.pos == "VERB" else LIKELY, verb)
