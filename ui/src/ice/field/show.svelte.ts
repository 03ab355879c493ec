import type { IceEvent } from "../../bindings/ice";
import { reducedMotion } from "../../kit/motion";
import { haptic } from "../../kit/platform";
import { sound } from "./sounds";

/** Longer than any effect. */
const LIFE_MS = 3200;
/** How long a computer waits for these to be taken in, beyond its usual pace. */
const LINGER_MS: Partial<Record<IceEvent["kind"], number>> = {
  uncovered: 300,
  marked: 500,
  rescued: 600,
  fell: 1200,
  blizzard: 1700,
};

/** What is being animated. The field never waits for it: it always shows the latest view. */
export class Show {
  events = $state.raw<IceEvent[]>([]);

  start(events: IceEvent[]): void {
    sound(events);
    for (const event of events) feel(event);
    if (reducedMotion() || events.length === 0) return;
    this.events = [...this.events, ...events];
    const finish = (): void => {
      this.events = this.events.filter((event) => !events.includes(event));
    };
    setTimeout(finish, LIFE_MS);
  }
}

function feel(event: IceEvent): void {
  if (event.kind === "ended") haptic(event.outcome.kind === "won" ? "success" : "failure");
  else if (event.kind === "fell" || event.kind === "blizzard") haptic("thud");
}

export function lingerMs(events: IceEvent[]): number {
  return Math.max(0, ...events.map(({ kind }) => LINGER_MS[kind] ?? 0));
}

/** Whether an event is worth showing even while turns are skipped. */
export function isDramatic({ kind }: IceEvent): boolean {
  return ["fell", "capsized", "rescued", "blizzard", "chilled", "assembled", "ended"].includes(
    kind,
  );
}
