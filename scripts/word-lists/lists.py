"""Writes the four word lists. The one argument is the node_modules that build.sh fills."""

import json
import re
import sys
from pathlib import Path

from sources import ALL_SPELLINGS, STANDARD_SPELLINGS, labelled, scowl, write_list
from wordfreq import word_frequency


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


def inflections(word: str) -> set[str]:
    """Every regular ending that `word` might take. Most of them are not words."""
    stems = {word, word + word[-1], re.sub("e$", "", word), re.sub("y$", "i", word)}
    endings = ("es", "ed", "ing", "er", "est")
    return {word, word + "s"} | {stem + ending for stem in stems for ending in endings}


def plural(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return word + "es"
    return re.sub("(?<=[^aeiou])y$", "ie", word) + "s"


def never_shown(full: set[str]) -> set[str]:
    words: set[str] = set()
    for label in labelled("never-shown.txt"):
        if label.startswith("*"):
            words |= {word for word in full if label.strip("*") in word}
        elif label.endswith("+"):
            words |= inflections(label[:-1])
        else:
            words |= {label, plural(label)}
    return (words & full) - labelled("innocent.txt")


def main(packages: Path) -> None:
    added = labelled("common-added.txt")
    full = full_list(packages) | added | labelled("full-added.txt")
    hidden = never_shown(full)

    common = (scowl(35, STANDARD_SPELLINGS) & full | added) - labelled("common-removed.txt")
    basic = scowl(10, STANDARD_SPELLINGS) & common - hidden
    everyday = sorted(basic, key=lambda word: (-word_frequency(word, "en"), word))[:1000]

    write_list("full", full)
    write_list("common", common)
    write_list("everyday", set(everyday))
    write_list("never-shown", hidden)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
