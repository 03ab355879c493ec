import type { BlocksMapLevel } from "../../bindings/blocks";

export const starsOn = (map: BlocksMapLevel[]): number =>
  map.reduce((sum, { best }) => sum + (best?.stars ?? 0), 0);

/** The level after the last one passed, or else the first with something still to win. */
export function nextLevel(map: BlocksMapLevel[]): number {
  const waiting = map.filter(({ open, best }) => open && !best);
  const onward = waiting.filter(({ level }) => map[level - 2]?.best).at(-1);
  return (onward ?? waiting[0] ?? map.find(({ best }) => best?.stars !== 3))?.level ?? 1;
}
