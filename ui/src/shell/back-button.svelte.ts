import { onBackButtonPress } from "@tauri-apps/api/app";
import { canGoBack, goBack } from "../kit/back.svelte";
import { report } from "../kit/messages.svelte";
import { onAndroid } from "../kit/platform";

/** Makes Android's Back go back a screen, and leave the app from the home screen. */
export function followBackButton(): void {
  if (!onAndroid) return;
  $effect.root(() => {
    // A listener swallows every press, so there is one only while there is somewhere to go.
    const wanted = $derived(canGoBack());
    $effect(() => {
      if (!wanted) return;
      let current = true;
      // Removal takes a moment, and until then this listener may overlap with the next.
      const listening = onBackButtonPress(() => current && goBack()).catch(report);
      return () => {
        current = false;
        listening.then((listener) => listener?.unregister()).catch(report);
      };
    });
  });
}
