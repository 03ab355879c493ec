// What happened, and why.
import type { IceEvent, Mistake, Reason, Scene } from "../../bindings/ice";
import { t } from "../../text";
import { nameOf, place } from "./names";

export function describeOutcome(scene: Scene): string {
  const { outcome, round } = scene;
  const name = outcome && "who" in outcome ? nameOf(scene, outcome.who) : "";
  return t(`ice-outcome-${outcome?.kind ?? "givenUp"}`, { name, round });
}

/** A line of the log. */
export function tell(scene: Scene, event: IceEvent): string {
  const name = "who" in event ? nameOf(scene, event.who) : "";
  const floe = "floe" in event ? place(scene, event.floe) : "";
  switch (event.kind) {
    case "cleared":
      return t("ice-event-cleared", { name, floe, count: event.layers });
    case "uncovered":
    case "dug":
      return t(`ice-event-${event.kind}`, { name, floe, item: event.item });
    case "rescued":
      return t("ice-event-rescued", { name, floe, other: nameOf(scene, event.swimmer) });
    case "surveyed": {
      const { footing } = event;
      if (footing.kind === "unstable")
        return t("ice-surveyed-unstable", { name, floe, count: footing.holds });
      const key = footing.kind === "hole" ? "ice-surveyed-hole" : "ice-surveyed-stable";
      return t(key, { name, floe });
    }
    case "surveyedAround": {
      const { holes, unstable: weak } = event;
      const found = holes > 0 ? (weak > 0 ? "both" : "holes") : weak > 0 ? "weak" : "nothing";
      return t(`ice-around-${found}`, { name, floe, holes, weak });
    }
    case "capsized":
      return t("ice-event-capsized", { floe, count: event.holds });
    case "chilled":
      return t("ice-event-chilled", { name, count: event.lives });
    case "roundBegan":
      return t("ice-round", { round: event.round });
    case "ended":
      return describeOutcome(scene);
    default:
      return t(`ice-event-${event.kind}`, { name, floe });
  }
}

/** As `tell`, for running text, where the log's heading for a round needs a full stop. */
export function recount(scene: Scene, event: IceEvent): string {
  if (event.kind === "roundBegan") return t("ice-round-began", { round: event.round });
  return tell(scene, event);
}

/** Why a step lost the game. */
export function describeMistake(scene: Scene, mistake: Mistake): string {
  const name = "victim" in mistake ? nameOf(scene, mistake.victim) : "";
  return t(`ice-mistake-${mistake.kind}`, { name });
}

export function explain(scene: Scene, reason: Reason): string {
  switch (reason.kind) {
    case "rescue":
      return t("ice-reason-rescue", { name: nameOf(scene, reason.swimmer) });
    case "shelterTeammate":
    case "stayNear":
      return t(`ice-reason-${reason.kind}`, { name: nameOf(scene, reason.teammate) });
    case "fetch":
      return t("ice-reason-fetch", { item: reason.item });
    default:
      return t(`ice-reason-${reason.kind}`);
  }
}
