import { on } from "svelte/events";
import { createSubscriber } from "svelte/reactivity";
import type { Commands, Dailies } from "../bindings/daily";
import { rerunOn } from "../kit/app-events.svelte";
import { client } from "../kit/command";

export const call = client<Commands>();

/** The core's timers stand still while a device sleeps, so its word of a new day may be late. */
const rerunOnWaking = createSubscriber((update) => {
  const stops = [on(window, "focus", update), on(document, "visibilitychange", update)];
  return () => stops.forEach((stop) => stop());
});

/**
 * The games of `day`, or today's, with Words' in `language`, or the player's own. A `Load` asks
 * again whenever the date may have changed.
 */
export function dailies(day?: string, language?: string): Promise<Dailies> {
  rerunOn("dateChanged");
  rerunOnWaking();
  return call("daily_day", { day: day ?? null, language: language ?? null });
}
