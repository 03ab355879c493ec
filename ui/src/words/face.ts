import { facts } from "../kit/format";
import { t } from "../text";

const MARKS = ["next", "faded", "hinted"] as const;

/** As a tile shows it: "Qu" or one capital. */
export function tileFace(letters: string): string {
  return letters.charAt(0).toUpperCase() + letters.slice(1);
}

/** As a screen reader says it. */
export function tileLabel(
  letters: string,
  marks: Record<(typeof MARKS)[number], boolean>,
  note = "",
): string {
  return facts(
    tileFace(letters),
    note,
    ...MARKS.map((mark) => marks[mark] && t(`words-tile-${mark}`)),
  );
}
