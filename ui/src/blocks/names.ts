// Blocks, colours and worlds in words.
import type { Block, BlockKind, BlocksTarget } from "../bindings/blocks";
import { facts } from "../kit/format";
import { t } from "../text";

const COLOURS = ["red", "yellow", "blue", "green", "lilac", "grey"] as const;
const WORLDS = ["blasts", "wild", "multiplier", "stone", "ice", "paint"] as const;

/** What messages call a colour. */
export const colourKey = (colour: number): (typeof COLOURS)[number] => COLOURS[colour] ?? "grey";

/** What messages call a world: the block that it brings. */
export const worldKey = (world: number): (typeof WORLDS)[number] => WORLDS[world] ?? "blasts";

function nameOf(kind: BlockKind): string {
  return "colour" in kind
    ? t(`blocks-kind-${kind.kind}`, { colour: colourKey(kind.colour) })
    : t(`blocks-kind-${kind.kind}`);
}

/** A block, and what a tap on it would do. */
export function describeCell({ kind }: Block, target: BlocksTarget | undefined): string {
  const name = nameOf(kind);
  if (!target) {
    return facts(name, !["stone", "ice", "gem"].includes(kind.kind) && t("blocks-cell-alone"));
  }
  const { blocks, changes, points } = target;
  const changed = { count: changes.length };
  if (kind.kind === "paint") return facts(name, t("blocks-cell-turns", changed));
  // Only a boost takes a block by itself for nothing.
  if (blocks.length === 1 && points === 0) return name;
  const isGroup = ["plain", "multiplier", "wild"].includes(kind.kind);
  return facts(
    name,
    t(isGroup ? "blocks-cell-group" : "blocks-cell-destroys", { count: blocks.length, points }),
    changes.length > 0 && t(isGroup ? "blocks-cell-thaws" : "blocks-cell-paints", changed),
  );
}

/** The arguments of a message that points to a block. */
export function located(
  block: Block,
  target: BlocksTarget | undefined,
): { cell: string; column: number; row: number } {
  return { cell: describeCell(block, target), column: block.x + 1, row: block.y + 1 };
}

/** Why a tap on it did nothing. */
export function refusal({ kind }: BlockKind): string {
  const isFixed = kind === "stone" || kind === "ice" || kind === "gem";
  return isFixed ? t(`blocks-refusal-${kind}`) : t("blocks-refusal-lone");
}
