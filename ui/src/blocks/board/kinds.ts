// What the page needs to know of a kind of block to draw it.
import type { BlockKind } from "../../bindings/blocks";

export type Coloured = Extract<BlockKind, { kind: "plain" | "multiplier" | "ice" }>;

/** Whether it is of a colour. A special only shows one. */
export function isColoured(kind: BlockKind): kind is Coloured {
  return kind.kind === "plain" || kind.kind === "multiplier" || kind.kind === "ice";
}

export function isSpecial({ kind }: BlockKind): boolean {
  return ["bomb", "eliminator", "rowBlast", "columnBlast", "paint"].includes(kind);
}

/** Whether it is drawn as one slab with its group. */
export function isJoined({ kind }: BlockKind): boolean {
  return kind === "plain" || kind === "multiplier";
}

const PLAIN_SYMBOLS: Record<string, BlockKind> = {
  "*": { kind: "bomb" },
  "-": { kind: "rowBlast" },
  "|": { kind: "columnBlast" },
  "?": { kind: "wild" },
  "#": { kind: "stone" },
  $: { kind: "gem" },
};
const COLOURED_SYMBOLS = [
  ["plain", "012345"],
  ["eliminator", "abcdef"],
  ["multiplier", "ABCDEF"],
  ["ice", "ijklmn"],
  ["paint", "pqrstu"],
] as const;

/** Reads a symbol of a stored board. */
export function kindOf(symbol: string): BlockKind | undefined {
  const found = COLOURED_SYMBOLS.find(([, symbols]) => symbols.includes(symbol));
  return found ? { kind: found[0], colour: found[1].indexOf(symbol) } : PLAIN_SYMBOLS[symbol];
}
