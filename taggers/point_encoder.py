"""Train the point encoder (taggers/point-encoder.md).

python -m taggers.point_encoder
"""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.likeness import ENCODER_FILE, END, MAX_PIECES, START, TOKENIZER_FILE
from blogsum.models.pieces import Pieces
from blogsum.text.resources import resource
from taggers.exporting import save_onnx
from taggers.labelled import CACHE, Collection, training_collections
from taggers.training import fine_tune
from taggers.transformer import WIDTH, Layer, WordTable, pretrained_file, pretrained_weights

PRETRAINED = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
SEED, PASSES, RATE = 0, 2, 1.1e-4
LAYERS, HEADS = 6, 12
TEMPERATURE, BATCH, AT_ONCE, FEWEST = 0.07, 80, 16, 6
WEIGHTS = CACHE / "point_encoder.pt"


@dataclass(frozen=True)
class Statement:
    """A sentence, or the name of a point."""

    text: str
    points: frozenset[str]
    person: int


class PointEncoder(nn.Module):
    places: Tensor

    def __init__(self) -> None:
        super().__init__()
        weights = pretrained_weights(PRETRAINED)
        self.words = WordTable(weights, list(range(len(weights["embeddings.word_embeddings.weight"]))))
        places = weights["embeddings.position_embeddings.weight"][: MAX_PIECES + 2]
        self.register_buffer("places", places + weights["embeddings.token_type_embeddings.weight"][0])
        self.layers = nn.ModuleList(Layer(weights, number, HEADS) for number in range(LAYERS))
        self.salience = nn.Linear(WIDTH, 1)
        nn.init.zeros_(self.salience.weight)

    def forward(self, pieces: Tensor, padding: Tensor | None = None) -> Tensor:
        states = self.words(pieces, self.places[: pieces.shape[1]])
        for layer in self.layers:
            states = layer(states, padding)
        salience = self.salience(states).transpose(1, 2).float()
        shares = (salience if padding is None else salience + padding[:, None]).softmax(-1)
        return functional.normalize((shares @ states).float()[:, 0], dim=-1)


@cache
def _pieces() -> Pieces:
    return Pieces(pretrained_file(PRETRAINED, "tokenizer.json"))


def encode(encoder: PointEncoder, texts: Sequence[str]) -> Tensor:
    found = [torch.tensor([START, *pieces, END]) for pieces in _pieces()(texts, MAX_PIECES)]
    order = torch.tensor([len(pieces) for pieces in found]).argsort(stable=True)
    padded = (pad_sequence([found[at] for at in part], batch_first=True) for part in order.split(AT_ONCE))
    return torch.cat([encoder(pieces, (pieces == 0) * -1e4) for pieces in padded])[order.argsort()]


def sides(collection: Collection) -> Iterator[tuple[list[Statement], list[Statement]]]:
    """For each side, its reasons and the names of its points."""
    table = SentenceTable(collection.documents)
    codes = [{code.rstrip("~") for code in own} for own in collection.codes(table)]
    for side in "PNW":
        reasons = [
            Statement(text, frozenset(own & collection.points.keys()), person)
            for text, found, person in zip(table.texts, codes, table.person_of, strict=True)
            if (own := {code for code in found if code[0] == side and code[1] != "0"})
        ]
        names = [
            Statement(name, frozenset({code}), -1)
            for code, name in collection.points.items()
            if code[0] == side
        ]
        if len(reasons) >= FEWEST and names:
            yield reasons, names


def batches(collections: Sequence[Collection], random: Random) -> list[list[Statement]]:
    found = []
    for collection in collections:
        for reasons, names in sides(collection):
            random.shuffle(reasons)
            parts = -(-len(reasons) // BATCH)
            found += [reasons[part::parts] + names for part in range(parts)]
    random.shuffle(found)
    return found


def contrastive_loss(encoder: PointEncoder, batch: Sequence[Statement]) -> Tensor:
    """Khosla et al. 2020, with positives and negatives from other people only."""
    vectors = encode(encoder, [statement.text for statement in batch])
    others = torch.tensor([[a.person != b.person for b in batch] for a in batch])
    same = torch.tensor([[bool(a.points & b.points) for b in batch] for a in batch]) & others
    with torch.autocast("cpu", enabled=False):
        logits = (vectors @ vectors.T / TEMPERATURE).masked_fill(~others, -1e4)
    chosen = (logits.log_softmax(1) * same).sum(1) / same.sum(1).clamp(min=1)
    return -chosen.sum() / BATCH


def train(encoder: PointEncoder) -> None:
    random = Random(SEED)
    collections = [collection for collection in training_collections() if not collection.is_development]
    steps = [batch for _ in range(PASSES) for batch in batches(collections, random)]
    fine_tune(encoder, steps, lambda batch: contrastive_loss(encoder, batch), RATE, WEIGHTS)


def main() -> None:
    torch.manual_seed(SEED)
    encoder = PointEncoder()
    train(encoder)
    save_onnx(encoder, (torch.ones(1, 9, dtype=torch.long),), [(1,)], ENCODER_FILE)
    shutil.copyfile(pretrained_file(PRETRAINED, "tokenizer.json"), resource("models", TOKENIZER_FILE))


if __name__ == "__main__":
    main()
