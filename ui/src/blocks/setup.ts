import type { BlocksSetup } from "../bindings/blocks";
import { settings } from "./api";

export type PuzzleSetup = Extract<BlocksSetup, { mode: "puzzle" }>;

/** The set-up last chosen, or else the standard one, made smaller where its cells would be tiny. */
export function preferredPuzzle(): PuzzleSetup {
  const { puzzleSize, puzzleColours } = settings.value;
  const phone = Math.min(innerWidth, innerHeight) < 600;
  return { mode: "puzzle", size: puzzleSize ?? (phone ? 10 : 15), colours: puzzleColours ?? 5 };
}

/** Whether one level follows another, with the score carried on. */
export const isRun = ({ mode }: BlocksSetup): boolean => mode === "levels" || mode === "endless";
