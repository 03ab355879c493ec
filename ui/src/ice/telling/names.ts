// What characters and floes are called.
import type { CharacterId, FloeId, Item, Role, Scene } from "../../bindings/ice";
import { facts, list } from "../../kit/format";
import { t } from "../../text";
import { placeNames } from "../places";
import { at } from "../scene";

// prettier-ignore
const NAMES: Record<Role, string[]> = {
  inuit: ["Siku", "Aputi", "Nuka", "Ivalu", "Malik", "Ukaleq", "Panik", "Qillaq", "Taqqiq", "Kunuk"],
  explorer: ["Otto", "Freya", "Hugo", "Cleo", "Rolf", "Greta", "Jonas", "Edith", "Bruno", "Vera"],
};

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** No two in a team share a first letter. */
export function givenName(who: CharacterId, role: Role): string {
  return t("ice-name", { name: at(NAMES[role], who) });
}

export function nameOf(scene: Scene, who: CharacterId): string {
  return givenName(who, at(scene.team, who).role);
}

/** "Siku, Inuit". */
export function titleOf(scene: Scene, who: CharacterId): string {
  return facts(nameOf(scene, who), t(`ice-role-${at(scene.team, who).role}`));
}

/** The arguments of a message about several characters. */
export function named(scene: Scene, team: CharacterId[]): { names: string; count: number } {
  return { names: list(team.map((who) => nameOf(scene, who))), count: team.length };
}

/** "C4". Wherever it stands in a sentence, it leads to its floe. */
export function place({ chart }: Scene, floe: FloeId): string {
  return at(placeNames(chart), floe);
}

export function floeName(scene: Scene, floe: FloeId): string {
  return t("ice-floe", { floe: place(scene, floe) });
}

export function isPart(item: Item): item is "pistol" | "flare" | "cartridge" {
  return item === "pistol" || item === "flare" || item === "cartridge";
}

export function listParts(parts: readonly Item[]): string {
  return list(parts.filter(isPart).map((item) => t("ice-part", { item })));
}
