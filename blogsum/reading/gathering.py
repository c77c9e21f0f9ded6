"""From a stream of items to the documents that the user asked for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from blogsum.reading.copies import merge_copies
from blogsum.reading.items import Item, Note, Skip, is_comment, signed
from blogsum.reading.language import is_foreign
from blogsum.reading.options import Options
from blogsum.reading.records import COPY
from blogsum.reading.report import Reading, Report
from blogsum.text.document import Document
from blogsum.text.segment import Segment


def screen(items: Iterable[Item], options: Options, segment: Segment | None = None) -> Iterator[Item]:
    """Turn each unwanted document into a skip. This looks at one item at a time, so workers can run it."""
    segment = segment or Segment(options.where)
    for item in items:
        if not isinstance(item, Document):
            yield item
        elif reason := (options.where and segment.objection(item)) or _unwanted(item, options):
            yield Skip(item.source or item.id, reason, item.location)
        else:
            yield signed(item, options.author_field) if options.author_field else item


def gather(items: Iterable[Item], options: Options) -> Reading:
    """Screen the items, merge the copies, and account for all that was left out."""
    report, segment = Report(), Segment(options.where)
    documents = []
    for item in screen(items, options, segment):
        if isinstance(item, Document):
            documents.append(item)
        else:
            report.add(item)
    report.notes += [Note("--where", remark) for remark in segment.remarks()]
    return merged(documents, report)


def merged(documents: Sequence[Document], report: Report | None = None) -> Reading:
    """The documents with their copies merged."""
    report = report or Report()
    kept, copies = merge_copies(documents)
    for copy, _ in copies:
        report.add(Skip(copy.source or copy.id, COPY, copy.location))
    return Reading(_with_unique_ids(kept), report, {copy.id: original.id for copy, original in copies})


def _unwanted(document: Document, options: Options) -> str | None:
    if not options.comments and is_comment(document):
        return "a comment, left out by --no-comments"
    if options.since or options.until:
        if document.date is None:
            return "no date to compare with --since or --until"
        if options.since and document.date < options.since:
            return f"dated before {options.since}"
        if options.until and document.date > options.until:
            return f"dated after {options.until}"
    return "not in English" if is_foreign(document.own_text) else None


def _with_unique_ids(documents: list[Document]) -> Iterator[Document]:
    """An export may give two of its comments one id."""
    counts: dict[str, int] = {}
    for document in documents:
        name = document.id
        while name in counts:
            counts[document.id] += 1
            name = f"{document.id}~{counts[document.id]}"
        counts[name] = 1
        yield document if name is document.id else replace(document, id=name)
