import { on } from "svelte/events";
import { MediaQuery } from "svelte/reactivity";
import { reducedMotion } from "../kit/motion";
import { preferences } from "../kit/preferences.svelte";
import { setLevels } from "../kit/sound";
import { recall, remember } from "./last-visit";

const THEME = "adjoin-theme";

/** Keeps the theme, motion and volumes in step with the preferences and the system. */
export function followPreferences(): void {
  const systemIsDark = new MediaQuery("(prefers-color-scheme: dark)");
  let visible = $state(!document.hidden);
  // Browsers allow no sound before a gesture, and starting audio would slow the first screen.
  let touched = $state(false);

  $effect(() => on(document, "visibilitychange", () => (visible = !document.hidden)));
  $effect(() => on(window, "click", () => (touched = true), { once: true }));
  $effect(() => on(window, "keydown", () => (touched = true), { once: true }));

  $effect.pre(() => {
    const theme = preferences.loaded ? preferences.value.theme : (recall(THEME) ?? "system");
    if (preferences.loaded) remember(THEME, theme);
    const dark = theme === "system" ? systemIsDark.current : theme === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    document.documentElement.dataset.motion = reducedMotion() ? "reduced" : "full";
  });

  $effect(() => {
    if (!preferences.loaded || !touched) return;
    const { muted, effectsVolume, musicVolume } = preferences.value;
    const scale = muted || !visible ? 0 : 0.01;
    setLevels({ effects: effectsVolume * scale, music: musicVolume * scale });
  });
}
