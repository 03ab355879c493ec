// Joins the screens to the browser: its history, its address and title, and links that arrive.
import { goBack, canGoBack } from "../kit/back.svelte";
import { isField, listen } from "../kit/events";
import { linkIn, pathOf } from "../kit/links";
import { messages, report } from "../kit/messages.svelte";
import { inBrowser } from "../kit/platform";
import { showing } from "../kit/showing.svelte";
import { Stack } from "../kit/stack.svelte";
import { t } from "../text";
import { History, type Traveller } from "./history";
import { ownerOf, placeIn, placesOf, screensOf, trailTo, type Trail } from "./places";
import type { Screen } from "./screen";

function takeFragment(): string {
  const { hash } = location;
  if (hash) location.replace("#");
  return hash;
}

/** Make it while the root component is being made. */
export class Router implements Traveller {
  readonly screens = new Stack<Screen>({ kind: "home" }, () => {});
  /** A game's own screens, and the one of the shell's that holds them. */
  inner = $state.raw<{ of: Screen; stack: Stack<object> } | null>(null);
  /** The last thing that the player did was to pause with Back. */
  #backedOut = false;

  readonly #trail = $derived.by((): Trail => {
    const { inner } = this;
    return this.screens.all.flatMap((screen) =>
      screen.kind === "game" && screen === inner?.of
        ? inner.stack.all.map((own) => placeIn(screen.game, own))
        : placesOf(screen),
    );
  });

  constructor() {
    const history = inBrowser ? new History(this) : null;
    this.#show(history?.kept ?? trailTo(location.hash));

    if (history) {
      // A title is kept with the entry that is current, so the entry comes first.
      $effect(history.follow);
      $effect(() => void (document.title = this.#title()));
      $effect(() => {
        const target = linkIn(`#${this.#trail.at(-1)?.path}`);
        showing.link = target && ownerOf(target) ? target : null;
      });
    } else {
      // The installed app has no history. `links.rs` leaves a link in the fragment, to be taken once.
      takeFragment();
      listen("hashchange", () => location.hash && this.arrive(takeFragment()));
    }

    listen("input", (event) => this.#pasted(event));
    for (const type of ["pointerdown", "keydown"] as const) {
      listen(type, () => (this.#backedOut = false));
    }
    listen("pointerdown", ({ target }) => {
      if (!(target instanceof HTMLAnchorElement)) showing.followed = null;
    });
    listen(
      "keydown",
      ({ key }) => ["Tab", "Shift", "Enter"].includes(key) || (showing.followed = null),
    );
  }

  wanted(): Trail[] {
    const trail = this.#trail;
    // A dialog on Home has an entry, or Back would leave the site.
    if (trail.length === 1 && canGoBack()) return [trail, trail];
    return trail.map((_, index) => trail.slice(0, index + 1));
  }

  back(): void {
    if (showing.isElsewhere) return this.screens.pop();
    const { session } = showing;
    // Where Back closes a pause menu, it would go on pausing and resuming, and never leave.
    const inMenu = session?.paused && !messages.question && document.querySelector("dialog[open]");
    if (this.#backedOut && inMenu) this.inner?.stack.pop();
    else goBack();
    this.#backedOut = session?.playing ?? false;
  }

  jump(trail: Trail): void {
    void showing.session?.pause();
    this.#show(trail);
  }

  arrive(fragment: string): void {
    this.#mayLeave().then((may) => may && this.#show(trailTo(fragment)), report);
  }

  #show(trail: Trail): void {
    messages.question?.settle(null);
    if (inBrowser) showing.followed = linkIn(`#${trail.at(-1)?.path}`);
    this.screens.reset(...screensOf(trail));
  }

  async #mayLeave(): Promise<boolean> {
    const { session, isLive } = showing;
    if (!isLive && (!session || session.ended)) return true;
    const [, { mayLeaveGame }] = await Promise.all([session?.pause(), import("./leaving")]);
    return mayLeaveGame(isLive);
  }

  /** A game reads a link to a code of its own. Any other that is pasted into it is followed. */
  #pasted(event: Event): void {
    const { top } = this.screens;
    if (top.kind !== "game" || !isField(event.target)) return;
    // While a link is typed or edited, what it holds may look like anything.
    const { inputType = "", data } = event as Partial<InputEvent>;
    if (inputType.startsWith("delete") || data?.length === 1) return;
    const target = linkIn((event.target as HTMLInputElement).value);
    const owner = target && ownerOf(target);
    if (owner && ("day" in target || owner !== top.game.name)) this.arrive(`#${pathOf(target)}`);
  }

  #title(): string {
    const { top } = this.screens;
    const heading = showing.session ? t("app-in-play") : showing.heading;
    const names = [heading, top.kind === "game" ? top.game.title : "", t("app-name")];
    return names.filter((name, index) => name && !names.includes(name, index + 1)).join(" · ");
  }
}
