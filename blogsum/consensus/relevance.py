"""How surely each sentence answers the question, from the judge's verdicts."""

from dataclasses import dataclass

import numpy as np

from blogsum.analysis.candidate import Candidate, Taggers
from blogsum.analysis.focus import Focus
from blogsum.consensus.comparing import as_comparisons
from blogsum.consensus.judging import Judgement
from blogsum.consensus.subject import on_subject
from blogsum.consensus.suggestions import suggestion_in
from blogsum.consensus.verdicts import Verdict
from blogsum.question import Form, Question, QuestionType
from blogsum.tagging.relations import Category, Relation
from blogsum.text.sentiment import Sentiment
from blogsum.text.words import Floats, Ints

SURE_REASON = 0.75
_COUNTING = (Form.YES_OR_NO, Form.HOW_MANY)
TAKES_A_SIDE = 0.15
"""By how much one side must be likelier than the other for a sentence to be on it."""


@dataclass(frozen=True, eq=False)
class Relevance:
    judgement: Judgement
    parts: dict[str, Floats]
    scores: Floats
    """The product of the parts: about the probability that a sentence is an answer."""
    sides: Ints
    """Sentences with different numbers here never make one point."""
    topic: str
    common_ground: str
    """What every answer says, whatever its point: the topic, and any aspect."""
    is_opinion: bool
    """Whether the answers are reasons or wishes, rather than facts or comparisons."""
    is_fact: bool = False

    @property
    def is_narrow(self) -> bool:
        """Whether the question is on an aspect or a fact."""
        return self.common_ground != self.topic

    @property
    def is_on_aspect(self) -> bool:
        """Whether it asks for opinions on only a part of the topic."""
        return self.is_narrow and self.is_opinion

    @property
    def judged(self) -> Floats:
        """The probability that each sentence answers, if its document is on the topic."""
        return self.parts["answers"] * self.parts["subject"]

    def candidate(self, taggers: Taggers, row: int) -> Candidate:
        """An opinion or a suggestion that the judge finds is a relation, whatever the taggers find."""
        verdicts, text = self.judgement.verdicts[row], taggers.table.texts[row]
        balance = verdicts[Verdict.PRAISE] - verdicts[Verdict.CRITICISM]
        polarity = Sentiment.of(balance if abs(balance) >= TAKES_A_SIDE else 0)
        if self.is_opinion and self.sides[row]:
            polarity = Sentiment.of(self.sides[row])
        relations = [Relation(Category.TOPIC_OPINION, "judged", 0, len(text))] if polarity.sign else []
        relations += suggestion_in(text, verdicts)
        parts = {name: float(part[row]) for name, part in self.parts.items()}
        parts["clear alone"] = float(verdicts[Verdict.ALONE])
        length, score = int(taggers.table.lengths[row]), float(self.scores[row])
        return Candidate(row, text, length, score, parts, polarity, relations=tuple(relations))


def find_relevance(judgement: Judgement, focus: Focus, taggers: Taggers) -> Relevance:
    table, question = taggers.table, taggers.question
    in_focus = focus.by_document[table.document_of] ** 0.5
    answering, sides = _answering(judgement, taggers)
    subject = on_subject(judgement, question, answering * in_focus)
    is_opinion = not question.objects and (not question.factual or bool(question.polarity.sign))
    parts = {"answers": answering, "focus": in_focus, "subject": subject}
    topic = common_ground = " is better than ".join(question.objects or [question.judged_topic])
    if question.aspect or question.factual:
        common_ground = question.text if question.factual else f"{question.aspect} of {topic}"
    return Relevance(
        judgement,
        parts,
        answering * in_focus * subject,
        sides,
        topic,
        common_ground,
        is_opinion,
        question.factual,
    )


def _answering(judgement: Judgement, taggers: Taggers) -> tuple[Floats, Ints]:
    """The probability that each sentence is of the kind asked for, and its side."""
    question, verdicts = taggers.question, judgement.verdicts
    answering, sides = _kind_asked_for(question, verdicts, Verdict.REASON_FOR, Verdict.REASON_AGAINST)
    # A bare verdict answers a question on one aspect, and is the best there is where nobody gives a reason.
    if question.aspect or question.form in _COUNTING or answering.max(initial=0) < SURE_REASON:
        answering, sides = _kind_asked_for(question, verdicts, Verdict.PRAISE, Verdict.CRITICISM)
    if taggers.objects:
        answering, wins = as_comparisons(taggers, taggers.objects, answering)
        sides = np.sign(wins).astype(np.int32)
    return answering * judgement.sample.rows, sides


def _kind_asked_for(
    question: Question, verdicts: Floats, in_favour: Verdict, against: Verdict
) -> tuple[Floats, Ints]:
    no_sides = np.zeros(len(verdicts), np.int32)
    is_mention = question.form is Form.HOW_MANY and question.aspect and not question.polarity.sign
    if is_mention or (question.factual and not question.polarity.sign):
        return np.ones(len(verdicts)), no_sides
    if question.type is QuestionType.SUGGESTION:
        kinds = {True: [Verdict.ADVICE], False: [Verdict.WISH], None: [Verdict.ADVICE, Verdict.WISH]}
        return np.minimum(verdicts[:, kinds[question.advice]].sum(axis=1), 1), no_sides
    if (sign := question.polarity.sign) and not question.has_two_sides:
        return verdicts[:, in_favour if sign > 0 else against], no_sides + sign
    sides = np.where(verdicts[:, in_favour] >= verdicts[:, against], 1, -1).astype(np.int32)
    return verdicts[:, [in_favour, against]].max(axis=1), sides
