"""Train the consensus ranker's models of polarity and stance, and write taggers/models/ranker.npz.

python -m taggers.ranker
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from blogsum.analysis.inquiry import Inquiry
from blogsum.analysis.table import SentenceTable
from blogsum.meaning import stance
from blogsum.meaning.polarity import Polarity
from blogsum.meaning.same_point import pair_features
from blogsum.meaning.weights import FILE, Features, Linear, Weights
from blogsum.models.encoder import Vectors, encode
from blogsum.question import Question, QuestionType
from blogsum.text.document import Document
from blogsum.text.subjectivity import BUILT_IN, load_lexicon
from blogsum.text.words import Floats
from taggers.opinion_data import arguments, lone_sentences, products

PROBE_C, STANCE_PROBE_C, STACK_C = 2.0, 0.3, 1.0
PRODUCT_WEIGHT = 2.0
"""Product reviews are closer to what users have than film reviews are."""
INNER_FOLDS = 3
KEPT_SHARES = ((1, 1), (1, 0.25), (0.25, 1), (0.1, 0.1))
"""The arguments are evenly split, as users' piles are not, so lopsided and small samples are learned too."""
OPINION_POOLS, ARGUMENT_POOLS = (400, 100, 100, *[25] * 8), (400, 100, 25)
"""The sizes of the samples in which pairs of sentences are compared."""
SEED = 0
_UNTRAINED = Linear(np.zeros((1, 1)))


@dataclass(frozen=True, eq=False)
class Group:
    """One product's reviews or one topic's arguments, with a label for some of the sentences."""

    name: str
    table: SentenceTable
    rows: list[int]
    labels: Floats
    points: list[frozenset[str]]
    question: Question


class Examples:
    @cached_property
    def lone(self) -> tuple[Vectors, Floats]:
        labelled = lone_sentences()
        return encode(list(labelled)), np.array(
            [sentiment.sign for sentiment in labelled.values()], np.float64
        )

    @cached_property
    def products(self) -> list[Group]:
        groups = []
        for product in products():
            table = SentenceTable(product.reviews)
            rows = [row for row, text in enumerate(table.texts) if text in product.sentiments]
            signs = [product.sentiments[table.texts[row]].sign for row in rows]
            points = [product.points[table.texts[row]] for row in rows]
            question = Question("", product.name.replace("_", " "), QuestionType.OPEN)
            groups.append(Group(product.name, table, rows, np.array(signs, np.float64), points, question))
        return groups

    @cached_property
    def topics(self) -> list[Group]:
        """The label is whether the argument favours the claim's subject."""
        everything, groups = arguments(), []
        for topic in sorted({argument.topic for argument in everything}):
            own = [argument for argument in everything if argument.topic == topic]
            table = SentenceTable(Document(str(number), argument.text) for number, argument in enumerate(own))
            by_row = [own[int(sentence.document.id)] for sentence in table.sentences]
            sides = np.array([argument.stance for argument in by_row]) * stance.attitude(topic)
            points = [argument.points for argument in by_row]
            question = Question("", topic, QuestionType.REASON, claim=topic)
            groups.append(Group(topic, table, list(range(len(table))), sides, points, question))
        return groups


def train(examples: Examples, held_out: Collection[str] = ()) -> Weights:
    """`held_out` names the products and topics to leave out, for cross-validation."""
    weights = Weights(*[_UNTRAINED] * len(fields(Weights)))
    reviews, debates = (
        [g for g in kind if g.name not in held_out] for kind in (examples.products, examples.topics)
    )
    weights = _with_stance(_with_polarity(weights, examples, reviews), debates)
    return replace(
        weights,
        same_opinion=_same_point(weights, reviews, OPINION_POOLS),
        same_argument=_same_point(weights, debates, ARGUMENT_POOLS),
    )


def _with_polarity(weights: Weights, examples: Examples, groups: list[Group]) -> Weights:
    def probe(seen: list[Group]) -> Linear:
        vectors, labels = examples.lone
        importance = np.r_[np.ones(len(labels)), np.full(len(_labels(seen)), PRODUCT_WEIGHT)]
        features = [vectors, *(group.table.vectors(group.rows) for group in seen)]
        return _fit(features, np.r_[labels, _labels(seen)], PROBE_C, importance)

    # A stacked model must see the probe as users do: on products that the probe was not trained on.
    probes = [probe(_outside(groups, fold)) for fold in range(INNER_FOLDS)]
    lexicon = load_lexicon(BUILT_IN)
    by_words, by_vectors, by_parses = [], [], []
    for number, group in enumerate(groups):
        polarity = Polarity(group.table, replace(weights, polarity_probe=probes[number % INNER_FOLDS]))
        by_words.append(polarity.word_features[group.rows])
        by_vectors.append(polarity.vector_features(group.rows))
        by_parses.append(polarity.parse_features(group.rows, lexicon.subjectivity(group.table.words)))
    return replace(
        weights,
        polarity_probe=probe(groups),
        polarity_by_words=_fit(by_words, _labels(groups), STACK_C),
        polarity_by_vectors=_fit(by_vectors, _labels(groups), STACK_C),
        polarity_by_parses=_fit(by_parses, _labels(groups), STACK_C),
    )


def _with_stance(weights: Weights, groups: list[Group]) -> Weights:
    def probe(seen: list[Group]) -> Linear:
        vectors = [stance.own_vectors(Polarity(g.table, weights), g.rows, g.name) for g in seen]
        return _fit(vectors, _labels(seen), STANCE_PROBE_C)

    def judge(number: int) -> Polarity:
        return Polarity(groups[number].table, replace(weights, stance_probe=probes[number % INNER_FOLDS]))

    probes = [probe(_outside(groups, fold)) for fold in range(INNER_FOLDS)]
    alone = [stance.sentence_features(judge(n), group.rows, group.name) for n, group in enumerate(groups)]
    weights = replace(weights, stance_probe=probe(groups), stance_alone=_fit(alone, _labels(groups), STACK_C))
    random = np.random.default_rng(SEED)
    together, labels = [], []
    for number, group in enumerate(groups):
        for favourable, unfavourable in KEPT_SHARES:
            kept = random.random(len(group.rows)) < np.where(group.labels > 0, favourable, unfavourable)
            together.append(stance.group_features(judge(number), np.flatnonzero(kept).tolist(), group.name))
            labels.append(group.labels[kept])
    return replace(weights, stance_among_others=_fit(together, np.concatenate(labels), STACK_C))


def _same_point(weights: Weights, groups: list[Group], pool_sizes: Sequence[int]) -> Linear:
    random = np.random.default_rng(SEED)
    features, labels = [], []
    for group in groups:
        inquiry = Inquiry(
            group.table, Polarity(group.table, weights), group.question, load_lexicon(), frozenset()
        )
        for size in pool_sizes:
            drawn = random.permutation(len(group.rows))[:size]
            rows = [group.rows[at] for at in drawn]
            known = [place for place, at in enumerate(drawn) if group.points[at]]
            points = [group.points[drawn[place]] for place in known]
            pairs = pair_features(inquiry, rows, known, inquiry.leaning(rows))[:, known]
            persons = group.table.person_of[rows][known]
            others = persons[:, None] != persons
            features.append(pairs[others])
            labels.append(
                np.array([[bool(a & b) for b in points] for a in points], np.float64).reshape(others.shape)[
                    others
                ]
            )
    return _fit(features, np.concatenate(labels), STACK_C)


def _outside(groups: list[Group], fold: int) -> list[Group]:
    return [group for number, group in enumerate(groups) if number % INNER_FOLDS != fold]


def _labels(groups: list[Group]) -> Floats:
    return np.concatenate([group.labels for group in groups])


def _fit(features: Sequence[Features], labels: Floats, c: float, importance: Floats | None = None) -> Linear:
    model = LogisticRegression(C=c, max_iter=1000).fit(np.vstack(features), labels, importance)
    return Linear(np.vstack([model.coef_.T, model.intercept_]))


def main() -> None:
    weights = train(Examples())
    arrays = {field.name: getattr(weights, field.name).matrix for field in fields(Weights)}
    np.savez(Path(__file__).parent / "models" / FILE, **arrays)


if __name__ == "__main__":
    main()
