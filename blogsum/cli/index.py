"""`blogsum index`"""

from pathlib import Path
from typing import Annotated

import typer

from blogsum.cli.console import notice, to_stdout
from blogsum.cli.sources import Sources


def command(
    *,
    database: Annotated[Path, typer.Argument(metavar="DATABASE", help="The index to make or update.")],
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Read pages on the Dask cluster at this address.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take the sources out of the index.")] = False,
    sources: Sources,
) -> None:
    """Store a large collection in one file, which is then a source for the other commands.

    Run it again to read only what is new or changed, or to go on after an interruption.

    Example: blogsum index posts.db crawl/ reviews.csv
    """
    from blogsum.index import building

    path, names = database.expanduser(), sources.names
    changes = (
        building.remove(path, *names) if remove else building.update(path, names, sources.options, cluster)
    )
    for line in changes.report.lines():
        notice(line)
    with to_stdout():
        print(changes.description)
