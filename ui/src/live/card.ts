import type { Card } from "../kit/game";
import { t } from "../text";

export const live: Card = {
  name: "live",
  get title() {
    return t("friends-title");
  },
  statistics: [],
  load: () => import("./Live.svelte"),
};
