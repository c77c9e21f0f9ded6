"""What the clause tagger sees: the words that may head a clause, and how each hangs from the rest."""

from blogsum.tagging.words import MAX_CHILDREN, SUBJECTS, Word, text_at
from blogsum.text.resources import word_list

_CLAUSE_LINKS = frozenset({"advcl", "relcl", "acl", "ccomp", "parataxis", "dep"})
_VERBS = ("VERB", "AUX")
_NOT_A_PREDICATE = frozenset({"aux", "auxpass", "amod", "compound", "pcomp", "punct"})
_BRACKETS = ("(", "[")
_OPENERS = frozenset({"(", "[", ":", ";", "-", "--", "—", "–"})


def clause_heads(words: list[Word]) -> list[Word]:
    """The words that may head a clause, or a phrase that does the work of one ("because of the rain")."""
    cues = word_list("discourse-cues")
    return [
        word
        for word in words
        if word.dep in _CLAUSE_LINKS
        or (word.pos in _VERBS and word.dep not in _NOT_A_PREDICATE)
        or (word.dep == "prep" and (word.text in cues or word.child("pcomp")))
        or (word.dep == "conj" and (word.head.pos in _VERBS or text_at(words, word.first - 1) != "and"))
        or (word.first and word.dep != "punct" and _is_set_off(words, word))
    ]


def _is_set_off(words: list[Word], word: Word) -> bool:
    if word.head.first == word.first or word.dep == "compound":
        return False
    opener = words[word.first - 1]
    is_hyphen = opener.text == "-" and opener.end == words[word.first].start
    return words[word.first].text in _BRACKETS or (opener.text in _OPENERS and not is_hyphen)


def clause_features(words: list[Word], word: Word) -> list[str]:
    cues, reporting = word_list("discourse-cues"), word_list("reporting-verbs")
    head, dep = word.head, word.dep
    side = "root" if head is word else "left" if word.index < head.index else "right"
    link = f"{dep}|{side}"
    first, before = words[word.first], text_at(words, word.first - 1) or "^"
    second = words[word.first + 1].text if word.first < word.last else "$"
    earlier = text_at(words, word.first - 2) or "^"
    after = text_at(words, word.last + 1) or "$"
    form, head_form = _form(word), _form(head)
    size = min((word.last - word.first + 1).bit_length(), 5)
    features = [
        f"link={link}",
        f"size={dep}|{size}",
        f"form={dep}|{form}",
        f"forms={dep}|{form}|{head_form}",
        f"tags={dep}|{word.tag}|{head.tag}",
        f"lemma={word.lemma}",
        f"head={dep}|{head.lemma}",
        f"head-link={dep}|{head.dep}|{head.pos}",
        f"first={first.text}",
        f"first={link}|{first.text}",
        f"first-tag={link}|{first.tag}",
        f"first-form={first.text}|{form}",
        f"opening={first.text} {second}",
        f"before={before}",
        f"before={dep}|{before}",
        f"before-form={before}|{form}",
        f"before-two={earlier} {before}",
        f"edge={before} {first.text}",
        f"after={link}|{after}",
        f"reports={link}|{head.lemma in reporting}|{head_form}",
        f"reporting={link}|{word.lemma in reporting}",
    ]
    for child in word.children[:MAX_CHILDREN]:
        features.append(f"child={dep}|{child.dep}")
        if child.text in cues or child.dep in ("mark", "cc", "neg", "aux"):
            features.append(f"cue={child.dep}|{child.text}")
            features.append(f"cue={dep}|{child.text}|{child.index < word.index}")
        elif child.dep in SUBJECTS:
            features.append(f"subject={dep}|{child.kind}")
    if head is not word:
        conjunction = "none"
        for sibling in head.children[:MAX_CHILDREN]:
            if sibling.dep == "cc" and sibling.index < word.index:
                conjunction = sibling.text
            elif sibling is not word and (sibling.text in cues or sibling.dep == "neg"):
                features.append(f"head-cue={dep}|{sibling.text}")
            elif sibling.dep in SUBJECTS:
                features.append(f"head-subject={dep}|{sibling.kind}")
        features.append(f"conjunction={link}|{conjunction}|{word.pos in _VERBS}")
    return features


def _form(word: Word) -> str:
    """The tense of a verb, and whether it has a subject; of another word, its part of speech."""
    if word.pos not in _VERBS:
        return word.pos
    return (word.child("aux", "auxpass") or word).tag + ("+subject" if word.child(*SUBJECTS) else "")
