import json

import pytest

POSTS = [
    ("a", "ann", [("The hinge broke.", ["N1"]), ("It is dim and it hums.", ["N2", "N3"])]),
    ("a2", "ann", [("My second hinge broke too.", ["N1"]), ("I hate it.", ["N0"])]),
    ("b", "bob", [("The hinge is weak.", ["N1~"]), ("It smells.", ["N+"]), ("It leaks.", ["N+"])]),
    ("c", None, [("Its hinge snapped.", ["N1"]), ("Far too dim.", ["N2"]), ("It is cheap.", ["P1"])]),
    ("d", None, [("It came on Monday.", []), ("It hums.", ["N3"]), ("Cheap, though.", ["P1"])]),
]


@pytest.fixture
def lamp():
    """A file of points, as an object. Against the lamp, N1 has three people, N2 and N3 two, and bob's one."""
    documents, labels = [], []
    for name, author, sentences in POSTS:
        text = " ".join(sentence for sentence, _ in sentences)
        documents.append({"id": name, "author": author, "text": text})
        for sentence, codes in sentences:
            labels.append([name, text.index(sentence), text.index(sentence) + len(sentence), codes])
    return {
        "topic": "lamp",
        "documents": documents,
        "points": {"N1": "The hinge breaks", "N2": "Too dim", "N3": "It hums", "P1": "Low price"},
        "labels": labels,
        "questions": {"N": ["Why do people dislike the lamp?", "What is wrong with the lamp?"]},
    }


@pytest.fixture
def save_points(tmp_path):
    def save_points(collection, name="posts/lamp.json", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(collection, ensure_ascii=False), encoding=encoding)
        return path

    return save_points
