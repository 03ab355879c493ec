"""Reads SCOWL and this folder's labels, and writes the results."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
DATA = HERE.parent.parent / "crates/letters/data"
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


def read_list(name: str) -> set[str]:
    return set((DATA / f"en-1/{name}.txt").read_text("utf-8").split())


def write_list(name: str, words: set[str]) -> None:
    text = "".join(f"{word}\n" for word in sorted(words))
    (DATA / f"en-1/{name}.txt").write_text(text, "utf-8", newline="\n")
    print(f"{name}: {len(words):,} words")
