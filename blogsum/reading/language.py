"""Whether a text is in another language. Script and small words settle most; py3langid is slow to load."""

import re
from functools import cache
from typing import Any

from blogsum.text.resources import word_list

_SAMPLE = 1000
_MIN_FOREIGN_WORDS, _MIN_FOREIGN_LETTERS = 3, 4
_MIN_WORDS = 8
"""py3langid is not trusted on fewer."""
_MAX_ENGLISH_CHANCE = 0.002
"""Lists of names and other odd English get 0.005 or more, and short foreign reviews under 0.001."""
# Common function words of the languages that share English's letters, less any that English also uses.
_FOREIGN = frozenset(
    """aber auch auf aus bei das dass dem der des diese ein eine einem einen einer für habe ich ist mich mir
    mit nach nicht noch nur oder schon sehr sich sie sind und uns von wenn werden wie wir wird zu zum zur au
    aux avec c'est ça ce ces cette dans du elle est et être il j'ai je le les mais ne nous pas peu qu'il que
    qui sont suis sur tout très un une vous à bien como cuando de del el en es esta está este fue la las lo
    los más mi muy para pero por porque se su sus también tiene todo una ao bom da dos ela ele em eu foi isso
    mas muito na não ou uma você é anche che della di è gli il molto nel più questo sono dat deze dit een er
    het ik maar naar niet ook te voor zijn att av det ett för har ikke inte jag jeg mycket och og på som är
    ale bardzo jak jest na nie się że jsem je ama bir bu çok değil için ile ve ada dengan ini itu saya tidak
    untuk yang cu este foarte nu pentru și az egy hogy nem ei ja että của không là tôi và""".split()  # noqa: SIM905
)
_ENGLISH = frozenset(
    """about all and are at be because but by can for from good great had has have he his how i i'm if is it
    it's its just like love my not of on or our she that the their there they this to very was we were what
    when which will with would you your""".split()  # noqa: SIM905
)
_SURELY_ENGLISH = _ENGLISH - {"are", "at", "be", "by", "for", "he", "i", "is", "of", "on", "to", "was"}
_ENGLISH_SPELLING = re.compile(r"\b[tw]h|ght|(?:[a-z]{3}ly|[aeiou]ck|[dgkmnprtw]s)\b")
_ASCII_LETTER = re.compile(r"[A-Za-z]")
# Letters up to Hangul: beyond it lie the bold and italic alphabets that people paste English in.
_OTHER_LETTER = re.compile(r"[\u00c0-\u1eff\u3040-\u9fff\uac00-\ud7af]")


def is_foreign(text: str) -> bool:
    if len(text) > 2 * _SAMPLE:
        middle = len(text) // 2
        text = f"{text[: _SAMPLE // 2]} {text[middle : middle + _SAMPLE]}"
    words = text.lower().split()
    english = _ENGLISH.intersection(words)
    if not text.isascii():
        others = len(_OTHER_LETTER.findall(text))
        if others >= _MIN_FOREIGN_LETTERS and others > len(_ASCII_LETTER.findall(text)) / 2:
            return len(english) * 10 <= others
    foreign = len(_FOREIGN.intersection(words))
    if foreign >= _MIN_FOREIGN_WORDS and foreign > 3 * len(english):
        return True
    if len(words) < _MIN_WORDS or 3 * len(english & _SURELY_ENGLISH) >= max(foreign, 1):
        return False
    known = word_list("stop-words").intersection(re.findall(r"[\w']+", text.lower())) - {"a", "i", "me", "no"}
    is_doubtful = len(known) + bool(_ENGLISH_SPELLING.search(text)) <= foreign
    return is_doubtful and bool(dict(_identifier().rank(text))["en"] < _MAX_ENGLISH_CHANCE)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
