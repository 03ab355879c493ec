import type { AppError } from "../bindings/shared";
import { t } from "../text";

export function describeAppError(error: AppError): string {
  switch (error.kind) {
    case "storage":
      return t(`error-storage-${error.reason}`);
    case "badRequest":
    case "internal":
      return t("error-internal", error);
    default:
      return t(`error-${error.kind}`);
  }
}
