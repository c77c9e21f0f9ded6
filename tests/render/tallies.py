"""A tally made by hand, so that no test of how it is shown depends on a model."""

from blogsum import Document
from blogsum.counts import Count
from blogsum.tally import CountedPoint, InSegment, Segment, Side, Tally, Theme
from blogsum.text.sentences import split


def said(row, text):
    fields = {"rating": "2", "order": "007", "side": "left"}
    document = Document(
        f"a.csv#{row}", f"Well. {text} Sad.", "a.csv", date="2025-01-31", location=f"row {row}", fields=fields
    )
    return next(sentence for sentence in split(document) if sentence.text == text)


def zorb_tally():
    def point(side, theme, mini, difference, *members):
        segments = (
            InSegment(mini, 40, difference=difference),
            InSegment(len(members) - mini, 60, difference=-difference),
        )
        return CountedPoint(side, Count(len(members), 100), members, theme, segments)

    hinge = said(2, "The hinge broke."), said(3, "The hinge is loose."), said(4, "My hinge squeaks.")
    points = (
        point(Side.CRITICISM, "build", 3, 1, *hinge),
        point(Side.PRAISE, None, 1, 0, said(5, "The light is lovely."), said(6, "I love the glow.")),
        point(Side.CRITICISM, "build", 0, 0, said(7, "The base wobbles.")),
    )
    build = Theme("build", Side.CRITICISM, Count(4, 100), (InSegment(3, 40), InSegment(1, 60)))
    segments = Segment("Mini", 40), Segment("Maxi", 60)
    return Tally(
        "Zorb",
        None,
        points,
        (build,),
        100,
        "model",
        segments,
        Count(94, 100),
        (said(8, "It came on Monday."),),
        (),
    )
