import Trophy from "@lucide/svelte/icons/trophy";
import type { GameCard } from "../kit/game";
import { text } from "../text/blocks-card";
import Art from "./Art.svelte";

export const blocks: GameCard = {
  name: "blocks",
  title: text.title,
  tagline: text.tagline,
  art: Art,
  describe: (saved) => `${text.title}: ${text.saved(saved)}`,
  // A puzzle's code has no prefix, so whatever no other game claims comes here.
  codePrefixes: [""],
  dailies: ["blocks"],
  statistics: [{ name: "scores", title: text.scores, icon: Trophy }],
  headlines: () => import("./headlines"),
  load: () => import("./Blocks.svelte"),
};
