import type { LiveGame } from "../../live/game";
import { settings } from "../api";
import Game from "./Game.svelte";
import Setup from "./Setup.svelte";

export default {
  load: () => settings.load(),
  // A board that a phone can play.
  initial: () => ({ game: "blocks", size: 10, colours: 4, minutes: 2 }),
  Setup,
  Game,
} satisfies LiveGame;
