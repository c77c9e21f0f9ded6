"""One file, or one member of an archive, handed to the reader for its kind."""

import re
from collections.abc import Iterator

from blogsum.reading.failures import reported
from blogsum.reading.formats.archives import File, decompressed, tar_members, zip_members
from blogsum.reading.formats.bundles import read_bundled, slack_profiles
from blogsum.reading.formats.json_files import json_lines, read_json, read_values
from blogsum.reading.formats.tables import read_delimited
from blogsum.reading.formats.trec import read_trec
from blogsum.reading.formats.workbooks import read_workbook
from blogsum.reading.items import Item, Note, Skip, found
from blogsum.reading.kinds import HEAD, kind_of
from blogsum.reading.options import Options
from blogsum.reading.page_job import Page
from blogsum.reading.records import numbered, read_records
from blogsum.reading.vendors import vendors_with
from blogsum.text.decoding import decode, repaired
from blogsum.text.limits import MAX_DOCUMENT, MAX_MARKDOWN, MAX_PAGE, read_whole


def read_file(file: File, options: Options) -> Iterator[Item | Page]:
    source, stream = file.source, file.stream
    kind = kind_of(file.name, stream.peek(HEAD))
    if item := read_bundled(file):
        yield item
        return
    match kind:
        case "text":
            text = decode(read_whole(stream, MAX_DOCUMENT, "a text file"))
            if chat := next((one for one in vendors_with("message") if re.match(one.root, text)), None):
                messages = (match.groupdict() for match in re.finditer(chat.message, text))
                yield from read_records(source, numbered("message", messages), options, chat)
            else:
                yield found(source, repaired(text).strip(), url=file.url)
        case "markdown":
            from blogsum.reading.formats.markdown import read_markdown

            yield read_markdown(source, decode(read_whole(stream, MAX_MARKDOWN, "a Markdown file")), options)
        case "html":
            yield Page(source, read_whole(stream, MAX_PAGE, "a page"), file.url, day_first=options.day_first)
        case "table":
            yield from read_delimited(source, stream, options)
        case "workbook":
            yield from read_workbook(file, options)
        case "json":
            yield from read_json(source, stream, options, slack_profiles(file))
        case "jsonl":
            yield from read_values(source, json_lines(source, stream), options)
        case "trec":
            yield from read_trec(source, stream)
        case "xml":
            from blogsum.reading.formats.xml_files import read_xml

            yield from read_xml(source, stream)
        case "gzip" | "bzip2" | "xz":
            yield from read_file(decompressed(file, kind), options)
        case "zip":
            yield from _read_members(zip_members(file), options)
        case "tar":
            yield from _read_members(tar_members(file), options)
        case "warc":
            from blogsum.reading.formats.warc import warc_members

            yield from _read_members(warc_members(file), options)


def _read_members(members: Iterator[File | Skip | Note], options: Options) -> Iterator[Item | Page]:
    for member in members:
        if isinstance(member, File):
            yield from reported(member.source, read_file(member, options))
        else:
            yield member
