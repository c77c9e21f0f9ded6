import numpy as np
import pytest

from blogsum.errors import ModelError
from blogsum.models.encoder import encode
from blogsum.models.parser import parse
from blogsum.models.store import FOLDER_SETTING, Model, models_folder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_SETTING, str(tmp_path / "models"))
    return tmp_path / "models"


def test_a_model_is_fetched_once(folder):
    fetches = []

    def download(scratch):
        fetches.append(scratch)
        (scratch / "part").mkdir()
        (scratch / "part" / "weights").write_text("1 2 3")
        return scratch / "part"

    model = Model("tiny", 1, download)
    assert model.locate() == model.locate() == folder / "tiny"
    assert (len(fetches), (folder / "tiny" / "weights").read_text()) == (1, "1 2 3")


@pytest.mark.parametrize(
    ("failure", "seen"), [(OSError("no route"), ModelError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_failed_fetch_leaves_nothing(folder, failure, seen):
    def download(scratch):
        (scratch / "half").write_text("1")
        raise failure

    with pytest.raises(seen) as caught:
        Model("tiny", 1, download).locate()
    assert list(folder.iterdir()) == []
    assert seen is KeyboardInterrupt or all(
        part in str(caught.value) for part in ("no route", FOLDER_SETTING)
    )


def test_the_models_command_shows_the_folder(run):
    assert str(models_folder()) in run("models").stdout


def test_a_vector_does_not_depend_on_its_batch():
    alone, among = (
        encode(["The hinge broke."])[0],
        encode(["A far longer sentence. " * 9, "The hinge broke."])[1],
    )
    assert np.array_equal(alone, among)


def test_a_sentence_is_one_tree_with_its_own_offsets():
    text = "It’s\nbright. Very bright"
    (tree,) = parse([text])
    assert sum(token.head == token for token in tree) == 1
    assert text[tree[-1].idx :] == "bright"
