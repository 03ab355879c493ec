import type { CommandError, Commands } from "../bindings/packs";
import { area } from "../kit/area";
import { describeAppError } from "../kit/errors";
import { t } from "../text";

export const { call, errorOf, describe, report } = area<Commands, CommandError>((error) =>
  error.kind === "badPack" ? t(`packs-bad-${error.reason}`) : describeAppError(error),
);
