// Which server rooms are on, and how friends reach it.
import { client } from "../kit/command";
import { inBrowser } from "../kit/platform";
import { site } from "../kit/site";
import { call } from "../online/api";
import { roomLink, serverOf } from "./links";
import type { Visit } from "./memory";

/** The server that this page came from, if it came from one. */
const ownServer = inBrowser ? serverOf(new URL(".", location.href).href) : undefined;

/** Where rooms are made, and codes looked up. */
export async function usualServer(): Promise<string | null> {
  if (ownServer) return ownServer;
  const { server, defaultServer } = await call("online_settings");
  return server ?? defaultServer;
}

/** A link that opens the room in any browser. */
export async function linkTo({ server, shared, room }: Visit): Promise<string> {
  const isUsual = inBrowser || (!shared && server === (await usualServer()));
  const usual = isUsual ? await site() : null;
  return roomLink(usual ?? `${shared ?? server}/play/`, shared ?? server, room);
}

/** An address as a person would type it. */
export function plain(address: string): string {
  return address.replace(/^https?:\/\//i, "").replace(/\/$/, "");
}

export interface Hosting {
  /** The server's address for this computer's own page. */
  local: string;
  /** The same, for the rest of the network. */
  address: string;
  /** For any other networks that it is on. */
  others: string[];
}

export interface HostingError {
  kind: "noNetwork" | "noWebBuild" | "cantListen";
}

/** The desktop shell's own commands. Everywhere else they fail, as any unknown request does. */
export const hosting = client<{
  hosting_status(): Hosting | null;
  hosting_start(): Hosting;
  hosting_stop(): null;
}>();
