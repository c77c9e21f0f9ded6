"""The public posts that our own labels refer to, read from clones of the repositories that hold them."""

import csv
import html
import io
import json
import os
import re
import subprocess
import tarfile
import zipfile
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from pathlib import Path

import lxml.html
from markdown_it import MarkdownIt

from blogsum import Document

CLONES = Path(os.environ.get("BLOGSUM_CLONES") or Path(__file__).resolve().parents[2] / "clones")
"""Holds a clone of each repository, in a folder called OWNER+NAME."""

_MARKDOWN = MarkdownIt()
_BLOCK = re.compile(r"(?=</?(?:p|div|li|br|h\d)\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Files:
    repository: str
    paths: str
    """A pattern for the files to read."""

    @property
    def _git(self) -> list[str]:
        return ["git", "-C", str(CLONES / self.repository.replace("/", "+"))]

    def listed(self) -> list[str]:
        every = subprocess.check_output([*self._git, "ls-tree", "-rz", "--name-only", "HEAD"], text=True)
        return [path for path in every.split("\0") if re.fullmatch(self.paths, path)]

    def files(self, only: Container[str] | None = None) -> Iterator[tuple[str, bytes]]:
        paths = [path for path in self.listed() if only is None or path in only]
        asked = "".join(f"HEAD:{path}\n" for path in paths).encode()
        stream = io.BytesIO(subprocess.check_output([*self._git, "cat-file", "--batch"], input=asked))
        for path in paths:
            if (size := stream.readline().split()[-1]).isdigit():
                yield path, stream.read(int(size) + 1)[:-1]


@dataclass(frozen=True)
class Source(Files):
    read: Callable[[str, bytes], Iterator[Document]]

    def documents(self, only: Container[str] | None = None) -> Iterator[Document]:
        for path, data in self.files(only):
            yield from self.read(path, data)


def prose_of(markup: str) -> str:
    root = lxml.html.fromstring(f"<div>{_BLOCK.sub('¶', markup)}</div>")
    for element in root.findall(".//*"):
        if element.tag in ("pre", "blockquote", "script", "style", "table"):
            element.drop_tree()
    return "\n\n".join(filter(None, (" ".join(part.split()) for part in root.text_content().split("¶"))))


def _from_markdown(text: str) -> str:
    return prose_of(_MARKDOWN.render(re.sub(r"\{%.*?%\}|[\x00-\x08\x0b-\x1f]", "", text)))


def _journal(path: str, data: bytes) -> Iterator[Document]:
    page = re.sub(r"[\x00-\x08\x0b-\x1f]", "", data.decode(errors="replace"))
    if found := re.search(
        r'<h1>(.*?)</h1>.*?<div class="span8">(.*?)(?:<hr/>|</div> <!-- /span8)', page, re.S
    ):
        yield Document(path, prose_of(found[2]), title=html.unescape(found[1]), author=path.split("/")[1])


def _blog(author: str) -> Callable[[str, bytes], Iterator[Document]]:
    def read(path: str, data: bytes) -> Iterator[Document]:
        *head, body = data.decode(errors="replace").split("---", 2)
        title = re.search(r"^title\s*: *[\"']?(.*?)[\"']?\s*$", "".join(head), re.M)
        yield Document(path, _from_markdown(body), title=title[1] if title else None, author=author)

    return read


def rows_of(data: bytes) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(data.decode(errors="replace").replace("\0", ""), newline=""))


def _subreddit(path: str, data: bytes) -> Iterator[Document]:
    for row in rows_of(data):
        if row["selftext"] and row["over_18"] == "False":
            text = _from_markdown(html.unescape(row["selftext"]))
            yield Document(f"{path}#{row['id']}", text, title=html.unescape(row["title"]))


def _debates(path: str, data: bytes) -> Iterator[Document]:
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for file in filter(None, map(archive.extractfile, archive)):
            for post in map(json.loads, file):
                text = _from_markdown(html.unescape(post["body"]))
                yield Document(
                    f"{path}#{post['name']}", text, title=post.get("title"), author=post["author_name"]
                )


def _film_review(path: str, data: bytes) -> Iterator[Document]:
    yield Document(path, prose_of(data.decode(errors="replace")))


def _lounge_reviews(path: str, data: bytes) -> Iterator[Document]:
    for number, row in enumerate(rows_of(data)):
        yield Document(f"{path}#{number}", row["content"], title=row["title"], author=row["author"])


def _restaurant_reviews(path: str, data: bytes) -> Iterator[Document]:
    for row in json.loads(zipfile.ZipFile(io.BytesIO(data)).read("CEBaB-v1.1/train_inclusive.json")):
        yield Document(f"{path}#{row['id']}", row["description"])


def _review_table(name: str, columns: list[str]) -> Source:
    """`name` is a repository and a path in it. Two columns are pros and cons."""
    owner, repository, file = name.split("/", 2)

    def read(path: str, data: bytes) -> Iterator[Document]:
        for number, row in enumerate(rows_of(data)):
            cells = [
                re.sub(r"READ MORE|^.{,20}Verified \||\[.*?\]", "", row[own] or "").strip() for own in columns
            ]
            parts = cells if len(cells) == 1 else ["Pros:", cells[0], "Cons:", cells[1]]
            yield Document(f"{path}#{number}", re.sub(r"\s*\n\s*", "\n\n", "\n".join(parts)))

    return Source(f"{owner}/{repository}", re.escape(file), read)


REVIEW_TABLES = json.loads((Path(__file__).with_name("labels") / "review-tables.json").read_bytes())
DIARIES = {
    "use-perl": Source("use-perl/use-perl.github.io", r"user/[^/]+/journal/\d+/index\.html", _journal),
    "reddit": Source("umbrae/reddit-top-2.5-million", r"data/.*\.csv", _subreddit),
    "change-my-view": Source(
        "UKPLab/naacl2018-before-name-calling-habernal-et-al", r"experiments/sampled.*\.tar\.bz2", _debates
    ),
    **{
        repository.partition("/")[0]: Source(repository, r"_posts/.*\.(md|markdown)", _blog(repository))
        for repository in (
            "cfjedimaster/raymondcamden2020",
            "craigmcn/craigmcn.github.io",
            "haacked/haacked.com",
            "jrjones/jrjblog2022",
            "pfilias/pfilias.github.com",
            "rjbs/rjbs.github.io",
            "tillig/tillig.github.io",
        )
    },
}
"""Posts on any subject. The other sources are reviews."""
SOURCES = {
    **{name: _review_table(name, columns) for name, columns in REVIEW_TABLES.items()},
    "restaurants": Source("CEBaBing/CEBaB", r"CEBaB-v1\.1\.zip", _restaurant_reviews),
    "films": Source(
        "hjhjhjhhjhjhhh/movie-recommendation-base-on-imdb-review", r"aclImdb/\w+/(pos|neg)/.*", _film_review
    ),
    "lounges": Source("quankiquanki/skytrax-reviews-dataset", r"data/lounge\.csv", _lounge_reviews),
    **DIARIES,
}
PERSPECTRUM = Files("CogComp/perspectrum", r"data/dataset/persp.*\.json")
