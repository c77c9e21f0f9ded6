"""Train the question model (taggers/question.md).

python -m taggers.question
"""

from functools import partial
from random import Random

import torch
from sklearn.cluster import KMeans
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from blogsum.question.features import MARKS, features
from blogsum.question.labelling import MODEL_FILE
from blogsum.question.labels import CLASSES, Kind, Part
from blogsum.text.sentiment import Sentiment
from taggers.exporting import save_onnx
from taggers.labelled import CACHE
from taggers.question_data import Example, framed_questions, training_questions
from taggers.question_variants import Variants
from taggers.training import fine_tune
from taggers.transformer import WIDTH, Layer, pretrained_weights

PRETRAINED = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
LAYERS, HEADS, PLACES = 5, 12, 128
CODED_TOGETHER, CODES, CODE_SAMPLE = 3, 256, 60_000
SEED, RATE, EPOCHS, FRAMED, BATCH = 0, 2e-4, 30, 5000, 48
DROPOUT, SMOOTHING, PARTS_WEIGHT, UNLABELLED = 0.1, 0.05, 3, -100
WEIGHTS = CACHE / "question.pt"

Item = tuple[Tensor, Tensor, Tensor, int]
"""A question's pieces, their marks, their parts, and its class."""


class CodedWords(nn.Module):
    """Every pretrained word vector, frozen, at one byte for three numbers (Jégou et al. 2011)."""

    codes: Tensor
    book: Tensor
    scales: Tensor

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        scales = vectors.std(1, keepdim=True)
        groups = (vectors / scales).view(-1, CODED_TOGETHER)
        sample = groups[torch.randint(len(groups), (CODE_SAMPLE,))]
        clusters = KMeans(CODES, random_state=SEED).fit(sample.numpy())
        codes = torch.tensor(clusters.predict(groups.numpy()), dtype=torch.uint8)
        self.register_buffer("codes", codes.view(len(vectors), -1))
        self.register_buffer("book", torch.tensor(clusters.cluster_centers_))
        self.register_buffer("scales", scales)

    def forward(self, pieces: Tensor) -> Tensor:
        codes, scales = (functional.embedding(pieces, table) for table in (self.codes, self.scales))
        return functional.embedding(codes.long(), self.book).flatten(2) * scales


class QuestionModel(nn.Module):
    places: Tensor

    def __init__(self) -> None:
        super().__init__()
        weights = pretrained_weights(PRETRAINED)
        self.words = CodedWords(weights["embeddings.word_embeddings.weight"])
        places = weights["embeddings.position_embeddings.weight"][:PLACES]
        self.register_buffer("places", places + weights["embeddings.token_type_embeddings.weight"][0])
        self.marks = nn.Embedding(MARKS, WIDTH)
        nn.init.zeros_(self.marks.weight)
        self.norm, self.dropout = nn.LayerNorm(WIDTH, 1e-7), nn.Dropout(DROPOUT)
        self.norm.load_state_dict(
            {name: weights[f"embeddings.LayerNorm.{name}"] for name in ("weight", "bias")}
        )
        self.layers = nn.ModuleList(Layer(weights, number, HEADS) for number in range(LAYERS))
        self.salience, self.changes = nn.Linear(WIDTH, 1), nn.Linear(WIDTH, 1)
        self.parts = nn.Linear(WIDTH, len(Part))
        self.kinds, self.sides = nn.Linear(WIDTH, len(Kind)), nn.Linear(WIDTH, len(Sentiment))

    def forward(self, pieces: Tensor, marks: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Scores for the classes; and for each piece, of its part and that the part changes there."""
        padding = (pieces == 0) * -1e4
        places = functional.embedding(torch.arange(pieces.shape[1]).clamp(max=PLACES - 1), self.places)
        states = self.dropout(self.norm(self.words(pieces) + places + self.marks(marks)))
        for layer in self.layers:
            states = layer(states, padding[:, None, None])
        shares = (self.salience(states).transpose(1, 2).float() + padding[:, None]).softmax(-1)
        whole = self.dropout((shares @ states)[:, 0])
        # Summed, so that what is learned of a side serves every kind.
        kinds = self.kinds(whole)[:, [list(Kind).index(kind) for kind, _ in CLASSES]]
        sides = self.sides(whole)[:, [list(Sentiment).index(side) for _, side in CLASSES]]
        return kinds + sides, self.parts(states).log_softmax(-1), self.changes(states)[..., 0]


def as_item(example: Example, topic: str) -> Item:
    found = features(example.text, topic)
    by_character = [list(Part).index(part) for part, text in example.stretches for _ in text]
    parts = torch.full((len(found.pieces),), UNLABELLED)
    parts[found.starts] = torch.tensor([by_character[start] for start, _ in found.spans])
    wanted = CLASSES.index((example.kind, example.side))
    return torch.tensor(found.pieces), torch.tensor(found.marks), parts, wanted


def batches(random: Random) -> list[list[Item]]:
    written, found = training_questions(), []
    vary = Variants(written, random)
    for _ in range(EPOCHS):
        items = [as_item(*vary(example)) for example in written + framed_questions(FRAMED, random)]
        items.sort(key=lambda item: len(item[0]) + 2 * random.random())
        epoch = [items[first : first + BATCH] for first in range(0, len(items), BATCH)]
        found += random.sample(epoch, len(epoch))
    return found


def loss(model: QuestionModel, batch: list[Item]) -> Tensor:
    pieces, marks, parts, classes = zip(*batch, strict=True)
    by_class, by_part, by_change = model(
        *(pad_sequence(list(own), batch_first=True) for own in (pieces, marks))
    )
    wanted = pad_sequence(list(parts), batch_first=True, padding_value=UNLABELLED)
    of_parts = functional.cross_entropy(by_part.transpose(1, 2), wanted, ignore_index=UNLABELLED)
    is_word = wanted != UNLABELLED
    is_change, has_previous = wanted[is_word] != wanted[is_word].roll(1), is_word.cumsum(1)[is_word] > 1
    changes = by_change[is_word][has_previous]
    of_parts += functional.binary_cross_entropy_with_logits(changes, is_change[has_previous].float())
    of_classes = functional.cross_entropy(by_class, torch.tensor(classes), label_smoothing=SMOOTHING)
    return of_classes + PARTS_WEIGHT * of_parts


def main() -> None:
    torch.manual_seed(SEED)
    model = QuestionModel()
    CACHE.mkdir(exist_ok=True)
    fine_tune(model, batches(Random(SEED)), partial(loss, model), RATE, WEIGHTS)
    example = tuple(torch.ones(2, 9, dtype=torch.long) for _ in range(2))
    save_onnx(model, example, [(0, 1), (0, 1)], MODEL_FILE)


if __name__ == "__main__":
    main()
