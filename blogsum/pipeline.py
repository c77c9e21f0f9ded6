"""From a question to its summary."""

from dataclasses import dataclass, replace

import numpy as np

from blogsum.analysis.candidate import Candidate, Taggers
from blogsum.analysis.focus import Focus, find_focus
from blogsum.analysis.parses import categories
from blogsum.analysis.presence import is_present
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import Judge
from blogsum.consensus.merits import best_quotes
from blogsum.consensus.points import Point, group_into_points, points_made
from blogsum.consensus.relevance import Relevance, find_relevance
from blogsum.consensus.sampling import Sample
from blogsum.consensus.selection import choose_quotes
from blogsum.consensus.suggestions import suggestions_in
from blogsum.counts import Figure
from blogsum.method import Method
from blogsum.paper.ranking import rank
from blogsum.paper.schema import Schema, Slot
from blogsum.paper.selection import TOO_LONG, Selection, cut_list, fill
from blogsum.paper.shortlist import shortlist
from blogsum.question import Form, Question
from blogsum.results import Quote, RunnerUp, Summary
from blogsum.text.printable import counted
from blogsum.text.sentences import MAX_SENTENCE_CHARACTERS

RUNNERS_UP = 20
COUNTED = 0.4
"""The relevance from which a person counts toward a figure, though in no point."""


@dataclass(frozen=True, eq=False)
class Findings:
    focus: Focus
    relevance: Relevance
    points: list[Point]

    @property
    def sample(self) -> Sample:
        return self.relevance.judgement.sample


def find_points(judge: Judge, taggers: Taggers) -> Findings | None:
    """None if the documents are not about the topic."""
    table, question = taggers.table, taggers.question
    focus = find_focus(table, *question.names)
    if not is_present(table, question, focus):
        return None
    relevance = find_relevance(judge(question.judged_topic, bool(question.claim)), focus, taggers)
    return Findings(focus, relevance, group_into_points(table, relevance))


def answer(judge: Judge, taggers: Taggers, method: Method, schema: Schema, max_words: int) -> Summary:
    table, question = taggers.table, taggers.question
    selection, made = Selection(), dict[Candidate, Point]()
    found = find_points(judge, taggers)
    if found and method is Method.CONSENSUS:
        selection, made = choose_quotes(schema, found.points, found.relevance, taggers, max_words)
    elif found:
        selection = _as_in_the_paper(method, schema, found.focus, taggers, max_words)
        made = points_made(selection.taken, found.points)
    sample, notices = (
        found.sample if found else Sample.of_all(table),
        notices_on(table, question, found),
    )
    if not selection.taken and TOO_LONG in selection.passed_over.values():
        notices += ("The sentences that could answer are longer than the word limit.",)
    return Summary(
        question,
        tuple(quote_of(sample, quoted, slot, made.get(quoted)) for quoted, slot in selection.taken.items()),
        _runners_up(table, selection),
        method,
        taggers.lexicon.name,
        max_words,
        len(table.documents),
        len(table),
        sample.count(()).of,
        notices=notices,
        remarks=() if method is Method.OLIST else _remarks(schema, selection),
        figures=figures_of(question, found) if found else (),
    )


def figures_of(question: Question, found: Findings) -> tuple[Figure, ...]:
    sample, relevance, sides = found.sample, found.relevance, found.relevance.sides
    if question.objects:
        counts = [sample.count(np.flatnonzero(sides == side)) for side in (1, -1)]
        figures = (
            Figure(f"Prefer {name}", count) for name, count in zip(question.objects, counts, strict=True)
        )
        return tuple(figures) if any(count.people for count in counts) and not question.factual else ()
    if question.form not in (Form.YES_OR_NO, Form.HOW_MANY):
        return ()
    in_points = [row for point in best_quotes(found.points, relevance, sample.table) for row in point.members]
    answers = np.union1d(np.flatnonzero(relevance.scores >= COUNTED), in_points).astype(np.intp)
    if question.has_two_sides:
        labels = {"Yes": question.polarity.sign, "No": -question.polarity.sign}
        return tuple(
            Figure(label, sample.count(answers[sides[answers] == side])) for label, side in labels.items()
        )
    label = {1: "Praise it", -1: "Complain of it", 0: "Speak of it"}[question.polarity.sign]
    return (Figure(label, sample.count(answers)),)


def _as_in_the_paper(
    method: Method, schema: Schema, focus: Focus, taggers: Taggers, max_words: int
) -> Selection:
    ranking = rank(taggers.table, taggers.question, taggers.lexicon)
    candidates = shortlist(ranking, focus, taggers)
    suggestions = zip(candidates, suggestions_in([candidate.text for candidate in candidates]), strict=True)
    tagged = taggers.tag([replace(candidate, relations=found) for candidate, found in suggestions])
    return (
        fill(schema, tagged, taggers.question, max_words)
        if method is Method.BLOGSUM
        else cut_list(tagged, max_words)
    )


def quote_of(sample: Sample, candidate: Candidate, slot: Slot | None, point: Point | None) -> Quote:
    table = sample.table
    sentence, others = table.sentences[candidate.row], point.besides(table, candidate.row) if point else []
    return Quote(
        sentence.text,
        sentence.document,
        sentence.start,
        sentence.end,
        count=sample.count([candidate.row, *others]),
        supporters=tuple(table.sentences[row] for row in others),
        sentiment=candidate.polarity,
        relations=categories(candidate.relations),
        details=candidate.relations,
        triplets=table.analyses([candidate.row])[0].triplets,
        slot=slot.name if slot else None,
        heading=slot.heading if slot else None,
        score=candidate.score,
        score_parts=candidate.parts,
    )


def _runners_up(table: SentenceTable, selection: Selection) -> tuple[RunnerUp, ...]:
    best = sorted(selection.passed_over.items(), key=lambda entry: -entry[0].score)[:RUNNERS_UP]
    return tuple(RunnerUp(table.sentences[other.row], other.score, reason) for other, reason in best)


def _remarks(schema: Schema, selection: Selection) -> tuple[str, ...]:
    return tuple(
        f'No sentence fills the required slot "{slot.name}", so the other slots have its words.'
        for slot in schema
        if slot.required and selection.taken and slot not in selection.taken.values()
    )


def notices_on(table: SentenceTable, question: Question, found: Findings | None) -> tuple[str, ...]:
    notices = []
    if overlong := table.overlong:
        notices.append(
            f"Left out {len(overlong):,} passage(s) of over {MAX_SENTENCE_CHARACTERS:,} characters without a "
            f"full stop, the first in {overlong[0].document.id}."
        )
    if found and (namesakes := int(found.focus.is_namesake.sum())):
        notices.append(
            f'Left out {counted(namesakes, "document")} with "{question.topic}" in another sense than the '
            "name. To keep every sense, write it in lower case."
        )
    if not found and len(table):
        notices.append(f'The documents do not seem to be about "{question.topic}".')
    return tuple(notices)
