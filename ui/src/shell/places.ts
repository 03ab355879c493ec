// The path that stands for each screen in the URL's fragment, and the screens that a path opens.
import type { DailyKind } from "../bindings/daily";
import type { Card, EntryPoint } from "../kit/game";
import { linkIn, pathOf, type Target } from "../kit/links";
import { live } from "../live/card";
import { roomIn, roomPath, type Address } from "../live/links";
import { games } from "./games";
import { PAGES, type Screen } from "./screen";

/** A screen, as the browser's history keeps it. */
export interface Place {
  path: string;
  /** The name of the game that it belongs to. */
  game?: string;
  /** A game's screen itself, if it holds nothing that can go stale. */
  screen?: object;
}

/** The way to a screen: Home first, and a game's screens last. */
export type Trail = Place[];

const cards: Card[] = [...games, live];

const HOME: Place = { path: "" };
const BROKEN: Place = { path: "/brokenLink" };

function isDay(day: unknown): day is string {
  const time = typeof day === "string" ? Date.parse(day) : NaN;
  return !isNaN(time) && new Date(time).toISOString().slice(0, 10) === day;
}

export function dailyOf({ dailies }: Card, name: string): DailyKind | undefined {
  return dailies?.find((daily) => daily === name);
}

/** The game that a play screen shows. */
export function gameIn(screen: object): string | undefined {
  const { kind, id, frame } = screen as { kind?: string; id?: string; frame?: { id?: string } };
  return frame?.id ?? (kind === "play" ? id : undefined);
}

function pathIn({ name: game, dailies }: Card, screen: object): string {
  const { kind, id, code, daily = dailies?.[0], day } = screen as Record<string, unknown>;
  const { language } = screen as { language?: string };
  const played = gameIn(screen);
  if (played) return `/${game}/play/${played}`;
  if (kind === "room") return roomPath(screen as Address);
  if (typeof code === "string" && /^[a-z\d-]+$/i.test(code)) return pathOf({ code });
  if (kind === "daily" && typeof daily === "string") {
    return isDay(day) ? pathOf({ game: daily, day, language }) : `/${game}/daily/${daily}`;
  }
  if (typeof id === "string") return `/${game}/${String(kind)}/${id}`;
  return kind === "menu" ? `/${game}` : `/${game}/${String(kind)}`;
}

export function placeIn(card: Card, screen: object): Place {
  const [path, game] = [pathIn(card, screen), card.name];
  const isPlain = Object.values(screen).every((value) => value !== Object(value));
  return isPlain && !gameIn(screen) ? { path, game, screen: { ...screen } } : { path, game };
}

/** Stands for a game until it has loaded, and has screens of its own. */
function placeAt(card: Card, entry: EntryPoint): Place {
  const kind = entry.kind === "screen" ? entry.name : entry.kind === "saved" ? "play" : entry.kind;
  return { path: pathIn(card, { ...entry, kind }), game: card.name };
}

export function placesOf(screen: Screen): Place[] {
  if (screen.kind === "game") return screen.places ?? [placeAt(screen.game, screen.entryPoint)];
  return [screen.kind === "home" ? HOME : { path: `/${screen.kind}` }];
}

/** The name of the game that a link is for. The longest prefix of a code decides. */
export function ownerOf(target: Target): string | undefined {
  if ("game" in target) {
    if (target.language?.length === 1) return undefined;
    return games.find((card) => dailyOf(card, target.game) && isDay(target.day))?.name;
  }
  const code = target.code.toUpperCase();
  const claims = games.flatMap(({ name, codePrefixes = [] }) =>
    codePrefixes.map((prefix) => ({ name, prefix: prefix.toUpperCase() })),
  );
  // Too little is left of it to tell.
  if (claims.some(({ prefix }) => prefix !== code && prefix.startsWith(code))) return undefined;
  claims.sort((one, other) => other.prefix.length - one.prefix.length);
  return claims.find(({ prefix }) => code.startsWith(prefix))?.name;
}

/** As the game will give it. The history would go back to mend it, and a reload then stay there. */
function menuOf(game: string): Place {
  return { path: `/${game}`, game, screen: { kind: "menu" } };
}

/** The way to what a URL's fragment names, with no history to go by. */
export function trailTo(fragment: string): Trail {
  const room = roomIn(fragment);
  if (room) return [HOME, menuOf(live.name), { path: roomPath(room), game: live.name }];
  const target = linkIn(fragment);
  if (target) {
    const game = ownerOf(target);
    return [HOME, game ? { path: pathOf(target), game } : BROKEN];
  }
  const path = fragment.replace(/^#\/*/, "/").replace(/\/+$/, "");
  if (!path) return [HOME];
  const game = cards.find(({ name }) => name === path.split("/")[1])?.name;
  if (!game) return [HOME, PAGES.some((page) => path === `/${page}`) ? { path } : BROKEN];
  const menu = menuOf(game);
  return path === menu.path ? [HOME, menu] : [HOME, menu, { path, game }];
}

/** The shell's screens along a trail. A game works out its own once it has loaded. */
export function screensOf(trail: Trail): [Screen, ...Screen[]] {
  const pages = trail.flatMap(({ path }) => PAGES.filter((page) => path === `/${page}`));
  const screens: Screen[] = pages.map((kind) => ({ kind }));
  const places = trail.filter(({ game }) => game);
  const game = cards.find(({ name }) => name === places[0]?.game);
  if (game) screens.push({ kind: "game", game, entryPoint: { kind: "menu" }, places });
  return [{ kind: "home" }, ...screens];
}
