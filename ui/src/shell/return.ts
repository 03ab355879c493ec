// Brings a game back to the places that the history or a URL names, or as near as it can be.
import { shell } from "../kit/command";
import type { Card, EntryPoint, GameModule } from "../kit/game";
import { linkIn } from "../kit/links";
import { roomIn } from "../live/links";
import { dailyOf, type Place } from "./places";

export interface Return {
  entryPoint: EntryPoint;
  /** They take the place of the game's first screen, or go under a game in play. */
  screens: object[];
}

export async function returnTo(places: Place[], game: Card, loaded: GameModule): Promise<Return> {
  const names = [...Object.keys(loaded.screens ?? {}), ...game.statistics.map(({ name }) => name)];
  // A game that was deleted, or played on another device, leaves the screen before it.
  const reopen = async (kind: string, id: string): Promise<object[]> => {
    const screen = await loaded.reopen?.(kind, id).catch(() => null);
    return screen ? [screen] : [];
  };

  const screens: object[] = [];
  for (const { path, screen } of places) {
    const [, , kind = "menu", id] = path.split("/");
    const entryPoint = entryAt(path, game);
    const room = roomIn(path);
    if (screen) screens.push(screen);
    else if (room) screens.push({ kind: "room", ...room });
    else if (entryPoint) {
      if (path === places.at(-1)?.path) return { entryPoint, screens: [] };
    } else if (!id) {
      if (kind === "menu" || names.includes(kind)) screens.push({ kind });
    } else if (kind === "play" && (await isSaved(game, id))) {
      return { entryPoint: { kind: "saved", id }, screens };
    } else screens.push(...(await reopen(kind === "play" ? "result" : kind, id)));
  }
  return { entryPoint: { kind: "menu" }, screens };
}

/** The entry point of a link's path, or of today's daily game. */
function entryAt(path: string, game: Card): EntryPoint | undefined {
  const link = linkIn(`#${path}`);
  if (link && "code" in link) return { kind: "code", code: link.code };
  const daily = dailyOf(game, link?.game ?? path.replace(`/${game.name}/daily/`, ""));
  // A link is to the same board for everyone, whatever language they play in.
  const language = link ? (link.language ?? "en") : undefined;
  return daily && { kind: "daily", daily, day: link?.day, language };
}

async function isSaved({ name }: Card, id: string): Promise<boolean> {
  return (await shell("saved_games")).some((saved) => saved.game === name && saved.id === id);
}
