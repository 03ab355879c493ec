// What the tutorial says.
import type { BlocksLesson, BlocksView } from "../../bindings/blocks";
import { t, type PlainKey } from "../../text";

/** One for each tap of a lesson's guide. The last stays. */
type Steps = [PlainKey, ...PlainKey[]];

const STEPS: Record<Exclude<BlocksLesson, "quota">, Steps> = {
  group: ["blocks-lesson-group-1", "blocks-lesson-group-2"],
  falling: ["blocks-lesson-falling-1", "blocks-lesson-falling-2", "blocks-lesson-falling-3"],
  sliding: ["blocks-lesson-sliding-1", "blocks-lesson-sliding-2"],
  multiplier: ["blocks-lesson-multiplier-1", "blocks-lesson-multiplier-2"],
  bomb: ["blocks-lesson-bomb-1", "blocks-lesson-bomb-2"],
  eliminator: ["blocks-lesson-eliminator-1", "blocks-lesson-eliminator-2"],
};
const GROUP_TWICE: Steps = ["blocks-lesson-group-twice-1", "blocks-lesson-group-twice-2"];

/** Those with steps, and the quota's. */
export const LESSONS = Object.keys(STEPS).length + 1;

export function coaching(view: BlocksView, lesson: BlocksLesson, tapTwice: boolean): string {
  const { destroyed, quota, phase, hint, taps } = view;
  if (lesson === "quota") return t("blocks-lesson-quota-1", { destroyed, quota });
  if (phase === "playing" && !hint) return t("blocks-lesson-strayed");
  const steps = tapTwice && lesson === "group" ? GROUP_TWICE : STEPS[lesson];
  return t(steps[Math.min(taps, steps.length - 1)] ?? steps[0]);
}

/** Why a lesson must be tried again. */
export function correction(lesson: BlocksLesson): string {
  const hasOwn = lesson === "multiplier" || lesson === "quota";
  return hasOwn ? t(`blocks-lesson-${lesson}-again`) : t("blocks-lesson-again");
}
