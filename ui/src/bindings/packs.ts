// Made from the Rust types by `npm run bindings`. Don't edit.

import type { Error, Language, PackId } from "./shared";

export interface Commands {
  packs_list(): Array<PackStatus>;
  /** Keeps a download, given in Base64, if it is the pack `id`. */
  packs_add(args: { id: PackId; file: string }): PackId;
  /** Asks for a pack's file, and keeps it. `null` if the player backs out. */
  packs_add_file(): PackId | null;
  packs_remove(args: { id: PackId }): null;
}

export type CommandError = Error<PackError>;

/**
 * What a pack says of itself.
 */
export type AboutPack = { language: Language, 
/**
 * The language's name for itself, or the player's for a list.
 */
name: string, 
/**
 * Whether a player made it.
 */
own: boolean, 
/**
 * Whether the language makes words without end, and only those seen in use are here.
 */
attestedOnly: boolean, 
/**
 * As an SPDX expression.
 */
licence: string, sources: Array<Credit>, };

export type BadPack = "notAPack" | "tooNew" | "damaged" | "other" | "tooBig" | "tooSlow" | "empty";

export type Credit = { name: string, version: string, url: string, licence: string, };

export type Held = "no" | "kept" | "bundled";

export type PackError = { "kind": "badPack", reason: BadPack, };

export type PackStatus = { id: PackId, bytes: number, 
/**
 * Full, common and everyday.
 */
words: [number, number, number], about: AboutPack, held: Held, 
/**
 * Whether new games in its language use it.
 */
current: boolean, };

