// Tells the player when this browser can't store, so that the games last only as long as the tab.
import { call } from "../data/api";
import { ask, report } from "../kit/messages.svelte";
import { t } from "../text";
import { status } from "./status.svelte";

/** The result has the screen to itself for this long. */
const RESULT_MS = 2000;

/** A room keeps its guest's game, so they aren't stopped at its door. Home still tells them. */
const isGuest = location.hash.startsWith("#/r/");

let hasUnsaved = false;

export function onceRunning(): void {
  if (status.keeps) return;
  addEventListener("beforeunload", (event) => hasUnsaved && event.preventDefault());
  if (isGuest) return;
  void ask({
    title: t("web-memory-before-title"),
    body: t("web-memory-before-body"),
    cancel: t("web-memory-before-cancel"),
    answers: [],
  });
}

export function onGameEnded(isPlayingAgain: () => boolean): void {
  hasUnsaved = true;
  const answers = [{ value: "export", label: t("web-memory-export"), kind: "primary" as const }];
  setTimeout(async () => {
    if (isPlayingAgain()) return;
    if (
      await ask({
        title: t("web-memory-after-title"),
        body: t("web-memory-after-body"),
        cancel: t("web-memory-after-cancel"),
        answers,
      })
    )
      exportGames();
  }, RESULT_MS);
}

export function exportGames(): void {
  call("data_export", { sheet: null }).then(() => (hasUnsaved = false), report);
}
