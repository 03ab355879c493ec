"""Writes version 2 of the lists, and the definitions. build.sh runs it."""

import sys
from pathlib import Path

from wordfreq import word_frequency

from accepted import full_list, never_shown
from candidates import candidates
from common import common_list
from definitions import compile_dictionary, write_definitions
from families import write_families
from sources import STANDARD_SPELLINGS, labelled, scowl, write_changes


def suggest(name: str, words: list[str], what: str) -> None:
    Path(name).write_text("".join(f"{word}\n" for word in words))
    print(f"{Path(name).resolve()}: {len(words):,} words {what}")


def main() -> None:
    full = full_list()
    hidden = never_shown(full)
    dictionary = compile_dictionary(full - hidden, hidden)
    common, undefined = common_list(dictionary)
    if missing := labelled("common-added.txt") - common - hidden:
        sys.exit(f"These common words need a definition: {' '.join(sorted(missing))}")
    basic = scowl(10, STANDARD_SPELLINGS) & common
    everyday = sorted(basic, key=lambda word: (-word_frequency(word, "en"), word))[:1000]

    write_changes("full", full)
    write_changes("common", common)
    write_changes("everyday", set(everyday))
    write_changes("never-shown", hidden)
    write_definitions(dictionary)
    write_families(common, dictionary)
    suggest("undefined.txt", undefined, "that a definition would make common")
    suggest("candidates.txt", candidates(full), "that are in use but not accepted")


if __name__ == "__main__":
    main()
