"""A folder in the layout of the TAC 2008 opinion summarization task, as cases."""

from collections.abc import Callable, Sequence

from blogsum.errors import BlogsumError
from blogsum.evaluation.cases import Case
from blogsum.evaluation.tac_layout import Layout
from blogsum.evaluation.tac_posts import Posts
from blogsum.evaluation.tac_questions import Target, read_targets
from blogsum.evaluation.tac_references import read_references
from blogsum.progress import track


def load_tac(layout: Layout, max_words: int, warn: Callable[[str], None]) -> list[Case]:
    """One case for each question, with all the posts of its target and their comments."""
    targets = read_targets(layout.questions)
    references = read_references(layout.references, targets, warn)
    posts = Posts(layout.documents, targets, warn)
    cases = []
    for target in track(targets, "Reading the posts", len(targets)):
        documents = posts.of(target)
        for question in target.questions:
            texts = references.get(question.id, ())
            cases.append(
                Case(question.id, target.text, question.text, documents, texts, (), max_words, target.id)
            )
    gaps = _gaps(layout, targets, posts, {case.target for case in cases if case.documents})
    if not any(case.documents for case in cases):
        cause = gaps[0] if gaps else "None of the posts listed has any text in English."
        raise BlogsumError(f"No target has a post. {cause} Give the place of the posts with --documents.")
    for gap in gaps:
        warn(gap)
    if unscored := [case.id for case in cases if not case.references]:
        warn(f"Summarized but not scored, since {layout.references} has nothing for: {', '.join(unscored)}.")
    return cases


def _gaps(layout: Layout, targets: Sequence[Target], posts: Posts, served: set[str | None]) -> list[str]:
    """Where the question file asks for posts that are not there."""
    gaps = []
    for target in targets:
        if missing := [document for document in target.documents if not posts.has(document.id)]:
            gaps.append(
                f"{layout.questions}, line {missing[0].line}: the post {missing[0].id} was not found. "
                f"Target {target.id} lacks {len(missing)} of its {len(target.documents)}."
            )
        elif not target.documents and target.id not in served:
            gaps.append(
                f"{layout.questions}, line {target.line}: target {target.id} lists no <doc>, "
                "and no folder of posts has its id for a name."
            )
    return gaps
