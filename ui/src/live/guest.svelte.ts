// What the player has typed to get into a room, which outlasts a try that fails.
import type { MemberRole } from "../bindings/live";
import { loadPlayer, player } from "../kit/player.svelte";
import { t } from "../text";
import { newTicket, type Ticket } from "./line";
import { remembered } from "./memory";

class Guest {
  name = $state("");
  code = $state("");
  /** The code of a room that the player has just made, until it has been set up. */
  made: string | null = null;
  /** What is wrong with the name. */
  error = $state<string | null>(null);

  async load(): Promise<void> {
    await loadPlayer();
    this.name ||= remembered()[0]?.name ?? player.name ?? "";
    this.error = null;
  }

  /** Null if it needs a name that hasn't been given. */
  ticket(role: MemberRole): Ticket | null {
    if (role === "screen") return newTicket("", role);
    const name = this.name.trim();
    this.error = name ? null : t("live-name-needed");
    return name ? newTicket(name, role) : null;
  }
}

export const guest = new Guest();
