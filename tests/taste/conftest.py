import pytest
from spacy.lang.en import English
from spacy.tokens import Doc

from blogsum.models.parser import parse
from blogsum.taste.network import node_sentiments


@pytest.fixture(scope="session")
def analyse():
    """A sentence's parse and the sentiments of its nodes."""

    def analyse(sentence):
        parses = parse([sentence])
        return parses[0], node_sentiments(parses)[0]

    return analyse


@pytest.fixture(scope="session")
def tree():
    """A parse built by hand, from a row of (word, part of speech, role, head) for each token."""

    vocab = English().vocab

    def tree(rows):
        words, pos, deps, heads = map(list, zip(*rows, strict=True))
        return Doc(vocab, words=words, lemmas=words, pos=pos, deps=deps, heads=heads)

    return tree


@pytest.fixture(scope="session", params=["deep", "wide"])
def huge(request, tree):
    """3,000 words in one chain, or all under one head."""
    size = 3000
    heads = [max(i - 1, 0) if request.param == "deep" else 0 for i in range(size)]
    words = [("good", "ADJ", "conj"), ("lid", "NOUN", "conj"), ("not", "PART", "neg")]
    return tree([("is", "AUX", "ROOT", 0)] + [(*words[i % 3], heads[i]) for i in range(1, size)])
