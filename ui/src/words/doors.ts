// The screens that are only a door to a game, which is gone through at once if it can be.
import type { Invitation, Start, Vocabulary } from "../bindings/words";
import { dailies } from "../daily/api";
import { control } from "../kit/session.svelte";
import { withPack } from "../packs/get";
import { call, settings, type GameFrame } from "./api";
import { isTimed } from "./choice";
import { hasPack } from "./language";
import { vocabularies } from "./vocabularies.svelte";

/** Starts a game, first offering its words if they aren't here. `null` if the player declines. */
export async function begin(
  start: Start,
  replace: boolean,
  vocabulary: Vocabulary = vocabularies.current,
): Promise<GameFrame | null> {
  await settings.settled();
  const frame = await withPack(() => call("words_start", { start, replace, vocabulary }));
  if (frame) await vocabularies.settle();
  return frame;
}

/** A Hunt has no clock, so it needn't wait behind the pause screen. */
export async function reopened(id: string): Promise<GameFrame> {
  const look = (): Promise<GameFrame> => control("look", id);
  let frame = await look();
  const { lexicon } = frame.view.setup;
  if (lexicon && hasPack(lexicon)) {
    const whole = await withPack(() => call("words_open", { lexicon }).then(look));
    // Without its words it still opens, so that it can be quit with its score.
    if (!whole) return frame;
    frame = whole;
  }
  return frame.view.hunt && frame.status.kind === "paused" ? control("resume", id) : frame;
}

/** What a code holds. Its board is dealt while that is read. */
export function invitationTo(text: string): Promise<Invitation> {
  const invitation = call("words_invitation", { text });
  const prepare = ({ admission: { kind } }: Invitation): unknown =>
    (kind === "new" || kind === "replay") && call("words_prepare_challenge", { text });
  // Accepting meets any failure again.
  invitation.then(prepare).catch(() => {});
  return invitation;
}

/** The game of a code, unless opening that would start a clock or end another. */
export async function challenged(
  text: string,
  invitation: Promise<Invitation>,
): Promise<GameFrame | null> {
  const { choice, admission } = await invitation;
  if (admission.kind === "inProgress") return reopened(admission.id);
  if (admission.kind !== "new" || isTimed(choice)) return null;
  return begin({ kind: "challenge", text }, false);
}

/** Today's Hunt, if that is the one of `day`, and it is there to be played. */
export async function todaysHunt(
  day?: string,
  language = vocabularies.dailyLanguage,
): Promise<GameFrame | null> {
  const { today, tries } = await dailies(undefined, language);
  const { state } = tries.hunt;
  if (day !== undefined && day !== today) return null;
  if (state.kind === "inProgress") return reopened(state.id);
  if (state.kind !== "unplayed") return null;
  return begin({ kind: "daily", hunt: true, day: null }, false, language);
}
