import type { CommandError } from "../bindings/blocks";
import { describeAppError } from "../kit/errors";
import { t } from "../text";

export function describeError(error: CommandError): string {
  switch (error.kind) {
    case "noBlock":
    case "loneBlock":
      return t("blocks-error-noGroup");
    case "notOpen":
    case "cancelled":
    case "badSetup":
    case "noSuchLevel":
    case "noEffect":
    case "badCode":
    case "newerCode":
      return t(`blocks-error-${error.kind}`);
    case "wrongBoard":
      return t("blocks-error-wrongBoard", { level: error.level });
    default:
      return describeAppError(error);
  }
}
