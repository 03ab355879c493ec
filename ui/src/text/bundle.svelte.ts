// Holds the messages that have been loaded, all in one language.
import { FluentBundle, FluentNumber, FluentResource, type FluentValue } from "@fluent/bundle";
import { untrack } from "svelte";
import { addressOf } from "./address";
import { localeOf, type Language, type Part } from "./languages";

/** Selects by "1st, 2nd, 3rd", which Fluent's own `NUMBER` doesn't offer. */
const ORDINAL = ([rank]: FluentValue[]): FluentValue =>
  new FluentNumber(Number(rank?.valueOf()), { type: "ordinal" } as Intl.NumberFormatOptions);

/** The text of each area. */
type Areas = Record<string, string>;

export class Messages {
  readonly bundle: FluentBundle;
  #parts: Partial<Record<Part, Promise<Areas>>> = {};
  #added: string[] = [];

  constructor(
    readonly language: Language,
    readonly locale: string = language,
  ) {
    // No language here runs right to left, and the isolating marks would be copied with shared text.
    this.bundle = new FluentBundle(locale, { useIsolating: false, functions: { ORDINAL } });
  }

  add(source: string): void {
    this.bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  /** Parsing takes longer than fetching, so it is done an area at a time. */
  async load(areas: string[]): Promise<void> {
    const loads = areas.map(async (area) => {
      const part = area === "start" ? area : "rest";
      const held = await (this.#parts[part] ??= this.#fetch(part));
      if (this.#added.includes(area)) return;
      this.#added.push(area);
      this.add(held[area] ?? "");
    });
    await Promise.all(loads);
  }

  async #fetch(part: Part): Promise<Areas> {
    // A browser remembers that an address failed, so each new try has its own.
    const url = addressOf(this.language, part) + (failures > 0 ? `?${failures}` : "");
    try {
      return ((await import(/* @vite-ignore */ url)) as { default: Areas }).default;
    } catch (caught) {
      failures += 1;
      this.#parts[part] = undefined;
      dispatchEvent(new Event("vite:preloadError"));
      throw caught;
    }
  }
}

let failures = 0;
let shown = $state.raw(new Messages("en"));
let latest: Messages | undefined;
let needed = ["start"];

export function messages(): Messages {
  return shown;
}

/** Changes every screen once all that they need has come. If it doesn't come, nothing changes. */
export async function speak(language: Language): Promise<void> {
  const locale = localeOf(language, navigator.languages);
  if (shown === latest && shown.locale === locale) return;
  const next = (latest = new Messages(language, locale));
  for (let asked; asked !== needed;) await next.load((asked = needed));
  if (next !== latest) return;
  shown = next;
  document.documentElement.lang = language;
  dispatchEvent(new Event("adjoin:spoken"));
}

/** Calls `listener` whenever the screens have their messages in another language. */
export function onSpoken(listener: () => void): void {
  addEventListener("adjoin:spoken", listener);
}

/** Gives a module once the areas that it names have come too. */
export async function withText<Module>(module: Promise<Module>, areas: string[]): Promise<Module> {
  needed = [...needed, ...areas.filter((area) => !needed.includes(area))];
  // A screen that loads in an effect must not start again when the language changes.
  const loading = untrack(messages).load(areas);
  return (await Promise.all([module, loading]))[0];
}
