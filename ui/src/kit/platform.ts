// What a phone can do besides showing the page. On a desktop, all of this does nothing.
import { onMount } from "svelte";
import type { Haptic } from "../bindings/shell";
import { shell } from "./command";
import { preferences } from "./preferences.svelte";

/** The web build, as against the installed app. */
export const inBrowser = import.meta.env.MODE === "web";

const onAndroid = navigator.userAgent.includes("Android");

/** A phone or a tablet. An iPad says that it is a Mac, but no Mac has a touch screen. */
export const onPhone =
  onAndroid || (/iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0);

/** Play goes on just as well on a device that can't vibrate or won't turn. */
const carryOn = (): void => {};

/** Vibrates, unless the player has turned that off. */
export function vibrate(kind: Haptic): void {
  if (onPhone && preferences.value.haptics) shell("vibrate", { kind }).catch(carryOn);
}

let holders = 0;
let locked = false;
let turning: Promise<unknown> = Promise.resolve();

/** Holds the screen upright for as long as the calling component is shown. */
export function lockPortrait(): void {
  if (!onPhone) return;
  onMount(() => {
    hold(1);
    return () => hold(-1);
  });
}

/** Commands may overtake each other, so these queue. A handover between screens sends none. */
function hold(change: number): void {
  holders += change;
  turning = turning.then(() => {
    if (locked === holders > 0) return;
    locked = !locked;
    return shell("lock_portrait", { locked }).catch(carryOn);
  });
}
