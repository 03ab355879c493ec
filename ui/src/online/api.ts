import type { CommandError, Commands, OnlineSettings } from "../bindings/online";
import { area } from "../kit/area";
import { describeError } from "./wording";

export const { call, errorOf, describe } = area<Commands, CommandError>(describeError);

export function hasServer(settings: OnlineSettings): boolean {
  return (settings.server ?? settings.defaultServer) !== null;
}
