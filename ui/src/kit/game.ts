// How a game plugs into the shell.
import type { Component } from "svelte";
import type { DailyKind } from "../bindings/daily";
import type { SavedGame } from "../bindings/shell";
import type { LiveGame } from "../live/game";
import type { Icon } from "./icon";

/** Where a game opens. */
export type EntryPoint =
  | { kind: "menu" }
  | { kind: "saved"; id: string }
  /** The screen of one of its card's links. */
  | { kind: "screen"; name: string }
  /** A shared game, as a link had it: the code may be cut or mangled. */
  | { kind: "code"; code: string }
  /** One of its card's `dailies`, of `day`, written YYYY-MM-DD. Without one, today's. */
  | { kind: "daily"; daily: DailyKind; day?: string; language?: string };

export interface GameProps {
  entryPoint: EntryPoint;
  /** Goes back to where the player came from. */
  leave: () => void;
}

export interface ScreenLink {
  name: string;
  title: string;
  icon: Icon;
}

export type Figure = [name: string, value: string];

/** All that the shell knows of something with screens of its own, before loading it. */
export interface Card {
  /** A game's `NAME` in Rust, and its accent's name in CSS. */
  name: string;
  title: string;
  /** Its daily games, which Home and the calendar offer. A link to one names it. */
  dailies?: DailyKind[];
  /** Its screens in the Statistics area. It also has one named "settings". */
  statistics: ScreenLink[];
  load: () => Promise<GameModule>;
}

/** Keep it small: Home loads every card. */
export interface GameCard extends Card {
  tagline: string;
  /** A square picture. */
  art: Component;
  /** Says which game Continue would open: "Words, Classic, 23 points". */
  describe: (saved: SavedGame) => string;
  /** What its codes start with, which says whose a link's code is. */
  codePrefixes?: string[];
  /** A few figures for the Statistics area: none until a game has been finished. */
  headlines: () => Promise<{ default: () => Promise<Figure[]> }>;
  /** Its screens in a room. */
  live: () => Promise<{ default: LiveGame }>;
}

/** A game's root component, and what lets a URL open its screens. */
export interface GameModule {
  default: Component<GameProps>;
  /** Has a key for each kind of screen that needs no data. */
  screens?: object;
  /** Makes a screen with an `id` again. */
  reopen?: (kind: string, id: string) => Promise<object | null>;
}
