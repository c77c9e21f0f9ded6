"""Wishes and polite requests. Each rule takes the word that triggers it."""

from blogsum.tagging.cues import CERTAIN, COURTESIES, FAIR, LIKELY, STRONG, TALKING, WEAK, WRITER, Cue, Rule
from blogsum.tagging.words import Word, is_question, text_at
from blogsum.text.resources import word_list

_DESIRES = frozenset({"like", "love", "prefer", "appreciate", "welcome", "want"})
_HAVING = frozenset({"see", "have", "be", "suggest", "propose", "request"})
_WELL_WISHING = frozenset({"help", "enjoy", "return", "come", "visit", "go", "stay", "hear", "find"})
_POINTS_BACK = ("this", "that", "which")
_QUIZZING = frozenset({"believe", "blame", "expect", "guess", "help", "imagine", "name", "see"})
_GLAD = frozenset({"happy", "grateful"})
_PRAISE_REACH = 5
_CLAUSE_REACH = 6
_FINITE = frozenset({"VBD", "MD", "VBZ"})
_NOT_THE_WRITERS = frozenset({"a", "her", "his", "its", "people", "their", "they", "to", "who", "you"})


def _would(words: list[Word], modal: Word) -> Cue | None:
    """As in "I'd love to see faster builds", "a kettle would help", "I would avoid the buffet"."""
    verb = modal.head
    if modal.dep != "aux" or (modal.text == "'d" and verb.tag != "VB"):
        return None
    subject = verb.who
    if verb.lemma in _DESIRES and (subject in WRITER or not subject):
        is_no_wish = verb.is_negated or verb.opens_with("than", "as") or is_question(words, verb)
        return None if is_no_wish else _desired(verb, is_polite=True)
    if subject == "i" and verb.lemma != "be":
        gives_advice = (
            verb.lemma in ("avoid", "ask", "skip", "try", "book", "opt")
            or text_at(words, modal.index + 1) == "rather"
        )
        is_now = "have" not in verb.auxiliaries and verb.dep != "relcl"
        return Cue("advice", LIKELY, verb) if gives_advice and is_now else None
    if verb.lemma == "be":
        return _welcome(words, modal)
    if verb.is_negated:
        return None
    is_a_change = verb.subject and verb.subject.tag == "VBG" and "have" not in verb.auxiliaries
    is_welcome = verb.lemma in word_list("welcome-words") or text_at(words, verb.index + 1) == "sense"
    if is_a_change or is_welcome:
        return Cue("wish", FAIR if is_welcome and subject not in _POINTS_BACK else WEAK, verb)
    return None


def _welcome(words: list[Word], modal: Word) -> Cue | None:
    """As in "A kettle would be nice", "it might be best to wait". "That would be great" says little."""
    verb, welcome = modal.head, word_list("welcome-words")
    if verb.lemma != "be" or (verb.is_negated and text_at(words, modal.index + 2) != "it"):
        return None
    for word in words[verb.index + 1 : verb.index + 1 + _PRAISE_REACH]:
        if (word.text in welcome or word.lemma in welcome) and verb in word.ancestors()[:3]:
            subject = verb.who
            is_spelled_out = subject in ("it", "") and text_at(words, word.index + 1) in ("to", "if")
            if modal.text not in ("would", "'d"):
                return Cue("wish", LIKELY, verb) if is_spelled_out else None
            if text_at(words, word.index - 1) == "as" or (word.text in _GLAD and subject not in WRITER):
                return None
            if is_spelled_out or subject not in (*_POINTS_BACK, "it", "", "i", "you", "we"):
                return Cue("wish", CERTAIN if is_spelled_out else STRONG, verb)
            return Cue("wish", LIKELY if verb.child("xcomp", "advcl", "ccomp") else WEAK, verb)
    return None


def _desired(verb: Word, *, is_polite: bool) -> Cue | None:
    """A wish to see or have something is a suggestion. A wish to do something may be only a plan."""
    action = verb.child("xcomp")
    if action is None or action.child("nsubj"):
        is_stated = verb.child("dobj", "ccomp", "advcl", "xcomp") or verb.dep in ("relcl", "csubj", "ccomp")
        if is_polite:
            return Cue("wish", STRONG if is_stated else WEAK, verb)
        return Cue("wish", _plainly_wanted(verb), verb)
    if action.lemma in TALKING or action.lemma in _WELL_WISHING:
        return None
    if action.lemma in _HAVING:
        return Cue("wish", CERTAIN if is_polite else STRONG, verb)
    return Cue("wish", FAIR if is_polite and verb.dep != "relcl" else WEAK, verb)


def _plainly_wanted(verb: Word) -> float:
    """A change in "I want it to be louder" and "I want more colours", but not in "I want a refund"."""
    if any(action.index > verb.index for action in verb.dependents("ccomp", "xcomp")):
        return LIKELY
    thing = verb.child("dobj")
    quality = thing and thing.child("amod")
    return FAIR if thing and (thing.child("acl", "relcl") or (quality and quality.tag == "JJR")) else WEAK


def _wants(words: list[Word], verb: Word) -> Cue | None:
    """As in "I want the compiler to be faster"."""
    if verb.tag != "VBP" or verb.who not in WRITER or verb.is_negated or verb.dep in ("advcl", "relcl"):
        return None
    if verb.dep == "csubj":  # "What I want is a timer"
        return Cue("wish", STRONG, verb.head)
    thing = verb.child("dobj")
    is_relative = (thing and thing.index < verb.index) or verb.opens_with("how", "when", "where")
    return None if is_relative else _desired(verb, is_polite=False)


def _wishes(words: list[Word], verb: Word) -> Cue | None:
    """As in "I wish it had a timer", "my wish is a timer". Not "I wish I had stayed", "I wish them luck"."""
    before, after = text_at(words, verb.index - 1), text_at(words, verb.index + 1)
    if verb.text != "wish" or before in _NOT_THE_WRITERS or after in ("to", "them", "him", "her"):
        return None
    if after in ("is", "would") or (verb.pos == "NOUN" and verb.dep == "nsubj"):
        return Cue("wish", STRONG, verb.head)
    # Reviews run their clauses together, which misleads the parser, so this goes by the order of the words.
    clause = words[verb.index + 1 : verb.index + 1 + _CLAUSE_REACH]
    content = next((word for word in clause if word.tag in _FINITE), None) or verb.child("ccomp")
    if content is None or content.index < verb.index:
        return Cue("wish", FAIR if after == "for" else WEAK, verb)
    is_own = any(word.text in WRITER for word in clause[:2])
    is_to_come = content.text == "could" and text_at(words, content.index + 1) not in ("have", "give", ".")
    return Cue("wish", WEAK if is_own and not is_to_come else STRONG, verb)


def _hopes(words: list[Word], verb: Word) -> Cue | None:
    """As in "I hope they add a timer", "I hope to see it fixed". Not "hope this helps"."""
    if verb.pos == "NOUN":
        is_announced = text_at(words, verb.first) == "my" and verb.dep in ("nsubj", "attr")
        return Cue("wish", LIKELY, verb.head) if is_announced and verb.head.tag == "VBZ" else None
    if verb.tag in ("VBD", "VBN") or verb.auxiliaries & {"was", "were"} or verb.dep == "advcl":
        return None
    content = verb.child("ccomp", "xcomp")
    if content is None:
        is_stated = text_at(words, verb.index + 1) == "for" and verb.who in WRITER
        return Cue("wish", LIKELY, verb) if is_stated and not is_question(words, verb) else None
    if verb.who not in (*WRITER, "") or content.lemma in _WELL_WISHING or content.who == "i":
        return None
    is_a_plan = content.dep == "xcomp" and (
        content.lemma != "see" or text_at(words, content.index + 1) == "you"
    )
    is_vague = content.who in (*_POINTS_BACK, "it") and content.lemma == "be"
    if content.lemma in word_list("request-verbs") and not is_a_plan:
        return Cue("wish", STRONG, verb)
    is_weak = is_a_plan or is_vague or content.who == "you" or content.is_negated
    return Cue("wish", WEAK if is_weak else LIKELY, verb)


def _hopefully(words: list[Word], adverb: Word) -> Cue | None:
    """As in "Hopefully they add a timer"."""
    verb = adverb.head
    is_a_change = verb.lemma in word_list("request-verbs") and verb.tag != "VBD" and verb.who != "i"
    return Cue("wish", LIKELY, verb) if is_a_change else None


def _asks(words: list[Word], modal: Word) -> Cue | None:
    """As in "Could you add a timer?", "Can we get an export button?"."""
    verb, subject = modal.head, modal.head.subject
    if modal.dep != "aux" or subject is None or subject.index < modal.index:
        return None
    is_wh_question = any(word.tag in ("WRB", "WP") for word in words[max(modal.index - 4, 0) : modal.index])
    if text_at(words, verb.index + 1) == "possible" and not is_wh_question:
        return Cue("request", LIKELY, verb)
    if subject.text not in ("you", "we", "they") or is_wh_question:
        return None
    is_a_real_question = verb.lemma in TALKING or verb.lemma in _QUIZZING
    return Cue("request", WEAK if is_a_real_question else STRONG, verb)


def _proposes(words: list[Word], word: Word) -> Cue | None:
    """As in "Why not cache it?", "How about a dark theme?", "If only it had a timer"."""
    pair = word.text, text_at(words, word.index + 1)
    top = (word, *word.ancestors())[-1]
    why_not = [text_at(words, word.index + offset) for offset in range(3)] == ["why", "do", "not"]
    if why_not and text_at(words, word.index + 3) in ("we", "you", "they"):
        return Cue("proposal", LIKELY, top)
    if pair in (("why", "not"), ("how", "about")) and word.index + 3 < len(words):
        is_an_action = words[word.index + 2].tag in ("VB", "RB") or word.text == "how" or word.index == 0
        return Cue("proposal", STRONG if is_an_action else WEAK, top)
    if pair == ("if", "only") and word.index == 0:
        return Cue("wish", LIKELY, top)
    return Cue("proposal", WEAK, top) if pair in (("what", "about"), ("what", "if")) else None


def _please(words: list[Word], word: Word) -> Cue | None:
    """As in "A dark theme, please". Not "hard to please". Before a verb, it opens an imperative."""
    is_a_verb = word.text.startswith("pleas") and word.pos != "INTJ"
    if is_a_verb or word.head.lemma in TALKING or word.head.lemma in COURTESIES:
        return None
    if text_at(words, word.index + 1) in ("with", "do") or word.head.index == word.index + 1:
        return None
    return Cue("request", LIKELY if word.head.lemma in word_list("advice-verbs") else FAIR, word.head)


RULES: dict[str, tuple[Rule, ...]] = {
    **dict.fromkeys(("would", "'d"), (_would, _asks)),
    **dict.fromkeys(("can", "could"), (_asks, _welcome)),
    **dict.fromkeys(("will", "might", "may"), (_welcome,)),
    "want": (_wants,),
    "wish": (_wishes,),
    "hope": (_hopes,),
    "hopefully": (_hopefully,),
    **dict.fromkeys(("why", "how", "what", "if"), (_proposes,)),
    **dict.fromkeys(("please", "pls", "plz"), (_please,)),
}
