"""Which words are accepted, and which of those are never shown."""

import json
import re
import sys

from inflect import inflections, joined, plural
from sources import ALL_SPELLINGS, PACKAGES, cspell_words, game_words, harper_flags, labelled, scowl
from usage import informal, lower_case_share, mixed
from wordnet import read_synsets


def established_words() -> set[str]:
    """SCOWL to level 80, less its doubtful entries that no word-game list has."""
    # Short entries hold junk ("cs", "ls"), and real words ("maths") are filed as abbreviations.
    doubtful = {word for word in scowl(95, ALL_SPELLINGS) if len(word) <= 4}
    doubtful |= scowl(95, ALL_SPELLINGS, "abbreviations")
    return {word for word in scowl(80, ALL_SPELLINGS) if len(word) > 4} | (doubtful & game_words())


def is_in_use(word: str) -> bool:
    """Whether people write it, and not mostly as a name."""
    return max(mixed(word), informal(word)) >= 1.5 and lower_case_share(word) >= 0.3


def newer_words(established: set[str]) -> set[str]:
    """What two spelling checkers that are kept up to date add, where it is in use."""
    checked = cspell_words()
    for word, flags in harper_flags().items():
        checked.add(word)
        if "S" in flags:
            checked.add(plural(word))
        for flag, ending in (("d", "ed"), ("G", "ing")):
            # Harper doesn't double a last letter, so it has no word on such forms.
            if flag in flags and len(forms := joined(word, ending)) == 1:
                checked |= forms
    refused = scowl(95, ALL_SPELLINGS, "abbreviations")
    refused |= {form for word in labelled("not-words.txt") for form in (word, plural(word))}
    checked -= established | refused

    is_spelled_out = re.compile("(?![ivxlc]+$)(?=.*[aeiouy]).{4,}").fullmatch
    words = {word for word in checked if is_spelled_out(word) and is_in_use(word)}
    # Less use is enough where a word-game list agrees.
    words |= {word for word in checked & game_words() if len(word) > 4 and mixed(word)}
    added = labelled("full-added.txt")
    words |= added | labelled("common-added.txt")
    plurals = set(map(plural, added - established)) - refused
    words |= {word for word in plurals if len(word) > 4 and mixed(word)}
    # A word brings its forms, though they may be too rare to pass by themselves.
    forms = {form for word in words - established for form in inflections(word, ("ed", "ing"))}
    return words | (forms & checked)


def full_list() -> set[str]:
    established = established_words()
    return established | newer_words(established)


def suspects() -> set[str]:
    """What two profanity lists, Harper and WordNet's usage tags flag, much of it wrongly."""
    words = set(re.findall(r"^ +([a-z]+): \d", (PACKAGES / "cuss/index.js").read_text(), re.M))
    words |= set(json.loads((PACKAGES / "naughty-words/en.json").read_text()))
    words |= {word for word, flags in harper_flags().items() if "x" in flags}
    for synset in read_synsets().values():
        if synset.offensive:
            words.update(lemma.lower() for lemma in synset.lemmas)
    return words


def never_shown(full: set[str]) -> set[str]:
    words: set[str] = set()
    for label in labelled("never-shown.txt"):
        if label.startswith("*"):
            words |= {word for word in full if label.strip("*") in word}
        elif label.endswith("+"):
            words |= inflections(label[:-1], ("ed", "ing", "ings", "er", "ers"))
        else:
            words |= {label, plural(label)}
    innocent = labelled("innocent.txt")
    if unjudged := (suspects() & full) - words - innocent:
        sys.exit(f"Put these in never-shown.txt or innocent.txt: {' '.join(sorted(unjudged))}")
    return (words & full) - innocent
