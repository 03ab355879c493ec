import type { CommandError, Commands } from "../../bindings/lists";
import { area } from "../../kit/area";
import { describeAppError } from "../../kit/errors";
import { t } from "../../text";

export const { call, errorOf, describe, report } = area<Commands, CommandError>((error) => {
  switch (error.kind) {
    case "tooMany":
      return t("lists-error-tooMany", error);
    case "link":
      return t(`lists-link-error-${error.cause}`);
    case "noWords":
    case "tooBig":
    case "tooSlow":
    case "noAlphabet":
      return t(`lists-error-${error.kind}`);
    default:
      return describeAppError(error);
  }
});
