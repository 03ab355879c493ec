// Made from the Rust types by `npm run bindings`. Don't edit.

import type { Board, CodeError, Error, Language, PackId } from "./shared";

export interface Commands {
  words_list_add(args: { list: NewList }): ListReport;
  words_list(args: { id: PackId }): OwnList;
  /** Boards that between them hide every word of a short list. Each `round` has others. */
  words_list_boards(args: { id: PackId; round: number }): Array<ListBoard>;
  /** Reads the list's code in `text`. With `keep`, the list joins the player's own. */
  words_list_follow(args: { text: string; keep: boolean }): SharedList;
}

export type CommandError = Error<ListError>;

export type ListBoard = { board: Board, 
/**
 * What each tile spells.
 */
letters: Array<string>, 
/**
 * The list's words that it hides, in their true spellings.
 */
words: Array<string>, 
/**
 * `None` if it would be too long for a link.
 */
code: string | null, };

export type ListError = { "kind": "noWords", omissions: Array<Omission>, } | { "kind": "tooMany", most: number, } | { "kind": "tooBig" } | { "kind": "tooSlow" } | { "kind": "noAlphabet" } | { "kind": "link", cause: CodeError, };

export type ListFlaw = "phrase" | "sign" | "foreignLetter" | "undecoded" | "short" | "long" | "loneQ" | "name";

export type ListReport = { id: PackId, omissions: Array<Omission>, 
/**
 * The entries whose tiles an earlier one has.
 */
repeats: number, };

export type NewList = { name: string, language: Language, 
/**
 * One a line.
 */
entries: string, 
/**
 * Whether they are a spelling checker's, in which capitals mark names and abbreviations.
 */
cased: boolean, 
/**
 * Whether a long list does without its language's pack, which would grade its words.
 */
ungraded: boolean, };

/**
 * The entries that were left out for one reason.
 */
export type Omission = { flaw: ListFlaw, count: number, 
/**
 * The first few.
 */
examples: Array<string>, };

export type OwnList = { id: PackId, name: string, language: Language, count: number, 
/**
 * In their true spellings, unless they are too many to share.
 */
words: Array<string> | null, };

/**
 * What a link holds.
 */
export type SharedList = { list: OwnList, board: Board, 
/**
 * How many of the list's words the board hides.
 */
hidden: number, };

