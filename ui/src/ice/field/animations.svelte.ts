import type { CharacterId, IceEvent, IceMedal } from "../../bindings/ice";
import { reducedMotion } from "../../kit/motion";
import { vibrate } from "../../kit/platform";
import { PARTS } from "../scene";
import { sound, soundMedal } from "./sounds";

/** Longer than any effect. */
const LIFE_MS = 3200;
const HEADLINE_MS = 2600;
const CEREMONY_MS = 5000;

/** A turn of events that nobody should miss. */
export interface Headline {
  event: Extract<IceEvent, { kind: "fell" | "blizzard" | "rescued" | "dug" }>;
  /** All that the same move caused. */
  events: IceEvent[];
  /** Whom it befell. */
  team: CharacterId[];
}

/** What is being animated. The field never waits for it: it always shows the latest view. */
export class Animations {
  events = $state.raw<IceEvent[]>([]);
  /** It shows with motion off too, standing still. */
  headline = $state.raw<Headline | null>(null);
  medal = $state<IceMedal | null>(null);

  start(events: IceEvent[]): void {
    sound(events);
    for (const event of events) feel(event);
    const headline = headlineOf(events);
    if (headline) {
      this.headline = headline;
      setTimeout(() => this.headline === headline && (this.headline = null), HEADLINE_MS);
    }
    if (reducedMotion() || events.length === 0) return;
    // Ten who fall in or freeze together look the same as one.
    const key = (event: IceEvent): string => `${event.kind} ${"floe" in event && event.floe}`;
    const distinct = Object.fromEntries(events.map((event) => [key(event), event]));
    this.events = [...this.events, ...Object.values(distinct)];
    const finish = (): void => {
      this.events = this.events.filter((event) => !events.includes(event));
    };
    setTimeout(finish, LIFE_MS);
  }

  award(medal: IceMedal): void {
    soundMedal(medal);
    if (reducedMotion()) return;
    this.medal = medal;
    setTimeout(() => (this.medal = null), CEREMONY_MS);
  }
}

function headlineOf(events: IceEvent[]): Headline | undefined {
  const befell = (kind: "fell" | "chilled"): CharacterId[] =>
    events.flatMap((event) => (event.kind === kind ? [event.who] : []));
  const headlines = events.flatMap((event): Headline[] => {
    if (event.kind === "fell") return [{ event, events, team: befell("fell") }];
    if (event.kind === "blizzard") return [{ event, events, team: befell("chilled") }];
    if (event.kind === "rescued") return [{ event, events, team: [event.who, event.swimmer] }];
    const isFind = event.kind === "dug" && PARTS.includes(event.item);
    return isFind ? [{ event, events, team: [event.who] }] : [];
  });
  return headlines.find(({ event }) => event.kind === "fell") ?? headlines.at(-1);
}

function feel(event: IceEvent): void {
  if (event.kind === "ended") vibrate(event.outcome.kind === "won" ? "success" : "failure");
  else if (event.kind === "fell" || event.kind === "blizzard") vibrate("thud");
}

/** Whether an event is worth showing even while turns are skipped. */
export function isDramatic({ kind }: IceEvent): boolean {
  return ["fell", "capsized", "rescued", "blizzard", "chilled", "assembled", "ended"].includes(
    kind,
  );
}
