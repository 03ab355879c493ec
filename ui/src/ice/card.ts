import Trophy from "@lucide/svelte/icons/trophy";
import type { GameCard } from "../kit/game";
import { card } from "../text/ice-card";
import Art from "./Art.svelte";

export const ice: GameCard = {
  name: "ice",
  title: card.title,
  tagline: card.tagline,
  art: Art,
  describe: ({ progress }) => `${card.title}, ${card.round(progress.stage ?? 1)}`,
  codePrefixes: ["ICE"],
  dailies: ["ice"],
  statistics: [{ name: "results", title: card.results, icon: Trophy }],
  headlines: () => import("./headlines"),
  load: () => import("./Ice.svelte"),
};
