"""What `blogsum eval` and `blogsum eval-tac` share: their options, and the run itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from blogsum.cli.console import notice, to_stdout
from blogsum.errors import BlogsumError

if TYPE_CHECKING:
    from blogsum.evaluation.harness import Sets, System
    from blogsum.evaluation.methods import Variant
    from blogsum.evaluation.stemming import Stemmer

Methods = Annotated[
    list[str] | None,
    typer.Option(
        "--method", metavar="METHOD", help="Score this method, or `none`; repeatable. Default: all."
    ),
]
Without = Annotated[
    list[str] | None,
    typer.Option(metavar="TAGGER", help="Also score without this tagger, or `each` in turn; repeatable."),
]
Runs = Annotated[
    list[Path] | None,
    typer.Option("--run", metavar="FOLDER", help="Also score these summaries, named ID.txt; repeatable."),
]
Baseline = Annotated[
    str | None, typer.Option(metavar="SYSTEM", help="Test the others against this one. Default: the first.")
]
Schema = Annotated[Path | None, typer.Option(metavar="FILE", help="Fill this schema, for every question.")]
Lexicon = Annotated[
    str | None, typer.Option(metavar="FILE", help="A lexicon in MPQA's format, or `builtin`.")
]
Stem = Annotated[bool, typer.Option(help="Stem words for ROUGE, as NIST did.")]
WordNet = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Stem irregular forms too, by ROUGE's own *.exc lists.")
]
Seed = Annotated[int, typer.Option(min=0, help="Seeds the intervals and the test.")]
Part = Annotated[
    Literal["f", "precision", "recall"],
    typer.Option("--rouge", case_sensitive=False, help="What the table shows of ROUGE."),
]
Format = Annotated[
    Literal["text", "json"],
    typer.Option("--format", case_sensitive=False, help="Markdown tables, or JSON with every question."),
]


@dataclass
class Notices:
    """Shown as they come, and kept for the JSON."""

    messages: list[str] = field(default_factory=list)

    def add(self, message: str) -> None:
        self.messages.append(message)
        notice(message)


@dataclass(frozen=True)
class Scoring:
    variants: "Sequence[Variant]"
    runs: Sequence[Path]
    baseline: str | None
    schema: Path | None
    lexicon: str | None
    stemmer: "Stemmer"
    seed: int
    part: str
    form: str
    output: Path | None

    def run(self, sets: "Sets", notices: Notices, footnote: str = "") -> None:
        from blogsum.evaluation import output, tables
        from blogsum.evaluation.harness import choose_baseline
        from blogsum.evaluation.methods import method_settings
        from blogsum.evaluation.report import assess

        systems = self._systems(sets, notices)
        baseline = choose_baseline(systems, self.baseline)
        settings = method_settings(schema=self.schema, lexicon=self.lexicon) if self.variants else {}
        if self.output:
            output.prepare(self.output, self.runs)
        scored = assess(
            sets, systems, baseline=baseline, settings=settings, stemmer=self.stemmer, seed=self.seed
        )
        for message in scored.problems():
            notices.add(message)
        with to_stdout():
            if self.form == "json":
                print(output.as_json(scored, notices.messages))
            else:
                print(f"{tables.render(scored, self.part)}\n{footnote}".rstrip())
        if self.output:
            output.write(scored, self.output, notices.messages)
            notice(f"The summaries and {output.RESULTS} are in {self.output}.")

    def _systems(self, sets: "Sets", notices: Notices) -> "list[System]":
        from blogsum.evaluation.harness import slug
        from blogsum.evaluation.methods import method_systems
        from blogsum.evaluation.runs import run_system

        systems = method_systems(self.variants, schema=self.schema, lexicon=self.lexicon)
        for folder in dict.fromkeys(run.resolve() for run in self.runs):
            name = folder.name
            while slug(name) in {slug(system.name) for system in systems}:
                name = f"run {name}"
            systems.append(run_system(folder, name, sets, notices.add))
        if not systems:
            raise BlogsumError("There is nothing to score. With --method none, give a --run FOLDER.")
        return systems
