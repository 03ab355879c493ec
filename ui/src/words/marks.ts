// Marks a board's tiles. It sets their attributes itself: checking 64 tiles' worth of reactive
// props at each step of a drag costs a slow phone its frame.
import { tileLabel } from "./face";

/** The tiles that bear each mark, which is also the name of a class. */
export interface Marks {
  chosen: readonly number[];
  /** The first of a path that is shown with its direction. */
  start: readonly number[];
  next: readonly number[];
  faded: readonly number[];
  hinted: readonly number[];
}

const KINDS = ["chosen", "start", "next", "faded", "hinted"] as const;

/** Gives a function that shows marks on these tiles, touching only those that change. */
export function marker(
  tiles: readonly Element[],
  faces: readonly string[],
  playable: boolean,
  said: readonly string[],
): (marks: Marks) => void {
  let shown: number[] = [];
  return (marks) => {
    const wanted = new Array<number>(tiles.length).fill(0);
    KINDS.forEach((kind, bit) => {
      for (const tile of marks[kind]) wanted[tile] = (wanted[tile] ?? 0) | (1 << bit);
    });
    tiles.forEach((element, tile) => {
      if (wanted[tile] === shown[tile]) return;
      const has = (kind: keyof Marks): boolean => marks[kind].includes(tile);
      for (const kind of KINDS) element.classList.toggle(kind, has(kind));
      if (!playable) return;
      const marked = { next: has("next"), faded: has("faded"), hinted: has("hinted") };
      element.setAttribute("aria-label", tileLabel(faces[tile] ?? "", marked, said[tile]));
      element.setAttribute("aria-selected", String(has("chosen")));
    });
    shown = wanted;
  };
}
