"""The argument and options of every command that reads documents.

A command declares `sources: Sources` and `reading: ReadingOptions`, and is decorated with `@reads`:

    @reads
    def command(sources: Sources, reading: ReadingOptions, words: int = 250) -> None:
        documents = read_sources(sources, reading)
"""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

if TYPE_CHECKING:
    from blogsum.reading import Options

ReadingOptions: TypeAlias = "Options"
Sources = Annotated[
    list[str],
    typer.Argument(metavar="SOURCE", help="Files, folders or URLs; - is standard input.", show_default=False),
]


def _option(names: str, description: str, metavar: str | None = None) -> Any:
    return typer.Option(
        names, help=description, metavar=metavar, rich_help_panel="Reading", show_default=False
    )


def _reading_options(
    no_comments: Annotated[bool, _option("--no-comments", "Leave out readers' comments.")] = False,
    since: Annotated[
        str | None, _option("--since", "Only from this day, month or year on: 2024-01-31.", "DATE")
    ] = None,
    until: Annotated[
        str | None, _option("--until", "Only up to the end of this day, month or year.", "DATE")
    ] = None,
    where: Annotated[
        list[str] | None,
        _option(
            "--where", "Only where a field has this value, or range: 'rating<=2'. Repeat it.", "CONDITION"
        ),
    ] = None,
    text_field: Annotated[
        list[str] | None,
        _option("--text-field", "The column or key of the text; repeat to join several.", "NAME"),
    ] = None,
    author_field: Annotated[
        str | None, _option("--author-field", "That of the author; or folder, or site.", "NAME")
    ] = None,
    date_field: Annotated[str | None, _option("--date-field", "That of the date.", "NAME")] = None,
    title_field: Annotated[str | None, _option("--title-field", "That of the title.", "NAME")] = None,
    url_field: Annotated[str | None, _option("--url-field", "That of the URL.", "NAME")] = None,
    day_first: Annotated[
        bool | None,
        _option("--day-first/--month-first", "How to read 01/02/2024, if the file does not show."),
    ] = None,
) -> "Options":
    from blogsum.reading.options import options_from

    return options_from(
        since,
        until,
        text_field,
        where,
        comments=not no_comments,
        author_field=author_field,
        date_field=date_field,
        title_field=title_field,
        url_field=url_field,
        day_first=day_first,
    )


def reads(command: Callable[..., None]) -> Callable[..., None]:
    """Give the command the reading options, whose values reach it as its `reading` parameter."""
    shared = inspect.signature(_reading_options).parameters
    own = [
        parameter for name, parameter in inspect.signature(command).parameters.items() if name != "reading"
    ]
    parameters = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in (*own, *shared.values())]

    @wraps(command)
    def with_options(**arguments: Any) -> None:
        reading = _reading_options(**{name: arguments.pop(name) for name in shared})
        command(**arguments, reading=reading)

    vars(with_options)["__signature__"] = inspect.Signature(parameters)
    with_options.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_options
