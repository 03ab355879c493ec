"""Reads the parts of WordNet's database that the lists and definitions need."""

import re
from dataclasses import dataclass
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
# By WordNet's lexicographer file.
TOPICS = {"18": "person"} | dict.fromkeys(("05", "06", "13", "20"), "thing")

# The usage domains "disparagement", "ethnic slur" and "obscenity".
OFFENSIVE_USAGE = re.compile(r";u (06717170|06718862|07124340) n")
OFFENSIVE_GLOSS = re.compile(
    r"offensive (terms?|names?|slang|words?)|ethnic slur|obscene (terms?|words?)|vulgar slang"
    r"|(derogatory|disparaging|pejorative|insulting) (terms?|names?|reference)"
    r"|\((derogatory|offensive|vulgar|pejorative)|used (disparagingly|pejoratively|offensively)"
    r"|(sometimes|often|considered|usually) (derogatory|offensive|disparaging)"
)


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that have it."""

    lemmas: tuple[str, ...]
    gloss: str
    # "person", "thing" (an animal, plant, food or artefact) or "".
    topic: str
    offensive: bool
    # The offsets of the verbs that its words come from.
    verbs: tuple[str, ...]


def _records(name: str) -> list[str]:
    lines = (WORDNET / name).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def read_synsets() -> dict[tuple[str, str], Synset]:
    """Every synset, by part of speech and offset."""
    synsets = {}
    for part in PARTS_OF_SPEECH:
        for line in _records(f"data.{part}"):
            head, gloss = line.split(" | ", 1)
            fields = head.split()
            lemmas = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            synsets[part, fields[0]] = Synset(
                lemmas=tuple(re.sub(r"\(.*", "", lemma) for lemma in lemmas),
                gloss=gloss.strip(),
                topic=TOPICS.get(fields[1], ""),
                offensive=bool(OFFENSIVE_USAGE.search(head) or OFFENSIVE_GLOSS.search(gloss)),
                verbs=tuple(re.findall(r" \+ (\d{8}) v ", head)),
            )
    return synsets


def read_index() -> dict[tuple[str, str], list[str]]:
    """The offsets of each (lemma, part of speech), most used first."""
    index = {}
    for part in PARTS_OF_SPEECH:
        for line in _records(f"index.{part}"):
            fields = line.split()
            index[fields[0], part] = fields[-int(fields[2]) :]
    return index


def read_agents() -> set[tuple[str, str]]:
    """Each noun in -er with the verbs that its first sense comes from: ("baker", "bake")."""
    synsets = read_synsets()
    return {
        (word, verb)
        for (word, part), offsets in read_index().items()
        if part == "noun" and word.endswith("er")
        for offset in synsets[part, offsets[0]].verbs
        for verb in synsets["verb", offset].lemmas
    }


def read_irregulars() -> dict[tuple[str, str], list[str]]:
    """The headwords of each irregular (form, part of speech)."""
    irregulars: dict[tuple[str, str], list[str]] = {}
    for part in PARTS_OF_SPEECH:
        for line in _records(f"{part}.exc"):
            form, *headwords = line.split()
            irregulars.setdefault((form, part), []).extend(headwords)
    return irregulars


def read_uses() -> dict[tuple[str, str, int], int]:
    """How often each (lemma, part of speech, sense number) occurs in WordNet's tagged texts."""
    parts = dict(zip("12345", (*PARTS_OF_SPEECH, "adj"), strict=True))
    uses = {}
    for line in _records("cntlist.rev"):
        key, number, count = line.split()
        lemma, rest = key.split("%")
        uses[lemma, parts[rest[0]], int(number)] = int(count)
    return uses
