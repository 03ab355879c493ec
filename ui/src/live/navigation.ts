import type { Stack } from "../kit/stack.svelte";
import type { Address } from "./links";
import type { Visit } from "./memory";

export type Screen =
  | { kind: "menu" | "race" }
  /** The browser's history keeps a whole visit, so a reload needs no storage to get its place back. */
  | ({ kind: "room" } & (Address | Visit));

export type Navigation = Stack<Screen>;

export function enter(navigation: Navigation, visit: Visit): void {
  const { server, room, shared, secret, name, role } = visit;
  const go = navigation.top.kind === "room" ? navigation.replace : navigation.push;
  go({ kind: "room", server, room, shared, secret, name, role });
}
