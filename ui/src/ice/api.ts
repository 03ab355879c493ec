import type { CommandError, Commands, IcePreferences } from "../bindings/ice";
import { client, errorOf } from "../kit/command";
import { notify } from "../kit/messages.svelte";
import { Section } from "../kit/preferences.svelte";
import { describeError } from "../text/ice";

export type IceFrame = ReturnType<Commands["ice_look"]>;

export const ice = client<Commands>();

export const settings = new Section<IcePreferences>(
  () => ice("ice_preferences"),
  (changes) => ice("ice_set_preferences", { changes }),
);

export function report(caught: unknown): void {
  notify(describeError(errorOf<CommandError>(caught)), true);
}
