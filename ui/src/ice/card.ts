import Trophy from "@lucide/svelte/icons/trophy";
import type { GameCard } from "../kit/game";
import { t } from "../text";
import Art from "./Art.svelte";

export const ice: GameCard = {
  name: "ice",
  get title() {
    return t("ice-title");
  },
  get tagline() {
    return t("ice-tagline");
  },
  art: Art,
  describe: ({ progress }) => t("ice-card-saved", { round: progress.stage ?? 1 }),
  codePrefixes: ["ICE"],
  dailies: ["ice"],
  get statistics() {
    return [{ name: "results", title: t("ice-results"), icon: Trophy }];
  },
  headlines: () => import("./headlines"),
  live: () => import("./live"),
  load: () => import("./Ice.svelte"),
};
