import { negotiateLanguages } from "@fluent/langneg";

/** The languages of the screens, each named in its own tongue. */
export const LANGUAGES = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pl: "Polski",
  pt: "Português",
  sv: "Svenska",
  tr: "Türkçe",
  ru: "Русский",
  uk: "Українська",
};

export type Language = keyof typeof LANGUAGES;

/** The first of the `wanted` languages that the screens have, or else English. */
export function bestOf(wanted: readonly string[]): Language {
  const options = { strategy: "lookup", defaultLocale: "en" } as const;
  return negotiateLanguages(wanted, Object.keys(LANGUAGES), options)[0] as Language;
}

/** `language` as the device has it, so that British English keeps its dates. */
export function localeOf(language: Language, wanted: readonly string[]): string {
  return wanted.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;
}
