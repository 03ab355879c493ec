import type { Splash } from "../../bindings/words";
import { note, play, type Tone } from "../../kit/sound";

/** F major pentatonic, which sits inside the music's key. */
const SCALE = [65, 67, 69, 72, 74, 77, 79, 81, 84, 86, 89, 91, 93];

const TUNES: Record<Splash, number[]> = {
  small: [5, 7],
  medium: [5, 7, 8],
  large: [5, 7, 8, 10, 12],
  huge: [3, 5, 7, 8, 10, 11, 12],
};

function chime(step: number, at = 0, length = 0.35): Tone {
  return {
    pitch: note(SCALE[Math.min(step, SCALE.length - 1)] ?? 0),
    at,
    length,
    wave: "triangle",
  };
}

export const sounds = {
  /** Each tile of a word is a step higher. */
  tile: (length: number): void => play({ ...chime(length - 1, 0, 0.12), gain: 0.22 }),
  /** A bigger word has a longer tune, and the biggest a chord under it. */
  found(size: Splash): void {
    const steps = TUNES[size];
    const chord = size === "huge" ? [0, 2, 3].map((step) => chime(step, 0.3, 0.9)) : [];
    play(...steps.map((step, index) => chime(step, index * 0.055)), ...chord);
  },
  promoted: (): void => play(...[3, 5, 7, 8].map((step, at) => chime(step, 0.4 + at * 0.1, 0.5))),
  won: (): void =>
    play(...[5, 7, 8, 7, 8, 10].map((step, at) => chime(step, 0.5 + at * 0.13, 0.8))),
  again: (): void => play(chime(3, 0, 0.1), chime(3, 0.1, 0.1)),
  refused: (): void => play({ pitch: 190, to: 120, length: 0.2, wave: "triangle", gain: 0.45 }),
  reroll(): void {
    const rattles = [0, 0.05, 0.12, 0.16, 0.25];
    play(
      ...rattles.map((at): Tone => ({ pitch: 2400 - at * 4000, at, length: 0.06, wave: "noise" })),
    );
  },
  hint: (): void => play(chime(8), chime(11, 0.09)),
  tick: (): void => play({ pitch: 1320, length: 0.05, gain: 0.18 }),
  end: (): void => play(...[8, 7, 6, 5].map((step, index) => chime(step, index * 0.13, 0.7))),
};
