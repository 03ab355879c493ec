import type { CommandError, Commands, BlocksPreferences } from "../bindings/blocks";
import { area } from "../kit/area";
import { Section } from "../kit/preferences.svelte";
import { describeError } from "./errors";

export type GameFrame = ReturnType<Commands["blocks_start"]>;

export const { call, errorOf, describe, report } = area<Commands, CommandError>(describeError);

export const settings = new Section<BlocksPreferences>(
  () => call("blocks_preferences"),
  (changes) => call("blocks_set_preferences", { changes }),
);
