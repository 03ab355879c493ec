// What the page does for a room unasked.
import { untrack } from "svelte";
import type { LiveRecord } from "../bindings/live";
import { errorOf } from "../kit/command";
import { report } from "../kit/messages.svelte";
import { getPack } from "../packs/get";
import { call } from "./api";
import type { LiveGame } from "./game";
import { guest } from "./guest.svelte";
import type { Room } from "./room.svelte";

/** A new room starts in its maker's language, and a race on this device with an opponent. */
export function furnish(room: Room, game: LiveGame): void {
  const isNew = room.visit ? room.visit.room === guest.made : room.members.length === 1;
  if (!isNew || !room.connected) return;
  guest.made = null;
  room.configure(game.initial(room));
  if (!room.visit) room.send({ kind: "addComputer", strength: "easy" });
}

/** Puts finished games in the player's own records. The room offers each until that is done. */
export function keepRecords(room: Room): void {
  async function keep(record: LiveRecord): Promise<void> {
    const id = await call("live_keep", { record });
    if (record.game === room.game) room.kept = id;
    if (room.connected) room.send({ kind: "kept", id: record.id });
  }

  let queue = Promise.resolve();
  $effect(() => {
    const { records } = room;
    if (records.length === 0) return;
    room.records = [];
    for (const record of records) {
      queue = queue
        .then(() => keep(record))
        .catch((caught: unknown) => {
          // The player has already declined it.
          if (errorOf(caught).kind !== "packMissing") report(caught);
        });
    }
  });
}

/** The word list that the chosen game needs of this device. */
export function lexiconOf({ lobby: { settings }, me }: Room): string | null {
  return settings.game === "words" && me?.role === "player" ? settings.lexicon : null;
}

/** Offers the word list if the device lacks it, and tells the room once it is there. */
export async function fetchList(room: Room): Promise<void> {
  const lexicon = lexiconOf(room);
  if (!lexicon) return;
  const isBuiltIn = /^en-\d$/.test(lexicon);
  const has = isBuiltIn || (await getPack(lexicon, room.source));
  if (has && room.connected) room.send({ kind: "ready", lexicon });
  room.declined = has ? null : lexicon;
}

/** Call while the room's screen is being made, like `keepRecords`. */
export function getReady(room: Room): void {
  // Someone who is watching a race isn't interrupted.
  const lexicon = $derived(room.phase.kind === "race" ? null : lexiconOf(room));
  $effect(() => {
    if (!lexicon || !room.connected) return;
    untrack(() => lexicon === room.declined || fetchList(room).catch(report));
  });
}
