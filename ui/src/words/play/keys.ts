// From what a keyboard gives to the letters of a board's alphabet.
import type { Alphabet, Grid } from "../../bindings/words";
import { keyOf } from "../../kit/keys";

const ENGLISH: Alphabet = {
  letters: "abcdefghijklmnopqrstuvwxyz",
  vowels: "aeiou",
  folds: {},
  qu: true,
  dottedI: false,
};

/** As tiles spell them: "Été" is e, t, e in French. What is no letter is left out. */
export function lettersIn(grid: Grid, text: string): string[] {
  const { letters, folds, dottedI } = grid.typing?.alphabet ?? ENGLISH;
  const lower = text.normalize("NFC").toLocaleLowerCase(dottedI ? "tr" : "en");
  return [...lower].flatMap((typed) => {
    if (letters.includes(typed)) return [typed];
    const folded = folds[typed] ?? typed.normalize("NFD");
    return [...folded].filter((letter) => letters.includes(letter));
  });
}

type Press = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "altKey" | "metaKey">;

/** The letters that a key types. One that the alphabet lacks is still typed, to be refused. */
export function lettersOfKey(grid: Grid, press: Press): string[] {
  const own = [...press.key.normalize("NFC")].length === 1 ? lettersIn(grid, press.key) : [];
  // AltGr and Option make marked letters, and look like Ctrl and Alt.
  const isMarked = press.altKey && grid.typing && !/^[a-z]$/i.test(press.key);
  if (press.metaKey || press.ctrlKey || press.altKey) return isMarked && !press.metaKey ? own : [];
  const key = keyOf(press);
  return own.length === 0 && /^[a-z]$/.test(key) ? [key] : own;
}

/** Whether a key is part of text that an input method is making, which comes by `input` events. */
export function isComposed({ key, isComposing }: KeyboardEvent): boolean {
  return isComposing || ["Dead", "Process", "Unidentified"].includes(key);
}
