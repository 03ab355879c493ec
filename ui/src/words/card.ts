import ChartLine from "@lucide/svelte/icons/chart-line";
import Trophy from "@lucide/svelte/icons/trophy";
import WholeWord from "@lucide/svelte/icons/whole-word";
import type { GameCard } from "../kit/game";
import { text } from "../text/words-card";
import Art from "./Art.svelte";

export const words: GameCard = {
  name: "words",
  title: text.title,
  tagline: text.tagline,
  art: Art,
  describe: (saved) => `${text.title}: ${text.saved(saved)}`,
  codePrefixes: ["ADJ"],
  dailies: ["hunt", "words"],
  statistics: [
    { name: "records", title: text.records, icon: Trophy },
    { name: "statistics", title: text.statistics, icon: WholeWord },
    { name: "progress", title: text.progress, icon: ChartLine },
  ],
  headlines: () => import("./headlines"),
  load: () => import("./Words.svelte"),
};
