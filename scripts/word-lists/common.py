"""Which words are common: familiar enough for their kind, and defined."""

from math import inf

from definitions import Dictionary, of_part
from inflect import regular_forms
from sources import STANDARD_SPELLINGS, labelled, scowl
from usage import familiarity, lower_case_share, times_spoken

# The familiarity that a headword needs, by its SCOWL level and its length, from 3 letters to 8.
# A short word needs more, as its figures are swollen by names, typing errors and other languages.
BASIC = (1.9, 1.9, 1.7, 1.65, 1.65, 1.65)
MIDDLING = (3.2, 2.65, 2.4, 2.25, 2.15, 2.05)
ADVANCED = (inf, 2.9, 2.6, 2.4, 2.3, 2.25)
UNLISTED = (inf, inf, 3.0, 2.6, 2.4, 2.4)
# The familiarity that a form of a common headword needs.
BASIC_FORM = 1.4
OTHER_FORM = 1.7
UNUSUAL_FORM = 2.1
# A form may be common though its headword isn't: "jeans", "tweezers".
SHORT_LONE_FORM = 2.6
LONG_LONE_FORM = 2.0


class Judge:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.added = labelled("common-added.txt")
        self.removed = labelled("common-removed.txt")
        self.basic = scowl(35, STANDARD_SPELLINGS)
        self.middling = scowl(50, STANDARD_SPELLINGS)
        self.advanced = scowl(60, STANDARD_SPELLINGS)

    def is_familiar(self, word: str) -> bool:
        """Whether it is common in its own right. SCOWL's level says how much evidence it takes."""
        if word in self.removed or word in self.added:
            return word not in self.removed
        if word in self.basic:
            needed = BASIC
        elif lower_case_share(word) < (0.5 if len(word) < 7 else 0.25):
            return False
        elif word in self.middling:
            needed = MIDDLING
        else:
            needed = ADVANCED if word in self.advanced else UNLISTED
        return familiarity(word) >= needed[min(max(len(word), 3), 8) - 3]

    def is_usual_part(self, headword: str, part: str) -> bool:
        """Whether the word is used so: "hat" is a verb in name only, which makes "hatted" rare."""
        senses = self.dictionary.senses[headword]
        best = max(sense.weight for sense in senses)
        return of_part(senses, part)[0].weight >= min(best, 2)

    def is_familiar_form(self, word: str, headword: str, part: str) -> bool:
        is_basic = word in self.basic
        if word in self.removed or len(word) <= 3 and not is_basic:
            return False
        if not self.is_familiar(headword):
            if len(word) < 7:
                return is_basic and familiarity(word) >= SHORT_LONE_FORM
            return self.is_familiar(word) and familiarity(word) >= LONG_LONE_FORM
        # Slips ("deers", "womans") are frequent enough to pass any test of use.
        if headword in self.advanced and word not in self.advanced:
            return False
        if word not in regular_forms(headword, part):
            # WordNet knows "bani" for a plural of "ban", the coin.
            return times_spoken(word) >= 2 and self.is_familiar(word)
        is_mostly_a_name = min(lower_case_share(word), lower_case_share(headword)) < 0.2
        if is_mostly_a_name or not self.is_usual_part(headword, part):
            return familiarity(word) >= UNUSUAL_FORM
        return familiarity(word) >= (BASIC_FORM if is_basic and part != "adj" else OTHER_FORM)

    def is_common(self, word: str) -> bool:
        readings = self.dictionary.readings[word]
        stands_alone = word in self.dictionary.senses or bool(readings) and word in self.added
        if stands_alone and self.is_familiar(word):
            return True
        return any(self.is_familiar_form(word, *reading) for reading in readings)


def common_list(dictionary: Dictionary) -> tuple[set[str], list[str]]:
    """The common words, and those left out only for want of a definition, most familiar first."""
    judge = Judge(dictionary)
    words = set(filter(judge.is_common, dictionary.readings))
    undefined = [
        word
        for word, readings in dictionary.readings.items()
        if not readings and word not in dictionary.senses and judge.is_familiar(word)
    ]
    return words, sorted(undefined, key=lambda word: (-familiarity(word), word))
