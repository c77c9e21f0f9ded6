import pytest

from blogsum.models.parser import parse


@pytest.fixture(scope="session")
def parsed():
    """The parse of one sentence."""
    return lambda text: parse([text])[0]


@pytest.fixture(scope="session")
def built():
    """A parse built by hand from rows of word, tag, part of speech, link and head index."""
    import spacy
    from spacy.tokens import Doc

    vocab = spacy.blank("en").vocab

    def built(rows):
        words, tags, pos, deps, heads = map(list, zip(*rows, strict=True))
        lemmas = [word.lower() for word in words]
        return Doc(vocab, words=words, tags=tags, pos=pos, deps=deps, heads=heads, lemmas=lemmas)

    return built
