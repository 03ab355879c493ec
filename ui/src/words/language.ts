// A vocabulary is a language's code or the id of a player's own list, and a lexicon is one version
// of its words. Each starts with its language.
import type { Lexicon, Vocabulary } from "../bindings/words";
import { languageName } from "../packs/names";
import { t } from "../text";

export const ENGLISH = "en";

export function languageOf(words: Vocabulary | Lexicon = ENGLISH): string {
  return words.split("-")[0] ?? ENGLISH;
}

export function isOwn(words: Vocabulary | Lexicon): boolean {
  return words.includes("-own-");
}

/** The English lists are built in. */
export function hasPack(lexicon: Lexicon): boolean {
  return !/^en-\d$/.test(lexicon);
}

/** A name that needs no list of packs. */
export function plainName(vocabulary: Vocabulary): string {
  return isOwn(vocabulary) ? t("words-own-list") : languageName(vocabulary);
}
