"""Train the Tree-LSTM and export it. tree-lstm.md says what to install first.

python -m taggers.tree_lstm PATH/TO/en_core_web_lg-3.8.0 WORK_FOLDER
"""

import argparse
import copy
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from spacy.vocab import Vocab
from torch import Tensor, nn
from wordfreq import top_n_list

from blogsum.models.parser import parse
from blogsum.taste.network import NEGATIVE, POSITIVE, UNKNOWN_WORD
from taggers.tree_lstm_cell import WORD_SIZE, Cell, export
from taggers.tree_lstm_drills import drills
from taggers.tree_lstm_examples import (
    Example,
    listed_words,
    parse_trees,
    part_examples,
    phrase_key,
    phrase_of,
    sentence_example,
    treebank_phrases,
    unlabelled_sentences,
    word_example,
)
from taggers.tree_lstm_teachers import teach
from taggers.treebank import NEUTRAL_LABEL, Tree, read_trees

SEED = 0
EPOCHS = 10
BATCH_SIZE = 128
LEARNING_RATE = 2e-3
WORD_LEARNING_RATE = 2e-3
WORD_DROPOUT = 0.2
UNKNOWN_SHARE = 0.02
ROOT_WEIGHT = 3.0
PARTS_PER_EPOCH = 30_000
LISTED_REPEATS = 3

CANDIDATE_WORDS = 200_000
COMMON_WORDS = 45_000
RARE_WORD_LEANING = 0.6
"""A rarer word ships only if it leans this far: "plasticky" and "dissapointed" do, surnames do not."""

TAUGHT_WORDS = 20_000
PROBE_PHRASES = 8_000
MAX_PROBE_TOKENS = 12
MAX_TAUGHT_TOKENS = 25


class Model(nn.Module):
    """The cell, over pretrained vectors that are projected down, and then tuned word by word."""

    def __init__(self, words: Sequence[str], pretrained: Tensor) -> None:
        super().__init__()
        self.rows = {word: row for row, word in enumerate(words)}
        self.pretrained = pretrained
        self.projection = nn.Sequential(nn.Dropout(WORD_DROPOUT), nn.Linear(pretrained.shape[1], WORD_SIZE))
        self.tuning = nn.Embedding(len(words), WORD_SIZE, sparse=True)
        nn.init.zeros_(self.tuning.weight)
        self.cell = Cell()

    def vectors(self, rows: Tensor) -> Tensor:
        vectors: Tensor = self.projection(self.pretrained[rows]) + self.tuning(rows)
        return vectors

    def forward(self, examples: Sequence[Example]) -> Tensor:
        rows = torch.tensor([self.rows.get(word, UNKNOWN_WORD) for e in examples for word in e.words])
        if self.training:
            rows[torch.rand(len(rows)) < UNKNOWN_SHARE] = UNKNOWN_WORD
        return self.cell.over_trees(self.vectors(rows), [example.heads for example in examples])


def roots(examples: Sequence[Example]) -> Tensor:
    return torch.from_numpy(np.concatenate([e.heads == np.arange(len(e.heads)) for e in examples]))


def loss(model: Model, examples: Sequence[Example]) -> Tensor:
    labels = torch.from_numpy(np.concatenate([example.labels for example in examples]))
    losses: Tensor = -(labels * model(examples)).sum(dim=1)
    return (losses * torch.where(roots(examples), ROOT_WEIGHT, 1.0)).sum() / len(examples)


@torch.no_grad()
def accuracy(model: Model, examples: Sequence[Example], trees: Sequence[Tree]) -> float:
    """Positive against negative, on whole sentences."""
    answers = model.eval()(examples)[roots(examples)]
    said_positive = (answers[:, POSITIVE] > answers[:, NEGATIVE]).numpy()
    return float(np.mean(said_positive == [tree.label > NEUTRAL_LABEL for tree in trees]))


def batches(examples: list[Example]) -> Iterator[list[Example]]:
    random.shuffle(examples)
    for start in range(0, len(examples), BATCH_SIZE):
        yield examples[start : start + BATCH_SIZE]


def train(model: Model, examples: list[Example], parts: list[Example]) -> Model:
    """The model of the epoch that does best on the treebank's development sentences."""
    dev_trees = [tree for tree in read_trees("dev") if tree.label != NEUTRAL_LABEL]
    dev = [sentence_example(doc, {}) for doc in parse_trees(dev_trees)]
    optimizers = (
        torch.optim.Adam([*model.projection.parameters(), *model.cell.parameters()], LEARNING_RATE),
        torch.optim.SparseAdam(model.tuning.parameters(), WORD_LEARNING_RATE),
    )
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1.0, 0.0, EPOCHS) for each in optimizers]
    best, best_accuracy = model, 0.0
    for epoch in range(1, EPOCHS + 1):
        model.train()
        for batch in batches(examples + random.sample(parts, PARTS_PER_EPOCH)):
            model.zero_grad()
            torch.autograd.backward(loss(model, batch))
            for optimizer in optimizers:
                optimizer.step()
        for schedule in schedules:
            schedule.step()
        reached = accuracy(model, dev, dev_trees)
        print(f"epoch {epoch}: development accuracy {reached:.3f}", flush=True)
        if reached >= best_accuracy:
            best, best_accuracy = copy.deepcopy(model), reached
    return best


def gather(common_words: Sequence[str], work: Path) -> tuple[list[Example], list[Example]]:
    """The examples of every epoch, and the parts of sentences that each epoch samples."""
    trees, listed = read_trees("train"), listed_words()
    treebank, others = parse_trees(trees), parse(unlabelled_sentences())
    known = treebank_phrases(trees) | listed

    short = {
        " ".join(t.tokens[a:b]).lower() for t in trees for a, b, _ in t.spans if b - a <= MAX_PROBE_TOKENS
    }
    probed = {text: known[phrase_key([text])] for text in random.sample(sorted(short), PROBE_PHRASES)}
    spans = (phrase_of(token) for doc in others for token in doc)
    wanted = {span.text.lower() for span in spans if len(span) <= MAX_TAUGHT_TOKENS}
    texts = sorted(t for t in wanted.union(common_words[:TAUGHT_WORDS]) if phrase_key([t]) not in known)
    taught = zip(texts, teach(texts, probed | listed, work), strict=True)
    phrases = {**{phrase_key([text]): label for text, label in taught}, **known}

    examples = [sentence_example(doc, phrases) for doc in treebank + others]
    examples += drills(treebank + others, listed, known)
    examples += [word_example(word, phrases[word]) for word in common_words if word in phrases]
    examples += [word_example(word, label) for word, label in listed.items()] * LISTED_REPEATS
    return examples, [part for pair in zip(trees, treebank, strict=True) for part in part_examples(*pair)]


@torch.no_grad()
def ship(model: Model, seen: set[str], folder: Path) -> None:
    words = list(model.rows)
    vectors = model.eval().vectors(torch.arange(len(words)))
    alone = model.cell.over_trees(vectors, [np.arange(len(words))]).exp()
    leans = ((alone[:, POSITIVE] - alone[:, NEGATIVE]).abs() >= RARE_WORD_LEANING).tolist()
    kept = [row for row, word in enumerate(words) if row <= COMMON_WORDS or leans[row] or word in seen]
    export(model.cell, [words[row] for row in kept], vectors[kept], folder)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Tree-LSTM and export it.")
    parser.add_argument("vectors", type=Path, help="the folder of spaCy's en_core_web_lg")
    parser.add_argument("work", type=Path, help="a folder in which to keep the teachers' answers")
    parser.add_argument("--output", type=Path, default=Path(__file__).with_name("models"))
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)

    vocab = Vocab().from_disk(arguments.vectors / "vocab")
    frequent = [
        word for word in top_n_list("en", CANDIDATE_WORDS) if word.isalpha() and vocab.has_vector(word)
    ]
    examples, parts = gather(frequent[:COMMON_WORDS], arguments.work)
    seen = {word for example in examples for word in example.words if vocab.has_vector(word)}
    words = ["", *frequent, *sorted(seen.difference(frequent))]  # The first row is the unknown word's.
    pretrained = torch.from_numpy(np.array([vocab.get_vector(word) for word in words]))
    ship(train(Model(words, pretrained), examples, parts), seen, arguments.output)


if __name__ == "__main__":
    main()
