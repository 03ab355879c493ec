// What a tile shows besides its letter.
import type { Bonus, View } from "../bindings/words";
import { facts } from "../kit/format";
import { t } from "../text";

export interface TileNote {
  /** In its corner. */
  figure: number | null;
  bonus: Bonus | null;
  /** The same, for a screen reader. */
  said: string;
}

export function notesOf(view: Pick<View, "hunt" | "rush">): TileNote[] {
  if (view.hunt) {
    return view.hunt.starts.map((words) => ({
      figure: words || null,
      bonus: null,
      said: words ? t("words-hunt-starts", { count: words }) : "",
    }));
  }
  const tiles = view.rush?.tiles ?? [];
  return tiles.map((tile) => ({
    figure: tile.value,
    bonus: tile.bonus,
    said: facts(
      t("words-points", { count: tile.value }),
      tile.bonus && t(`words-bonus-${tile.bonus}`),
    ),
  }));
}
