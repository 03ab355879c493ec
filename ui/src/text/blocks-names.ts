// What each block is called.
import type { BlockKind } from "../bindings/blocks";

const COLOURS = ["red", "yellow", "blue", "green", "lilac", "grey"];
const SHAPES = ["circle", "triangle", "diamond", "square", "star", "cross"];

export const colourName = (colour: number): string => COLOURS[colour] ?? "";

export function nameOf(kind: BlockKind): string {
  switch (kind.kind) {
    case "plain":
      return `${COLOURS[kind.colour]} ${SHAPES[kind.colour]}`;
    case "ice":
      return `${COLOURS[kind.colour]} ${SHAPES[kind.colour]} in ice`;
    case "eliminator":
    case "multiplier":
    case "paint":
      return `${COLOURS[kind.colour]} ${kind.kind}`;
    case "rowBlast":
      return "row blast";
    case "columnBlast":
      return "column blast";
    case "wild":
      return "wild block";
    default:
      return kind.kind;
  }
}

/** Why a tap on it did nothing. */
export function refusal({ kind }: BlockKind): string {
  if (kind === "stone") return "Only a special breaks stone";
  if (kind === "ice") return "Break a group beside the ice";
  return kind === "gem" ? "Clear the way under the gem" : "A lone block can't be broken";
}
