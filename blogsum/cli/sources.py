"""The argument and options of every command that reads documents."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from blogsum.reading import Options
    from blogsum.session import Loaded, Session


def _option(description: str, metavar: str | None, *names: str) -> Any:
    return typer.Option(*names, help=description, metavar=metavar, rich_help_panel="Reading")


@dataclass(kw_only=True)
class Sources:
    names: Annotated[
        list[str], typer.Argument(metavar="SOURCE", help="Files, folders or URLs; - is standard input.")
    ]
    no_comments: Annotated[bool, _option("Leave out readers' comments.", None, "--no-comments")] = False
    since: Annotated[str | None, _option("Only from this day, month or year on: 2024-01-31.", "DATE")] = None
    until: Annotated[str | None, _option("Only up to the end of this day, month or year.", "DATE")] = None
    where: Annotated[
        list[str] | None,
        _option("Only where a field has this value, or range: 'rating<=2'. Repeat it.", "CONDITION"),
    ] = None
    text_field: Annotated[
        list[str] | None, _option("The column or key of the text; repeat to join several.", "NAME")
    ] = None
    author_field: Annotated[str | None, _option("That of the author; or folder, or site.", "NAME")] = None
    date_field: Annotated[str | None, _option("That of the date.", "NAME")] = None
    title_field: Annotated[str | None, _option("That of the title.", "NAME")] = None
    url_field: Annotated[str | None, _option("That of the URL.", "NAME")] = None
    day_first: Annotated[
        bool | None,
        _option("How to read 01/02/2024, if the file does not show.", None, "--day-first/--month-first"),
    ] = None

    @property
    def options(self) -> "Options":
        from blogsum.reading.options import options_from

        keywords = dict(vars(self))
        del keywords["names"]
        return options_from(comments=not keywords.pop("no_comments"), **keywords)

    def open(self) -> "Session":
        """What was read names the conditions, or a share of some people would pass for a share of all."""
        from blogsum.session import open_session
        from blogsum.text.addresses import masked

        session = open_session(self.names, self.options)
        dates = (self.since and f"date>={self.since}", self.until and f"date<={self.until}")
        conditions = " and ".join(filter(None, [*(self.where or ()), *dates]))

        def narrowed(topic: str | None, question: str | None) -> "Loaded":
            loaded = session(topic, question)
            return replace(loaded, read=f"{loaded.read} Only where {masked(conditions)}.")

        return narrowed if conditions else session
