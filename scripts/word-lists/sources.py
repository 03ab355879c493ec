"""Reads the dictionaries and this folder's labels, and writes the results."""

import json
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
DATA = HERE.parent.parent / "crates/letters/data"
# In the folder that build.sh fills and runs in.
PACKAGES = Path("node_modules")
SCOWL = Path("/usr/share/dict/scowl")

STANDARD_SPELLINGS = ("english", "american", "british", "british_z", "canadian")
ALL_SPELLINGS = (
    *STANDARD_SPELLINGS,
    *(f"variant_{n}" for n in (1, 2, 3)),
    *(f"{place}_variant_{n}" for place in ("british", "canadian") for n in (1, 2)),
)


def scowl(level: int, spellings: Iterable[str], kind: str = "words") -> set[str]:
    """The lower-case entries of two letters or more up to `level`, accents folded."""
    entries: set[str] = set()
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-{kind}.*"):
            if int(path.suffix[1:]) <= level:
                text = unicodedata.normalize("NFD", path.read_text("utf-8"))
                entries.update(re.sub("[\u0300-\u036f]", "", text).split())
    return {entry for entry in entries if re.fullmatch("[a-z]{2,}", entry)}


def label_lines(name: str) -> list[str]:
    """The lines of a file in labels/, without its comments."""
    lines = (HERE / "labels" / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def labelled(name: str) -> set[str]:
    return {word for line in label_lines(name) for word in line.split()}


def game_words() -> set[str]:
    """Two word-game lists, which give a yes or no on doubtful entries."""
    longer = json.loads((PACKAGES / "an-array-of-english-words/index.json").read_text())
    pairs = (PACKAGES / "word-list/words.txt").read_text().split()
    return {word for word in longer if len(word) > 2} | {word for word in pairs if len(word) == 2}


def cspell_words() -> set[str]:
    return set(re.findall("^[a-z]{2,}$", Path("cspell.txt").read_text("utf-8"), re.M))


def harper_flags() -> dict[str, str]:
    """The lower-case entries of Harper's dictionary, but for those marked as abbreviations."""
    entries = re.findall(r"^([a-z]{2,})/(\S*)(.*)", Path("harper.dict").read_text("utf-8"), re.M)
    return {word: flags for word, flags, note in entries if "4" not in flags and "abbr" not in note}


def write_changes(name: str, words: set[str]) -> None:
    """Writes a list as its differences from version 1, which is released and is never rebuilt."""
    first = set((DATA / f"en-1/{name}.txt").read_text("utf-8").split())
    text = "".join(f"{'+' if word in words else '-'}{word}\n" for word in sorted(words ^ first))
    (DATA / f"en-2/{name}.diff").write_text(text, "utf-8", newline="\n")
    print(f"{name}: {len(words):,} words (+{len(words - first):,}, -{len(first - words):,})")
