"""Prints how much of each sample the versions accept, or count as common. It needs no packages."""

from sources import DATA, HERE, labelled


def versions(name: str) -> list[set[str]]:
    first = set((DATA / f"en-1/{name}.txt").read_text("utf-8").split())
    changes = (DATA / f"en-2/{name}.diff").read_text("utf-8").split()
    return [first, first ^ {change[1:] for change in changes}]


def main() -> None:
    named = labelled("full-added.txt") | labelled("common-added.txt")
    for sample, name in (("modern", "full"), ("familiar", "common")):
        lines = (HERE / f"samples/{sample}.txt").read_text("utf-8").splitlines()
        # A word that a label names would flatter the rules.
        words = set(" ".join(lines[1:]).split()) - named
        for version, listed in enumerate(versions(name), 1):
            missing = sorted(words - listed)
            print(
                f"{sample}, list {version}: {len(words) - len(missing)} of {len(words)} in {name}"
            )
            print("  not:", *missing)


if __name__ == "__main__":
    main()
