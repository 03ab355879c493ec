// The rooms that this device has a place in. Play needs none of it: a browser may store nothing.
import type { Ticket } from "./line";
import type { Move } from "./moves";

/** A place in a room on a server. */
export interface Visit extends Ticket {
  server: string;
  room: string;
  /** What others call the server, where it is this computer. */
  shared?: string;
}

export interface Remembered extends Visit {
  seenAt: number;
  /** Not yet answered by the room. */
  waiting: Move[];
}

const KEY = "adjoin-rooms";
const MOST = 6;

/** Stands in for storage until the page is closed. */
let unstored: Remembered[] = [];

function isRemembered(value: Partial<Remembered> | null): value is Remembered {
  const texts = [value?.server, value?.room, value?.secret, value?.name, value?.role];
  const isWhole = typeof value?.seenAt === "number" && Array.isArray(value.waiting);
  return isWhole && texts.every((text) => typeof text === "string");
}

/** The latest first. */
export function remembered(): Remembered[] {
  try {
    const stored = localStorage.getItem(KEY);
    return stored ? (JSON.parse(stored) as Remembered[]).filter(isRemembered) : unstored;
  } catch {
    return unstored;
  }
}

function store(rooms: Remembered[]): void {
  unstored = rooms;
  try {
    localStorage.setItem(KEY, JSON.stringify(rooms));
  } catch {
    // A reload still finds its place, in the browser's history.
  }
}

export function recall(server: string, room: string): Remembered | undefined {
  return remembered().find((one) => one.server === server && one.room === room);
}

/** A big screen isn't kept, or it would take the place of a player in another tab. */
export function remember(visit: Visit, waiting: Move[]): void {
  if (visit.role === "screen") return;
  const others = remembered().filter(
    ({ server, room }) => server !== visit.server || room !== visit.room,
  );
  store([{ ...visit, seenAt: Date.now(), waiting }, ...others].slice(0, MOST));
}

export function forget({ secret }: Ticket): void {
  store(remembered().filter((one) => one.secret !== secret));
}
