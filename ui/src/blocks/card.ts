import Trophy from "@lucide/svelte/icons/trophy";
import type { GameCard } from "../kit/game";
import { t } from "../text";
import Art from "./Art.svelte";
import { describeSaved } from "./saved";

export const blocks: GameCard = {
  name: "blocks",
  get title() {
    return t("blocks-title");
  },
  get tagline() {
    return t("blocks-tagline");
  },
  art: Art,
  describe: (saved) => t("blocks-continue", { saved: describeSaved(saved) }),
  // A puzzle's code has no prefix, so whatever no other game claims comes here.
  codePrefixes: [""],
  dailies: ["blocks"],
  get statistics() {
    return [{ name: "scores", title: t("blocks-scores"), icon: Trophy }];
  },
  headlines: () => import("./headlines"),
  live: () => import("./live"),
  load: () => import("./Blocks.svelte"),
};
