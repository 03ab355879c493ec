// Summing up: a turn of events, a teammate's turn, and a character's whole game.
import type { Deeds, IceEvent, Scene } from "../../bindings/ice";
import { t } from "../../text";
import type { Headline } from "../field/animations.svelte";
import type { Report } from "../play/recap";
import { at, carries, PARTS } from "../scene";
import { tell } from "./events";
import { isPart, listParts, named, nameOf, place, sentences } from "./names";

function ofKind<Kind extends IceEvent["kind"]>(
  events: IceEvent[],
  kind: Kind,
): Extract<IceEvent, { kind: Kind }>[] {
  return events.filter((event): event is Extract<IceEvent, { kind: Kind }> => event.kind === kind);
}

function describeToll(scene: Scene, events: IceEvent[]): string {
  const chilled = [...new Set(ofKind(events, "chilled").map(({ who }) => who))];
  if (chilled.length === 0) return t("ice-toll-none");
  if (chilled.length === scene.team.length) return t("ice-toll-all");
  return t(chilled.length > 3 ? "ice-toll-many" : "ice-toll-named", named(scene, chilled));
}

export function describeHeadline(
  scene: Scene,
  { event, events, team }: Headline,
): [title: string, detail: string] {
  switch (event.kind) {
    case "blizzard":
      return [t("ice-news-blizzard"), describeToll(scene, events)];
    case "fell": {
      const cause = ofKind(events, "capsized").length > 0 ? "ice-news-capsized" : "ice-news-hole";
      return [
        t(team.length > 2 ? "ice-news-fell-many" : "ice-news-fell", named(scene, team)),
        t(cause, { floe: place(scene, event.floe) }),
      ];
    }
    case "rescued":
      return [
        t("ice-news-rescued", { name: nameOf(scene, event.swimmer) }),
        t("ice-news-rescuer", { name: nameOf(scene, event.who) }),
      ];
    case "dug": {
      const { who, item } = event;
      return [
        isPart(item) ? t("ice-news-dug", { name: nameOf(scene, who), item }) : tell(scene, event),
        t("ice-news-parts", { found: PARTS.filter((part) => carries(scene, part)).length }),
      ];
    }
  }
}

const NOTABLE: IceEvent["kind"][] = ["fell", "climbed", "rescued", "dug", "built", "marked", "ate"];

/** The notable things that a teammate did, and where they are now. */
export function describeReport(scene: Scene, { who, events }: Report): string {
  const did = (...kinds: IceEvent["kind"][]): boolean =>
    events.some(({ kind }) => kinds.includes(kind));
  if (who === undefined) {
    const collapsed = did("igloosCollapsed") && t("ice-event-igloosCollapsed");
    return sentences(t("ice-recap-blizzard"), describeToll(scene, events), collapsed);
  }
  const name = nameOf(scene, who);
  const dug = ofKind(events, "dug").map(({ floe }) => floe);
  const notable = events.filter((event) =>
    event.kind === "uncovered" ? !dug.includes(event.floe) : NOTABLE.includes(event.kind),
  );
  const told = notable.map((event) => {
    if (event.kind === "uncovered")
      return t("ice-recap-found", { name, item: event.item, floe: place(scene, event.floe) });
    if (event.kind !== "marked") return tell(scene, event);
    return t("ice-recap-marked", { name, floe: place(scene, event.floe) });
  });
  const here = at(scene.team, who).floe;
  const isPlaced = notable.some(
    (event) =>
      event.kind !== "ate" && event.kind !== "marked" && "floe" in event && event.floe === here,
  );
  const last = did("cleared") ? "cleared" : did("moved") ? "moved" : "stayed";
  const surveyed = told.length === 0 && did("surveyed", "surveyedAround");
  return sentences(
    ...told,
    !isPlaced && t(`ice-recap-${last}`, { name, surveyed, floe: place(scene, here) }),
  );
}

/** The best of what a character did. */
export function describeDeeds(scene: Scene, deeds: Deeds): string {
  const { parts, rescued, falls, igloos, surveys, layers, fired } = deeds;
  const saves = [...new Set(rescued)].map((swimmer) => {
    const count = rescued.filter((other) => other === swimmer).length;
    return t("ice-deed-saved", { other: nameOf(scene, swimmer), count });
  });
  const feats = [
    parts.length > 0 && t("ice-deed-parts", { parts: listParts(parts) }),
    ...saves,
    fired && t("ice-deed-fired"),
    falls > 0 && t("ice-deed-fell", { count: falls }),
  ].filter(Boolean);
  const work = [
    igloos > 0 && t("ice-deed-igloos", { count: igloos }),
    layers > 0 && t("ice-deed-layers", { count: layers }),
    surveys > 0 && t("ice-deed-surveys", { count: surveys }),
  ].filter(Boolean);
  const told = [...feats, ...work].slice(0, Math.max(3, feats.length));
  return sentences(...told) || t("ice-deed-none");
}
