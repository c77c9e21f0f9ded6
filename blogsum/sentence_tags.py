"""What every tagger finds in each sentence of a text."""

from dataclasses import dataclass

from blogsum.analysis.parses import Analysis, analyze, categories
from blogsum.consensus.suggestions import suggestions_in
from blogsum.errors import BlogsumError
from blogsum.tagging.relations import Category, Relation
from blogsum.taste.paper import paper_triplets
from blogsum.taste.triplets import Triplet, TripletRules
from blogsum.text.document import Document
from blogsum.text.sentences import MAX_SENTENCE_CHARACTERS, split
from blogsum.text.subjectivity import load_lexicon


@dataclass(frozen=True)
class SentenceTags:
    text: str
    start: int
    end: int
    relations: tuple[Category, ...]
    details: tuple[Relation, ...]
    """Each relation with its finer name and its span in the sentence."""
    triplets: tuple[Triplet, ...]
    analysis: Analysis


def tag(
    text: str, topic: str | None = None, *, rules: TripletRules | str = TripletRules.REFINED
) -> list[SentenceTags]:
    """The relations and triplets of each sentence. With no topic, any opinion is a topic-opinion.

    `rules` finds the triplets. The relations are the same under any.
    """
    if rules not in list(TripletRules):
        raise BlogsumError(f"There are no rules {rules!r}. Choose from: {', '.join(TripletRules)}.")
    sentences = split(Document("text", text))
    if any(sentence.overlong for sentence in sentences):
        raise BlogsumError(f"A sentence may have {MAX_SENTENCE_CHARACTERS:,} characters at most.")
    topic, lexicon = (topic or "").strip(), load_lexicon()
    texts, tags = [sentence.text for sentence in sentences], []
    for sentence, analysis, suggestion in zip(sentences, analyze(texts), suggestions_in(texts), strict=True):
        details = analysis.relations(topic, lexicon, in_focus=not topic) + suggestion
        triplets = analysis.triplets
        if rules != TripletRules.REFINED:
            triplets = paper_triplets(analysis.parse, analysis.sentiments, TripletRules(rules))
        place = sentence.text, sentence.start, sentence.end
        tags.append(SentenceTags(*place, categories(details), details, triplets, analysis))
    return tags
