// From the files that a player picks to text, or to a dictionary's words.
import { encodingOf, Hunspell } from "./hunspell";

export const MOST_MEGABYTES = 32;
export const MOST_ENTRIES = 500_000;
/** Affixes tried: a few seconds' work, and ten times what a dictionary within the limit takes. */
const MOST_WORK = 50_000_000;
const WORK_A_STEP = 200_000;

export type Refusal = "tooLarge" | "notText" | "noDic" | "tooManyForms" | "unreadable";
export type Picked = { text: string } | { words: string[] } | { refusal: Refusal };

export async function readFiles(files: File[]): Promise<Picked> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
    return { refusal: "tooLarge" };
  }
  const ending = (end: string): File | undefined =>
    files.find(({ name }) => name.toLowerCase().endsWith(end));
  const [dic, aff] = [ending(".dic"), ending(".aff")];
  try {
    if (dic) {
      const encoding = aff && encodingOf(await textOf(aff));
      return await expand(await textOf(dic, encoding), aff ? await textOf(aff, encoding) : "");
    }
    if (aff) return { refusal: "noDic" };
    const text = (await Promise.all(files.map((file) => textOf(file)))).join("\n");
    // A spreadsheet, a document or a picture.
    return text.includes("\0") || text.startsWith("%PDF") || text.startsWith("{\\rtf")
      ? { refusal: "notText" }
      : { text };
  } catch {
    return { refusal: "unreadable" };
  }
}

/** A byte-order mark overrules `encoding`. */
function textOf(file: File, encoding = "utf-8"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsText(file, encoding);
  });
}

export async function expand(dic: string, aff: string): Promise<Picked> {
  const hunspell = new Hunspell(aff);
  const [words, forbidden] = [new Set<string>(), new Set<string>()];
  let rested = 0;
  // The first line is a count, and an indented one is a remark.
  for (const line of dic.split(/[\r\n]+/).filter((line) => !/^(\d+\s*$|[\s#/])/.test(line))) {
    const set = hunspell.forbids(line) ? forbidden : words;
    for (const word of hunspell.forms(line)) {
      if (word) set.add(word);
      if (set.size > MOST_ENTRIES || hunspell.work > MOST_WORK) return { refusal: "tooManyForms" };
      if (hunspell.work > rested + WORK_A_STEP) {
        rested = hunspell.work;
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  }
  return { words: [...words].filter((word) => !forbidden.has(word)) };
}
