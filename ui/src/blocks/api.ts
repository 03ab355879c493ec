import type { BlocksPreferences, CommandError, Commands } from "../bindings/blocks";
import { client, errorOf } from "../kit/command";
import { notify } from "../kit/messages.svelte";
import { Section } from "../kit/preferences.svelte";
import { describeError } from "../text/blocks";

export type GameFrame = ReturnType<Commands["blocks_start"]>;

export const call = client<Commands>();

export const settings = new Section<BlocksPreferences>(
  () => call("blocks_preferences"),
  (changes) => call("blocks_set_preferences", { changes }),
);

export function errorIn(caught: unknown): CommandError {
  return errorOf<CommandError>(caught);
}

export function fail(caught: unknown): void {
  notify(describeError(errorIn(caught)), true);
}
