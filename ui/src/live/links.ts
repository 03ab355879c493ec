// Links to a room: `SITE/#/r/CODE`, with `@SERVER` after it unless the site is the server's own.

export interface Address {
  room: string;
  /** With no slash at its end. Absent where it is the one that this copy of Adjoin uses. */
  server?: string;
}

export const CODE_LENGTH = 6;

const LINK =
  /(?:(https?:\/\/[^\s#]+)#\/?|^#\/?|^\/|adjoin:\/*)r\/([a-z\d]+)(?:@(https?:[^\s#?]+))?/i;
const SHORT = /^(https?:\/\/)?([\w-]+[.:][\w.:/-]+)\/([a-z\d]{6})$/i;

export function roomPath({ room, server }: Address): string {
  return `/r/${room}${server ? `@${server}` : ""}`;
}

/** `site` is the address of the web build that a friend is sent to. */
export function roomLink(site: string, server: string, room: string): string {
  return `${site}#${roomPath(serverOf(site) === server ? { room } : { room, server })}`;
}

/** `adjoin-server` serves the games at `play/`. */
export function serverOf(site: string): string | undefined {
  return /^(https?:\/\/[^?#]+)\/play\/?(?:index\.html)?(?:\?.*)?$/.exec(site)?.[1];
}

/** The first link to a room in `text`, which may be a whole message, a fragment or a path. */
export function roomIn(text: string): Address | null {
  const [, site, code, named] = LINK.exec(text.replace(/%40/g, "@")) ?? [];
  if (!code) return null;
  const room = code.toUpperCase();
  const server = named?.replace(/[/.,)]+$/, "") ?? (site && serverOf(site));
  return server ? { room, server } : { room };
}

/** As a big screen shows it: `games.example.org/K7M2QX`. */
function readShort(typed: string): Address | null {
  const [, scheme, host, code] = SHORT.exec(typed) ?? [];
  if (!host || !code) return null;
  const isLocal = /^([\d.]+|localhost)([:/]|$)/.test(host);
  return {
    room: code.toUpperCase(),
    server: (scheme ?? (isLocal ? "http://" : "https://")) + host,
  };
}

/** A link, or a code as someone might type it. */
export function readAddress(typed: string): Address | null {
  const room = typed.replace(/[\s-]/g, "").toUpperCase();
  const isCode = room.length === CODE_LENGTH && /^[A-Z\d]+$/.test(room);
  return isCode ? { room } : (roomIn(typed.trim()) ?? readShort(typed.trim()));
}
