"""Train the network that finds the answers to a question of fact (taggers/facts.md).

python -m taggers.facts
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.facts import evidence
from blogsum.consensus.judging import FACTS_FILE, Judge
from blogsum.consensus.matching import Match, match_with
from blogsum.question import analyze_question
from blogsum.text.resources import resource
from blogsum.text.words import Mask
from taggers.exporting import as_onnx
from taggers.labelled import Collection, training_collections
from taggers.threads import threads

SEED, STEPS, AT_ONCE, RATE, WEIGHT_DECAY = 0, 2500, 8, 5e-3, 0.2
WIDTH, SHARED, SUREST = 32, 4, 5
STRAYS = (1, 0.3, 0.1, 0.02)
"""Posts are seen with these shares of those that have no answer, and the fourth root of it of the others."""


class Example(NamedTuple):
    evidence: Tensor
    truth: Tensor
    kind: str
    """Empty if it has only some of the documents."""


class Facts(nn.Module):
    """Each sentence is weighed by what the whole collection is like: in a thread, every post is an answer."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.shared = nn.Sequential(nn.Linear(features, SHARED), nn.Tanh())
        self.out = nn.Sequential(
            nn.Linear(features + SHARED, WIDTH), nn.GELU(), nn.Dropout(0.1), nn.Linear(WIDTH, 1)
        )

    def forward(self, features: Tensor) -> Tensor:
        whole = self.shared(features.mean(1, keepdim=True)).expand(-1, features.shape[1], -1)
        logits: Tensor = self.out(torch.cat([features, whole], 2))[..., 0] + features[..., 0] / 2 - 1
        return logits


def examples_of(collection: Collection, random: np.random.Generator) -> Iterator[Example]:
    table = SentenceTable(collection.documents)
    judge, codes = Judge(table), collection.codes(table)
    for code, text in collection.questions.items():
        is_answer: Mask = np.array([code in own or f"{code}~" in own for own in codes])
        has_answer, is_thread = table.by_document(is_answer) > 0, text == collection.topic
        kind = "Threads" if is_thread else "Posts"
        topics = {collection.topic, analyze_question(text).judged_topic if is_thread else collection.topic}
        for judgement in map(judge, sorted(topics)):
            match = match_with(judgement, text, judgement.sample.rows.astype(np.float64))
            for share in (1,) if is_thread else STRAYS:
                is_kept = random.random(len(has_answer)) < np.where(has_answer, share**0.25, share)
                part = Match(*(own[is_kept[table.document_of[match.rows]]] for own in match))
                if len(part.rows):
                    truth = is_answer[part.rows].astype(np.float32)
                    yield Example(
                        torch.from_numpy(evidence(judgement, part))[None],
                        torch.from_numpy(truth)[None],
                        kind if share == 1 else "",
                    )


def train(examples: Sequence[Example]) -> Facts:
    torch.manual_seed(SEED)
    random, network = np.random.default_rng(SEED), Facts(examples[0].evidence.shape[-1])
    optimizer = torch.optim.AdamW(network.parameters(), RATE, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, STEPS, pct_start=0.05)
    for _ in range(STEPS):
        for features, truth, _ in (examples[at] for at in random.integers(len(examples), size=AT_ONCE)):
            loss = binary_cross_entropy_with_logits(network(features), truth, reduction="sum")
            torch.autograd.backward(loss / (truth.sum() + 10))
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return network.eval()


def show_figures(by_collection: Sequence[Sequence[Example]]) -> None:
    """Each half of the collections is scored, with all its documents, by a network trained on the other."""
    halves, found = (by_collection[::2], by_collection[1::2]), defaultdict(list)
    for trained_on, scored in (halves, halves[::-1]):
        network = train([*chain(*trained_on)])
        for features, truth, kind in (own for own in chain(*scored) if own.kind and own.truth.any()):
            for name, logits in ("match", features[..., 0]), ("network", network(features).detach()):
                found[kind, name].append(float(truth[0, logits[0].argsort(descending=True)[:SUREST]].mean()))
    for (kind, name), shares in sorted(found.items()):
        print(f"{kind}, by the {name}: {fmean(shares):.2f} of the {SUREST} surest sentences are answers")


def main() -> None:
    random, posts = np.random.default_rng(SEED), (own for own in training_collections() if own.is_development)
    by_collection = [[*examples_of(own, random)] for own in (*threads(), *posts) if own.questions]
    show_figures(by_collection)
    examples = [*chain(*by_collection)]
    onnx.save(as_onnx(train(examples), (examples[0].evidence,), [(1,)]), resource("models", FACTS_FILE))


if __name__ == "__main__":
    main()
