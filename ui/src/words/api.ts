import type { CommandError, Commands, WordsPreferences } from "../bindings/words";
import { client, errorOf } from "../kit/command";
import { notify } from "../kit/messages.svelte";
import { Section } from "../kit/preferences.svelte";
import { describeError } from "../text/words-errors";

export type GameFrame = ReturnType<Commands["words_start"]>;

export const call = client<Commands>();

export const settings = new Section<WordsPreferences>(
  () => call("words_preferences"),
  (changes) => call("words_set_preferences", { changes }),
);

export function errorIn(caught: unknown): CommandError {
  return errorOf<CommandError>(caught);
}

export function describe(caught: unknown): string {
  return describeError(errorIn(caught));
}

export function fail(caught: unknown): void {
  notify(describe(caught), true);
}
