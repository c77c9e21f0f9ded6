"""The red and green of marked words. Textual's own are hard to read on a chosen row."""

from rich.terminal_theme import TerminalTheme

Colour = tuple[int, int, int]
_BLACK, _WHITE = (18, 18, 18), (224, 224, 224)


def _theme(background: Colour, text: Colour, red: Colour, green: Colour) -> TerminalTheme:
    return TerminalTheme(background, text, [_BLACK, red, green, *[text] * 5])


DARK = _theme(_BLACK, _WHITE, red=(255, 138, 122), green=(112, 214, 156))
LIGHT = _theme(_WHITE, _BLACK, red=(176, 32, 16), green=(8, 104, 56))
