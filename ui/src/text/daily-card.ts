import type { DailyKind } from "../bindings/daily";
import { describeState } from "../daily/state";
import { labels, t } from ".";

export const text = {
  get titles(): Record<DailyKind, string> {
    return labels(["hunt", "words", "blocks", "ice"], (kind) => t(`daily-title-${kind}`));
  },
  state: describeState,
};
