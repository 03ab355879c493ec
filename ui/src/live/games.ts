import type { GameCard } from "../kit/game";
import { games } from "../shell/games";
import type { GameName, LiveGame } from "./game";

export function cardOf(name: GameName): GameCard {
  const card = games.find((game) => game.name === name);
  if (!card) throw new Error(`there is no game called ${name}`);
  return card;
}

export async function loadGame(name: GameName): Promise<LiveGame> {
  const { default: game } = await cardOf(name).live();
  await game.load();
  return game;
}
