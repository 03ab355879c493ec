// Waves that run through a board's tiles. Each tile's animation lasts for the whole wave, and its
// keyframes hold it until its turn: Chromium wakes the page for every start and every end.
import { animate } from "../../kit/motion";

const JUMP = { ms: 280, riseMs: 80, apartMs: 35 };
const LANDING = { ms: 180, spreadMs: 180 };

/** Makes tiles jump in turn. `height` is in tiles. */
export function jump(tiles: (Element | null)[], height: number): void {
  const duration = JUMP.ms + (tiles.length - 1) * JUMP.apartMs;
  const rest = { transform: "translateY(0) scale(1)" };
  const top = { transform: `translateY(${-height}em) scale(${1 + height / 2})` };
  tiles.forEach((tile, index) => {
    const at = (ms: number): number => (index * JUMP.apartMs + ms) / duration;
    const rise = { ...rest, offset: at(0) };
    const fall = { ...top, offset: at(JUMP.riseMs), easing: "ease-out" };
    animate(tile, [rest, rise, fall, { ...rest, offset: at(JUMP.ms) }, rest], { duration });
  });
}

/** Lands a square board's tiles, from its top left corner. */
export function land(tiles: Element[]): void {
  const side = Math.sqrt(tiles.length);
  const duration = LANDING.ms + LANDING.spreadMs;
  const away = { opacity: 0, transform: "rotate(-12deg) scale(0.6)" };
  const landed = { opacity: 1, transform: "rotate(0) scale(1)" };
  tiles.forEach((tile, index) => {
    const start = (((index % side) + Math.floor(index / side)) / (2 * side)) * LANDING.spreadMs;
    const from = { ...away, offset: start / duration, easing: "ease-out" };
    const to = { ...landed, offset: (start + LANDING.ms) / duration };
    animate(tile, [away, from, to, landed], { duration });
  });
}
