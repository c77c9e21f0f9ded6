"""Score blogsum's methods and the peers on the public data, and print Markdown tables.

python -m eval.quality --cache .cache/peers
python -m eval.quality --systems olist blogsum --sets opinosis polarity --without each --baseline blogsum
"""

import argparse
import sys
from pathlib import Path

from blogsum.cli.console import notice, show_progress
from blogsum.errors import BlogsumError
from blogsum.evaluation import tables
from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.harness import choose_baseline, evaluate
from blogsum.evaluation.methods import method_settings, method_systems, variants
from blogsum.evaluation.output import as_json
from blogsum.evaluation.report import Report, report, sign
from blogsum.method import Method
from blogsum.progress import tracking
from eval.data import DATA
from eval.halves import HALVES, half
from eval.peer_cache import COMPARED, peer_system
from eval.peers import PEERS


def measure(arguments: argparse.Namespace) -> Report:
    available = load_sets([DATA / "summaries", DATA / "answers"])
    if unknown := set(arguments.sets) - set(available):
        raise BlogsumError(f"There is no set {min(unknown)!r}. Choose from: {', '.join(available)}.")
    sets = {name: half(available[name], arguments.half) for name in arguments.sets or available}
    names = list(dict.fromkeys(arguments.systems))
    methods = [name for name in names if name not in PEERS]
    systems = [peer_system(name, arguments.cache) for name in names if name in PEERS]
    chosen = variants(methods or ["none"], arguments.without)
    systems += method_systems(chosen, lexicon=arguments.lexicon)
    baseline = choose_baseline(systems, arguments.baseline or ("olist" if Method.OLIST in names else None))
    signature = sign(sets, method_settings(lexicon=arguments.lexicon) if methods else {})
    return report(evaluate(sets, systems), baseline=baseline, signature=signature)


def by_set(scored: Report, measure_name: str) -> str:
    """One measure's mean, with a row for each system and a column for each set that has it."""
    columns = [
        [name, *(f"{row.scores[measure_name].mean:.3f}" for row in rows)]
        for name, rows in scored.sets.items()
        if measure_name in rows[0].scores
    ]
    return tables.markdown([["System", *(row.system for row in scored.overall)], *columns])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    methods = [method.value for method in Method]
    parser.add_argument("--systems", nargs="+", choices=[*PEERS, *methods], default=[*COMPARED, *methods])
    parser.add_argument("--sets", nargs="+", default=[], help="names of files, without .jsonl; default: all")
    parser.add_argument("--without", nargs="+", default=[], help="also score without each of these taggers")
    parser.add_argument(
        "--half", choices=HALVES, help="only the cases that were tuned on, or only the others"
    )
    parser.add_argument("--baseline", help="the system that the others are tested against; default: olist")
    parser.add_argument("--lexicon", help="a file, or builtin")
    parser.add_argument("--cache", type=Path, help="keeps the peers' summaries; empty it if a peer changes")
    parser.add_argument("--json", type=Path, help="also write every question's result to this file")
    arguments = parser.parse_args()
    try:
        with tracking(show_progress if sys.stderr.isatty() else None):
            scored = measure(arguments)
    except BlogsumError as error:
        parser.error(str(error))
    for result in scored.results:
        if result.failure:
            notice(result.failure)
    print(f"### All sets\n\n{tables.table(scored.overall)}\n\n{tables.legend(scored)}")
    for measure_name, heading in tables.headings().items():
        if measure_name in scored.overall[0].scores:
            print(f"\n### {heading}, by set\n\n{by_set(scored, measure_name)}")
    if arguments.json:
        arguments.json.write_text(as_json(scored), encoding="utf-8")


if __name__ == "__main__":
    main()
