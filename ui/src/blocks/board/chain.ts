// When each block of a burst goes, so that a special is seen to be reached before it goes off.
import type { Block, BlocksEvent } from "../../bindings/blocks";
import { isColoured, isSpecial } from "./kinds";

/** In seconds: for each cell that a burst spreads, and before a special that is caught goes off. */
const PACE = 0.022;
const FUSE = 0.14;
/** However far a burst spreads, or however long a chain is, play isn't kept waiting. */
const LONGEST_SPREAD = 0.1;
const LONGEST_CHAIN = 0.7;

function isInPath(special: Block, block: Block): boolean {
  const [across, up] = [Math.abs(block.x - special.x), Math.abs(block.y - special.y)];
  const { kind } = special;
  if (kind.kind === "eliminator")
    return isColoured(block.kind) && block.kind.colour === kind.colour;
  if (kind.kind === "bomb") return across <= 1 && up <= 1;
  return (kind.kind === "rowBlast" && up === 0) || (kind.kind === "columnBlast" && across === 0);
}

/** The blocks that `events` burst, as they stood among `before`, each with its delay. */
export function chainOf(events: BlocksEvent[], before: readonly Block[]): Map<Block, number> {
  const ids = events.flatMap((event) => (event.kind === "burst" ? event.blocks : []));
  const blocks = ids.flatMap((id) => before.find((block) => block.id === id) ?? []);
  const [first] = blocks;
  const delays = new Map<Block, number>();
  if (!first) return delays;

  const distance = (from: Block, to: Block): number => Math.hypot(to.x - from.x, to.y - from.y);
  const reach = Math.max(1, ...blocks.map((block) => distance(first, block)));
  const pace = Math.min(PACE, LONGEST_SPREAD / reach);
  const lit: Block[] = [];
  for (const block of blocks) {
    const cause = lit.find((special) => isInPath(special, block)) ?? first;
    const fuse = block !== first && isSpecial(block.kind) ? FUSE : 0;
    delays.set(block, (delays.get(cause) ?? 0) + distance(cause, block) * pace + fuse);
    if (isSpecial(block.kind)) lit.push(block);
  }
  const squeeze = Math.min(1, LONGEST_CHAIN / Math.max(...delays.values()));
  return new Map([...delays].map(([block, delay]) => [block, delay * squeeze]));
}

/** When the last special of a chain goes off. Nothing falls before then. */
export function lastBlast(chain: Map<Block, number>): number {
  return Math.max(0, ...[...chain].map(([{ kind }, delay]) => (isSpecial(kind) ? delay : 0)));
}
