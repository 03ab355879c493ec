// Marks a board's tiles. It sets their attributes itself: checking 64 tiles' worth of reactive
// props at each step of a drag costs a slow phone its frame.
import { tileLabel } from "./face";

const BITS = { chosen: 1, start: 2, next: 4, faded: 8, hinted: 16 };
/** Also the name of a class. `start` is the first of a path that is shown with its direction. */
type Kind = keyof typeof BITS;
const KINDS = Object.keys(BITS) as Kind[];
/** Those that are part of a tile's label. */
const SPOKEN = BITS.next | BITS.faded | BITS.hinted;

/** Takes the tiles that bear each mark, and touches only those that change. */
type Marker = (marks: Partial<Record<Kind, readonly number[]>>) => void;
type Change = (element: Element, now: number, changed: number, tile: number) => void;

function marker(parent: Element | undefined, change: Change): Marker {
  const tiles = [...(parent?.querySelectorAll(".tile") ?? [])];
  let shown: number[] = [];
  return (marks) => {
    const wanted = new Array<number>(tiles.length).fill(0);
    for (const kind of KINDS) {
      for (const tile of marks[kind] ?? []) wanted[tile] = (wanted[tile] ?? 0) | BITS[kind];
    }
    tiles.forEach((element, tile) => {
      const now = wanted[tile] ?? 0;
      const changed = now ^ (shown[tile] ?? ~now);
      if (changed !== 0) change(element, now, changed, tile);
    });
    shown = wanted;
  };
}

/** For the eye. */
export function classMarker(parent: Element | undefined): Marker {
  return marker(parent, ({ classList }, now, changed) => {
    for (const kind of KINDS) {
      if (changed & BITS[kind]) classList.toggle(kind, (now & BITS[kind]) !== 0);
    }
  });
}

/** For a screen reader. */
export function labelMarker(
  parent: Element | undefined,
  faces: readonly string[],
  said: readonly string[],
): Marker {
  return marker(parent, (element, now, changed, tile) => {
    const has = (kind: Kind): boolean => (now & BITS[kind]) !== 0;
    if (changed & BITS.chosen) element.setAttribute("aria-selected", String(has("chosen")));
    if (!(changed & SPOKEN)) return;
    const marked = { next: has("next"), faded: has("faded"), hinted: has("hinted") };
    element.setAttribute("aria-label", tileLabel(faces[tile] ?? "", marked, said[tile]));
  });
}
