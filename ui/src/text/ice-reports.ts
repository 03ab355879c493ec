// Ice Field summed up: a turn of events, a teammate's turn, and a character's whole game.
import type { Deeds, IceEvent, Scene } from "../bindings/ice";
import type { Headline } from "../ice/field/animations.svelte";
import type { Report } from "../ice/play/recap";
import { at, carries, PARTS } from "../ice/scene";
import { count } from "../kit/format";
import { items, lists, nameOf, namesOf, place, sentences } from "./ice-story";

function ofKind<Kind extends IceEvent["kind"]>(
  events: IceEvent[],
  kind: Kind,
): Extract<IceEvent, { kind: Kind }>[] {
  return events.filter((event): event is Extract<IceEvent, { kind: Kind }> => event.kind === kind);
}

function describeToll(scene: Scene, events: IceEvent[]): string {
  const chilled = [...new Set(ofKind(events, "chilled").map(({ who }) => who))];
  if (chilled.length === 0) return "Everyone was sheltered.";
  if (chilled.length === scene.team.length) return "Everyone lost a life.";
  return `${chilled.length > 3 ? chilled.length : namesOf(scene, chilled)} lost a life.`;
}

export function describeHeadline(
  scene: Scene,
  { event, events, team }: Headline,
): [title: string, detail: string] {
  switch (event.kind) {
    case "blizzard":
      return ["Blizzard!", describeToll(scene, events)];
    case "fell": {
      const cause = ofKind(events, "capsized").length > 0 ? "capsized" : "has a hole";
      const who = team.length > 2 ? team.length : namesOf(scene, team);
      return [`${who} fell in!`, `${place(scene, event.floe)} ${cause}.`];
    }
    case "rescued":
      return [`${nameOf(scene, event.swimmer)} is out!`, `Saved by ${nameOf(scene, event.who)}.`];
    case "dug": {
      const found = PARTS.filter((part) => carries(scene, part)).length;
      return [`${nameOf(scene, event.who)} has ${items[event.item]}!`, `${found} of 3 parts.`];
    }
  }
}

/** One sentence for all that a teammate did. */
export function describeReport(scene: Scene, { who, events }: Report): string {
  if (who === undefined) {
    const collapsed = ofKind(events, "igloosCollapsed").length > 0 && "The igloos collapsed.";
    return sentences("A blizzard struck.", describeToll(scene, events), collapsed);
  }
  const dug = ofKind(events, "dug");
  const deeds = events.flatMap((event) => {
    const where = "floe" in event ? place(scene, event.floe) : "";
    switch (event.kind) {
      case "fell":
        return `fell in at ${where}`;
      case "climbed":
        return "climbed out";
      case "rescued":
        return `pulled ${nameOf(scene, event.swimmer)} out at ${where}`;
      case "uncovered":
        return dug.some(({ floe }) => floe === event.floe)
          ? []
          : `found ${items[event.item]} at ${where}`;
      case "dug":
        return `dug up ${items[event.item]} at ${where}`;
      case "built":
        return `built an igloo at ${where}`;
      case "marked":
        return `called everyone to ${where}`;
      case "ate":
        return "ate";
      default:
        return [];
    }
  });
  const did = (...kinds: IceEvent["kind"][]): boolean =>
    events.some(({ kind }) => kinds.includes(kind));
  const here = place(scene, at(scene.team, who).floe);
  if (deeds.length === 0 && did("surveyed", "surveyedAround")) deeds.push("surveyed");
  if (!deeds.some((deed) => deed.endsWith(` at ${here}`))) {
    deeds.push(
      `${did("cleared") ? "cleared snow at" : did("moved") ? "went to" : "is at"} ${here}`,
    );
  }
  return `${nameOf(scene, who)} ${lists.format(deeds)}.`;
}

function times(total: number): string {
  return ["", "", " twice"][total] ?? ` ${total} times`;
}

/** What follows a character's name: the best of what they did. */
export function describeDeeds(scene: Scene, deeds: Deeds): string {
  const { parts, rescued, falls, igloos, surveys, layers, fired } = deeds;
  const saves = [...new Set(rescued)].map((swimmer) => {
    const total = rescued.filter((other) => other === swimmer).length;
    return nameOf(scene, swimmer) + times(total);
  });
  const feats = [
    parts.length > 0 && `dug up ${lists.format(parts.map((part) => items[part]))}`,
    saves.length > 0 && `saved ${lists.format(saves)}`,
    fired && "fired the gun",
    falls > 0 && `fell in${times(falls)}`,
  ].filter((feat) => feat !== false);
  const work = [
    igloos > 0 && `built ${count(igloos, "igloo")}`,
    layers > 0 && `cleared ${count(layers, "layer")} of snow`,
    surveys > 0 && `made ${count(surveys, "survey")}`,
  ].filter((job) => job !== false);
  const told = [...feats, ...work].slice(0, Math.max(3, feats.length));
  return `${lists.format(told) || "kept watch"}.`;
}
