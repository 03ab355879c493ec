import { blocks } from "../blocks/card";
import { ice } from "../ice/card";
import type { GameCard } from "../kit/game";
import { words } from "../words/card";

/** The games in the box, in the home screen's order. */
export const games: GameCard[] = [words, blocks, ice];

/** Every daily game, with the game that it belongs to. */
export const offered = games.flatMap((game) =>
  (game.dailies ?? []).map((daily) => ({ game, daily })),
);
