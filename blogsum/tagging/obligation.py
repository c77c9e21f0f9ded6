"""What should or must be done, and what is needed. Each rule takes the word that triggers it.

These words as often predict ("it should be fine") or explain ("the linker needs a path") as they suggest.
"""

from blogsum.tagging.cues import CERTAIN, FAIR, LIKELY, STRONG, TALKING, WEAK, WRITER, Cue, Rule
from blogsum.tagging.words import MAX_CHILDREN, Word, is_question, text_at
from blogsum.text.resources import word_list

_READERS = frozenset(
    {"anyone", "buyer", "everybody", "everyone", "guest", "one", "traveler", "traveller", "visitor", "you"}
)
_DOERS = frozenset({"we", "they", "there"})
_OPINING = frozenset({"think", "believe", "feel", "argue"})
_HAVE = ("have", "'ve", "’ve")
_GUESSING = frozenset({"theory", "theoretically", "hopefully", "presumably", "supposedly", "due"})
_GUESS_REACH = 8
_FURTHER = frozenset({"also", "better", "more", "too"})
_INFERRING = frozenset({"so", "therefore", "thus", "hence"})
_SCARCELY = frozenset({"barely", "hardly", "longer", "rarely", "seldom", "sometimes"})
_MAKING_DO = frozenset({"currently", "otherwise"})
_BUYING = frozenset({"have", "buy", "get", "own"})
_LACKS = frozenset(
    {"ability", "attention", "fix", "help", "improvement", "makeover", "option", "overhaul", "possibility"}
    | {"renovation", "repair", "support", "update", "upgrade", "way", "work"}
)
_PHRASE_REACH = 8


def _should(words: list[Word], modal: Word) -> Cue | None:
    """Advice in "You should book ahead", a proposal in "They should fix the lifts"."""
    verb = modal.head if modal.dep in ("aux", "auxpass") else modal.child("xcomp") or modal
    subject = verb.subject or modal.subject
    if verb.tag == "MD" or verb is modal or verb.opens_with("than", "like", "as"):
        return None
    doer, is_able = subject.lemma if subject else "", text_at(words, verb.index + 1) == "able"
    name = "advice" if doer in _READERS and not is_able else "proposal"
    if (subject and subject.index > modal.index) or words[verb.first].tag in ("WRB", "WP"):
        return Cue(name, FAIR if text_at(words, modal.index + 1) == "not" else WEAK, verb)
    is_about_the_text = verb.lemma in TALKING and doer in ("i", "it")
    is_a_regret = (doer == "i" and not is_able) or not verb.auxiliaries.isdisjoint(_HAVE)
    only_describes = verb.climb(("conj",)).dep == "pcomp" or (verb.dep == "relcl" and verb.head.dep != "attr")
    if is_about_the_text or is_a_regret or only_describes or _predicts(words, modal, verb):
        return Cue(name, WEAK, verb)
    if modal.text == "must":
        is_urged = doer == "we" or (doer == "you" and verb.lemma in ("try", "visit", "see", "go"))
        return Cue(name, LIKELY if is_urged else WEAK, verb)
    if verb.dep == "ccomp" and verb.head.lemma in _OPINING and verb.head.who in WRITER:
        return Cue(name, STRONG if verb.head.is_negated else CERTAIN, verb)
    return Cue(name, STRONG, verb)


def _predicts(words: list[Word], modal: Word, verb: Word) -> bool:
    """As in "It should be easy", "in theory it should be faster", "so one box should hold it"."""
    near = words[max(modal.index - _GUESS_REACH, 0) : verb.index + _GUESS_REACH]
    if any(word.text in _GUESSING for word in near):
        return True
    outcome = verb.child("acomp") if verb.lemma == "be" else verb
    doer = verb.who
    if doer in ("we", "there") or (outcome and outcome.tag == "VBN"):
        return False
    if outcome and outcome.lemma in word_list("expected-words"):
        # "It should be easier" and "it should also work abroad" ask for a change.
        return outcome.tag != "JJR" and outcome.modifiers.isdisjoint(_FURTHER)
    if doer == "they" or doer in _READERS or verb.lemma in ("be", "have"):
        return False
    return doer in ("this", "that", "which") or not _INFERRING.isdisjoint(verb.modifiers)


def _must(words: list[Word], word: Word) -> Cue | None:
    """As in "Earplugs are a must", "you must try it". "A must have" only praises."""
    if "a" not in (text_at(words, word.index - 1), text_at(words, word.index - 2)):
        return None if word.head.lemma == "be" else _should(words, word)
    verb = word.climb(("attr", "compound", "amod", "aux"))
    following = {text_at(words, word.index + offset) for offset in (1, 2)}
    praises = following & _BUYING or verb.who in ("it", "this", "")
    return Cue("advice", WEAK if praises else LIKELY, verb)


def _needs(words: list[Word], verb: Word) -> Cue | None:
    """As in "We need better docs", "the rooms need updating". Not "it plays all we need"."""
    if verb.is_negated or verb.modifiers & _SCARCELY or is_question(words, verb):
        return None
    if verb.text == "needed" and verb.auxiliaries & {"is", "are"}:
        return Cue("need", WEAK, verb)
    if verb.tag not in ("VBP", "VBZ") and not (verb.index == 0 and verb.tag == "VB"):
        return None
    after = {child.dep: child for child in verb.children[:MAX_CHILDREN] if child.index > verb.index}
    wanted = after.get("dobj") or after.get("xcomp") or after.get("ccomp")
    if wanted is None or verb.climb(("conj",)).dep in ("relcl", "acl", "pcomp"):
        return None
    clauses = verb.dependents("advcl")
    is_conditional = verb.dep == "advcl" or any(clause.opens_with("if", "when") for clause in clauses)
    is_doubted = verb.dep == "ccomp" and verb.head.lemma in _OPINING and verb.head.is_negated
    is_enough = "only" in (text_at(words, verb.index - 1), text_at(words, verb.index + 1))
    if is_conditional or is_doubted or is_enough or verb.modifiers & _MAKING_DO:
        return Cue("need", WEAK, verb)
    return _needed(words, verb, wanted)


def _needed(words: list[Word], verb: Word, wanted: Word) -> Cue:
    """A lack ("it needs a longer cord") suggests, and a requirement ("it needs a licence") does not."""
    subject, is_action = verb.who, wanted.pos in ("VERB", "AUX")
    is_advisable = is_action and wanted.lemma in word_list("advice-verbs")
    if subject == "you":
        return Cue("advice", FAIR if is_advisable and verb.dep == "ROOT" else WEAK, verb)
    phrase = words[verb.index + 1 : min(wanted.last + 1, verb.index + _PHRASE_REACH)]
    if is_action:
        is_a_lack = wanted.tag == "VBG" or "be" in (*wanted.auxiliaries, wanted.text)
    else:
        is_a_lack = any(word.tag in ("JJR", "RBR") or word.lemma in _LACKS for word in phrase)
    if subject == "i":
        asks = is_a_lack and (not is_action or text_at(words, wanted.index + 1) == "able")
        return Cue("need", FAIR if asks else WEAK, verb)
    if is_a_lack or (subject in _DOERS and (is_advisable or subject == "there")):
        return Cue("need", STRONG, verb)
    if subject in _DOERS or (is_advisable and verb.tag == "VBZ"):
        return Cue("need", LIKELY, verb)
    is_new = text_at(words, verb.index + 1) in ("a", "an", "some") and not verb.child("advcl", "xcomp")
    return Cue("need", FAIR if not is_action and (is_new or verb.index == 0) else WEAK, verb)


RULES: dict[str, tuple[Rule, ...]] = {
    **dict.fromkeys(("should", "ought"), (_should,)),
    "must": (_must,),
    "need": (_needs,),
}
