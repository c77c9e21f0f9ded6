"""A large collection in one SQLite file, from which each question takes the documents on its topic."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from blogsum.index.building import build as build
    from blogsum.index.building import remove as remove
    from blogsum.index.changes import Changes as Changes
    from blogsum.index.retrieval import Index as Index
    from blogsum.index.retrieval import Retrieval as Retrieval

# Names load on first use, so that a worker that reads pages does not import what answers questions.
_HOMES = {
    "Changes": "changes",
    "Index": "retrieval",
    "Retrieval": "retrieval",
    "build": "building",
    "remove": "building",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'blogsum.index' has no attribute {name!r}")
        return getattr(import_module(f"blogsum.index.{_HOMES[name]}"), name)
