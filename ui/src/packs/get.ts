// Getting a language pack when something needs it. The dialog loads only then.
import { mount, unmount } from "svelte";
import type { Commands } from "../bindings/packs";
import { client, errorOf } from "../kit/command";

export interface Source {
  /** A site's address, ending in a slash. By default, where this copy's links lead. */
  from?: string;
}

/** Gives what `work` does, first offering any pack that it lacks. `null` if the player declines. */
export async function withPack<Reply>(
  work: () => Promise<Reply>,
  source: Source = {},
): Promise<Reply | null> {
  try {
    return await work();
  } catch (caught) {
    const error = errorOf(caught);
    if (error.kind !== "packMissing") throw caught;
    return (await offer(error.id, source)) ? work() : null;
  }
}

/** Whether the pack is on the device, once the player has been offered it. */
export async function getPack(id: string, source: Source = {}): Promise<boolean> {
  const packs = await client<Commands>()("packs_list");
  return packs.some((pack) => pack.id === id && pack.held !== "no") || offer(id, source);
}

const offers = new Map<string, Promise<boolean>>();

/** Requests that lack the same pack share one dialog. With `now`, the player has already asked. */
export function offer(id: string, source: Source & { now?: boolean }): Promise<boolean> {
  const show = async (): Promise<boolean> => {
    const { default: Offer } = await import("./Offer.svelte");
    return new Promise((resolve) => {
      const done = (got: boolean): void => void unmount(dialog).then(() => resolve(got));
      const dialog = mount(Offer, { target: document.body, props: { id, ...source, done } });
    });
  };
  const shown = offers.get(id) ?? show().finally(() => offers.delete(id));
  offers.set(id, shown);
  return shown;
}
