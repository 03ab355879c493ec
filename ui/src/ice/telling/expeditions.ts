// The Expeditions and their medals.
import type { Expedition, IceMedal, Targets } from "../../bindings/ice";
import { t } from "../../text";
import { at } from "../scene";

// prettier-ignore
export const STORIES = [
  "light", "bridge", "rope", "snow", "ring", "whiteout",
  "thin", "swim", "shelter", "capes", "crowd", "night",
] as const;

export function storyOf(number: number, part: "name" | "idea" | "briefing"): string {
  return t(`ice-story-${at(STORIES, number - 1)}-${part}`);
}

export function numberedName(number: number): string {
  return `${number}. ${storyOf(number, "name")}`;
}

export function tally(all: Expedition[]): string {
  const won = all.filter(({ medal }) => medal).length;
  const gold = all.filter(({ medal }) => medal === "gold").length;
  const key = won === 0 ? "ice-tally-none" : gold > 0 ? "ice-tally-gold" : "ice-tally";
  return t(key, { won, gold, count: all.length });
}

export function describeBest({ number, medal, fewestRounds: rounds }: Expedition): string {
  return medal && rounds ? t("ice-medal-best", { medal, rounds }) : storyOf(number, "idea");
}

export function describeTarget(medal: IceMedal, targets: Targets): string {
  if (medal === "bronze") return t("ice-target-bronze");
  return t("ice-target", { medal, round: targets[medal] });
}

export function describeMedal(medal: IceMedal, targets: Targets): string {
  const won = t("ice-medal-won", { medal });
  if (medal === "gold") return won;
  const next = medal === "bronze" ? "silver" : "gold";
  return `${won} ${t("ice-medal-next", { medal: next, round: targets[next] })}`;
}
