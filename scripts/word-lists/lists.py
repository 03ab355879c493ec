"""Writes the four word lists. The one argument is the node_modules that build.sh fills."""

import json
import re
import sys
from pathlib import Path

from wordfreq import word_frequency, zipf_frequency

from inflect import joined, plural
from sources import ALL_SPELLINGS, STANDARD_SPELLINGS, labelled, scowl, write_list
from wordnet import read_synsets


def full_list(packages: Path) -> set[str]:
    """SCOWL to level 80. Two word-game lists give a yes or no on its doubtful entries."""
    longer = set(json.loads((packages / "an-array-of-english-words/index.json").read_text()))
    pairs = set((packages / "word-list/words.txt").read_text().split())

    words = scowl(80, ALL_SPELLINGS)
    # Short entries hold junk ("cs", "ls"), and real words ("maths") are filed as abbreviations.
    doubtful = {word for word in scowl(95, ALL_SPELLINGS) if len(word) <= 4}
    doubtful |= scowl(95, ALL_SPELLINGS, "abbreviations")
    confirmed = {word for word in doubtful if word in (pairs if len(word) == 2 else longer)}
    return {word for word in words if len(word) > 4} | confirmed


def inflections(word: str, endings: tuple[str, ...]) -> set[str]:
    """`word`, its plural, and its spellings with the endings, whether or not they are words."""
    return {word, plural(word)}.union(*(joined(word, ending) for ending in endings))


def never_shown(full: set[str]) -> set[str]:
    words: set[str] = set()
    for label in labelled("never-shown.txt"):
        if label.startswith("*"):
            words |= {word for word in full if label.strip("*") in word}
        elif label.endswith("+"):
            words |= inflections(label[:-1], ("ed", "ing", "ings", "er", "ers"))
        else:
            words |= {label, plural(label)}
    return (words & full) - labelled("innocent.txt")


def suspects(packages: Path) -> set[str]:
    """What two profanity lists and WordNet's usage tags flag, much of it wrongly."""
    words = set(re.findall(r"^ +([a-z]+): \d", (packages / "cuss/index.js").read_text(), re.M))
    words |= set(json.loads((packages / "naughty-words/en.json").read_text()))
    for synset in read_synsets().values():
        if synset.offensive:
            words.update(lemma.lower() for lemma in synset.lemmas)
    return words


def common_list(full: set[str]) -> set[str]:
    # SCOWL inflects by rule, which makes forms that nobody writes ("extincted").
    words = {word for word in scowl(35, STANDARD_SPELLINGS) if word_frequency(word, "en") > 0}
    # Frequency is safe for long words alone: a short one may be frequent as a name.
    longer = {word for word in scowl(40, STANDARD_SPELLINGS) if len(word) >= 7}
    words |= {word for word in longer if zipf_frequency(word, "en") >= 2.5}

    ordinary = scowl(60, ALL_SPELLINGS)
    for word in labelled("common-added.txt"):
        words.add(word)
        if len(word) >= 4:
            forms = inflections(word, ("ed", "ing")) & ordinary
            words |= {form for form in forms if zipf_frequency(form, "en") >= 1.8}
    return (words & full) - labelled("common-removed.txt")


def main(packages: Path) -> None:
    full = full_list(packages) | labelled("common-added.txt") | labelled("full-added.txt")
    hidden = never_shown(full)
    if unjudged := (suspects(packages) & full) - hidden - labelled("innocent.txt"):
        sys.exit(f"Put these in never-shown.txt or innocent.txt: {' '.join(sorted(unjudged))}")

    common = common_list(full)
    basic = scowl(10, STANDARD_SPELLINGS) & common - hidden
    everyday = sorted(basic, key=lambda word: (-word_frequency(word, "en"), word))[:1000]

    write_list("full", full)
    write_list("common", common)
    write_list("everyday", set(everyday))
    write_list("never-shown", hidden)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
