import type { CommandError, Commands, OnlineSettings } from "../bindings/online";
import { client, errorOf } from "../kit/command";
import { describeError } from "../text/online";

export const call = client<Commands>();

export function errorIn(caught: unknown): CommandError {
  return errorOf<CommandError>(caught);
}

export function describe(caught: unknown): string {
  return describeError(errorIn(caught));
}

export function hasServer(settings: OnlineSettings): boolean {
  return (settings.server ?? settings.defaultServer) !== null;
}
