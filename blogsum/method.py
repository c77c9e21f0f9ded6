"""The ways to choose quotes."""

from enum import StrEnum

DEFAULT_WORDS = 250
DEFAULT_ASPECTS = 15


class Method(StrEnum):
    OLIST = "olist"
    """The paper's ranked list."""
    BLOGSUM = "blogsum"
    """The paper's ranking, then schema filling."""
    CONSENSUS = "consensus"
    """Meaning and learned polarity; the schema is filled with the points that most people make."""
