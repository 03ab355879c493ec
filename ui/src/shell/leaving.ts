import { ask } from "../kit/messages.svelte";
import { t } from "../text";

/** Asks whether a link may take the player out of a game. */
export async function mayLeaveGame(isLive: boolean): Promise<boolean> {
  const answer = await ask({
    title: t("link-in-play-title"),
    body: isLive ? t("link-in-room-body") : t("link-in-play-body"),
    answers: [{ value: "open", label: t("link-in-play-open"), kind: "primary" }],
    cancel: t("link-in-play-cancel"),
    lasting: true,
  });
  return answer === "open";
}
