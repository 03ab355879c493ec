// Whole games: who plays, by which rules, how they went, and what giving one up would cost.
import type { IceResult, Setup, Standings, View } from "../../bindings/ice";
import { dateAndTime, facts } from "../../kit/format";
import { t } from "../../text";
import { expeditionOf } from "../scene";
import { storyOf } from "./expeditions";
import { sentences } from "./names";

export function describeSetup({ team, difficulty }: Setup): string {
  const people = team.filter(({ control }) => control === "person").length;
  const computers = team.length - people;
  const who = people === 0 ? "computers" : computers === 0 ? "people" : "both";
  const name = t(`ice-difficulty-${difficulty}`);
  return t(`ice-players-${who}`, { people, computers, difficulty: name });
}

export function extraRules(thinWalls: boolean, polarNight: number | null): [string, string][] {
  const rules: [string, string][] = [];
  if (thinWalls) rules.push([t("ice-thin-walls"), t("ice-thin-walls-rule")]);
  if (polarNight)
    rules.push([t("ice-polar-night"), t("ice-polar-night-rule", { round: polarNight })]);
  return rules;
}

/** What giving up a game does to the results. */
function stakeOf({ begun, scene, occasion }: View): string {
  if (occasion) return t(occasion.kind === "daily" ? "ice-stake-daily" : "ice-stake-expedition");
  if (!begun) return t("ice-stake-unbegun");
  const watched = scene.team.every(({ control }) => control === "computer");
  return t(watched ? "ice-stake-watched" : "ice-stake-loss");
}

/** A question to confirm. `lost` is the game that a yes would give up. */
export function questionOf(
  subject: "hole" | "overload" | "lastRope" | "consult" | "reset" | "replace" | "giveUp",
  lost?: View,
): { title: string; body: string; action: string } {
  return {
    title: t(`ice-ask-${subject}-title`),
    body: sentences(t(`ice-ask-${subject}-body`), lost && stakeOf(lost)),
    action: t(`ice-ask-${subject}-action`),
  };
}

export function sharedResult(view: View): string {
  const { team, difficulty, outcome, round } = view.scene;
  const number = expeditionOf(view);
  const field = number
    ? storyOf(number, "name")
    : t("ice-field-kind", { difficulty, size: team.length });
  return sentences(
    t("ice-share-field", { field }),
    outcome && t(outcome.kind === "won" ? "ice-share-won" : "ice-share-lost", { round }),
    view.medal && t("ice-medal-won", { medal: view.medal }),
  );
}

export function standingsName({ difficulty, rules }: Standings): string {
  return facts(t(`ice-difficulty-${difficulty}`), rules === 1 && t("ice-tag-first-rules"));
}

export function describeResult(result: IceResult): string {
  const { difficulty, teamSize, watched, assisted, live, expedition, day, endedAt } = result;
  const field = expedition
    ? storyOf(expedition, "name")
    : t(day ? "ice-daily-field" : "ice-field-kind", { difficulty, size: teamSize });
  const tag = watched ? t("ice-tag-watched") : assisted && t("ice-tag-assisted");
  return `${facts(field, tag, live && t("ice-tag-live"))} · ${dateAndTime(endedAt)}`;
}
