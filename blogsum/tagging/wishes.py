"""Wishes and polite requests. Each rule takes the word that triggers it."""

from blogsum.resources import word_list
from blogsum.tagging.cues import (
    CERTAIN,
    FAIR,
    LIKELY,
    STRONG,
    TALKING,
    WEAK,
    WRITER,
    Cue,
    Rule,
    auxiliaries,
    is_negated,
    subject_of,
    text_at,
    who,
)
from blogsum.tagging.words import Word

_DESIRES = frozenset({"like", "love", "prefer", "appreciate", "welcome", "want"})
_HAVING = frozenset({"see", "have", "be", "suggest", "propose", "request"})
_WELL_WISHING = frozenset({"help", "enjoy", "return", "come", "visit", "go", "stay", "hear", "find"})
_POINTS_BACK = ("this", "that", "which")
_COURTESIES = frozenset(
    {"see", "let", "feel", "contact", "refer", "excuse", "forgive", "find", "help", "advise"}
)
_PRAISE_REACH = 5


def _would(words: list[Word], modal: Word) -> Cue | None:
    """As in "I'd love to see faster builds", "a kettle would help", "I would avoid the buffet"."""
    verb = modal.head
    if modal.dep != "aux" or (modal.text == "'d" and verb.tag != "VB"):
        return None
    subject = who(verb)
    if verb.lemma in _DESIRES and (subject in WRITER or not subject):
        return None if is_negated(verb) else _desired(verb, is_polite=True)
    if subject == "i" and verb.lemma != "be":
        gives_advice = (
            verb.lemma in ("avoid", "ask", "skip", "try", "book", "opt")
            or text_at(words, modal.index + 1) == "rather"
        )
        return Cue("advice", LIKELY, verb) if gives_advice and "have" not in auxiliaries(verb) else None
    if verb.lemma == "be":
        return _welcome(words, modal)
    if is_negated(verb):
        return None
    is_a_change = (
        (doer := subject_of(verb)) is not None and doer.tag == "VBG" and "have" not in auxiliaries(verb)
    )
    is_welcome = verb.lemma in word_list("welcome-words") or text_at(words, verb.index + 1) == "sense"
    if is_a_change or is_welcome:
        return Cue("wish", LIKELY if is_welcome and subject not in _POINTS_BACK else WEAK, verb)
    return None


def _welcome(words: list[Word], modal: Word) -> Cue | None:
    """As in "A kettle would be nice", "it might be best to wait". "That would be great" says little."""
    verb, welcome = modal.head, word_list("welcome-words")
    if verb.lemma != "be" or (is_negated(verb) and text_at(words, modal.index + 2) != "it"):
        return None
    for word in words[verb.index + 1 : verb.index + 1 + _PRAISE_REACH]:
        if (word.text in welcome or word.lemma in welcome) and verb in word.ancestors()[:3]:
            subject = who(verb)
            is_spelled_out = subject in ("it", "") and text_at(words, word.index + 1) in ("to", "if")
            if modal.text not in ("would", "'d"):
                return Cue("wish", LIKELY, verb) if is_spelled_out else None
            if is_spelled_out or subject not in (*_POINTS_BACK, "it", "", "i", "you", "we"):
                return Cue("wish", CERTAIN if is_spelled_out else STRONG, verb)
            return Cue("wish", LIKELY if verb.child("xcomp", "advcl", "ccomp") else WEAK, verb)
    return None


def _desired(verb: Word, *, is_polite: bool) -> Cue | None:
    """A wish to see or have something is a suggestion. A wish to do something may be only a plan."""
    action = verb.child("xcomp")
    if action is None or action.child("nsubj"):
        is_stated = verb.child("dobj", "ccomp", "advcl", "xcomp") or verb.dep in ("relcl", "csubj", "ccomp")
        return Cue("wish", (STRONG if is_polite else LIKELY) if is_stated else WEAK, verb)
    if action.lemma in TALKING or action.lemma in _WELL_WISHING:
        return None
    if action.lemma in _HAVING:
        return Cue("wish", CERTAIN if is_polite else STRONG, verb)
    return Cue("wish", FAIR if is_polite and verb.dep != "relcl" else WEAK, verb)


def _wants(words: list[Word], verb: Word) -> Cue | None:
    """As in "I want the compiler to be faster"."""
    if verb.tag != "VBP" or who(verb) not in WRITER or is_negated(verb) or verb.dep in ("advcl", "relcl"):
        return None
    return _desired(verb, is_polite=False)


def _wishes(words: list[Word], verb: Word) -> Cue | None:
    """As in "I wish it had a timer". Not "I wish I had stayed longer", nor "I wish them luck"."""
    if verb.text != "wish":
        return None
    if verb.pos == "NOUN" and verb.dep == "nsubj":
        return Cue("wish", LIKELY, verb.head)
    if who(verb) not in (*WRITER, ""):
        return None
    content = verb.child("ccomp")
    if content is None:
        thing = verb.child("dobj")
        return Cue("wish", FAIR if thing and thing.pos == "NOUN" and not verb.child("dative") else WEAK, verb)
    is_regret = who(content) in WRITER and "could" not in auxiliaries(content)
    return Cue("wish", WEAK if is_regret else STRONG, verb)


def _hopes(words: list[Word], verb: Word) -> Cue | None:
    """As in "I hope they add a timer", "I hope to see it fixed". Not "hope this helps"."""
    content = verb.child("ccomp", "xcomp")
    if content is None or verb.tag in ("VBD", "VBN") or "was" in auxiliaries(verb):
        return None
    if who(verb) not in (*WRITER, "") or content.lemma in _WELL_WISHING or who(content) == "i":
        return None
    is_a_plan = content.dep == "xcomp" and (
        content.lemma != "see" or text_at(words, content.index + 1) == "you"
    )
    is_vague = who(content) in (*_POINTS_BACK, "it") and content.lemma == "be"
    return Cue("wish", WEAK if is_a_plan or is_vague else LIKELY, verb)


def _asks(words: list[Word], modal: Word) -> Cue | None:
    """As in "Could you add a timer?", "Can we get an export button?"."""
    verb, subject = modal.head, subject_of(modal.head)
    if modal.dep != "aux" or subject is None or subject.index < modal.index:
        return None
    is_wh_question = any(word.tag in ("WRB", "WP") for word in words[max(modal.index - 4, 0) : modal.index])
    if subject.text not in ("you", "we", "they") or is_wh_question:
        return None
    is_a_real_question = verb.lemma in TALKING or verb.lemma in ("imagine", "believe", "help", "guess")
    return Cue("request", WEAK if is_a_real_question else STRONG, verb)


def _proposes(words: list[Word], word: Word) -> Cue | None:
    """As in "Why not cache it?", "How about a dark theme?", "If only it had a timer"."""
    pair = word.text, text_at(words, word.index + 1)
    top = (word, *word.ancestors())[-1]
    why_not = [text_at(words, word.index + offset) for offset in range(3)] == ["why", "do", "not"]
    if why_not and text_at(words, word.index + 3) in ("we", "you", "they"):
        return Cue("proposal", LIKELY, top)
    if pair in (("why", "not"), ("how", "about")) and word.index + 3 < len(words):
        return Cue("proposal", STRONG, top)
    if pair == ("if", "only") and word.index == 0:
        return Cue("wish", LIKELY, top)
    return Cue("proposal", WEAK, top) if pair in (("what", "about"), ("what", "if")) else None


def _please(words: list[Word], word: Word) -> Cue | None:
    """As in "A dark theme, please". Not "hard to please"."""
    is_a_verb = word.text.startswith("pleas") and word.pos != "INTJ"
    if is_a_verb or word.head.lemma in TALKING or word.head.lemma in _COURTESIES:
        return None
    return Cue("request", LIKELY, word.head)


RULES: dict[str, tuple[Rule, ...]] = {
    **dict.fromkeys(("would", "'d"), (_would, _asks)),
    **dict.fromkeys(("can", "could"), (_asks, _welcome)),
    **dict.fromkeys(("will", "might", "may"), (_welcome,)),
    "want": (_wants,),
    "wish": (_wishes,),
    "hope": (_hopes,),
    **dict.fromkeys(("why", "how", "what", "if"), (_proposes,)),
    **dict.fromkeys(("please", "pls", "plz"), (_please,)),
}
