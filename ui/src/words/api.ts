import type { CommandError, Commands, WordsPreferences } from "../bindings/words";
import { area } from "../kit/area";
import { Section } from "../kit/preferences.svelte";
import { describeError } from "./errors";

export type GameFrame = ReturnType<Commands["words_start"]>;

export const { call, errorOf, describe, report } = area<Commands, CommandError>(describeError);

export const settings = new Section<WordsPreferences>(
  () => call("words_preferences"),
  (changes) => call("words_set_preferences", { changes }),
);
