"""Advice that is not an imperative: what the writer recommends, or offers as an option.

Each rule takes the word that triggers it.
"""

from blogsum.tagging.cues import CERTAIN, FAIR, LIKELY, STRONG, TALKING, WEAK, WRITER, Cue, Rule
from blogsum.tagging.words import Word, text_at

_DENIAL_REACH = 4
_ENDORSED = frozenset({"it", "them", "him", "her", "his", "their", "this", "these", "all"})
_ADVISABLE = frozenset({"advisable", "best", "better", "essential", "important", "wise", "crucial", "time"})
_TO_DO_TOGETHER = frozenset({"essential", "important", "crucial", "time"})
_MAKERS = ("we", "they")
_CONSIDERING = ("want", "wish", "consider", "try", "like")
_OFFERING = frozenset({"maybe", "perhaps", "better", "least", "just", "also", "simply", "alternatively"})
_ONE_OF_SEVERAL = ("another", "one", "my")
_CHANGES = frozenset({"improve", "use", "benefit", "add", "fix"})


def _recommends(words: list[Word], verb: Word) -> Cue | None:
    """As in "I suggest booking early". "I recommend it" is only praise, and "he suggested" a report."""
    subject = verb.who
    is_passive = verb.tag == "VBN" and not verb.auxiliaries & {"was", "were", "have", "had"}
    if verb.pos != "VERB" or verb.tag in ("VBD", "VBZ"):
        return None
    if is_passive and verb.lemma in ("recommend", "advise") and verb.dep != "amod":
        return Cue("advice", LIKELY if verb.child("xcomp", "ccomp") else WEAK, verb)
    if verb.tag == "VBN" or not (subject in WRITER or (not subject and verb.dep == "ROOT")):
        return None
    is_denied = "not" in (word.text for word in words[max(verb.index - _DENIAL_REACH, 0) : verb.index])
    if is_denied and (verb.tag == "VBG" or verb.auxiliaries & {"can", "could"}):
        return Cue("advice", WEAK, verb)
    thing, action = verb.child("dobj"), verb.child("xcomp", "ccomp")
    if verb.lemma == "request":
        return None if "could" in verb.auxiliaries else Cue("request", STRONG if action else FAIR, verb)
    if action and action.index > verb.index:
        doer = action.subject or (thing if verb.lemma == "urge" else None)
        is_for_others = verb.lemma == "propose" or (doer and (doer.pos == "PROPN" or doer.text in _MAKERS))
        return Cue("proposal" if is_for_others else "advice", CERTAIN, verb)
    if verb.lemma == "propose":
        return Cue("proposal", WEAK if verb.is_negated else STRONG, verb)
    is_endorsement = thing is None or thing.pos == "PROPN" or text_at(words, thing.first) in _ENDORSED
    return Cue("advice", FAIR if is_endorsement and verb.lemma == "recommend" else STRONG, verb)


def _named(words: list[Word], noun: Word) -> Cue | None:
    """As in "My advice is to go early", "One tip: bring cash"."""
    is_announced = text_at(words, noun.index + 1) in (":", "-", "--", "–", "—", ",") and noun.index < 6
    is_subject = noun.dep == "nsubj" and noun.head.lemma == "be" and noun.head.tag != "VBD"
    if is_announced or (is_subject and noun.head.child("xcomp", "ccomp")):
        name = "proposal" if noun.lemma in ("proposal", "suggestion") else "advice"
        return Cue(name, STRONG, noun.climb(("nsubj", "pobj", "prep", "compound")))
    return None


def _offered(words: list[Word], noun: Word) -> Cue | None:
    """As in "Another option is to walk", "one fix would be to cache it". Not "the idea is to save power"."""
    verb = noun.head
    if noun.dep != "nsubj" or verb.lemma != "be" or verb.tag == "VBD" or not verb.child("xcomp"):
        return None
    is_offered = verb.auxiliaries & {"would", "could", "might"} or words[noun.first].text in _ONE_OF_SEVERAL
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
        and verb.who in ("it", "")
        and word.dep in ("acomp", "attr", "ROOT")
    )
    if (
        is_impersonal
        and not verb.is_negated
        and text_at(words, word.index + 1) in ("to", "that", "if", "for")
        and text_at(words, word.index + 2) not in TALKING
    ):
        return Cue("proposal", FAIR, verb) if word.text in _TO_DO_TOGETHER else Cue("advice", LIKELY, verb)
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
    subject = verb.subject
    if modal.dep != "aux" or subject is None or verb.is_negated or verb.dep in ("relcl", "advcl", "acl"):
        return None
    if subject.index > modal.index:
        return None
    if subject.text == "you" and verb.lemma in _CONSIDERING and modal.text != "can":
        return Cue("advice", STRONG, verb)
    if modal.text != "could" or "have" in verb.auxiliaries:
        return Cue("advice", WEAK, verb) if subject.text == "you" else None
    is_only_possible = verb.lemma == "be" and verb.child("attr") is not None
    if (verb.dep == "ccomp" and verb.head.lemma in ("wish", "hope")) or is_only_possible:
        return None
    if subject.text != "i" and (verb.modifiers & _OFFERING or verb.lemma in _CHANGES):
        return Cue("advice" if subject.text == "you" else "proposal", LIKELY, verb)
    # "We could hear the street" is the past of "can".
    is_perception = verb.lemma in ("hear", "see", "smell", "tell", "feel", "find")
    return None if subject.text == "i" or is_perception else Cue("proposal", WEAK, verb)


RULES: dict[str, tuple[Rule, ...]] = {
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
