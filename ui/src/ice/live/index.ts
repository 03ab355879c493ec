import type { LiveGame } from "../../live/game";
import { settings } from "../api";
import Game from "./Game.svelte";
import { FEWEST, MOST, roleAt } from "./seats";
import Setup from "./Setup.svelte";

export default {
  load: () => settings.load(),
  initial({ people }) {
    const players = people.filter(
      ({ role, computer, present }) => role === "player" && present && !computer,
    );
    const length = Math.max(FEWEST, Math.min(MOST, players.length));
    const seats = Array.from({ length }, (_, who) => ({
      role: roleAt(who),
      holder: players[who]?.id ?? null,
    }));
    return { game: "ice", difficulty: "easy", seats };
  },
  Setup,
  Game,
} satisfies LiveGame;
