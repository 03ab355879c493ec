"""Makes families.txt, which crates/letters/src/family.rs describes."""

from definitions import Dictionary, of_part
from sources import DATA
from wordnet import read_agents

SHORTEST_STEM = 3
# Each ending, and what takes its place. The first that leaves a word is taken.
ENDINGS = [("ies", "y"), ("ied", "y"), ("ier", "y"), ("iest", "y"), ("s", ""), ("es", "")]
for ending in ("ed", "ing", "er", "est"):
    ENDINGS += [(ending, "e"), (ending, "")]
    ENDINGS += [(2 * letter + ending, letter) for letter in "bdglmnprt"]


def stems(word: str, common: set[str]) -> list[str]:
    """What it may be a form of, going by its spelling alone."""
    cut = (word.removesuffix(ending) + rest for ending, rest in ENDINGS if word.endswith(ending))
    return [stem for stem in cut if len(stem) >= SHORTEST_STEM and stem in common]


def use(word: str, stem: str, dictionary: Dictionary) -> float:
    """How much `stem` is used in a part of speech that has `word` as a form."""
    parts = [part for headword, part in dictionary.readings[word] if headword == stem]
    return max((of_part(dictionary.senses[stem], part)[0].weight for part in parts), default=0)


def write_families(common: set[str], dictionary: Dictionary) -> None:
    agents = read_agents()

    def is_form(word: str, stem: str) -> bool:
        # "Older" is more old, but a number isn't more numb.
        has_own_life = word.endswith(("er", "est")) and word in dictionary.senses
        return (word, stem) in agents or use(word, stem, dictionary) > (12 if has_own_life else 0)

    lines = [f"-{ending} {rest}".strip() for ending, rest in ENDINGS]
    for word in sorted(common):
        guesses = stems(word, common)
        true = [stem for stem in guesses if is_form(word, stem)]
        best = max(true, key=lambda stem: use(word, stem, dictionary), default="")
        if guesses and best != guesses[0]:
            lines.append(f"{word} {best}".strip())
    (DATA / "families.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    print(f"families: {len(lines) - len(ENDINGS):,} exceptions")
