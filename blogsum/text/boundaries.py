"""Where the sentences of one paragraph start: sentencex's boundaries, and those of informal writing."""

import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

from blogsum.text.resources import word_list

MIN_CLAUSE_WORDS = 3
"""Before lower case, a pause ends a sentence only with so many words on each side: not in "well... no"."""
_REACH = 60
"""How many characters either side of a pause are looked at."""

UNFINISHED = frozenset(
    """a an the my your his its our their of to for with from at by as than into about and or but because if
    i we they he she very really so just such totally absolutely it's i'm""".split()  # noqa: SIM905
)
"""Words that a sentence seldom ends with."""
_AUXILIARIES = frozenset({"is", "are", "was", "were", "am", "be", "been", "has", "have", "had"})
"""A line may end with one, as in "i love how bright it is", but a pause after one is only a pause."""
CONTINUING = frozenset(
    """and or but because which who than of to for with without from at by as in on until unless except
    is are was were has had that although even especially""".split()  # noqa: SIM905
)
"""Words that, in lower case, seldom start one."""
# What follows the dot in the name of a site or a file, though it is a common word or a long one.
_SUFFIXES = frozenset(
    """am as at be by do in is me no to us html json yaml toml conf config lock xlsx docx jpeg info online
    site store shop blog cloud tech""".split()  # noqa: SIM905
)

_PICTURE = "\u2600-\u27bf\u2b50\u2b55\U0001f1e6-\U0001f1ff\U0001f300-\U0001faff"
_EMOTICON = r"(?:[:;=]['’]?-?(?:\)+|\(+)|(?<!\S)(?:[:;]-?[DPp/|\[\]]|<3|[xX]D))(?![^\s.,!?])"
_FACE = rf"(?:[{_PICTURE}][\ufe0f\u200d]*+|{_EMOTICON})"
_FACES = re.compile(rf"(?=[:;=<xX{_PICTURE}]){_FACE}(?: *{_FACE})*+ *")
_MAY_HOLD_FACE = re.compile(rf"[:;=<{_PICTURE}](?:(?<![:;=<])|[-'’()DPp/|\[\]3](?!/))")
# To start with one set of characters and then look back is many times as fast as a choice of starts.
_CLOSING = r"""(?<=\()[^()]*\)|(?<=“)[^“”]*”|(?<=")(?<!\w")(?=\S)[^"]*(?<=\S)"(?!\w)"""
_ENCLOSED = re.compile(rf'["(“](?:{_CLOSING})')
# The bracket of "a)" is left, for sentencex to find the items of a list by.
_IS_MARK = r"""(?<=["(“”])|(?<=\))(?<!\b\w\))|(?<=\d')(?!\w)|(?<=')(?=\d)"""
_STRAY = re.compile(rf"""["()“”'](?:{_CLOSING}|(?P<stray>{_IS_MARK}))""")
_STOP = re.compile(r"([.!?…](?<![.!?…]{2})[.!?…]*+)(\)? *+)(?=([^\W\d_]+(?:['’][a-z]+)?))")
_SPACED_STOP = re.compile(r"\w[.!?] +\w")
_SUBJECT = re.compile(r"(?:the|my|this) (?:\w+ ){1,2}(?:is|are|was|were)\b")
_ABBREVIATION = re.compile(
    r"(?:vs|mrs?|ms|dr|st|cf|viz|incl|feat|approx|\d\d?|(?-i:[A-HJ-Z])|(?:\w\.)+\w)", re.IGNORECASE
)
_MAY_HOLD_LABEL = re.compile(r"[:–-](?:(?<=:)(?!//)|(?<=[sS].) |(?<=[sS] .) )")
LABEL = re.compile(
    r"(?<![^\s.,;!?])\**(?:the )?(?:pros?|cons?|(?:dis)?likes|positives?|negatives?"
    r"|(?:dis)?advantages|(?:up|down)sides?|verdict|overall|bottom line|summary|edit|update"
    r"|the (?:good|bad|ugly)|what i (?:do not |did not |don['’]t |didn['’]t |dis)?(?:like|love|hate)d?"
    r")(?: ?:|(?<=s) ?[-–] )",
    re.IGNORECASE,
)


def sentence_starts(paragraph: str) -> list[int]:
    """In order, from 0."""
    has_eyes = ":" in paragraph or ";" in paragraph or "=" in paragraph or "<" in paragraph
    may_hold_face = (has_eyes or not paragraph.isascii()) and _MAY_HOLD_FACE.search(paragraph)
    faces = list(_FACES.finditer(paragraph)) if may_hold_face else []
    # sentencex splits nothing between two quotes or brackets, such as those of 12" and 15", or :( and :).
    text = _FACES.sub(lambda face: " " * len(face[0]), paragraph) if faces else paragraph
    text, marks = _STRAY.subn(_unpaired, text)
    outside = text
    if marks:
        outside = _ENCLOSED.sub(lambda span: span[0][-2:].rjust(len(span[0]), "x"), text)
    starts = {0, *(boundary["start_index"] for boundary in get_sentence_boundaries("en", text))}
    starts.update(stop.end() for stop in _STOP.finditer(outside) if stop.end() not in starts and _ends(stop))
    if (has_eyes or "- " in outside or "–" in outside) and _MAY_HOLD_LABEL.search(outside):
        starts.update(_labels(outside))
    # Where the first emoji stands before its words, as in "✅ Bright ❌ Loud", all do.
    are_bullets = bool(faces) and not paragraph[: faces[0].start()].strip()
    for face in faces:
        start, end = face.span()
        if outside[start] == " " and (are_bullets or end in starts or _parts(outside, start, end)):
            starts.difference_update(range(max(start, 1), end + 1))
            starts.add(start if are_bullets else end)
    return sorted(starts)


def ends_in_face(line: str) -> bool:
    """Whether its last word is an emoji or an emoticon."""
    end = line[-_REACH:]
    return any(face.end() == len(end) for face in _FACES.finditer(end))


def _unpaired(mark: re.Match[str]) -> str:
    """A stand-in for a mark that has no partner: a letter if it starts a word, or else a space."""
    if mark["stray"] is None:
        return mark[0]
    return " " if mark.string[mark.start() - 1 : mark.start()].strip() else "X"


def _ends(stop: re.Match[str]) -> bool:
    """Whether a stop that sentencex passed over ends a sentence."""
    text, (marks, gap, following) = stop.string, stop.groups()
    if "…" in marks or ".." in marks:
        # Those who also use full stops mostly mean a pause by it.
        is_stop = following[0].isupper() or _is_unstopped(stop) or _SUBJECT.match(text, stop.end())
        return bool(is_stop) and _parts(text, *stop.span())
    before = text[max(stop.start() - _REACH, 0) : stop.start()].rpartition(" ")[2]
    is_small_word = following.lower().replace("’", "'") in word_list("stop-words")
    if ")" in gap:
        return following[0].isupper() and following != "I" and is_small_word and before != "etc"
    if gap:
        is_whole_word = marks != "." or is_small_word or (before.islower() and len(before) > 2)
        is_whole_word |= before.lower() in ("me", "in", "ok")  # To sentencex they are abbreviations.
        return following[0].isupper() and is_whole_word and not _ABBREVIATION.fullmatch(before)
    # With no space it may be an address, a file or code: "amazon.it/zorb", "notes.txt", "list.all()".
    after = text[stop.end(3) : stop.end(3) + 1]
    if after not in (" ", ",") or re.search(r"[/@_`=]|^www|(?<![^\W\d_]{2})$", before):
        return False
    if marks != "." or is_small_word:
        return following not in _SUFFIXES
    is_habit = len(following) > 3 and len(before) > 3 and _is_unstopped(stop)
    return is_habit and following not in _SUFFIXES and _parts(text, *stop.span())


def _is_unstopped(stop: re.Match[str]) -> bool:
    """Whether no sentence near this one ends in the usual way."""
    return not _SPACED_STOP.search(stop.string, max(stop.start() - 5 * _REACH, 0), stop.end() + 5 * _REACH)


def _parts(text: str, start: int, end: int) -> bool:
    """Whether an emoji or an ellipsis parts two sentences, as it does not in "I really ❤ the Zorb"."""
    before = re.split(r"[.!?…]", text[max(start - _REACH, 0) : start])[-1].lower().replace("’", "'").split()
    after = re.split(r"[.!?…]", text[end : end + _REACH])[0].split()
    if not before or not after or before[-1] in UNFINISHED | _AUXILIARIES or before[-1].endswith(","):
        return False
    if after[0][0].isupper() and after[0] != "I":
        return True
    is_new = after[0][0].isalnum() and after[0] not in CONTINUING
    return is_new and min(len(before), len(after)) >= MIN_CLAUSE_WORDS


def _labels(text: str) -> Iterator[int]:
    """Where "Cons:" follows other words, but not in "the pros and cons:" or "my only con:"."""
    follows_one = False
    for label in LABEL.finditer(text):
        before = text[max(label.start() - _REACH, 0) : label.start()].lower().split()
        is_capital = label[0].lstrip("*")[0].isupper()
        is_free = before and before[-1] not in UNFINISHED and not before[-1].endswith(("&", "/"))
        if is_free and (follows_one or (is_capital and len(before) >= MIN_CLAUSE_WORDS)):
            yield label.start()
        follows_one |= bool(is_free and is_capital) or not before or before[-1][-1] in ".!?"
