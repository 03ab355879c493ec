import type { BlockKind } from "../../bindings/blocks";
import { note, play, type Tone } from "../../kit/sound";

/** F major pentatonic, which sits inside the music's key. */
const SCALE = [60, 62, 65, 67, 69, 72, 74, 77, 79, 81, 84, 86, 89, 91, 93];

function chime(step: number, at = 0, length = 0.3, gain = 0.26): Tone {
  const pitch = note(SCALE[Math.min(step, SCALE.length - 1)] ?? 0);
  return { pitch, at, length, gain, wave: "triangle" };
}

const run = (steps: number[], every: number, length: number): Tone[] =>
  steps.map((step, index) => chime(step, index * every, length));

let landedAt = 0;

/** What each kind of block sounds like as it goes. Plain ones go together, in `burst`. */
const VOICES: Record<BlockKind["kind"], Tone[]> = {
  plain: [],
  bomb: [
    { pitch: 130, to: 32, length: 0.5, gain: 0.8 },
    { pitch: 900, to: 90, length: 0.55, wave: "noise", gain: 0.9 },
  ],
  eliminator: [
    { pitch: 300, to: 2400, length: 0.22, wave: "sawtooth", gain: 0.1 },
    ...run([14, 12, 13, 10, 11], 0.04, 0.25),
  ],
  rowBlast: [
    { pitch: 500, to: 5000, length: 0.3, wave: "noise", gain: 0.7 },
    { pitch: 220, to: 880, length: 0.2, wave: "square", gain: 0.08 },
  ],
  columnBlast: [
    { pitch: 5000, to: 400, length: 0.3, wave: "noise", gain: 0.7 },
    { pitch: 1320, to: 165, length: 0.25, wave: "square", gain: 0.08 },
  ],
  wild: [0, 1, 2, 3].map((n) => ({
    pitch: note(n % 2 ? 89 : 81),
    to: note(n % 2 ? 84 : 93),
    at: n * 0.06,
    length: 0.14,
    gain: 0.16,
  })),
  multiplier: [72, 77, 84].map((midi, n) => ({
    pitch: note(midi),
    at: 0.1 + n * 0.09,
    length: 0.22,
    wave: "square",
    gain: 0.09,
  })),
  stone: [0, 0.06, 0.15].map((at) => ({
    pitch: 420 - at * 1200,
    to: 110,
    at,
    length: 0.14,
    wave: "noise",
    gain: 0.9,
  })),
  ice: [
    { pitch: 7000, to: 4000, length: 0.12, wave: "noise", gain: 0.4 },
    ...[101, 105, 98].map((midi, n) => ({
      pitch: note(midi),
      at: 0.03 + n * 0.05,
      length: 0.25,
      gain: 0.1,
    })),
  ],
  paint: [
    { pitch: 180, to: 620, length: 0.13, gain: 0.5 },
    { pitch: 1400, to: 350, at: 0.08, length: 0.22, wave: "noise", gain: 0.5 },
  ],
  gem: [84, 89, 93, 96].map((midi, n) => ({
    pitch: note(midi),
    at: 0.3 + n * 0.07,
    length: 0.7,
    gain: 0.18,
  })),
};

export const sounds = {
  /** A bigger group sounds higher. */
  touch: (blocks: number): void => play(chime(blocks, 0, 0.06, 0.1)),
  miss: (): void => play({ pitch: 170, to: 120, length: 0.09, wave: "triangle", gain: 0.35 }),
  /** A pop, and a run that climbs further the more there were. */
  burst(blocks: number): void {
    const steps = Array.from({ length: Math.min(9, Math.ceil(blocks / 2)) }, (_, step) => step + 5);
    play(
      { pitch: 520, to: 160, length: 0.09, gain: 0.4 },
      { pitch: 3200, to: 900, length: 0.08 + Math.min(blocks, 20) * 0.01, wave: "noise" },
      ...run(steps, 0.038, 0.22),
    );
  },
  /** `delay` is in seconds. */
  block: (kind: BlockKind["kind"], delay = 0): void =>
    play(...VOICES[kind].map((tone) => ({ ...tone, at: (tone.at ?? 0) + delay }))),
  /** Columns that land together make one thud. */
  land(weight: number): void {
    if (performance.now() - landedAt < 70) return;
    landedAt = performance.now();
    play({ pitch: 150 - weight * 50, to: 55, length: 0.1, gain: 0.2 + weight * 0.35 });
  },
  undo: (): void => play({ pitch: 260, to: 520, length: 0.12, wave: "triangle", gain: 0.22 }),
  hint: (): void => play(...run([10, 13], 0.09, 0.35)),
  quota: (): void => play(chime(9, 0.2), chime(12, 0.3, 0.5)),
  earned: (): void => play(...[7, 10, 12].map((step) => chime(step, 0.4, 0.6, 0.14))),
  /** One for each star or grade of medal, as they land. */
  awards: (won: number): void =>
    play(
      ...[7, 9, 12]
        .slice(0, won)
        .flatMap((step, n) => [
          chime(step, 0.5 + n * 0.3, 0.7),
          chime(step - 5, 0.5 + n * 0.3, 0.5),
        ]),
    ),
  passed: (): void => play(...run([2, 4, 5, 7, 9, 12], 0.075, 0.6)),
  over: (): void => play(...run([5, 4, 3, 1], 0.18, 0.8)),
};
