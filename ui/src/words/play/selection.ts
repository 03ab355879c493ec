// The word being entered. Whether it counts is for Rust to say.
import type { Grid } from "../../bindings/words";

export interface Selection {
  readonly path: readonly number[];
  /** Typed letters that no path on the board can follow. */
  readonly stray: string;
  /** The last key was a q, so a u after it is part of the same tile. */
  readonly afterQ?: boolean;
  /** What was typed for each tile, where a plain letter may stand for a marked one. */
  readonly keys?: readonly string[];
}

export const NOTHING: Selection = { path: [], stray: "" };

/** No word needs nearly this many, but a run of one letter on a board full of it has no end. */
const MOST_SEARCH_STEPS = 50_000;
const MOST_STRAY_LETTERS = 12;

export function along(path: readonly number[]): Selection {
  return { path, stray: "" };
}

export function spell(grid: Grid, path: readonly number[]): string {
  return path.map((tile) => grid.letters[tile]).join("");
}

/** The unused tiles that touch the last. */
export function nextTiles(grid: Grid, path: readonly number[]): number[] {
  const touching = grid.neighbours[path.at(-1) ?? -1] ?? [];
  return touching.filter((tile) => !path.includes(tile));
}

export function mayFollow(grid: Grid, path: readonly number[], tile: number): boolean {
  return path.length === 0 || nextTiles(grid, path).includes(tile);
}

/** Adds a tile that may come next, or takes back the last. Any other changes nothing. */
export function tap(grid: Grid, selection: Selection, tile: number): Selection {
  const { path } = selection;
  if (path.at(-1) === tile) return along(path.slice(0, -1));
  return mayFollow(grid, path, tile) ? along([...path, tile]) : selection;
}

export function takeBack({ path, stray, keys }: Selection): Selection {
  if (stray) return { path, stray: stray.slice(0, -1), keys };
  return { ...along(path.slice(0, -1)), keys: keys?.slice(0, -1) };
}

/** Whether a tile can stand for a key. */
type Fit = (tile: number, key: string) => boolean;

/**
 * Adds a typed letter, moving the whole path if the one shown can't take it. When nothing else
 * fits, a plain letter reaches a marked tile.
 */
export function type(grid: Grid, selection: Selection, letter: string): Selection {
  const { path, stray, afterQ, keys } = selection;
  if (letter === "u" && afterQ) return { ...along(path), keys };
  if (!stray) {
    const key = letter === "q" && grid.letters.includes("qu") ? "qu" : letter;
    const wanted = [...(keys ?? path.map((tile) => grid.letters[tile] ?? "")), key];
    const exactly: Fit = (tile, key) => grid.letters[tile] === key;
    const loosely: Fit = (tile, key) => exactly(tile, key) || grid.typing?.unmarked[tile] === key;
    const by = (fit: Fit): readonly number[] | null =>
      search(grid, wanted, path, fit) ?? search(grid, wanted, [], fit);
    const found = by(exactly) ?? (grid.typing && by(loosely));
    if (found) return { path: found, stray: "", afterQ: key === "qu", keys: grid.typing && wanted };
  }
  return { path, stray: (stray + letter).slice(0, MOST_STRAY_LETTERS), keys };
}

export function typeAll(grid: Grid, selection: Selection, letters: readonly string[]): Selection {
  return letters.reduce((before, letter) => type(grid, before, letter), selection);
}

function search(
  grid: Grid,
  wanted: string[],
  start: readonly number[],
  fit: Fit,
): readonly number[] | null {
  const hopeful = hopefulTiles(grid, wanted, fit);
  let steps = MOST_SEARCH_STEPS;
  const extend = (path: readonly number[]): readonly number[] | null => {
    if (path.length === wanted.length) return path;
    for (const tile of path.length > 0 ? nextTiles(grid, path) : grid.letters.keys()) {
      if (!hopeful[path.length]?.has(tile) || steps-- <= 0) continue;
      const found = extend([...path, tile]);
      if (found) return found;
    }
    return null;
  };
  return extend(start);
}

/** For each letter, the tiles from which the rest could be spelt if a tile could be used twice. */
function hopefulTiles(grid: Grid, wanted: string[], fit: Fit): Set<number>[] {
  return wanted.reduceRight<Set<number>[]>((later, letter) => {
    const [next] = later;
    const leadsOn = (tile: number): boolean =>
      !next || (grid.neighbours[tile] ?? []).some((neighbour) => next.has(neighbour));
    const tiles = [...grid.letters.keys()].filter((at) => fit(at, letter));
    return [new Set(tiles.filter(leadsOn)), ...later];
  }, []);
}
