import ChartLine from "@lucide/svelte/icons/chart-line";
import Trophy from "@lucide/svelte/icons/trophy";
import WholeWord from "@lucide/svelte/icons/whole-word";
import type { GameCard } from "../kit/game";
import { t } from "../text";
import Art from "./Art.svelte";
import { describeSaved } from "./modes";

export const words: GameCard = {
  name: "words",
  get title() {
    return t("words-title");
  },
  get tagline() {
    return t("words-tagline");
  },
  art: Art,
  describe: (saved) => t("words-saved-named", { saved: describeSaved(saved) }),
  codePrefixes: ["ADJ"],
  dailies: ["hunt", "words"],
  get statistics() {
    return [
      { name: "records", title: t("words-records"), icon: Trophy },
      { name: "statistics", title: t("words-statistics"), icon: WholeWord },
      { name: "progress", title: t("words-progress"), icon: ChartLine },
    ];
  },
  headlines: () => import("./headlines"),
  live: () => import("./live"),
  load: () => import("./Words.svelte"),
};
