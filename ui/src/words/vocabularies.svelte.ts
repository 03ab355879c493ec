import type { PackStatus } from "../bindings/packs";
import type { Lexicon, Vocabulary } from "../bindings/words";
import { call as packs } from "../packs/api";
import { language } from "../text";
import { call, settings } from "./api";
import { ENGLISH, isOwn, languageOf, plainName } from "./language";

/** The words that the player plays with, and those that they could. */
class Vocabularies {
  /** Those that have a game. */
  played = $state.raw<Vocabulary[]>([]);
  packs = $state.raw<PackStatus[]>([]);
  #usual = $state(ENGLISH);

  async load(): Promise<void> {
    const asked = call("words_vocabularies", { screens: language() });
    const [{ usual, played }, listed] = await Promise.all([asked, packs("packs_list")]);
    [this.#usual, this.played, this.packs] = [usual, played, listed];
  }

  /** The one chosen, unless that is a list since deleted, or a language of a later version. */
  get current(): Vocabulary {
    const chosen = settings.value.vocabulary;
    return chosen && (chosen === ENGLISH || this.packOf(chosen)) ? chosen : this.#usual;
  }

  /** That of the daily games, which an own list doesn't have. */
  get dailyLanguage(): string {
    const code = languageOf(this.current);
    return this.packOf(code) ? code : ENGLISH;
  }

  /** Once someone plays, another language on the screens or in a friend's link doesn't move them. */
  settle(): Promise<void> {
    const vocabulary = this.current;
    const isSettled = settings.value.vocabulary === vocabulary;
    return isSettled ? settings.settled() : settings.set({ vocabulary });
  }

  /** English has none. */
  packOf(words: Vocabulary | Lexicon): PackStatus | undefined {
    return this.packs.find(
      ({ id, about, current }) => id === words || (current && about.language === words),
    );
  }

  nameOf(vocabulary: Vocabulary): string {
    return (isOwn(vocabulary) && this.packOf(vocabulary)?.about.name) || plainName(vocabulary);
  }

  /** Whether real words are missing: it is an own list, or its language has no end of forms. */
  isPartial(words: Vocabulary | Lexicon = ENGLISH): boolean {
    const about = this.packOf(words)?.about;
    return about !== undefined && (about.own || about.attestedOnly);
  }
}

export const vocabularies = new Vocabularies();
