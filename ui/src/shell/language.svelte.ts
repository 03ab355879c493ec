// Keeps the screens' language in step with the preferences and the device.
import { untrack } from "svelte";
import { on } from "svelte/events";
import { notify } from "../kit/messages.svelte";
import { preferences } from "../kit/preferences.svelte";
import { t } from "../text";
import { speak } from "../text/bundle.svelte";
import { bestOf, REMEMBERED } from "../text/languages";
import { recall, remember } from "./last-visit";

const RETRY_MS = 2000;

let device = $state.raw(navigator.languages);

export const deviceLanguages = (): readonly string[] => device;

/** Resolves once Home has messages. Without any, there is no way to say that they didn't come. */
export async function speakFirst(): Promise<void> {
  const wanted = [bestOf([recall(REMEMBERED), ...device]), bestOf(device), "en"] as const;
  for (;;) {
    for (const language of wanted) {
      try {
        return await speak(language);
      } catch {
        // Offline, another may have been kept.
      }
    }
    await new Promise((again) => setTimeout(again, RETRY_MS));
  }
}

/** Resolves to whether the screens now speak `chosen`. If they can't, it says so. */
async function change(chosen: string | null): Promise<boolean> {
  try {
    await speak(bestOf([chosen, ...device]));
    return true;
  } catch {
    notify(t("error-notDownloaded"), true);
    return false;
  }
}

/** `null` is the device's. A language that can't be fetched isn't saved. */
export async function chooseLanguage(screenLanguage: string | null): Promise<void> {
  if (await change(screenLanguage)) await preferences.set({ screenLanguage });
}

export function followLanguage(): void {
  const chosen = $derived(preferences.loaded ? preferences.value.screenLanguage : undefined);
  $effect(() => on(window, "languagechange", () => (device = navigator.languages)));
  $effect(() => {
    void device;
    if (chosen === undefined) return;
    remember(REMEMBERED, chosen ?? "");
    untrack(() => void change(chosen));
  });
}
