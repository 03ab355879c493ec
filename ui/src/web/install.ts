// After a first game, asks the browser to keep the games, and offers to install. Safari clears a
// site that isn't on the home screen after seven days without a visit.
import { onPhone } from "../kit/platform";
import { status } from "./status.svelte";

const KEY = "adjoin-install";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let prompt: InstallPrompt | undefined;

export function followInstalling(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    prompt = event as InstallPrompt;
    offer();
  });
  addEventListener("appinstalled", dismissInstalling);
  offer();
}

export function afterGame(): void {
  if (stage()) return;
  void navigator.storage.persist?.();
  setStage("offered");
}

export function dismissInstalling(): void {
  setStage("done");
}

function offer(): void {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const onSafari = onPhone && "standalone" in navigator;
  const show = (): void => void prompt?.prompt().finally(dismissInstalling);
  const way = prompt ? show : onSafari ? "byHand" : null;
  status.install = stage() === "offered" && !isInstalled ? way : null;
}

/** A browser that is told to keep no site data throws at the mere mention of this storage. */
function stage(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return "done";
  }
}

function setStage(stage: "offered" | "done"): void {
  try {
    localStorage.setItem(KEY, stage);
  } finally {
    offer();
  }
}
