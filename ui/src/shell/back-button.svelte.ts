import { canGoBack, goBack } from "../kit/back.svelte";

declare global {
  interface Window {
    /** `MainActivity.kt` puts this here. */
    androidActivity?: { wantBack(wanted: boolean): void; share(message: string): void };
  }
}

/** Makes Android's Back go back a screen, and leave the app from the home screen. */
export function followBackButton(): void {
  const activity = window.androidActivity;
  if (!activity) return;
  addEventListener("androidback", goBack);
  $effect.root(() => {
    // The system must know before the press, to show where its gesture leads.
    const wanted = $derived(canGoBack());
    $effect(() => activity.wantBack(wanted));
  });
}
