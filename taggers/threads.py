"""SOSum (Kou et al. 2022): Stack Overflow threads, with the sentences that sum up each answer."""

from ast import literal_eval
from collections import defaultdict
from collections.abc import Iterator

from blogsum import Document
from taggers.labelled import Collection, Span
from taggers.sources import Files, prose_of, rows_of

SOSUM = Files(
    "BonanKou/SOSum-A-Dataset-of-Extractive-Summaries-of-Stack-Overflow-Posts-and-labeling-tools",
    r"data/(answer|question)\.csv",
)
CODE, FEWEST_ANSWERS = "BIGBLOCK", 3
"""What stands for a block of code, and how many answers make a thread."""


def threads() -> Iterator[Collection]:
    """Each has its title as its topic, and as its one question."""
    answer_rows, questions = (rows_of(data) for _, data in SOSUM.files())
    answers = {row["answer_id"]: row for row in answer_rows}
    for question in questions:
        documents, spans = [], defaultdict[str, list[Span]](list)
        for key in sorted(answers.keys() & map(str, literal_eval(question["answer_posts"]))):
            text, marked = "", literal_eval(answers[key]["truth"])
            for number, markup in enumerate(literal_eval(answers[key]["answer_body"])):
                sentence = prose_of(markup.replace(CODE, ""))
                if sentence and number in marked:
                    spans[key].append((len(text), len(text) + len(sentence), ["Q1"]))
                text += sentence + (" " if sentence.endswith((".", "!", "?")) else "\n\n")
            documents.append(Document(key, text))
        if len(spans) >= FEWEST_ANSWERS:
            title = question["question_title"]
            yield Collection(
                f"thread-{question['question_id']}", title, documents, spans, questions={"Q1": title}
            )
