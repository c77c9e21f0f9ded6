import numpy as np
import pytest

from blogsum.taste.network import WORDS_FILE, Network

torch = pytest.importorskip("torch")
pytest.importorskip("onnxscript")

from taggers.tree_lstm_cell import MEMORY_SIZE, WORD_SIZE, Cell, export  # noqa: E402

WORDS = ["", *"abcdefghij"]


@pytest.fixture(scope="module")
def cell():
    torch.manual_seed(0)
    return Cell().eval().requires_grad_(False)


@pytest.fixture(scope="module")
def exported(cell, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    export(cell, WORDS, torch.randn(len(WORDS), WORD_SIZE), folder)
    with np.load(folder / WORDS_FILE) as table:
        return Network(folder), torch.from_numpy(table["vectors"] * table["scales"])


def by_the_equations(cell, words, heads, node):
    """One node at a time, as Tai et al. write it."""
    states = [by_the_equations(cell, words, heads, k) for k, head in enumerate(heads) if head == node != k]
    total = sum((h for h, _ in states), torch.zeros(MEMORY_SIZE))
    w_i, w_o, w_u, w_f = cell.from_word(words[node]).chunk(4)
    u_i, u_o, u_u = cell.from_children(total).chunk(3)
    memory = (w_i + u_i).sigmoid() * (w_u + u_u).tanh()
    memory += sum((w_f + cell.from_child(h)).sigmoid() * c for h, c in states)
    return (w_o + u_o).sigmoid() * memory.tanh(), memory


def test_levels_compute_what_the_recursion_does(cell):
    words = torch.randn(9, WORD_SIZE)
    batched = cell.over_trees(words, [np.array([1, 2, 2, 4, 2, 4]), np.array([0, 0, 1])])
    heads = [1, 2, 2, 4, 2, 4, 6, 6, 7]
    hidden = torch.stack([by_the_equations(cell, words, heads, node)[0] for node in range(9)])
    torch.testing.assert_close(batched, cell.classifier(hidden).log_softmax(dim=1))


@pytest.mark.parametrize(
    "trees",
    [
        [np.array([0])],
        [np.array([1, 1, 3, 1]), np.array([0]), np.array([2, 2, 2])],
        [np.zeros(5001, dtype=np.int64)],
        [np.array([0, 0, 0, 1, 2])] * 2500,
        [np.maximum(np.arange(1000) - 1, 0)],
    ],
    ids=["one word", "a few trees", "5,000 children of one head", "5,000 of many heads", "1,000 deep"],
)
def test_the_export_equals_torch(cell, exported, trees):
    network, vectors = exported
    rows = np.random.default_rng(0).integers(len(WORDS), size=sum(map(len, trees)))
    expected = cell.over_trees(vectors[rows], trees).exp()
    np.testing.assert_allclose(network.run(rows, trees), expected, atol=1e-4)
