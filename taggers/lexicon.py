"""Derive lexicons/subjectivity.tff from the labels of single words in the treebank's training trees.

python -m taggers.lexicon
"""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from blogsum.text.resources import word_list
from taggers.treebank import NEUTRAL_LABEL, read_trees

OUTPUT = Path(__file__).resolve().parent.parent / "lexicons" / "subjectivity.tff"
# Each label is the mean of three people's marks, so a word that only just leans is often noise. A word that
# is at least this common must also lean the same way in the sentences that hold it.
COMMON = 8
MIN_SENTENCE_LEAN = 0.1
STRONG_SENTENCE_LEAN = 0.4


def entries() -> list[str]:
    own: defaultdict[str, Counter[int]] = defaultdict(Counter)
    in_sentences: defaultdict[str, list[int]] = defaultdict(list)
    trees = read_trees("train")
    for tree in trees:
        for start, end, label in tree.spans:
            word = tree.tokens[start].lower()
            if end - start == 1 and word.isalpha() and word not in word_list("stop-words"):
                own[word][label - NEUTRAL_LABEL] += 1
                in_sentences[word].append(tree.label - NEUTRAL_LABEL)
    usual = mean(tree.label - NEUTRAL_LABEL for tree in trees)
    lines = []
    for word, labels in sorted(own.items()):
        lean = labels.most_common(1)[0][0]
        agreement = (mean(in_sentences[word]) - usual) * (1 if lean > 0 else -1)
        common = len(in_sentences[word]) >= COMMON
        if not lean or (common and abs(lean) == 1 and agreement < MIN_SENTENCE_LEAN):
            continue
        strength = "strong" if abs(lean) == 2 or (common and agreement >= STRONG_SENTENCE_LEAN) else "weak"
        polarity = "positive" if lean > 0 else "negative"
        lines.append(
            f"type={strength}subj len=1 word1={word} pos1=anypos stemmed1=n priorpolarity={polarity}"
        )
    return lines


def main() -> None:
    lines = entries()
    header = "# Derived by taggers/lexicon.py from the Stanford Sentiment Treebank (Socher et al. 2013)."
    OUTPUT.write_text("\n".join([header, *lines, ""]), encoding="utf-8")
    print(f"{len(lines)} words in {OUTPUT.name}")


if __name__ == "__main__":
    main()
