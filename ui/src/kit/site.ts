import type { Commands } from "../bindings/online";
import { client } from "./command";
import { inBrowser } from "./platform";

/** Where a friend can play in a browser, if this copy of Adjoin knows of anywhere. */
export async function site(): Promise<string | null> {
  if (inBrowser) return new URL(".", location.href).href;
  const { server, defaultServer } = await client<Commands>()("online_settings");
  if (!server && builtSite()) return builtSite();
  const host = server ?? defaultServer;
  return host && `${host}/play/`;
}

/** The one that an installed app was built with. */
export function builtSite(): string | null {
  const built: unknown = import.meta.env.VITE_ADJOIN_SITE;
  return typeof built === "string" && built ? built : null;
}
