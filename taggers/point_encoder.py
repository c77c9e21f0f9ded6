"""Train the point encoder (taggers/point-encoder.md).

python -m taggers.point_encoder
"""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from blogsum.analysis.table import SentenceTable
from blogsum.models.pieces import Pieces
from blogsum.models.point_encoder import ENCODER_FILE, END, MAX_PIECES, START, TOKENIZER_FILE
from blogsum.text.resources import resource
from taggers.exporting import save_onnx
from taggers.labelled import CACHE, Collection, training_collections, written_reasons
from taggers.training import fine_tune
from taggers.transformer import WIDTH, Layer, WordTable, pretrained_file, pretrained_weights

PRETRAINED = ("sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be")
STEP_BACK = 0.3
SEED, RATE, WRITTEN_TIMES, OPPOSITE_TIMES = 0, 9e-5, 2, 5
TOGETHER, APART, PARTING = 0.85, 0.55, 30
"""The cosines asked of one point and of opposite ones, and the weight of that loss."""
LAYERS, HEADS = 12, 12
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
    padded = (
        pad_sequence([found[at] for at in part], batch_first=True) for part in torch.split(order, AT_ONCE)
    )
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


def _same(batch: Sequence[Statement]) -> Tensor:
    return torch.tensor([[bool(a.points & b.points) for b in batch] for a in batch])


def contrastive_loss(encoder: PointEncoder, batch: Sequence[Statement]) -> Tensor:
    """Khosla et al. 2020, with positives and negatives from other people only."""
    vectors = encode(encoder, [statement.text for statement in batch])
    others = torch.tensor([[a.person != b.person for b in batch] for a in batch])
    same = _same(batch) & others
    with torch.autocast("cpu", enabled=False):
        logits = (vectors @ vectors.T / TEMPERATURE).masked_fill(~others, -1e4)
    chosen = (logits.log_softmax(1) * same).sum(1) / same.sum(1).clamp(min=1)
    return -chosen.sum() / BATCH


def parting_loss(encoder: PointEncoder, batch: Sequence[Statement]) -> Tensor:
    """The contrastive loss only orders the sentences, and leaves "too loud" close to "too quiet"."""
    vectors = encode(encoder, [statement.text for statement in batch])
    cosines, same = (vectors @ vectors.T).float(), _same(batch)
    return (TOGETHER - cosines[same]).relu().square().mean() + (
        (cosines[~same] - APART).relu().square().sum() / same.sum()
    )


def train(encoder: PointEncoder) -> None:
    random = Random(SEED)
    real, written = (
        [own for own in found if not own.is_development]
        for found in (training_collections(), written_reasons())
    )
    steps = batches(real + WRITTEN_TIMES * written, random)
    fine_tune(encoder, steps, partial(contrastive_loss, encoder), RATE, WEIGHTS)
    before = {name: part.clone() for name, part in encoder.named_parameters()}
    opposites = batches(OPPOSITE_TIMES * [own for own in written if own.name.startswith("opposites")], random)
    mixed = [partial(parting_loss, encoder, batch) for batch in opposites]
    mixed += [partial(contrastive_loss, encoder, batch) for batch in random.sample(steps, len(opposites))]
    random.shuffle(mixed)
    fine_tune(
        encoder, mixed, lambda loss: loss() * (PARTING if loss.func is parting_loss else 1), RATE / 2, WEIGHTS
    )
    with (
        torch.no_grad()
    ):  # Most of that step parts them, at less cost to other points (Wortsman et al. 2022).
        for name, part in encoder.named_parameters():
            part.lerp_(before[name], STEP_BACK)


def main() -> None:
    torch.manual_seed(SEED)
    encoder = PointEncoder()
    train(encoder)
    save_onnx(encoder, (torch.ones(2, 9, dtype=torch.long),), [(0, 1)], ENCODER_FILE)
    shutil.copyfile(pretrained_file(PRETRAINED, "tokenizer.json"), resource("models", TOKENIZER_FILE))


if __name__ == "__main__":
    main()
