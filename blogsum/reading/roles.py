"""Which fields of a record hold the text, and which the author, date, title and URL."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from blogsum.errors import BlogsumError
from blogsum.reading.authors import PLACES
from blogsum.reading.columns import Column
from blogsum.reading.fields import ROLES, is_field_name, key, keys, mentions, plain_name, quoted, ranks
from blogsum.reading.options import Options
from blogsum.reading.vendors import Markup, Vendor, listed

_PROSE_RATIO = 3
"""Of two fields with no telling name, one must be so many times as wordy to be taken for the text."""
_NUMBER = re.compile(r"-?\d+(\.0)?")
_MAX_PATH = 4

Columns = Mapping[str, Column]


@dataclass(frozen=True, slots=True)
class Roles:
    """Each role's fields, of which a record's first that is filled counts."""

    columns: Columns
    vendor: Vendor
    text: dict[str, Markup]
    labels: dict[str, str]
    """If there are labels, every field of the text counts, under its label."""
    opener: str | None
    """The field of a post whose title is its first sentence."""
    author: list[str]
    author_id: list[str]
    date: list[str]
    title: list[str]
    url: list[str]
    question: list[str]

    def keeps(self, name: str) -> bool:
        """Whether the field goes into a document's `fields`."""
        column = self.columns.get(name) or Column(name, {})
        if self._takes(name) or column.is_others or column.is_personal or column.is_unknown:
            return False
        if self.vendor.keep:
            return key(name) in keys(self.vendor.keep)
        if key(name) in ranks("bare_name"):
            return name in self.columns and _is_product(name, self.columns)
        return not column.is_prose or (mentions(name, "things") and not mentions(name, "text"))

    def notice(self) -> str:
        left = {name: own for name, own in self.columns.items() if not (self.keeps(name) and own.is_short)}
        unread = [n for n, own in left.items() if (own.is_prose or own.is_unknown) and not self._takes(n)]
        parts = [
            f"took the text from {quoted(self.text)}",
            f"the author from {quoted(self.author)}" if self.author else "no author's name",
            self.author_id and f"the author's id from {quoted(self.author_id)}",
            f"the date from {quoted(self.date)}" if self.date else "no date",
            unread and f"left out {quoted(unread)}, which --text-field can name",
        ]
        return "; ".join(map(str, filter(None, parts)))

    def _takes(self, name: str) -> bool:
        return any(name in getattr(self, role) for role in (*ROLES, "question"))


def find_roles(columns: Columns, vendor: Vendor, options: Options) -> Roles:
    usable = {name: column for name, column in columns.items() if column.filled and not column.is_others}
    usable = {name: column for name, column in usable.items() if key(name) not in keys(vendor.others)}
    given = [_chosen(name, "text", columns) for name in options.text_fields]
    own = {name: vendor.text[its] for its in vendor.text for name in columns if key(name) == key(its)}
    text: dict[str, Markup] = {n: own.get(n, "plain") for n in given or own or _text(usable, columns, vendor)}
    is_labelled = any(columns[name].is_asked for name in text) or _apart(text, columns) != list(text)
    rest = {name: column for name, column in usable.items() if name not in text}

    def pick(role: str, chosen: str | None, names: Collection[str], others: Iterable[str] = ()) -> list[str]:
        ranked = _places(role, names, vendor, text) or others
        return [_chosen(chosen, role, columns)] if chosen else _apart(ranked, columns)

    dated = [name for name, column in rest.items() if column.is_dates and not mentions(name, "other_days")]
    dated.sort(key=lambda name: not mentions(name, "sent"))
    timed = [name for name in dated if mentions(name, "date_words") and not _is_inside(name, "people")]
    linked = [name for name, column in rest.items() if any(v.startswith("http") for v in column.filled)]
    names, ids = _people(rest, vendor, text)
    is_survey = listed("response").keys() & columns or any(mentions(name, "answers") for name in text)
    chosen = options.author_field
    is_chosen = chosen and (chosen not in PLACES or chosen in map(key, columns))
    author = [_chosen(chosen, "author", columns)] if chosen and is_chosen else names
    return Roles(
        columns,
        vendor,
        text,
        {name: columns[name].label for name in text if is_labelled and (given or not own)},
        next((name for name in own if key(name) == key(vendor.title_opens) and not given), None),
        author,
        ids if set(author) <= set(names) else [],
        pick("date", options.date_field, dated, timed),
        pick("title", options.title_field, rest),
        pick("url", options.url_field, linked),
        pick("question", None, rest) if is_survey else [],
    )


def _people(columns: Columns, vendor: Vendor, text: Collection[str]) -> tuple[list[str], list[str]]:
    """The fields of the author's name, and those of the author's id."""
    names = _places("author", columns, vendor, text)
    # A number, such as WordPress's `author`, is an id.
    numbers = [name for name in names if all(map(_NUMBER.fullmatch, columns[name].filled))]
    ids = [*_places("author_id", columns, vendor, text), *(n for n in numbers if mentions(n, "numbered"))]
    bare = [name for name, (far, _) in _places("bare_name", columns, vendor, text).items() if far <= 0]
    named = [name for name in names if name not in ids and name not in numbers]
    named = named or [name for name in bare if not _is_product(name, columns)]
    if named:
        # An id that many names share is their company's, or that of every guest.
        ids = [name for name in ids if _kinds(columns, name, named[0]) <= 2 * _kinds(columns, name)]
    return _apart(named, columns), _apart(ids, columns)


def _places(
    role: str, names: Iterable[str], vendor: Vendor, text: Collection[str]
) -> dict[str, tuple[int, int]]:
    """The names that may play the role, best first: by their distance from the text, then by rank."""
    places, ranked = {}, ranks(role, vendor)
    stems = tuple(word for own in text for word in plain_name(own).split()[:1])
    for name in names:
        path = name.split(".")
        ends = {start: key(".".join(path[start:])) for start in range(len(path))[-_MAX_PATH:]}
        if (start := next((start for start, end in ends.items() if end in ranked), None)) is None:
            continue
        # "reviews.username" lies beside "reviews.text"; "user.created_at" is no date of the text's.
        inner = ".".join(path[: start + 1]) if role != "text" else ""
        if role == "text" and not start:  # A review's "content" is nearer than its "comment.content".
            places[name] = (len(path) - 1, ranked[ends[start]])
        elif not start or any(own.startswith(".".join([*path[:start], ""])) for own in text):
            # "comment_date" goes with "comment_text", and "date" with the post in the same row.
            places[name] = (-(not start and key(name).startswith(stems)), ranked[ends[start]])
        elif not _is_inside(inner, "things") and ("author" in role or not _is_inside(inner, "people")):
            places[name] = (start, ranked[ends[start]])
    return dict(sorted(places.items(), key=lambda item: item[1]))


def _is_inside(name: str, kind: str) -> bool:
    """Whether the field belongs to an inner object that is one of the "people", or of the "things"."""
    return key(name.rpartition(".")[0].rpartition(".")[2]) in ranks(kind)


def _apart(names: Iterable[str], columns: Columns) -> list[str]:
    """The first name, and those for records that lack it: posts may have "text", and comments "body"."""
    taken, rows = [], set[int]()
    for name in names:
        if rows.isdisjoint(columns[name].cells):
            taken.append(name)
            rows.update(columns[name].cells)
    return taken


def _chosen(name: str, role: str, columns: Columns) -> str:
    """The field that the user named, by its name or its question. An object stands for its name."""
    wanted = key(name)
    alike = [own for own, column in columns.items() if wanted in (key(own), key(column.heading))]
    inner = [wanted + key(part) for part in listed("object_name")]
    for own in (name, *alike, *(own for part in inner for own in columns if "." in own and key(own) == part)):
        if own in columns:
            return own
    raise BlogsumError(f"no field is named {name!r}; give --{role}-field one of {quoted(columns)}")


def _text(usable: Columns, columns: Columns, vendor: Vendor) -> list[str]:
    asked = {name for name, column in usable.items() if column.is_asked}
    worded = [name for name, column in usable.items() if column.words and name not in asked]
    prose = [name for name in worded if usable[name].is_prose]
    places = _places("text", worded, vendor, ())
    first = min(places.values(), default=None)
    best = [name for name, place in places.items() if place == first]
    unnamed = [n for n in prose if not (is_field_name(n) or mentions(n, "things") or usable[n].is_personal)]
    if not set(best) & set(prose):
        # "Feedback" may hold "positive" and "negative", beside a "verified_reviews" that holds the text.
        best = [name for name in best if usable[name].is_varied or not asked]
        best = [name for name in prose if mentions(name, "text") and not _is_inside(name, "answers")] or best
    records = len({row for column in columns.values() for row in column.cells})
    if not best and not asked:
        # One record's only long value is more likely a settings file's description than a post.
        best = unnamed if records > 1 or len(unnamed) > 1 else []
        best = best or (worded if len(columns) == 1 else list(_places("title", prose, vendor, ()))[:1])
        if not best:
            raise BlogsumError(f"no field is clearly the text; name one with --text-field: {quoted(columns)}")
    if not asked and _apart(best, usable) != best:
        best.sort(key=lambda name: -usable[name].words)
        if usable[best[0]].words < _PROSE_RATIO * usable[best[1]].words:
            raise BlogsumError(
                f"the text could be in {quoted(best)}; name one with --text-field, or several to join them"
            )
        del best[1:]
    is_catalogue = any(key(name) in ranks("catalogue") for name in columns)
    openings = [name for name in prose if key(name) in ranks("opening") and not is_catalogue]
    others = [name for name in (*places, *openings) if not _is_inside(name, "answers")]
    others.sort(key=lambda name: name not in prose)
    best += _apart([*best, *others], usable)[len(best) :] if best else []
    # A near-empty "Comments" does not stand for the answers beside it.
    answers = sum(len(usable[name].answers) for name in (*best, *asked))
    fuller = [name for name in unnamed if usable[name].is_varied and len(usable[name].answers) > 2 * answers]
    return list(filter({*best, *asked, *fuller}.__contains__, usable))


def _is_product(name: str, columns: Columns) -> bool:
    """Beside reviews, a "name" that seldom changes is the product's, as is one that goes with its number."""
    count, kinds = len(columns[name].filled), _kinds(columns, name)
    things = [thing for thing in columns if mentions(thing, "things")]
    is_paired = any(_kinds(columns, thing) == _kinds(columns, thing, name) == kinds for thing in things)
    return (count > 10 and kinds <= count // 10) or (kinds < count and is_paired)


def _kinds(columns: Columns, *names: str) -> int:
    """How many different values, or pairs of them, the records have in which the first field is filled."""
    rows = [row for row, value in columns[names[0]].cells.items() if value]
    return len({tuple(columns[name].cells.get(row) for name in names) for row in rows})
