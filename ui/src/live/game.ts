// How a game plugs into a room.
import type { Component } from "svelte";
import type { Settings } from "../bindings/live";
import type { Room } from "./room.svelte";

export type GameName = Settings["game"];
export type SettingsOf<Name extends GameName> = Extract<Settings, { game: Name }>;

export interface RoomProps {
  room: Room;
}

export interface LiveGame {
  /** Loads what its screens need, before any is shown. */
  load: () => Promise<unknown>;
  /** What the host starts from, on choosing this game. */
  initial: (room: Room) => Settings;
  /** Its settings: the host's to change, and everyone else's to read. */
  Setup: Component<RoomProps>;
  /** One game, played or watched, and its result. */
  Game: Component<RoomProps>;
}
