"""Makes definitions.bin, from WordNet and labels/definitions.tsv.

crates/letters/src/define.rs describes the format.
"""

import re
import sys
import zlib
from collections import defaultdict
from dataclasses import dataclass, replace

from inflect import Reading, readings_by_form
from sources import DATA, label_lines
from wordnet import Synset, read_index, read_synsets, read_uses

SHOWN = 3
BLOCK_BYTES = 48_000
MOST_BYTES = 3_000_000
PART_CODES = {
    "noun": "n",
    "verb": "v",
    "modal": "m",
    "adj": "a",
    "adv": "r",
    "pron": "p",
    "det": "d",
    "prep": "s",
    "conj": "c",
    "interj": "i",
}
# A derived word's pattern, its root's ending, its part of speech, and what it means.
DERIVATIONS = (
    (r"(\w{3,})ily", "y", "adv", "in a way that is"),
    (r"(\w{3,}ic)ally", "", "adv", "in a way that is"),
    (r"(\w{3,}[ai]bl)y", "e", "adv", "in a way that is"),
    (r"(\w{4,})ly", "", "adv", "in a way that is"),
    (r"(\w{3,})iness", "y", "noun", "the quality of being"),
    (r"(\w{3,})ness", "", "noun", "the quality of being"),
    (r"(?:un|non)(\w{5,})", "", "adj", "the opposite of"),
)
AGENT = re.compile("(er|or|ist|man)$")
DEMEANING = re.compile(
    "mentally irregular|retarded in|hymen unbroken|stimulate sexually|voluptuously"
    "|(seductive( looking)?|lascivious|malicious|bad-tempered) woman|dangerously seductive"
)
# Suspect in any sense but a word's first.
COARSE = re.compile(
    r"sexual|sex\b|erotic|promiscu|prostitut|effemina|uncivilized|mentally|gypsy|genital|\bbreasts?"
    r"|(person|someone) of \w+ descent"
    r"|(attractive|ugly|unpleasant|old|loose) (\w+ )?(wom[ae]n|girl)"
)


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    weight: float = 0
    # The sense is another headword's, as "saw" borrows from "see".
    borrowed: bool = False


Senses = dict[str, list[Sense]]


@dataclass(frozen=True)
class Dictionary:
    """Each headword's own senses, and the headwords that each form may belong to."""

    senses: Senses
    readings: dict[str, set[Reading]]


def tidy(gloss: str) -> str:
    """The definition alone: no examples, and no more clauses than fit a phone."""
    clauses = re.split(r'[;:,]\s*(?:e\.g\.,? )?"', gloss)[0].strip(" ;:").split("; ")
    while len(clauses) > 1 and len("; ".join(clauses)) > 110:
        shorter = "; ".join(clauses[:-1])
        if shorter.count("(") != shorter.count(")") or shorter.endswith(")") and len(clauses) == 2:
            break
        clauses.pop()
    return " ".join(re.sub(r"`([^`']*)'", r"“\1”", "; ".join(clauses)).split())


def is_coarse(word: str, synset: Synset, first: Synset, hidden: set[str]) -> bool:
    """Whether a sense may be an insult or a lewd use that WordNet hasn't tagged as one."""
    if synset.topic != "thing" and not hidden.isdisjoint(synset.lemmas):
        return True
    if DEMEANING.search(synset.gloss):
        return True
    if synset is first:
        return False
    # Calling someone a dog, a frog or a pansy.
    if (first.topic, synset.topic) == ("thing", "person") and not AGENT.search(word):
        return True
    gloss = tidy(synset.gloss).lower()
    return bool(COARSE.search(gloss)) or not hidden.isdisjoint(re.findall("[a-z]+", gloss))


def wordnet_senses(shown: set[str], hidden: set[str]) -> Senses:
    synsets, uses = read_synsets(), read_uses()
    senses: Senses = defaultdict(list)
    last_resorts: Senses = {}
    for (word, part), offsets in read_index().items():
        if word not in shown:
            continue
        numbered = enumerate((synsets[part, offset] for offset in offsets), 1)
        # The index ignores case, so "was" would otherwise find Washington.
        usable = [
            (n, found) for n, found in numbered if word in found.lemmas and not found.offensive
        ]
        for number, synset in usable:
            weight = uses.get((word, part, number), 0) + 1 / number + len(offsets) / 100
            sense = Sense(part, tidy(synset.gloss), weight)
            if is_coarse(word, synset, usable[0][1], hidden):
                last_resorts.setdefault(word, [sense])
            else:
                senses[word].append(sense)
    return last_resorts | senses


def own_entries(wordnet: Senses) -> tuple[Senses, dict[str, Reading]]:
    """Our own senses, and our own irregular forms."""
    senses: Senses = {}
    forms = {}
    for number, line in enumerate(label_lines("definitions.tsv")):
        labels, part, gloss = line.split("\t")
        for label in labels.split():
            word = label.removesuffix("+")
            if gloss.startswith("="):
                forms[word] = (gloss[1:], part)
                continue
            kept = wordnet.get(word, []) if label.endswith("+") else []
            # A verb that we add to a noun comes after it. All else comes first, in our order.
            weight = 1 if kept and part == "verb" else 100_000 - number
            senses.setdefault(word, list(kept)).append(Sense(part, gloss, weight))
    return senses, forms


def derived_senses(words: set[str], senses: Senses) -> Senses:
    derived: Senses = {}
    for word in words:
        for pattern, ending, part, meaning in DERIVATIONS:
            if match := re.fullmatch(pattern, word):
                root = match[1] + ending
                if adjectives := of_part(senses.get(root, []), "adj"):
                    gloss = f"{meaning} “{root}”: {adjectives[0].gloss}"
                    derived.setdefault(word, [Sense(part, gloss)])
    return derived


def of_part(senses: list[Sense], part: str) -> list[Sense]:
    return sorted((sense for sense in senses if sense.part == part), key=lambda s: -s.weight)


def ranked(senses: list[Sense]) -> list[Sense]:
    """The most used first, with a lift for each part of speech's best, and spares for the forms."""
    scored = []
    for part in PART_CODES:
        for place, sense in enumerate(of_part(senses, part)):
            scored.append((sense.weight * (1, 0.3, 0.2)[min(place, 2)], place, sense))
    scored.sort(key=lambda item: -item[0])
    return [sense for rank, (_, place, sense) in enumerate(scored) if rank < SHOWN or place < 2]


def entry(word: str, readings: set[Reading], senses: Senses) -> str | None:
    headwords = {headword for headword, _ in readings}
    if word not in senses and len(headwords) == 1:
        parts = "".join(sorted(PART_CODES[part] for _, part in readings))
        return f"{word}={headwords.pop()} {parts}"

    mixed = list(senses.get(word, []))
    for headword, part in sorted(readings):
        best = of_part(senses[headword], part)[0]
        # A comparative is seldom what "cleaner" or "stranger" means.
        weight = best.weight * (0.02 if part == "adj" else 0.7)
        gloss = f"a form of “{headword}”: {best.gloss}"
        mixed.append(replace(best, gloss=gloss, weight=weight, borrowed=True))
    chosen = ranked(mixed)
    # Whatever was borrowed, the word's own forms need one sense for each of its parts of speech.
    chosen += [sense for sense in ranked(senses.get(word, [])) if sense not in chosen]
    codes = [PART_CODES[s.part].upper() if s.borrowed else PART_CODES[s.part] for s in chosen]
    fields = [code + sense.gloss for code, sense in zip(codes, chosen, strict=True)]
    return "\t".join([word, *fields]) if fields else None


def pack(entries: dict[str, str]) -> bytes:
    blocks: list[tuple[str, bytearray]] = []
    for word in sorted(entries):
        if not blocks or len(blocks[-1][1]) >= BLOCK_BYTES:
            blocks.append((word, bytearray()))
        blocks[-1][1].extend(f"{entries[word]}\n".encode())
    packed = bytearray()
    for first, text in blocks:
        for field in (first.encode(), zlib.compress(text, 9)):
            packed += len(field).to_bytes(2, "little") + field
    return bytes(packed)


def compile_dictionary(shown: set[str], hidden: set[str]) -> Dictionary:
    senses = wordnet_senses(shown, hidden)
    own, own_forms = own_entries(senses)
    if strangers := (own.keys() | own_forms.keys()) - shown:
        sys.exit(f"definitions.tsv has words that are never shown: {' '.join(sorted(strangers))}")

    senses = {word: senses[word] for word in senses.keys() - own_forms.keys()} | own
    senses |= derived_senses(shown - senses.keys() - own_forms.keys(), senses)
    for word, (headword, part) in own_forms.items():
        if not of_part(senses.get(headword, []), part):
            sys.exit(f"definitions.tsv makes {word} a form of {headword}, which is no {part}")
    readings = readings_by_form((word, s.part) for word in senses for s in senses[word])
    readings |= {word: set() for word in own} | {word: {form} for word, form in own_forms.items()}
    return Dictionary(senses, {word: readings.get(word, set()) for word in shown})


def write_definitions(dictionary: Dictionary) -> None:
    readings, senses = dictionary.readings, dictionary.senses
    entries = {word: entry(word, readings[word], senses) for word in readings}
    defined = {word: text for word, text in entries.items() if text}
    packed = pack(defined)
    if len(packed) > MOST_BYTES:
        sys.exit(f"The definitions take {len(packed):,} bytes, and the limit is {MOST_BYTES:,}")
    (DATA / "definitions.bin").write_bytes(packed)
    print(f"definitions: {len(defined):,} words, {len(packed):,} bytes")
