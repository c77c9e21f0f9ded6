"""`blogsum tag`"""

import sys
from typing import Annotated, Literal

import typer

from blogsum.cli.asking import topic_option
from blogsum.cli.console import notice, working
from blogsum.cli.output import deliver
from blogsum.errors import BlogsumError
from blogsum.taste.triplets import TripletRules


def command(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="One or more sentences; - is standard input.")],
    topic: Annotated[str | None, topic_option("What attributive and topic-opinion refer to.")] = None,
    rules: Annotated[
        TripletRules,
        typer.Option(case_sensitive=False, help="Find triplets by our rules, or by one of TASTE's own two."),
    ] = TripletRules.REFINED,
    tree: Annotated[
        bool, typer.Option("--tree", help="Also show the parse, with the sentiment of each phrase.")
    ] = False,
    form: Annotated[
        Literal["text", "json"],
        typer.Option("--format", case_sensitive=False, help="The format of the result."),
    ] = "text",
) -> None:
    """Show the discourse relations and opinion triplets of each sentence.

    Example: blogsum tag --topic sushi "The sushi was good because it was fresh." --tree
    """
    text = _standard_input() if text == "-" else text
    if not text.strip():
        raise BlogsumError('The text is empty. Give a sentence, such as "The sushi was pretty good."')
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise BlogsumError("The text is not valid UTF-8. Give - in its place, and pipe it in.")
    with working("Tagging"):
        from blogsum.render import tags
        from blogsum.sentence_tags import tag

        sentences = tag(text, topic, rules=rules)
    if not sentences:
        notice("The text holds no sentence of prose. Headings, code and quoted replies are not tagged.")
    deliver(tags.dumps(sentences, tree) if form == "json" else tags.page(sentences, tree))


def _standard_input() -> str:
    from blogsum.text.decoding import decode
    from blogsum.text.limits import MB, read_whole

    try:
        return decode(read_whole(sys.stdin.buffer, MB, "the text"))
    except BlogsumError as error:
        raise BlogsumError(f"Cannot read standard input: {error}.") from error
