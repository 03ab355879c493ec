// Text for players, in the screens' language. See docs/translating.md.
import { FluentNumber, type FluentVariable } from "@fluent/bundle";
import { messages } from "./bundle.svelte";
import type { Language } from "./languages";

export type Key = keyof MessageArguments;

/** What every one of the messages `K` needs. */
type Arguments<K extends Key> = (
  K extends Key ? (given: MessageArguments[K]) => void : never
) extends (given: infer All) => void
  ? All
  : never;

/** A key whose message has no variables. */
export type PlainKey = { [K in Key]: object extends MessageArguments[K] ? K : never }[Key];

class Figure extends FluentNumber {
  override toString(...scope: Parameters<FluentNumber["toString"]>): string {
    return super.toString(...scope).replace("-", "−");
  }
}

function variable(value: unknown): FluentVariable {
  return typeof value === "number" ? new Figure(value) : String(value);
}

/** A message. Call it when the text is shown, never while a module loads. */
export function t<K extends Key>(
  key: K,
  ...[given]: object extends Arguments<K> ? [given?: object] : [given: Arguments<K>]
): string {
  const { bundle } = messages();
  const pattern = bundle.getMessage(key)?.value;
  const errors = pattern ? [] : [new Error("it isn't loaded")];
  const values = Object.entries(given ?? {}).map(([name, value]) => [name, variable(value)]);
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(values), errors) : key;
  for (const error of errors) console.error(`The message ${key} failed: ${error.message}`);
  return text;
}

/** Each of `names` with its message, as `Segmented` takes them. */
export function labels<const Name extends string>(
  names: readonly Name[],
  label: (name: Name) => string,
): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, label(name)])) as Record<Name, string>;
}

/** Marks where `Sentence.svelte` puts its snippet `name`. */
export function slot(name: string): string {
  return `\0${name}\0`;
}

/** The screens' language. */
export function language(): Language {
  return messages().language;
}

/** The same for `Intl`, with the device's region if it has one. */
export function locale(): string {
  return messages().locale;
}
