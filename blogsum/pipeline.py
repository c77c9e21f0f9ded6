"""From a question to its summary."""

from blogsum.analysis.candidate import Candidate, Taggers
from blogsum.analysis.focus import Focus, find_focus
from blogsum.analysis.parses import categories
from blogsum.analysis.presence import is_present
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import Judge
from blogsum.consensus.points import Point, group_into_points, points_made
from blogsum.consensus.relevance import find_relevance
from blogsum.consensus.selection import choose_quotes
from blogsum.method import Method
from blogsum.paper.ranking import rank
from blogsum.paper.schema import Schema, Slot
from blogsum.paper.selection import TOO_LONG, Selection, cut_list, fill
from blogsum.paper.shortlist import shortlist
from blogsum.question import Question
from blogsum.results import Quote, RunnerUp, Summary
from blogsum.text.sentences import MAX_SENTENCE_CHARACTERS

RUNNERS_UP = 20


def answer(judge: Judge, taggers: Taggers, method: Method, schema: Schema, max_words: int) -> Summary:
    table, question = taggers.table, taggers.question
    focus = find_focus(table, question)
    selection, made = Selection(), dict[Candidate, Point]()
    if present := is_present(table, question, focus):
        relevance = find_relevance(judge(question.judged_topic), focus, taggers)
        points = group_into_points(table, relevance)
        if method is Method.CONSENSUS:
            selection, made = choose_quotes(schema, points, relevance, taggers, max_words)
        else:
            selection = _as_in_the_paper(method, schema, focus, taggers, max_words)
            made = points_made(selection.taken, points)
    return Summary(
        question,
        tuple(_quote(table, quoted, slot, made.get(quoted)) for quoted, slot in selection.taken.items()),
        _runners_up(table, selection),
        method,
        taggers.lexicon.name,
        max_words,
        len(table.documents),
        len(table),
        table.people,
        notices=_notices(table, question, present, selection),
        remarks=() if method is Method.OLIST else _remarks(schema, selection),
    )


def _as_in_the_paper(
    method: Method, schema: Schema, focus: Focus, taggers: Taggers, max_words: int
) -> Selection:
    ranking = rank(taggers.table, taggers.question, taggers.lexicon)
    tagged = taggers.tag(shortlist(ranking, focus, taggers))
    return (
        fill(schema, tagged, taggers.question, max_words)
        if method is Method.BLOGSUM
        else cut_list(tagged, max_words)
    )


def _quote(table: SentenceTable, candidate: Candidate, slot: Slot | None, point: Point | None) -> Quote:
    sentence, author = table.sentences[candidate.row], table.person_of[candidate.row]
    supporters = [row for row in (point.members if point else ()) if table.person_of[row] != author]
    return Quote(
        sentence.text,
        sentence.document,
        sentence.start,
        sentence.end,
        support=len(supporters) + 1,
        support_is_minimum=bool(point and point.is_partial),
        supporters=tuple(table.sentences[row] for row in supporters),
        sentiment=candidate.polarity,
        relations=categories(candidate.relations),
        details=candidate.relations,
        triplets=table.triplets([candidate.row])[0],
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


def _notices(
    table: SentenceTable, question: Question, present: bool, selection: Selection
) -> tuple[str, ...]:
    notices = []
    if overlong := table.overlong:
        notices.append(
            f"Left out {len(overlong):,} passage(s) of over {MAX_SENTENCE_CHARACTERS:,} characters without a "
            f"full stop, the first in {overlong[0].document.id}."
        )
    if not present and len(table):
        notices.append(f'The documents do not seem to be about "{question.topic}".')
    elif not selection.taken and TOO_LONG in selection.passed_over.values():
        notices.append("The sentences that could answer are longer than the word limit.")
    return tuple(notices)
