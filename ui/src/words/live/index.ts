import type { LiveGame } from "../../live/game";
import { settings } from "../api";
import { vocabularies } from "../vocabularies.svelte";
import { choiceOf, lexiconFor } from "./choices";
import Game from "./Game.svelte";
import Setup from "./Setup.svelte";

export default {
  // In a browser, this also fetches the English lists.
  load: () => Promise.all([settings.load(), vocabularies.load()]),
  initial: () => ({
    game: "words",
    choice: choiceOf("classic"),
    lexicon: lexiconFor(vocabularies.dailyLanguage),
    tabletop: false,
    minutes: 3,
  }),
  Setup,
  Game,
} satisfies LiveGame;
