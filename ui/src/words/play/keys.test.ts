import { expect, test } from "vitest";
import type { Alphabet, Grid } from "../../bindings/words";
import { lettersIn, lettersOfKey } from "./keys";
import { NOTHING, spell, takeBack, typeAll } from "./selection";

const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** One row of tiles. */
function row(tiles: string, alphabet: Partial<Alphabet>, unmarked = tiles): Grid {
  const letters = [...tiles];
  return {
    width: letters.length,
    letters,
    neighbours: letters.map((_, at) => [at - 1, at + 1].filter((next) => letters[next])),
    typing: {
      alphabet: { letters: LATIN, vowels: "", folds: {}, qu: false, dottedI: false, ...alphabet },
      unmarked: [...unmarked],
    },
  };
}

function typed(grid: Grid, text: string): string {
  const { path, stray } = typeAll(grid, NOTHING, lettersIn(grid, text));
  return `${spell(grid, path)}|${stray}`;
}

const german = (tiles: string): Grid =>
  row(tiles, { letters: `${LATIN}äöü`, folds: { ß: "ss" } }, tiles.replace("ü", "u"));

test("text is folded as its alphabet says, composed or not", () => {
  const french = row("coeurete", { folds: { œ: "oe", é: "e" } });
  expect(typed(french, "Cœur")).toBe("coeur|");
  expect(typed(french, "´E\u0301té ")).toBe("ete|");
  expect(typed(german("fuss"), "Fuß")).toBe("fuss|");
  const turkish = row("ıi", { letters: `${LATIN}ı`, dottedI: true });
  expect(typed(turkish, "Iİ")).toBe("ıi|");
});

test("a plain key reaches a marked tile only when nothing else fits, and never the reverse", () => {
  expect(typed(german("für"), "fur")).toBe("für|");
  expect(typed(german("rüfur"), "fur")).toBe("fur|");
  expect(typed(german("rüfus"), "fur")).toBe("für|");
  expect(typed(german("fur"), "für")).toBe("f|ür");

  const grid = german("rüfus");
  const back = takeBack(typeAll(grid, NOTHING, [..."fur"]));
  expect(spell(grid, typeAll(grid, back, ["s"]).path)).toBe("fus");
});

test("q is a letter like any other where no tile is Qu", () => {
  expect(typed(row("qua", {}), "qua")).toBe("qua|");
});

test("a key types its own letter, with AltGr too, and a shortcut types none", () => {
  const press = (grid: Grid, key: string, held = {}): string =>
    lettersOfKey(grid, {
      key,
      code: "KeyL",
      ctrlKey: false,
      altKey: false,
      metaKey: false,
      ...held,
    }).join("");
  const polish = row("ł", { letters: `${LATIN}ł` });
  expect(press(row("д", { letters: "дом" }), "Д")).toBe("д");
  expect(press(polish, "д")).toBe("l");
  expect(press(polish, "ł", { ctrlKey: true, altKey: true })).toBe("ł");
  expect(press(polish, "l", { altKey: true }) + press(polish, "l", { ctrlKey: true })).toBe("");
  expect(press(polish, "Enter") + press(polish, "Dead")).toBe("");
});
