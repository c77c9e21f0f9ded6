"""Advice that is not an imperative: what should be done, what is needed, and what the writer recommends.

Each rule takes the word that triggers it.
"""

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
from blogsum.tagging.words import MAX_CHILDREN, Word

_QUESTION_WORDS = ("WRB", "WP")
_EXPECTED = frozenset(
    {"fine", "enough", "ok", "okay", "work", "happen", "suffice", "ashamed", "obvious", "surprise"}
)
_OPINING = frozenset({"think", "believe", "feel", "argue"})
_ENDORSED = frozenset({"it", "them", "him", "her", "his", "their", "this", "these"})
_ADVISABLE = frozenset({"advisable", "best", "better", "essential", "important", "wise", "crucial", "time"})
_CONSIDERING = ("want", "wish", "consider", "try", "like")
_OFFERING = frozenset({"maybe", "perhaps", "better", "least", "just", "also", "simply", "alternatively"})
_CHANGES = frozenset({"improve", "use", "benefit", "add", "fix", "do"})


def _should(words: list[Word], modal: Word) -> Cue | None:
    """As in "They should fix the lifts". Not "I should have known", nor "it should be fine"."""
    verb = modal.head if modal.dep in ("aux", "auxpass") else modal.child("xcomp") or modal
    subject, complement = subject_of(verb) or subject_of(modal), verb.child("acomp")
    if (subject and subject.index > modal.index) or words[verb.first].tag in _QUESTION_WORDS:
        return Cue("advice", FAIR if text_at(words, modal.index + 1) == "not" else WEAK, verb)
    if (
        (verb.lemma in TALKING and who(verb) in ("i", "it"))
        or verb.lemma in _EXPECTED
        or (complement and complement.lemma in _EXPECTED)
    ):
        return Cue("advice", WEAK, verb)
    if verb.tag == "MD" or verb is modal:
        return None
    is_the_writer = (
        subject is not None and subject.text == "i" and not (complement and complement.text == "able")
    )
    if is_the_writer or "have" in auxiliaries(verb) or (verb.dep == "relcl" and verb.head.dep != "attr"):
        return Cue("advice", WEAK, verb)
    if modal.text == "must":
        return Cue("advice", LIKELY if who(verb) in ("you", "we", "there") else WEAK, verb)
    is_own_view = verb.dep == "ccomp" and verb.head.lemma in _OPINING and who(verb.head) in WRITER
    return Cue("advice", CERTAIN if is_own_view else STRONG, verb)


def _must(words: list[Word], word: Word) -> Cue | None:
    """As in "The rooftop bar is a must", "you must try it". Not "it must be broken"."""
    if "a" in (text_at(words, word.index - 1), text_at(words, word.index - 2)):
        return Cue("advice", STRONG, word.climb(("attr", "compound", "amod", "aux")))
    return None if word.head.lemma == "be" and who(word.head) != "there" else _should(words, word)


def _needs(words: list[Word], verb: Word) -> Cue | None:
    """As in "We need better docs", "the rooms need updating". Not "I needed a taxi"."""
    if is_negated(verb):
        return None
    if verb.text == "needed" and auxiliaries(verb) & {"is", "are"}:
        return Cue("need", WEAK, verb)
    if verb.tag not in ("VBP", "VBZ") and not (verb.index == 0 and verb.tag == "VB"):
        return None
    subject, action = who(verb), verb.child("xcomp")
    if verb.dep in ("relcl", "advcl", "acl", "pcomp"):
        return Cue("need", FAIR, verb) if verb.dep == "relcl" and subject == "we" else None
    if subject in ("i", "you"):
        return Cue("need", WEAK, verb)
    is_passive = action is not None and "be" in (*auxiliaries(action), action.text)
    if subject in ("we", "there", "they") or is_passive:
        return Cue("need", STRONG, verb)
    # "The linker needs to find it" more often explains how a thing works than what it lacks.
    explains = action is not None and action.tag == "VB" and action.lemma not in word_list("advice-verbs")
    return Cue("need", WEAK if explains else LIKELY, verb)


def _recommends(words: list[Word], verb: Word) -> Cue | None:
    """As in "I suggest booking early". "I recommend it" is only praise, and "he suggested" a report."""
    subject = who(verb)
    is_passive = verb.tag == "VBN" and not auxiliaries(verb) & {"was", "were", "have", "had"}
    if verb.pos != "VERB" or verb.tag in ("VBD", "VBZ"):
        return None
    if is_passive and verb.lemma in ("recommend", "advise") and verb.dep != "amod":
        return Cue("advice", LIKELY if verb.child("xcomp", "ccomp") else WEAK, verb)
    if verb.tag == "VBN" or not (subject in WRITER or (not subject and verb.dep == "ROOT")):
        return None
    if is_negated(verb) and auxiliaries(verb) & {"can", "could", "am", "are"}:
        return Cue("advice", WEAK, verb)
    if verb.child("xcomp", "ccomp"):
        return Cue("advice", CERTAIN, verb)
    thing = verb.child("dobj")
    if verb.lemma == "request":
        return Cue("request", FAIR, verb)
    is_endorsement = thing is None or thing.pos == "PROPN" or text_at(words, thing.first) in _ENDORSED
    return Cue("advice", FAIR if is_endorsement and verb.lemma == "recommend" else STRONG, verb)


def _named(words: list[Word], noun: Word) -> Cue | None:
    """As in "My advice is to go early", "One tip: bring cash"."""
    is_announced = text_at(words, noun.index + 1) in (":", "-", "--", "–", "—", ",") and noun.index < 6
    is_subject = noun.dep == "nsubj" and noun.head.lemma == "be" and noun.head.tag != "VBD"
    if is_announced or (is_subject and noun.head.child("xcomp", "ccomp")):
        return Cue("advice", STRONG, noun.climb(("nsubj", "pobj", "prep", "compound")))
    return None


def _offered(words: list[Word], noun: Word) -> Cue | None:
    """As in "Another option is to walk", "one fix would be to cache it". Not "the idea is to save power"."""
    verb = noun.head
    if noun.dep != "nsubj" or verb.lemma != "be" or verb.tag == "VBD" or not verb.child("xcomp"):
        return None
    is_offered = auxiliaries(verb) & {"would", "could", "might"} or words[noun.first].text in (
        "another",
        "one",
        "my",
    )
    return Cue("proposal", LIKELY, verb) if is_offered else None


def _advisable(words: list[Word], word: Word) -> Cue | None:
    """As in "It is best to book ahead", "you are better off walking", "you had better ask"."""
    verb = word.head
    is_had_better = text_at(words, word.index - 1) in ("you", "had", "'d") and verb.tag == "VB"
    if word.text == "better" and (is_had_better or text_at(words, word.index + 1) == "off"):
        return Cue("advice", LIKELY, verb)
    is_impersonal = (
        verb.lemma == "be"
        and verb.tag != "VBD"
        and who(verb) in ("it", "")
        and word.dep in ("acomp", "attr", "ROOT")
    )
    if (
        is_impersonal
        and not is_negated(verb)
        and text_at(words, word.index + 1) in ("to", "that", "if", "for")
    ):
        return Cue("advice", LIKELY, verb)
    return None


def _worth(words: list[Word], word: Word) -> Cue | None:
    """As in "The museum is worth visiting", "worth a try"."""
    following = words[word.index + 1 : word.index + 3]
    if not following or word.head.tag == "VBD" or following[0].lemma in TALKING:
        return None
    if following[0].tag == "VBG" or following[-1].text in ("visit", "try", "look", "trip"):
        return Cue("advice", LIKELY, word.head)
    return None


def _could(words: list[Word], modal: Word) -> Cue | None:
    """As in "You might want to call first", "we could cache it", "the gym could use new machines"."""
    verb = modal.head
    subject = subject_of(verb)
    if modal.dep != "aux" or subject is None or is_negated(verb) or verb.dep in ("relcl", "advcl", "acl"):
        return None
    if subject.index > modal.index:
        return None
    if subject.text == "you" and verb.lemma in _CONSIDERING and modal.text != "can":
        return Cue("advice", STRONG, verb)
    if modal.text != "could" or "have" in auxiliaries(verb):
        return Cue("advice", WEAK, verb) if subject.text == "you" else None
    adverbs = {child.text for child in verb.children[:MAX_CHILDREN] if child.dep in ("advmod", "acomp")}
    if subject.text != "i" and (adverbs & _OFFERING or verb.lemma in _CHANGES):
        return Cue("proposal", LIKELY, verb)
    # "We could hear the street" is the past of "can".
    is_perception = verb.lemma in ("hear", "see", "smell", "tell", "feel", "find")
    return None if subject.text == "i" or is_perception else Cue("proposal", WEAK, verb)


RULES: dict[str, tuple[Rule, ...]] = {
    **dict.fromkeys(("should", "ought"), (_should,)),
    "must": (_must,),
    "need": (_needs,),
    **dict.fromkeys(
        ("recommend", "suggest", "advise", "propose", "urge", "encourage", "request"), (_recommends,)
    ),
    **dict.fromkeys(("advice", "suggestion", "tip", "recommendation", "proposal", "hint"), (_named,)),
    **dict.fromkeys(_ADVISABLE, (_advisable,)),
    **dict.fromkeys(("option", "alternative", "possibility", "solution", "fix", "addition"), (_offered,)),
    "idea": (_offered, _advisable),
    "worth": (_worth,),
    **dict.fromkeys(("could", "might", "may", "can"), (_could,)),
}
