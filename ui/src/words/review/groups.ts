// A review's words, in the groups that the page shows.
import type { BoardReview, Lesson, Listed } from "../../bindings/words";
import { t } from "../../text";
import { capitals } from "../face";

/** A family, or a lesson with what leads into it. */
export interface Group {
  lead?: string;
  words: Listed[];
}

export interface Section {
  title?: string;
  groups: Group[];
}

const wordsAt = (board: BoardReview, places: number[]): Listed[] =>
  places.flatMap((place) => board.words[place] ?? []);

export function lessonsOf(board: BoardReview): Section[] {
  const group = ({ kind, found, missed }: Lesson): Group => ({
    lead: t(`words-lesson-${kind}`, {
      found: found === null ? "" : capitals(board.words[found]?.word ?? "", board.grid.language),
    }),
    words: wordsAt(board, missed),
  });
  return [
    { title: t("words-review-worth-learning"), groups: board.worthLearning.map(group) },
    { title: t("words-review-near-misses"), groups: board.nearMisses.map(group) },
  ].filter(({ groups }) => groups.length > 0);
}

/** The words that are `wanted`, in families: first those whose common words score most. */
export function familiesOf(board: BoardReview, wanted: (listed: Listed) => boolean): Group[] {
  const worth = ({ words }: Group): number =>
    words.reduce((sum, { common, found, points }) => sum + (common || found ? points : 0), 0);
  return board.families
    .map((places) => ({ words: wordsAt(board, places).filter(wanted) }))
    .filter(({ words }) => words.length > 0)
    .sort((one, other) => worth(other) - worth(one));
}

export const wordsIn = (groups: Group[]): Listed[] => groups.flatMap(({ words }) => words);
