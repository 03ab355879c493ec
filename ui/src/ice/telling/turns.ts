// Whose turn it is, what they can do, and advice on it.
import type { Act, Character, Item, Offer, Scene, View } from "../../bindings/ice";
import { t } from "../../text";
import { actor, carries, PARTS } from "../scene";
import { nameOf } from "./names";

export function turnOf(scene: Scene): string {
  const people = scene.team.filter(({ control }) => control === "person");
  const alone = people.length === 1 && actor(scene).control === "person";
  return alone ? t("ice-your-turn") : t("ice-turn-of", { name: nameOf(scene, scene.current) });
}

function nameAct(scene: Scene, act: Act): string {
  if (act.kind === "rescue") return t("ice-act-rescue", { name: nameOf(scene, act.swimmer) });
  return act.kind === "mark" && act.floe === null ? t("ice-act-unmark") : t(`ice-act-${act.kind}`);
}

export function nameOffer(scene: Scene, { act, caution }: Offer): string {
  const isBlind = act.kind === "move" && (caution === "blind" || caution === "lastRope");
  return isBlind ? t("ice-act-moveBlind") : nameAct(scene, act);
}

export function describeOffer({ act: { kind }, caution }: Offer, { role, bag }: Character): string {
  if (caution === "hole" || caution === "overload") return t(`ice-ask-${caution}-body`);
  if (caution) return t("ice-help-blind");
  if (kind === "clearSnow" && bag.includes("shovel")) return t("ice-help-shovel");
  if (kind === "endTurn" || kind === "undo" || kind === "consult") return "";
  return t(`ice-help-${kind}`, { role });
}

export function suggested(scene: Scene, act: Act): string {
  return t("ice-suggested", { action: nameAct(scene, act) });
}

/** What a person should know at the start of an action, while they have chosen nothing. */
export function advise({ scene, log }: View): { lead: string; rest: string } | null {
  const flagged = scene.meetingPlace !== null;
  const on = (topic: "swim" | "gather" | "flag" | "search"): { lead: string; rest: string } => ({
    lead: t(`ice-advice-${topic}-lead`),
    rest: t(`ice-advice-${topic}-rest`, { flagged }),
  });
  const inSight = (part: Item): boolean =>
    carries(scene, part) || scene.floes.some(({ item }) => item === part);
  if (actor(scene).swimming) return on("swim");
  if (PARTS.every((part) => carries(scene, part))) return on("gather");
  const hasComputers = scene.team.some(({ control }) => control === "computer");
  if (flagged && hasComputers && !PARTS.every(inSight)) return on("flag");
  return log.length > 1 ? null : on("search");
}
