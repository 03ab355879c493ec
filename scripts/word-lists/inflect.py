"""English endings, and which headwords a word is a form of."""

import re
from collections import defaultdict
from collections.abc import Iterable

from wordnet import read_irregulars

# A headword and its part of speech.
Reading = tuple[str, str]


def plural(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return word + "es"
    return re.sub("(?<=[^aeiou])y$", "ie", word) + "s"


def joined(word: str, ending: str) -> set[str]:
    """The spellings of `word` with an ending that starts with a vowel."""
    if ending == "ing" and re.search("[eoy]e$|^be$", word):
        return {word + ending}
    if word.endswith("e"):
        return {word[:-1] + ending}
    if ending != "ing" and re.search("[^aeiou]y$", word):
        return {word[:-1] + "i" + ending}
    if re.search("(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$", word):
        doubled = word + word[-1] + ending
        one_syllable = re.fullmatch("([^aeiouy]|qu)*[aeiou].", word)
        return {doubled} if one_syllable else {doubled, word + ending}
    return {word + ending}


def inflections(word: str, endings: tuple[str, ...]) -> set[str]:
    """`word`, its plural, and its spellings with the endings, whether or not they are words."""
    return {word, plural(word)}.union(*(joined(word, ending) for ending in endings))


def regular_forms(word: str, part: str) -> set[str]:
    added_s = {plural(word)} | ({word + "es"} if re.search("[^aeiou]o$", word) else set())
    match part:
        case "noun":
            return added_s | {re.sub("(?<=...)man$", "men", word)} - {word}
        case "verb":
            return added_s | joined(word, "ed") | joined(word, "ing")
        case "adj":
            return joined(word, "er") | joined(word, "est")
        case _:
            return set()


def readings_by_form(headwords: Iterable[Reading]) -> dict[str, set[Reading]]:
    """For each inflected form, the headwords that it may belong to."""
    known = set(headwords)
    irregulars = read_irregulars()
    readings: dict[str, set[Reading]] = defaultdict(set)
    for word, part in known:
        for form in regular_forms(word, part):
            # WordNet also lists the words that only look regular: "seed" is no form of "see".
            if (form, part) not in irregulars:
                readings[form].add((word, part))
    for (form, part), words in irregulars.items():
        readings[form] |= {(word, part) for word in words if word != form} & known
    return readings
