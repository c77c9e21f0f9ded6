"""The answers given so far, and the one on show."""

from collections.abc import Sequence

from blogsum.render.records import Answer
from blogsum.session import Arguments


class History:
    def __init__(self, answers: Sequence[Answer] = ()) -> None:
        self.answers = list(answers)
        self._arguments: dict[int, Arguments] = {}
        self._index = 0

    @property
    def current(self) -> Answer | None:
        return self.answers[self._index] if self.answers else None

    @property
    def arguments(self) -> Arguments | None:
        """What was asked to get the current answer. A saved answer has none."""
        return self._arguments.get(self._index)

    @property
    def position(self) -> str:
        return f"[ {self._index + 1}/{len(self.answers)} ] " if len(self.answers) > 1 else ""

    def add(self, answer: Answer, arguments: Arguments) -> None:
        """A question asked again, as with another length, takes the place of its earlier answer."""
        same = (index for index, earlier in enumerate(self.answers) if earlier.question == answer.question)
        self._index = next(same, len(self.answers))
        self.answers[self._index : self._index + 1] = [answer]
        self._arguments[self._index] = arguments

    def turn(self, step: int) -> bool:
        """Go to an earlier or a later answer, if there is one."""
        if possible := 0 <= self._index + step < len(self.answers):
            self._index += step
        return possible
