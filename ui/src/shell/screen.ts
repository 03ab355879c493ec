import type { Card, EntryPoint } from "../kit/game";
import type { Place } from "./places";

/** The shell's screens, Home aside. */
export const PAGES = [
  "settings",
  "statistics",
  "data",
  "languages",
  "saved",
  "about",
  "calendar",
  "brokenLink",
] as const;

/** Where the player is, as far as the shell knows. A game has its own screens within. */
export type Screen =
  | { kind: "home" }
  | { kind: (typeof PAGES)[number] }
  /** `places` come from a URL or the history, and overrule the entry point. */
  | { kind: "game"; game: Card; entryPoint: EntryPoint; places?: Place[] };

export interface ScreenProps {
  go: (screen: Screen) => void;
  back: () => void;
}

export function screenOf(game: Card, name: string): Screen {
  return { kind: "game", game, entryPoint: { kind: "screen", name } };
}
