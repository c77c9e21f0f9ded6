"""The BlogSum paper's experiment, on blog posts whose points are labelled.

python -m eval.paper

The paper found that BlogSum beats OList, and does better with the attributive tagger than without. Both are
claims about BlogSum, so the other two rows are tested against it.
"""

import argparse
import sys

from blogsum.cli.console import notice, show_progress
from blogsum.errors import BlogsumError
from blogsum.evaluation import tables
from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.methods import PAPER_ABLATION, Variant, method_settings, method_systems
from blogsum.evaluation.report import assess
from blogsum.method import Method
from blogsum.progress import tracking
from eval.data import DATA

WHOLE = Variant(Method.BLOGSUM)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="*", default=[DATA / "points" / "posts"], help="files of points")
    parser.add_argument("--wording", type=int, default=0, help="0 is the plain question")
    arguments = parser.parse_args()
    systems = method_systems([Variant(Method.OLIST), PAPER_ABLATION, WHOLE])
    try:
        sets = load_sets(arguments.paths, wording=arguments.wording)
        with tracking(show_progress if sys.stderr.isatty() else None):
            scored = assess(sets, systems, baseline=WHOLE.name, settings=method_settings())
    except BlogsumError as error:
        parser.error(str(error))
    for message in scored.problems():
        notice(message)
    print(tables.render(scored))


if __name__ == "__main__":
    main()
