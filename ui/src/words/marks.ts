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
const BITS = { chosen: 1, start: 2, next: 4, faded: 8, hinted: 16 };
/** Those that are part of a tile's label. */
const SPOKEN = BITS.next | BITS.faded | BITS.hinted;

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
    for (const kind of KINDS) {
      for (const tile of marks[kind]) wanted[tile] = (wanted[tile] ?? 0) | BITS[kind];
    }
    tiles.forEach((element, tile) => {
      const now = wanted[tile] ?? 0;
      const changed = now ^ (shown[tile] ?? ~now);
      if (changed === 0) return;
      const has = (kind: keyof Marks): boolean => (now & BITS[kind]) !== 0;
      for (const kind of KINDS) if (changed & BITS[kind]) element.classList.toggle(kind, has(kind));
      if (!playable) return;
      if (changed & BITS.chosen) element.setAttribute("aria-selected", String(has("chosen")));
      if (!(changed & SPOKEN)) return;
      const marked = { next: has("next"), faded: has("faded"), hinted: has("hinted") };
      element.setAttribute("aria-label", tileLabel(faces[tile] ?? "", marked, said[tile]));
    });
    shown = wanted;
  };
}
