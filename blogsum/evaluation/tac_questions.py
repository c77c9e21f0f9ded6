"""TAC's question file, in the form of TREC QA: targets that hold questions and document ids."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.text.files import read_text

_TARGETS = ("target", "topic")
_QUESTIONS = ("q", "question")
_DOCUMENTS = ("doc", "docno", "docid", "document")
_EXPECTED = 'Expected <target id="1" text="Topic"> <q id="1.1">Question?</q> <doc id="DOCNO"/> </target>.'


@dataclass(slots=True)
class Element:
    id: str
    line: int
    text: str = ""


@dataclass(slots=True)
class Target(Element):
    questions: list[Element] = field(default_factory=list)
    documents: list[Element] = field(default_factory=list)


def read_targets(path: Path) -> list[Target]:
    parser = _Parser(path)
    parser.feed(read_text(path))
    parser.close()
    if not parser.targets:
        raise BlogsumError(f"{path}, line 1: there is no <target> in this file. {_EXPECTED}")
    seen: set[str] = set()
    for target in parser.targets:
        _check(target, "target", path)
        if not target.questions:
            raise BlogsumError(f"{path}, line {target.line}: target {target.id} has no <q>. {_EXPECTED}")
        for question in target.questions:
            _check(question, "question", path)
            if question.id in seen:
                raise BlogsumError(f"{path}, line {question.line}: the id {question.id} is used twice.")
            seen.add(question.id)
        for document in target.documents:
            document.id = document.id or document.text.strip()
            if not document.id:
                raise BlogsumError(f"{path}, line {document.line}: this document has no id. {_EXPECTED}")
    return parser.targets


def _check(element: Element, kind: str, path: Path) -> None:
    element.text = " ".join(element.text.split())
    if not element.id or not element.text:
        lack = "text" if element.id else "id"
        raise BlogsumError(f"{path}, line {element.line}: this {kind} has no {lack}. {_EXPECTED}")


class _Parser(HTMLParser):
    """NIST's files are often SGML, with bare ampersands and open tags, which an XML parser would refuse."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.targets: list[Target] = []
        self._path = path
        self._target: Target | None = None
        self._open: Element | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: (value or "").strip() for name, value in attrs}
        identifier = values.get("id") or values.get("docno") or values.get("docid", "")
        line = self.getpos()[0]
        text = values.get("text") or values.get("title") or values.get("name", "")
        if tag in _TARGETS:
            self._target, self._open = Target(identifier, line, text), None
            self.targets.append(self._target)
        elif tag in _QUESTIONS + _DOCUMENTS:
            if self._target is None:
                raise BlogsumError(f"{self._path}, line {line}: <{tag}> is outside any <target>. {_EXPECTED}")
            elements = self._target.questions if tag in _QUESTIONS else self._target.documents
            if self._open and not self._open.id and elements and elements[-1] is self._open:
                elements.pop()  # It was only a wrapper, as in <doc><docno>…</docno></doc>.
            self._open = Element(identifier, line, text)
            elements.append(self._open)

    def handle_endtag(self, tag: str) -> None:
        if tag in (*_TARGETS, *_QUESTIONS, *_DOCUMENTS, "qa"):
            self._open = None
        if tag in _TARGETS:
            self._target = None

    def handle_data(self, data: str) -> None:
        if self._open:
            self._open.text += data

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):
            self.handle_data(data.removeprefix("CDATA["))
