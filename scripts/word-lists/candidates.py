"""Finds words that are in use but in no dictionary, for labels/full-added.txt to choose from."""

import re
from string import ascii_lowercase

from wordfreq import get_frequency_dict

from usage import informal, lower_case_share, mixed

OTHER_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "sv", "id", "fil")


def neighbours(word: str) -> set[str]:
    """The spellings that are one slip away."""
    near = set()
    for place in range(len(word) + 1):
        start, rest = word[:place], word[place:]
        near |= {start + rest[1:], start + rest[1:2] + rest[:1] + rest[2:]}
        near |= {start + letter + end for letter in ascii_lowercase for end in (rest, rest[1:])}
    return near - {word}


def candidates(full: set[str]) -> list[str]:
    english = get_frequency_dict("en")
    others = [get_frequency_dict(language) for language in OTHER_LANGUAGES]

    def is_candidate(word: str) -> bool:
        if word in full or not re.fullmatch(r"(?!.*(.)\1\1)[a-z]{4,}", word):
            return False
        if mixed(word) < (2 if len(word) < 6 else 1.4) or not informal(word):
            return False
        if lower_case_share(word) < 0.45:
            return False
        if any(other.get(word, 0) > 8 * english[word] for other in others):
            return False
        return all(mixed(near) < mixed(word) + 1.5 for near in neighbours(word) & full)

    return sorted(filter(is_candidate, english))
