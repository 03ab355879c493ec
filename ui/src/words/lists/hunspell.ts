// The words of a Hunspell dictionary: its stems, and the forms that its affixes make of them.
// Compounds are not made, since they have no end.

interface Affix {
  isPrefix: boolean;
  /** Whether it may go with one at the word's other end. */
  crosses: boolean;
  strip: string;
  add: string;
  /** Those of the form that it makes. */
  flags: string[];
  condition: RegExp;
}

interface Form {
  word: string;
  flags: string[];
}

/** The name of a file's encoding, as `FileReader` knows it. `aff` may have been read in any. */
export function encodingOf(aff: string): string {
  const name = /^[ \t\ufeff]{0,80}SET[ \t]+(\S+)/m.exec(aff)?.[1] ?? "ISO8859-1";
  return name.replace(/^microsoft-cp/i, "windows-");
}

export class Hunspell {
  /** How many affixes have been tried. */
  work = 0;
  readonly #affixes = new Map<string, Affix[]>();
  readonly #settings = new Map<string, string>();
  /** Sets of flags that go by a number, after their count. */
  readonly #aliases: string[] = [];

  constructor(aff: string) {
    const lines = aff.split(/[\r\n]+/).map((line) => line.trim().split(/\s+/));
    for (const [name = "", value = ""] of lines) {
      if (name === "AF") this.#aliases.push(value);
      else this.#settings.set(name, value);
    }
    const crosses = new Map<string, boolean>();
    for (const [kind, flag = "", strip = "", added = "", condition = "."] of lines) {
      if (kind !== "PFX" && kind !== "SFX") continue;
      // A flag's first line is its heading.
      if (!crosses.has(kind + flag)) {
        crosses.set(kind + flag, strip === "Y");
        continue;
      }
      const [add = "", flags = ""] = added.split("/");
      // "l'" and "-ci" would double a list with what can't be played.
      if (!/^(0|[\p{L}\p{M}]*)$/u.test(add)) continue;
      const affixes = this.#affixes.get(flag) ?? [];
      this.#affixes.set(flag, affixes);
      affixes.push({
        isPrefix: kind === "PFX",
        crosses: crosses.get(kind + flag) ?? false,
        strip: strip === "0" ? "" : strip,
        add: add === "0" ? "" : add,
        flags: this.#flags(flags),
        condition: pattern(condition, kind === "PFX"),
      });
    }
  }

  /** Whether a line of the `.dic` file names what is not a word, whatever the affixes make. */
  forbids(line: string): boolean {
    return this.#has(this.#stem(line), "FORBIDDENWORD");
  }

  /** The forms of one line. It also yields `null`, to be stopped if it must. */
  *forms(line: string): Generator<string | null> {
    const stem = this.#stem(line);
    if (!stem.word || this.#has(stem, "ONLYINCOMPOUND")) return;
    if (this.#stands(stem)) yield stem.word;
    yield* this.#prefixed(stem, false);
    for (const [form, { crosses }] of this.#apply(stem, false)) {
      if (this.#stands(form)) yield form.word;
      const inherited = crosses ? stem.flags : [];
      const forms = [form, ...this.#apply(form, false).map(([longer]) => longer)];
      for (const longer of forms) {
        yield longer !== form && this.#stands(longer) ? longer.word : null;
        if (this.#has(longer, "ONLYINCOMPOUND")) continue;
        yield* this.#prefixed({ ...longer, flags: [...inherited, ...longer.flags] }, longer);
      }
    }
  }

  #stem(line: string): Form {
    const [word = "", flags = ""] = (line.split(/\t| \w\w:/, 1)[0] ?? "").trim().split("/");
    return { word, flags: this.#flags(flags) };
  }

  /** `suffixed` is the form with its own flags alone, if it has a suffix. */
  *#prefixed(base: Form, suffixed: Form | false): Generator<string> {
    const isHalf = suffixed && this.#has(suffixed, "CIRCUMFIX");
    for (const [form, { crosses }] of this.#apply(base, true)) {
      const fits = (crosses || !suffixed) && this.#has(form, "CIRCUMFIX") === isHalf;
      const lacks = !suffixed && this.#has(form, "NEEDAFFIX", "PSEUDOROOT");
      if (fits && !lacks && !this.#has(form, "ONLYINCOMPOUND")) yield form.word;
    }
  }

  #apply({ word, flags }: Form, isPrefix: boolean): [Form, Affix][] {
    const made: [Form, Affix][] = [];
    for (const flag of new Set(flags)) {
      const affixes = this.#affixes.get(flag) ?? [];
      this.work += affixes.length + 1;
      for (const affix of affixes) {
        const { strip, add, condition } = affix;
        const strips = isPrefix ? word.startsWith(strip) : word.endsWith(strip);
        if (affix.isPrefix !== isPrefix || !strips || !condition.test(word)) continue;
        const rest = isPrefix
          ? word.slice(strip.length)
          : word.slice(0, word.length - strip.length);
        made.push([{ word: isPrefix ? add + rest : rest + add, flags: affix.flags }, affix]);
      }
    }
    return made;
  }

  /** Whether it is a word with nothing more added. */
  #stands(form: Form): boolean {
    return !this.#has(form, "NEEDAFFIX", "PSEUDOROOT", "CIRCUMFIX", "ONLYINCOMPOUND");
  }

  #has({ flags }: Form, ...names: string[]): boolean {
    return names.some((name) => flags.includes(this.#settings.get(name) ?? ""));
  }

  #flags(written: string): string[] {
    const flags = this.#aliases.length > 0 && written ? this.#aliases[Number(written)] : written;
    const kind = this.#settings.get("FLAG");
    return (
      flags?.slice(0, 1000).match(kind === "num" ? /\d+/g : kind === "long" ? /../gu : /./gu) ?? []
    );
  }
}

/** A condition has only letters, dots and sets, so no file can make a slow pattern of it. */
function pattern(condition: string, isPrefix: boolean): RegExp {
  const escaped = (letters: string): string =>
    letters.replace(/[\\\]^[]/g, "\\$&").replace(/-/g, "\\-");
  const source = condition.replace(
    /\[(\^?)([^\]]*)\]|(.)/gu,
    (_, not: string, set: string, one?: string) =>
      one === "." ? "." : `[${one ? escaped(one) : not + escaped(set)}]`,
  );
  return new RegExp(isPrefix ? `^${source}` : `${source}$`, "u");
}
