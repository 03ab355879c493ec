import type { SavedGame } from "../bindings/shell";
import { t } from "../text";

export function describeSaved({ mode, progress }: SavedGame): string {
  const standing = { level: progress.stage ?? 1, score: progress.score ?? 0 };
  if (mode === "levels") return t("blocks-saved-level", standing);
  if (mode === "adventure" || mode === "endless") return t(`blocks-saved-${mode}`, standing);
  const isDaily = mode === "daily" || mode === "late";
  return t(isDaily ? "blocks-saved-daily" : "blocks-saved-puzzle", standing);
}
