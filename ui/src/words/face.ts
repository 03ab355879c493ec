import { facts } from "../kit/format";
import { t } from "../text";

const MARKS = ["next", "faded", "hinted"] as const;

/** By the words' `language`: in Turkish, the capital of i is İ. */
export function capitals(letters: string, language = "en"): string {
  return letters.toLocaleUpperCase(language);
}

/** As a tile shows it: "Qu" or one capital. */
export function tileFace(letters: string, language?: string): string {
  // Greek capitals drop their accents, which a word's first letter keeps.
  return capitals(letters.charAt(0), language === "el" ? "en" : language) + letters.slice(1);
}

/** As a screen reader says it. */
export function tileLabel(
  face: string,
  marks: Record<(typeof MARKS)[number], boolean>,
  note = "",
): string {
  return facts(face, note, ...MARKS.map((mark) => marks[mark] && t(`words-tile-${mark}`)));
}
