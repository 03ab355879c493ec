import type { CharacterId } from "../../bindings/ice";

/** Each is dark enough for a white number. */
const COATS = [
  "#c4402a",
  "#17753f",
  "#6b3fc4",
  "#2457d6",
  "#8a5a00",
  "#b02e7a",
  "#0b7285",
  "#4a5160",
  "#566b00",
  "#7a3a2a",
];

export function coat(who: CharacterId): string {
  return COATS[who % COATS.length] ?? "black";
}
