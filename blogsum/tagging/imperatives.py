"""Imperatives: "Ask for a quiet room", "If you drive, don't park here", "Please add a dark theme"."""

from collections.abc import Iterator

from blogsum.tagging.cues import CERTAIN, COURTESIES, FAIR, LIKELY, STRONG, TALKING, WEAK, Cue
from blogsum.tagging.words import SUBJECTS, Word, is_question, text_at
from blogsum.text.resources import word_list

_PLEASE = frozenset({"please", "pls", "plz", "kindly"})
_LEAD_INS = _PLEASE | (
    {"also", "always", "and", "at", "atleast", "but", "definitely", "either", "instead", "just", "least"}
    | {"maybe", "never", "not", "oh", "or", "perhaps", "simply", "so", "then"}
)
_BREAKS = frozenset({",", ":", ";", "-", "--", "–", "—", "(", ".", "!", "...", "so", "but"})
_MARKS = frozenset({",", "-", "*", "(", "•"})
_MAX_LEAD_IN = 6
_IDIOMS = frozenset(
    {"allow me", "come on", "consider me", "correct me", "face it", "get me", "go ahead", "go figure"}
    | {"have fun", "help me", "keep up", "let alone", "let me", "look at", "look forward", "make no"}
    | {"read on", "stay tuned", "suffice it", "take care", "tell me", "try again"}
)
# The steps of a procedure tell how, not what would be better.
_STEPS = frozenset(
    {"click", "close", "compile", "copy", "download", "enter", "install", "launch", "navigate", "open"}
    | {"paste", "press", "restart", "run", "scroll", "select", "tap", "type"}
)
_STEERING = frozenset({"begin", "consider", "get", "go", "look", "say", "start", "switch", "take"})
_TIPS = frozenset({"be sure", "make sure", "be prepared", "be aware", "be careful", "be warned", "ask for"})
# Reviews drop the "I" of a story ("Took my car in"), and the tagger then sees a base form.
_PAST = frozenset(
    {"ate", "bought", "came", "found", "gave", "had", "left", "made", "paid", "saw", "took", "went"}
)
_OBJECT_OPENERS = frozenset({"DT", "PRP", "PRP$", "JJR", "RP"})
_FINITE = ("VBZ", "VBD", "VBP", "MD")
_VERB_REACH = 12
_OBJECT_REACH = 4
# What customers do, so that even with "please" it is advice to the reader.
_CUSTOM = frozenset({"avoid", "beware", "book", "buy", "come", "go", "read", "stay", "visit", "waste"})
_FOR_THE_WRITER = frozenset({"bring back", "get rid", "give me", "give us", "let us"})
_READERS_OWN = frozenset({"yourself", "time", "hour", "hours", "minutes", "days"})
_EXAMPLES = frozenset({"example", "instance", "following", "look", "scenario"})
_HABITS = frozenset({"use", "have", "put", "find"})
_THE_PRODUCT = frozenset({"it", "this", "these", "them", "that", "as", "to", "for", "mostly", "daily"})


def imperatives(words: list[Word]) -> Iterator[Cue]:
    opening = next((word.index for word in words if word.text[0].isalpha()), 0)
    starts = {word.index + 1 for word in words[opening:] if word.text in _BREAKS}
    starts |= {word.index for word in words if word.text in _PLEASE and word.pos == "INTJ"}
    for start in sorted({opening, *starts}):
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
    is_polite = not _PLEASE.isdisjoint(lead_in)
    if is_polite and verb.text in word_list("request-verbs"):
        return True
    if verb.text in word_list("not-advice-verbs") or pair in _IDIOMS or verb.dep in ("aux", "auxpass"):
        return False
    is_listed = verb.text in word_list("advice-verbs")
    if not is_listed and (verb.text.endswith("ed") or verb.text in _PAST):
        return False
    if verb.tag in ("VB", "VBP") and verb.text == verb.lemma:
        if is_polite:
            return True
        subject = verb.child(*SUBJECTS)
        if (subject and not opens and subject.index < verb.index) or verb.auxiliaries - {"do"}:
            return False
        if verb.text in ("do", "have", "be") and (
            subject or pair in ("do you", "have you", "have to", "have been")
        ):
            return False
        return opens or _starts_afresh(words, verb)
    follows_a_condition = verb.dep == "ROOT" and verb.child("advcl") and not verb.child(*SUBJECTS)
    if not is_listed or not (opens or follows_a_condition or is_polite):
        return False
    # The tagger takes "Support more formats" for a noun phrase. A real one goes on to its verb.
    following = words[verb.index + 1 : verb.index + 1 + _VERB_REACH]
    if not following or following[0].pos in ("PUNCT", "AUX") or following[0].text == "of":
        return False
    return following[0].tag in _OBJECT_OPENERS or not any(word.tag in _FINITE for word in following)


def _starts_afresh(words: list[Word], verb: Word) -> bool:
    """Not the "eat" of "we could swim, eat and sleep", which shares the subject before it."""
    if verb.dep == "conj":
        first = verb.climb(("conj",))
        is_listing = text_at(words, verb.index - 1) == ","
        follows_a_statement = first.tag in ("VBZ", "VBD") and not first.child("xcomp")
        return verb.tag == "VB" and follows_a_statement and not is_listing
    return verb.dep in ("ROOT", "ccomp", "parataxis", "dep", "advcl") and verb.tag == "VB"


def _is_exhorting(words: list[Word], let: Word) -> bool:
    """True of "let's" and "let us look back", but not of the request "let us mute threads"."""
    return words[let.index + 1].start == let.end or text_at(words, let.index + 2) in _STEERING


def _graded(words: list[Word], verb: Word, lead_in: list[str]) -> Cue:
    following = text_at(words, verb.index + 1)
    name = "request" if _asks_the_maker(words, verb) else "imperative"
    if _PLEASE.intersection(lead_in):
        is_a_formality = verb.text in _STEPS or (verb.text in COURTESIES | TALKING and name != "request")
        name = "imperative" if verb.text in _CUSTOM else "request"
        return Cue(name, WEAK if is_a_formality else CERTAIN, verb)
    if verb.text == "let" and following == "us" and _is_exhorting(words, verb):
        # "Let's" more often steers the text ("let's look at") than proposes.
        proposes = text_at(words, verb.index + 2) in word_list("advice-verbs") - _STEERING
        return Cue("proposal", LIKELY if proposes else WEAK, verb)
    if f"{verb.text} {following}" in _TIPS:
        return Cue("imperative", CERTAIN, verb)
    if verb.text in _STEPS or is_question(words, verb) or _only_tells(words, verb, lead_in):
        return Cue(name, WEAK, verb)
    is_listed = verb.text in word_list("advice-verbs") or {"do", "not"}.issubset(lead_in)
    if not is_listed:
        has_object = (
            following and verb.child("dobj", "ccomp") and words[verb.index + 1].tag in _OBJECT_OPENERS
        )
        return Cue(name, FAIR if verb.dep == "ROOT" and has_object else WEAK, verb)
    return Cue(name, STRONG if verb.pos == "VERB" else LIKELY, verb)


def _asks_the_maker(words: list[Word], verb: Word) -> bool:
    """True of "Add a timer" and "give us a choice", but not of the tip "allow two hours"."""
    following = words[verb.index + 1 : verb.index + 1 + _OBJECT_REACH]
    if any(word.text in _READERS_OWN for word in following):
        return False
    if any(word.text in _PLEASE for word in words[-2:]):
        return True
    if verb.text in ("make", "let") and verb.child("ccomp"):
        return text_at(words, verb.index + 1) != "sure" and not verb.is_negated
    pair = f"{verb.text} {text_at(words, verb.index + 1)}"
    return pair in _FOR_THE_WRITER or verb.text in word_list("request-verbs")


def _only_tells(words: list[Word], verb: Word, lead_in: list[str]) -> bool:
    """An example ("take Java for instance"), a habit ("use it daily"), a condition ("ask and it plays")."""
    if "not" in lead_in or "never" in lead_in or verb.text in word_list("request-verbs"):
        return False
    following = [word.text for word in words[verb.index + 1 : verb.index + 1 + _VERB_REACH]]
    if verb.text in ("take", "consider") and not _EXAMPLES.isdisjoint(following):
        return True
    if verb.text in _HABITS and text_at(words, verb.index + 1) in _THE_PRODUCT:
        return True
    result = verb.child("conj")
    return result is not None and result.tag == "VBZ" and result.child(*SUBJECTS) is not None
