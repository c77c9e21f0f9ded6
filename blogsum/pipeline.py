"""From a question to its summary: rank, shortlist, tag, select, count support."""

from collections.abc import Sequence
from dataclasses import replace

from blogsum.analysis.candidate import Candidate, tag_candidates
from blogsum.analysis.inquiry import Inquiry
from blogsum.analysis.parses import categories
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.ordering import reading_order
from blogsum.consensus.points import choose_points
from blogsum.consensus.relevance import rescore
from blogsum.consensus.shortlist import PARSED, sample, shortlist
from blogsum.consensus.support import Support, find_support
from blogsum.meaning.presence import is_present
from blogsum.method import Method
from blogsum.models.parser import preload_parser
from blogsum.paper.schema import Schema
from blogsum.paper.selection import TOO_LONG, Pick, Selection, cut_list, fill
from blogsum.results import Quote, RunnerUp, Summary
from blogsum.text.sentences import MAX_SENTENCE_CHARACTERS, Sentence

RUNNERS_UP = 20


def answer(inquiry: Inquiry, method: Method, schema: Schema, max_words: int) -> Summary:
    table = inquiry.table
    present = is_present(inquiry)
    candidates, pool = _candidates(inquiry, method) if present else ([], [])
    selection = _select(inquiry, method, candidates, pool, schema, max_words) if candidates else Selection()
    supports = find_support(
        inquiry, [pick.candidate for pick in selection.picks], pool, {c.row for c in candidates}
    )
    quotes = [_quote(table, pick, support) for pick, support in zip(selection.picks, supports, strict=True)]
    if method is Method.CONSENSUS:
        quotes = [quotes[at] for at in reading_order(selection.picks, [quote.support for quote in quotes])]
    filled = {pick.slot for pick in selection.picks}
    return Summary(
        inquiry.question,
        tuple(quotes),
        tuple(
            RunnerUp(table.sentences[candidate.row], candidate.score, selection.passed_over[candidate])
            for candidate in candidates
            if candidate in selection.passed_over
        )[:RUNNERS_UP],
        method,
        inquiry.lexicon.name,
        max_words,
        len(table.documents),
        len(table),
        table.people,
        notices=_notices(inquiry, present, selection),
        remarks=tuple(
            f'No sentence fills the required slot "{slot.name}", so the other slots have its words.'
            for slot in schema
            if slot.required and slot not in filled and selection.picks and method is not Method.OLIST
        ),
    )


def _candidates(inquiry: Inquiry, method: Method) -> tuple[list[Candidate], list[int]]:
    """The tagged shortlist, best first, and the wider set of rows that it was drawn from."""
    if method is not Method.CONSENSUS:
        rows = inquiry.table.best_rows(inquiry.ranking.scores, PARSED)
        return tag_candidates(inquiry, rows), []
    if not (sampled := sample(inquiry)):
        return [], []
    preload_parser()
    rows, subject = shortlist(inquiry, sampled)
    return rescore(inquiry, tag_candidates(inquiry, rows), subject), sampled


def _select(
    inquiry: Inquiry,
    method: Method,
    candidates: Sequence[Candidate],
    pool: Sequence[int],
    schema: Schema,
    max_words: int,
) -> Selection:
    match method:
        case Method.OLIST:
            return cut_list(candidates, max_words)
        case Method.BLOGSUM:
            return fill(schema, candidates, inquiry.question, max_words)
        case Method.CONSENSUS:
            return choose_points(inquiry, candidates, pool, schema, max_words)


def _quote(table: SentenceTable, pick: Pick, support: Support) -> Quote:
    candidate = pick.candidate
    own = table.sentences[candidate.row]
    whole = Sentence(own.document, table.sentences[candidate.row - pick.with_previous].start, own.end)
    shift = own.start - whole.start

    def moved(span: tuple[int, int]) -> tuple[int, int]:
        return span[0] + shift, span[1] + shift

    return Quote(
        whole.text,
        whole.document,
        whole.start,
        whole.end,
        support=len(support.rows) + 1,
        support_is_minimum=support.is_minimum,
        supporters=tuple(table.sentences[row] for row in support.rows),
        sentiment=candidate.polarity,
        relations=categories(candidate.relations),
        details=tuple(replace(r, start=r.start + shift, end=r.end + shift) for r in candidate.relations),
        triplets=tuple(
            replace(t, target_span=moved(t.target_span), opinion_span=moved(t.opinion_span))
            for t in candidate.analysis.triplets
        ),
        slot=pick.slot.name if pick.slot else None,
        heading=pick.slot.heading if pick.slot else None,
        score=candidate.score,
        score_parts=candidate.parts,
    )


def _notices(inquiry: Inquiry, present: bool, selection: Selection) -> tuple[str, ...]:
    notices = []
    if overlong := inquiry.table.overlong:
        notices.append(
            f"Left out {len(overlong):,} passage(s) of over {MAX_SENTENCE_CHARACTERS:,} characters without a "
            f"full stop, the first in {overlong[0].document.id}."
        )
    if not present and len(inquiry.table):
        notices.append(f'The documents do not seem to be about "{inquiry.question.topic}".')
    elif not selection.picks and TOO_LONG in selection.passed_over.values():
        notices.append("The sentences that could answer are longer than the word limit.")
    return tuple(notices)
