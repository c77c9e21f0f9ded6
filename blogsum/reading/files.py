"""One file, or one member of an archive, handed to the reader for its kind."""

from collections.abc import Iterator

from blogsum.reading import archives
from blogsum.reading.archives import File
from blogsum.reading.decoding import decode
from blogsum.reading.failures import reported
from blogsum.reading.items import Item, found
from blogsum.reading.json_files import read_json, read_json_lines
from blogsum.reading.kinds import HEAD, kind_of
from blogsum.reading.limits import MAX_DOCUMENT, MAX_PAGE, MAX_WHOLE_FILE, read_whole
from blogsum.reading.options import Options
from blogsum.reading.page_job import Page
from blogsum.reading.tables import read_delimited, read_workbook
from blogsum.reading.trec import read_trec


def read_file(file: File, options: Options) -> Iterator[Item | Page]:
    source, stream = file.source, file.stream
    kind = kind_of(file.name, stream.peek(HEAD))
    match kind:
        case "text":
            yield found(source, decode(read_whole(stream, MAX_DOCUMENT, "a text file")).strip())
        case "markdown":
            from blogsum.reading.markdown import read_markdown

            yield read_markdown(source, decode(read_whole(stream, MAX_DOCUMENT, "a Markdown file")), options)
        case "html":
            yield Page(source, read_whole(stream, MAX_PAGE, "a page"), file.url)
        case "table":
            yield from read_delimited(source, stream, options)
        case "json":
            yield from read_json(source, stream, options)
        case "jsonl":
            yield from read_json_lines(source, stream, options)
        case "trec":
            yield from read_trec(source, stream)
        case "xml":
            from blogsum.reading.xml_files import read_xml

            yield from read_xml(source, stream)
        case "workbook":
            yield from read_workbook(source, read_whole(stream, MAX_WHOLE_FILE, "a workbook"), options)
        case "zip" if archives.is_workbook(file):
            yield from read_workbook(source, archives.checked_workbook(file), options)
        case "gzip" | "bzip2" | "xz":
            yield from read_file(archives.decompressed(file, kind), options)
        case "zip" | "tar" | "warc":
            for member in archives.members(file, kind):
                yield from (
                    reported(member.source, read_file(member, options))
                    if isinstance(member, File)
                    else [member]
                )
