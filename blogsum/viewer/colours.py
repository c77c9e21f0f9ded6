"""The colours of marked words and bars. Textual's own are hard to read on a chosen row."""

from rich.terminal_theme import TerminalTheme

Colour = tuple[int, int, int]
_BLACK, _WHITE = (18, 18, 18), (224, 224, 224)


def _theme(background: Colour, text: Colour, red: Colour, green: Colour, cyan: Colour) -> TerminalTheme:
    return TerminalTheme(background, text, [_BLACK, red, green, text, text, text, cyan, text])


DARK = _theme(_BLACK, _WHITE, red=(255, 138, 122), green=(112, 214, 156), cyan=(120, 190, 255))
LIGHT = _theme(_WHITE, _BLACK, red=(176, 32, 16), green=(8, 104, 56), cyan=(16, 88, 168))
