import { call } from "../../live/api";
import type { LiveGame } from "../../live/game";
import { settings } from "../api";
import { vocabularies } from "../vocabularies.svelte";
import { choiceOf, lexiconFor } from "./choices";
import Game from "./Game.svelte";
import Setup from "./Setup.svelte";

export default {
  // So that a browser downloads nothing on the race's clock.
  load: () => Promise.all([settings.load(), vocabularies.load(), call("live_load")]),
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
