// Picks a list's entries out of text as people keep it. The core says which of them are words.

/** Which words of a line are in the list: the first, as the rest is its meaning, or all. */
export type Take = "first" | "all";

export interface Reading {
  entries: string[];
  /** `null` if it makes no difference. */
  take: Take | null;
}

/** What a column or a field calls its words, in the screens' languages. */
const HEADING =
  /^((spelling )?words?|spellings?|headwords?|terms?|lemma|entry|mots?|wort|wörter|palabras?|parol[ae]|palavras?|woord(en)?|słow[oa]|kelime|слов[оа]|ord)$/i;
/** The likeliest first. */
const DELIMITERS = ["\t", ";", "|", ","];
/** The first lines, which show what kind of list it is. */
const SAMPLE = 1000;
const TITLE_LINES = 20;
/** "1.", "(12)", a bullet or a box to tick. */
const MARKER = /^(?:\(?\d+[.):]\s*|\d+ +|[-*+–—] +|[•·◦▪☐□✓]\s*|\[[ x]?\] *)+/u;
/** Where a meaning, a part of speech or a pronunciation starts. */
const ASIDE = / [-–—=/] | ?[:=] | ?[([]| \/|\s\d/u;
/** A spreadsheet quotes a cell that has a line break. */
const QUOTED_CELL = /(?:^|[,;\t])"[^"]{0,2000}(?:""[^"]{0,2000}){0,20}"(?=[,;\t]|$)/gm;
/** As a vocabulary list puts one before a noun, or "to" before a verb. */
const ARTICLE =
  /^(?:(?:the|an?|to|de[rn]?|die|das|eine?|l[aeo]s?|el|une?|un[ao]|il|gli|i|het|een|en|ett?|ei|os?|as|uma?) |l['’])(?=[\p{L}\p{M}]+$)/iu;
const LETTER = /\p{L}/u;

export function read(text: string, chosen?: Take): Reading {
  const plain = text.replace(/[\ufeff\u200b\u00ad]/g, "").replace(/[^\S\t\r\n\u2028]+/g, " ");
  const fromJson = inJson(plain);
  if (fromJson) return { entries: fromJson, take: null };

  const lines = plain
    .replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]+/g, " "))
    .split(/[\r\n\u2028]+/)
    .map((line) => line.replace(/ # .*/, "").replace(/^ | $/g, ""))
    .filter((line) => /[\p{L}\ufffd]/u.test(line) && !/^(#|\/\/|```|sep=.$)/.test(line));
  const rows = table(lines);
  const column = headed(rows);
  if (column)
    return { entries: tidy(withoutArticles(column.map((cell) => [cell])).flat()), take: null };

  const cells = withoutArticles(
    rows
      .map((row) => row.map((cell) => cell.replace(MARKER, "")).filter(isWordy))
      // "Week 3:" is a title.
      .filter(([first, second]) => first && (second || !first.endsWith(":"))),
  );
  const sample = cells.slice(0, SAMPLE);
  const take = chosen ?? guess(sample);
  // Where few lines have a space, those are phrases, which the report should name.
  const isSpaced = isMostly(sample, ([first = ""]) => headOf(first).includes(" "));
  const first = ([cell = ""]: string[]): string[] =>
    isSpaced ? headOf(cell).split(" ", 1) : [headOf(cell)];
  const all = (row: string[]): string[] => row.flatMap((cell) => wordsOf(cell, isSpaced));
  const matters = sample.some((row) => tidy(all(row)).length > 1);
  return {
    entries: tidy(cells.flatMap(take === "first" ? first : all)),
    take: matters ? take : null,
  };
}

const isWordy = (cell: string): boolean => LETTER.test(cell) || cell.includes("\ufffd");
const headOf = (cell: string): string => cell.split(ASIDE, 1)[0] ?? "";

function isMostly<Item>(items: Item[], fits: (item: Item) => boolean): boolean {
  return 2 * items.filter(fits).length > items.length;
}

/** One "a lot" among spelling words is a phrase, so it takes a fair share of the lines. */
function withoutArticles(rows: string[][]): string[][] {
  const article = (cell = ""): number => ARTICLE.exec(headOf(cell))?.[0].length ?? 0;
  const sample = rows.slice(0, SAMPLE);
  if (4 * sample.filter(([first]) => article(first) > 0).length < sample.length) return rows;
  return rows.map((row) => row.map((cell) => cell.slice(article(cell))));
}

function wordsOf(cell: string, isSpaced: boolean): string[] {
  // "Week 3: because friend", and "1. because 2. friend".
  const words = cell.replace(/^.*: /, "").replace(/[([][^)\]]{0,80}[)\]]/g, " ");
  const parts = words.split(/[,;•]|\s\d+[.)]/).map((part) => part.trim());
  return isSpaced ? parts.flatMap((part) => part.split(" ")) : parts;
}

/** Without quotes, emphasis, and a sentence's stop. A lone apostrophe stays: "'tis" is not "tis". */
function tidy(entries: string[]): string[] {
  const bare = (entry: string): string =>
    entry
      .trim()
      .replace(/^["“„«*_]{1,3}|["“”»*_.,;!?]{1,4}$/g, "")
      .replace(/^['‘](.*)['’]$/, "$1")
      .trim();
  return entries.map(bare).filter(isWordy);
}

/** Each line's cells, parted by the delimiter that most lines have. */
function table(lines: string[]): string[][] {
  const sample = lines.slice(0, SAMPLE).map((line) => line.replace(/"[^"]*"/g, ""));
  const lineCount = (mark: string): number => sample.filter((line) => line.includes(mark)).length;
  const mark = DELIMITERS.reduce((best, next) => (lineCount(next) > lineCount(best) ? next : best));
  const cell = new RegExp(
    `(?:^|[${mark}]) ?(?:"([^"]*(?:""[^"]*){0,99})" ?(?=[${mark}]|$)|([^${mark}]*))`,
    "g",
  );
  return lines.map((line) =>
    line.includes('"')
      ? // The space keeps an empty first cell from being skipped.
        [...` ${line}`.matchAll(cell)].map(([, quoted, bare]) => (quoted ?? bare ?? "").trim())
      : line.split(mark).map((text) => text.trim()),
  );
}

/** The cells under a heading such as "Word", if the text has one. */
function headed(rows: string[][]): string[] | undefined {
  for (const [line, row] of rows.slice(0, TITLE_LINES).entries()) {
    const column = row.findIndex((cell) => HEADING.test(cell));
    const [heading, below] = [row[column], rows[line + 1]?.[column]];
    if (heading === undefined || below === undefined) continue;
    // "word" may well be one of the words, unless it stands out from them.
    const capitals = (cell: string): string =>
      cell
        .slice(0, 2)
        .replace(/\p{Lu}/gu, "A")
        .replace(/[^A]/g, "a");
    const isTop = rows.slice(0, line).every((above) => above.filter(Boolean).length < row.length);
    const standsOut =
      row.length === 1
        ? capitals(heading) !== capitals(below)
        : capitals(heading) !== capitals(below) || !isAllWords(rows.slice(line, SAMPLE));
    if (isTop && standsOut)
      return rows.slice(line + 1).map((cells) => headOf((cells[column] ?? "").replace(MARKER, "")));
  }
  return undefined;
}

/** Whether it is a block of single words, three or more across, with nothing else. */
function isAllWords(rows: string[][]): boolean {
  const isWord = (cell: string): boolean => !cell || (LETTER.test(cell) && !cell.includes(" "));
  return (rows[0]?.length ?? 0) > 2 && rows.every((row) => row.every(isWord));
}

function guess(rows: string[][]): Take {
  if (rows.length === 1) return "all";
  const hasMeaning = ([first = "", ...others]: string[]): boolean => {
    const [word = "", ...rest] = first.split(" ");
    // "Week 3: because, friend" has none, and "QUIT to stop" has.
    if (/\d: /.test(first)) return false;
    const isSetOff = headOf(first) !== first && !/\s\d+[.)] ?\p{L}/u.test(first);
    const standsOut = !/\p{Ll}/u.test(word) && /\p{Ll}/u.test(rest.join(""));
    // Two columns are mostly a word and its translation.
    return (
      isSetOff || standsOut || others.length === 1 || others.some((cell) => cell.includes(" "))
    );
  };
  return isMostly(rows, hasMeaning) ? "first" : "all";
}

/** Strings, objects with a field such as "word", or the keys of one object. */
function inJson(text: string): string[] | undefined {
  const words = (value: unknown, depth: number): string[] => {
    if (typeof value === "string") return [value.replace(/\s+/g, " ").trim()];
    if (typeof value !== "object" || value === null || depth > 4) return [];
    if (Array.isArray(value)) {
      // A word with its count or its meaning.
      const items: unknown[] = depth > 0 && value.length === 2 ? value.slice(0, 1) : value;
      return items.flatMap((item) => words(item, depth + 1));
    }
    const keys = Object.keys(value);
    const key = keys.length < 50 ? keys.find((name) => HEADING.test(name)) : undefined;
    if (key === undefined) return depth === 0 ? keys : [];
    return words((value as Record<string, unknown>)[key], 0);
  };
  try {
    return /^\s*[[{]/.test(text) ? words(JSON.parse(text), 0) : undefined;
  } catch {
    return undefined;
  }
}
