"""The points format: posts on one topic, with every sentence that makes a point labelled."""

import json
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StringConstraints, ValidationError, model_validator

from blogsum.errors import BlogsumError
from blogsum.evaluation.points import Label, Labels
from blogsum.text.document import Document
from blogsum.text.files import read_text

_CODE = re.compile(r"(?P<point>[PNW](?:(?P<shared>[1-9][0-9]*)|0|\+))~?")

Side = Literal["P", "N", "W"]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Collection(BaseModel, frozen=True, coerce_numbers_to_str=True):
    topic: Text
    documents: Annotated[tuple[Document, ...], Field(min_length=1)]
    points: dict[str, Text]
    """The name of each point that several people make, by its code."""
    labels: list[tuple[str, int, int, list[str]]]
    """A document's id, a span of its text, and the codes of what the span says."""
    questions: Annotated[dict[Side, Annotated[list[Text], Field(min_length=1)]], Field(min_length=1)]
    """For each side, the wordings of its question."""

    def nuggets(self, side: Side) -> list[str]:
        return [name for code, name in self.points.items() if code.startswith(side)]

    def labels_of(self, side: Side) -> Labels:
        """A bare verdict makes no point. All the lone reasons of one person are one point."""
        authors = {document.id: document.author or document.id for document in self.documents}
        spans = defaultdict(list)
        for document, start, end, codes in self.labels:
            for code in (code.removesuffix("~") for code in codes):
                if code.startswith(side) and code != f"{side}0":
                    point = code + authors[document] if code.endswith("+") else code
                    spans[document].append(Label(start, end, point))
        return Labels(authors, dict(spans))

    @model_validator(mode="after")
    def _check(self) -> Self:
        [(commonest, uses)] = Counter(document.id for document in self.documents).most_common(1)
        if uses > 1:
            raise BlogsumError(f"two documents have the id {commonest!r}. Give each its own.")
        for code in self.points:
            if not (found := _CODE.fullmatch(code)) or not found["shared"] or code.endswith("~"):
                raise BlogsumError(f'"points" names {code!r}. Give P, N or W and a number from 1, as in P1.')
        lengths = {document.id: len(document.text) for document in self.documents}
        for number, (document, start, end, codes) in enumerate(self.labels):
            if document not in lengths:
                raise BlogsumError(f"labels[{number}] is in {document!r}, which is the id of no document.")
            if not 0 <= start < end <= lengths[document]:
                raise BlogsumError(
                    f"labels[{number}] runs from {start} to {end}, which is no span of the "
                    f"{lengths[document]} characters of {document!r}. Count characters, from 0."
                )
            for code in codes:
                if not (found := _CODE.fullmatch(code)):
                    raise BlogsumError(
                        f"labels[{number}] has {code!r}. Give a code such as P1, N2~, W+ or P0."
                    )
                if found["shared"] and found["point"] not in self.points:
                    raise BlogsumError(f'labels[{number}] has {code!r}, which "points" does not name.')
        for side in self.questions:
            if not self.labels_of(side).spans:
                raise BlogsumError(f"side {side} has a question, but no label gives a reason on that side.")
        return self


def read_collection(path: Path) -> Collection:
    text = read_text(path)
    try:
        record = json.loads(text)
        if not isinstance(record, dict):
            raise BlogsumError("not a JSON object. A file of points is one object.")
        return Collection.model_validate(record)
    except ValidationError as error:
        first = error.errors()[0]
        key, *within = first["loc"]
        place = f"{key}{''.join(f'[{json.dumps(step)}]' for step in within if step != '[key]')}"
        raise BlogsumError(
            f"{path}, {place}: {first['msg']}. A file of points holds topic, documents, points, "
            "labels (each [document id, start, end, codes]) and questions."
        ) from error
    except BlogsumError as error:
        raise BlogsumError(f"{path}: {error}") from error
    except (ValueError, RecursionError) as error:
        raise BlogsumError(f"{path} is not valid JSON ({error}). Was it cut short?") from error
