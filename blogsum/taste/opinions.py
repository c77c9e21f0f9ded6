"""The words of a sentence that voice an opinion, and the sentiment of each once its context is read."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from blogsum.taste.context import excess_of, is_unreal, is_wished_for, negates, negator_of
from blogsum.taste.cues import cues, idioms
from blogsum.taste.faults import absence_cue, failure_cue, is_ceasing
from blogsum.taste.network import NEGATIVE, POSITIVE, Sentiments, load_network
from blogsum.taste.spans import opinion_term
from blogsum.taste.syntax import (
    NOUNS,
    PREDICATES,
    VERBS,
    child,
    clause_of,
    first_conjunct,
    is_comparative,
    next_word,
    noun_modified_by,
    previous_word,
    subject_of,
    upwards,
)
from blogsum.text.sentiment import Sentiment

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token


class Kind(Enum):
    """How an opinion is worded, which decides where its target is looked for."""

    ADJECTIVE = auto()
    ADVERB = auto()
    VERB = auto()
    NOUN = auto()
    ABSENCE = auto()


@dataclass(frozen=True)
class Opinion:
    head: "Token"
    kind: Kind
    term: "Span"
    sentiment: Sentiment


# A score is P(positive) - P(negative). These limits are tuned on the triplet sets' development splits.
ENOUGH_ALONE = {Kind.ADJECTIVE: 0.8, Kind.ADVERB: 0.7, Kind.VERB: 0.8, Kind.NOUN: 0.85}
ENOUGH_WITH_PHRASE = {Kind.ADJECTIVE: 0.4, Kind.ADVERB: 0.5, Kind.VERB: 0.6, Kind.NOUN: 0.7}
"""A word that scores this much is an opinion if the phrase around it has the same sentiment."""
ENOUGH_AS_PREDICATE = 0.3
ENOUGH_FOR_PHRASE = 0.3

_KINDS = {"ADJ": Kind.ADJECTIVE, "INTJ": Kind.ADJECTIVE, "ADV": Kind.ADVERB, "VERB": Kind.VERB}


def opinions(parse: "Doc", sentiments: Sentiments) -> list[Opinion]:
    """Each opinion in the sentence, in order, with a target or without: "Too loud", "No complaints"."""
    words = load_network().word_scores(token.lower_ for token in parse)
    phrases = (sentiments[:, POSITIVE] - sentiments[:, NEGATIVE]).tolist()
    found: list[Opinion | None] = []
    in_idiom: set[int] = set()
    for span, sentiment in idioms(parse):
        in_idiom.update(range(span.start, span.end))
        if sentiment:
            kind = Kind.VERB if span.root.pos_ == "VERB" and span[0].lower_ != "to" else Kind.ADJECTIVE
            found.append(_in_context(span, kind, sentiment))
    for token in parse:
        if token.i not in in_idiom:
            found.append(_voiced(token, words[token.i], phrases) or _fault(token, words[token.i], phrases))
    return _without_repeats(sorted(filter(None, found), key=lambda opinion: opinion.head.i))


def _without_repeats(found: list[Opinion]) -> list[Opinion]:
    """Each word serves one opinion. "Drains quickly" is one complaint, and "not fast or quiet" two."""
    heads = {opinion.head.i for opinion in found if opinion.kind is not Kind.ABSENCE}
    kept: list[Opinion] = []
    for opinion in found:
        head = opinion.head
        if head.dep_ == "advmod" and head.head.i in heads:
            continue
        if kept and opinion.term.start < kept[-1].term.end:
            if head.i < kept[-1].term.end:
                continue
            opinion = replace(opinion, term=opinion_term(head.doc[head.i : head.i + 1], None))
        kept.append(opinion)
    return kept


def _voiced(token: "Token", word_score: float, phrases: list[float]) -> Opinion | None:
    """An opinion that a word itself carries: "great", "love", "not bad", "too loud"."""
    kind = _kind_of(token, word_score)
    if kind is None or (kind is Kind.VERB and _is_plain_verb(token, word_score)):
        return None
    word = token.doc[token.i : token.i + 1]
    if kind in (Kind.ADJECTIVE, Kind.ADVERB) and (excess := excess_of(token)):
        # "Not too good" only softens "not good".
        is_softened = word_score >= ENOUGH_ALONE[kind] and negator_of(token)
        return _in_context(word, kind, Sentiment.POSITIVE if is_softened else Sentiment.NEGATIVE, excess)
    if token.lower_ in cues("limiting") or (token.lower_ in cues("classifying") and token.dep_ == "amod"):
        return None
    if token.lower_ in cues("lukewarm") and token.pos_ != "INTJ" and token.dep_ not in ("amod", "pobj"):
        return _in_context(word, kind, Sentiment.NEUTRAL)
    if kind is not Kind.NOUN and is_comparative(token) and is_wished_for(token):
        return _in_context(word, kind, Sentiment.POSITIVE)
    score = _amount(token, word_score, phrases) if kind is Kind.ADJECTIVE else None
    if score is None:
        score = _strength(token, kind, word_score, phrases)
    return _in_context(word, kind, Sentiment.of(score)) if score else None


def _is_plain_verb(verb: "Token", word_score: float) -> bool:
    """Whether a verb only names an action, whatever its score: "easy to clean", "it comes with a cord"."""
    if previous_word(verb) == "to" and (word_score > 0 or verb.head.pos_ != "VERB"):
        return True
    is_light = verb.lemma_ in cues("light") or verb.lemma_ in cues("wishing")
    return is_ceasing(verb) or (is_light and verb.lemma_ not in cues("feeling"))


def _kind_of(token: "Token", word_score: float) -> Kind | None:
    """What a word serves as, which in terse writing is often not what the tagger calls it."""
    kind = Kind.NOUN if token.pos_ in NOUNS else _KINDS.get(token.pos_)
    if kind is None or not token.is_alpha or negates(token):
        return None
    if kind is Kind.NOUN and token.dep_ == "compound":  # "Chic decor" is praise; "error messages" no blame.
        # In capitals, every word looks like a name to the tagger.
        return Kind.ADJECTIVE if token.is_upper or word_score >= ENOUGH_ALONE[kind] else None
    if kind is Kind.NOUN and next((w for w in upwards(token) if w.dep_ != "conj"), token).dep_ == "acomp":
        return Kind.ADJECTIVE
    if token.lower_ in cues("degree") and token.dep_ in ("advmod", "npadvmod") and token.head.i > token.i:
        return None
    if token.lower_ in ("well", "like") and (token.pos_ == "INTJ" or next_word(token) == ","):
        return kind if token.pos_ == "ADV" and token.head.i < token.i else None
    return Kind.ADJECTIVE if token.dep_ in ("amod", "acomp") else kind


def _amount(token: "Token", word_score: float, phrases: list[float]) -> float | None:
    """The score of an adjective of amount, by what it measures: "a high price", "high quality"."""
    direction = (token.lower_ in cues("much")) - (token.lower_ in cues("little"))
    if not direction:
        return None
    modified = noun_modified_by(token)
    noun = modified or subject_of(token)
    names = {next_word(token), noun.lemma_.lower()} if noun else set()
    if names & cues("merit"):
        return direction
    if names & cues("cost") and not (modified and modified.lemma_ == "time"):
        return -direction
    if modified or is_comparative(token) or previous_word(token) == "a":
        return 0.0
    clause = phrases[clause_of(token).i] * (-1 if negator_of(token) else 1)
    return clause if abs(clause) >= ENOUGH_FOR_PHRASE else 0.0


def _strength(token: "Token", kind: Kind, word_score: float, phrases: list[float]) -> float:
    """A word's score before negation, or 0 if it is no opinion."""
    is_predicate = kind is Kind.ADJECTIVE and first_conjunct(token).dep_ in PREDICATES
    if abs(word_score) >= (ENOUGH_AS_PREDICATE if is_predicate else ENOUGH_ALONE[kind]):
        return word_score
    if abs(word_score) < ENOUGH_WITH_PHRASE[kind] and not is_predicate:
        return 0.0
    around = noun_modified_by(token) or clause_of(token)
    phrase = phrases[around.i] * (-1 if negator_of(token) and around.pos_ in VERBS else 1)
    may_follow = phrase * word_score > 0 or (is_predicate and token.pos_ == "ADJ")
    return phrase if may_follow and abs(phrase) >= ENOUGH_FOR_PHRASE else 0.0


def _in_context(
    words: "Span", kind: Kind, sentiment: Sentiment, cue: "Token | None" = None
) -> Opinion | None:
    head = words.root
    negator = negator_of(head)
    if negator and negator.i >= words.start:  # The idiom's own.
        negator = None
    if is_wished_for(head):
        if sentiment is not Sentiment.POSITIVE and not is_comparative(head) and not negator:
            return None
        sentiment = Sentiment.NEGATIVE
    elif is_unreal(head):
        return None
    elif negator:
        sentiment = Sentiment.POSITIVE if sentiment is Sentiment.NEGATIVE else Sentiment.NEGATIVE
    return Opinion(head, kind, opinion_term(words, negator or cue), sentiment)


def _fault(token: "Token", word_score: float, phrases: list[float]) -> Opinion | None:
    """A complaint in words that are no opinion one by one, if the network finds its clause negative."""
    is_verb = token.pos_ == "VERB" or (token.tag_ == "NNS" and child(token, "nsubj"))  # As "works" often is.
    if is_verb and (cue := failure_cue(token)):
        kind, term = Kind.VERB, opinion_term(token.doc[token.i : token.i + 1], cue)
        # "Stopped crashing" is the end of a fault.
        if is_ceasing(token) and word_score <= -ENOUGH_ALONE[kind]:
            return Opinion(token, kind, term, Sentiment.POSITIVE)
    elif token.pos_ == "NOUN" and word_score > -ENOUGH_AS_PREDICATE and (cue := absence_cue(token)):
        kind, term = Kind.ABSENCE, opinion_term(token.doc[cue.i : cue.i + 1], None)
    else:
        return None
    if phrases[clause_of(cue).i] > -ENOUGH_FOR_PHRASE or is_unreal(token):
        return None
    return Opinion(token, kind, term, Sentiment.NEGATIVE)
