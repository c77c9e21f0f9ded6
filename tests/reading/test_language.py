import pytest

from blogsum.models import languages
from blogsum.reading.language import is_foreign

FOREIGN = [
    "Excelente producto, llegó rápido y funciona perfectamente, lo recomiendo mucho",
    "La batería dura poco y no carga bien, mala compra",
    "No me gusta nada, se apaga solo a cada rato",
    "Barang bagus, pengiriman cepat, penjual ramah, terima kasih banyak",
    "Aplikasi sering error setelah update, tolong segera diperbaiki dong",
    "Produto chegou quebrado e a loja demorou para responder",
    "Prodotto ottimo, spedizione veloce, batteria un po' debole",
    "Akku war nach zwei Tagen leer, also leider zurück",
    "De lamp is mooi maar de batterij is snel leeg",
    "Ürün çok güzel, kargo hızlı geldi, teşekkür ederim",
    "Bateria szybko pada i to jest duży problem",
    "Batteriet är dåligt och lampan blinkar hela tiden",
    "Es muy bueno pero caro",
    "Das ist nicht sehr gut",
    "Je ne suis pas content du tout",
]


@pytest.mark.parametrize("text", FOREIGN)
def test_a_short_review_in_another_language(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text",
    [
        "Battery dies, hinge creaks, fan rattles, screen flickers, app hangs",
        "Sonos Bose JBL Anker Marshall Denon Yamaha Zorb",
        "TypeError: foo.bar undefined main.js line 12 column 40",
        "lol omg sooo gr8 luv dis thx bro",
        "The waiter said muy bueno, pero no hay más, and left us there.",
    ],
)
def test_english_without_small_words_is_kept(text):
    assert not is_foreign(text)


def test_the_model_is_unpacked_once_and_only_into_the_folder_of_models(tmp_path, monkeypatch):
    monkeypatch.setenv("BLOGSUM_MODELS", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    chance = languages.english_chance(FOREIGN[0])
    languages._identifier.cache_clear()
    monkeypatch.delattr(languages, "lzma")
    assert languages.english_chance(FOREIGN[0]) == chance < 0.001
