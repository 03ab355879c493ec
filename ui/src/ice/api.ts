import type { CommandError, Commands, IcePreferences } from "../bindings/ice";
import { area } from "../kit/area";
import { Section } from "../kit/preferences.svelte";
import { describeError } from "./errors";

export type GameFrame = ReturnType<Commands["ice_start"]>;

export const { call, errorOf, describe, report } = area<Commands, CommandError>(describeError);

export const settings = new Section<IcePreferences>(
  () => call("ice_preferences"),
  (changes) => call("ice_set_preferences", { changes }),
);
