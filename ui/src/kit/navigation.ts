import type { SavedGame } from "../bindings/shell";
import { errorOf, shell } from "./command";
import { confirm } from "./messages.svelte";
import { Stack } from "./stack.svelte";

/** A game's screens, some of which take a command to reach. */
export class GameStack<Screen extends object> extends Stack<Screen> {
  protected busy = false;

  constructor(
    first: Screen,
    leave: () => void,
    private report: (caught: unknown) => void,
  ) {
    super(first, leave);
  }

  /** Runs `work` unless other work is under way, so that an impatient player starts it once. */
  protected async alone(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await work().catch(this.report);
    this.busy = false;
  }
}

/** The game in progress that a new one in `mode` would replace: the last played. */
export async function savedGame(game: string, mode?: string): Promise<SavedGame | undefined> {
  const all = await shell("saved_games");
  return all.find((saved) => saved.game === game && (!mode || saved.mode === mode));
}

export type Question = Parameters<typeof confirm>[0];

/**
 * Starts a game, asking first if that would end a saved one. `null` if the player keeps theirs.
 * The question may depend on that game's mode, which a code doesn't show.
 */
export async function startAsking<Frame>(
  start: (replace: boolean) => Promise<Frame>,
  question: Question | ((mode: string) => Question),
): Promise<Frame | null> {
  try {
    return await start(false);
  } catch (caught) {
    const error = errorOf(caught);
    if (error.kind !== "savedGame") throw caught;
    const sure = await confirm(typeof question === "function" ? question(error.mode) : question);
    return sure ? start(true) : null;
  }
}
