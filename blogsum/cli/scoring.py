"""What `blogsum eval` and `blogsum eval-tac` share: their options, and the run itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from blogsum.cli.console import notice, to_stdout
from blogsum.errors import BlogsumError

if TYPE_CHECKING:
    from blogsum.evaluation.harness import Sets
    from blogsum.evaluation.methods import Variant


@dataclass(kw_only=True)
class Scoring:
    method: Annotated[
        list[str] | None,
        typer.Option(
            "--method", metavar="METHOD", help="Score this method, or `none`; repeatable. Default: all."
        ),
    ] = None
    without: Annotated[
        list[str] | None,
        typer.Option(metavar="TAGGER", help="Also score without this tagger, or `each` in turn; repeatable."),
    ] = None
    run: Annotated[
        list[Path] | None,
        typer.Option(metavar="FOLDER", help="Also score these summaries, named ID.txt; repeatable."),
    ] = None
    baseline: Annotated[
        str | None,
        typer.Option(metavar="SYSTEM", help="Test the others against this one. Default: the first."),
    ] = None
    schema: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Fill this schema, for every question.")
    ] = None
    lexicon: Annotated[
        str | None, typer.Option(metavar="FILE", help="A lexicon in MPQA's format, or `builtin`.")
    ] = None
    stem: Annotated[bool, typer.Option(help="Stem words for ROUGE, as NIST did.")] = True
    wordnet: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Stem irregular forms too, by ROUGE's own *.exc lists."),
    ] = None
    seed: Annotated[int, typer.Option(min=0, help="Seeds the intervals and the test.")] = 0
    rouge: Annotated[
        Literal["f", "precision", "recall"],
        typer.Option(case_sensitive=False, help="What the table shows of ROUGE."),
    ] = "f"
    format: Annotated[
        Literal["text", "json"],
        typer.Option(case_sensitive=False, help="Markdown tables, or JSON with every question."),
    ] = "text"

    def score(
        self,
        load: "Callable[[Callable[[str], None]], Sets]",
        folder: Path | None,
        also: "Sequence[Variant]" = (),
        footnote: str = "",
    ) -> None:
        """`load` may be slow, so the options are checked first. It is told where to send its notices."""
        from blogsum.evaluation import output, tables
        from blogsum.evaluation.harness import choose_baseline
        from blogsum.evaluation.methods import method_settings, method_systems, variants
        from blogsum.evaluation.report import assess
        from blogsum.evaluation.runs import with_runs
        from blogsum.evaluation.stemming import choose_stemmer

        notices: list[str] = []

        def warn(message: str) -> None:
            notices.append(message)
            notice(message)

        stemmer = choose_stemmer(stemming=self.stem, wordnet=self.wordnet)
        chosen = variants(self.method or [], self.without or [], also)
        settings = method_settings(schema=self.schema, lexicon=self.lexicon) if chosen else {}
        methods, sets = method_systems(chosen, schema=self.schema, lexicon=self.lexicon), load(warn)
        if not (systems := with_runs(methods, self.run or [], sets, warn)):
            raise BlogsumError("There is nothing to score. With --method none, give a --run FOLDER.")
        baseline = choose_baseline(systems, self.baseline)
        if folder:
            output.prepare(folder, self.run or [])
        scored = assess(sets, systems, baseline=baseline, settings=settings, stemmer=stemmer, seed=self.seed)
        for message in scored.problems():
            warn(message)
        with to_stdout():
            if self.format == "json":
                print(output.as_json(scored, notices))
            else:
                print(f"{tables.render(scored, self.rouge)}\n{footnote}".rstrip())
        if folder:
            output.write(scored, folder, notices)
            notice(f"The summaries and {output.RESULTS} are in {folder}.")
