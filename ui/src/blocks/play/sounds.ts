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
  bomb: (): void =>
    play(
      { pitch: 130, to: 32, length: 0.5, gain: 0.8 },
      { pitch: 900, to: 90, length: 0.55, wave: "noise", gain: 0.9 },
    ),
  eliminator: (): void =>
    play(
      { pitch: 300, to: 2400, length: 0.22, wave: "sawtooth", gain: 0.1 },
      ...run([14, 12, 13, 10, 11], 0.04, 0.25),
    ),
  /** Columns that land together make one thud. */
  land(weight: number): void {
    if (performance.now() - landedAt < 70) return;
    landedAt = performance.now();
    play({ pitch: 150 - weight * 50, to: 55, length: 0.1, gain: 0.2 + weight * 0.35 });
  },
  undo: (): void => play({ pitch: 260, to: 520, length: 0.12, wave: "triangle", gain: 0.22 }),
  hint: (): void => play(...run([10, 13], 0.09, 0.35)),
  quota: (): void => play(chime(9, 0.2), chime(12, 0.3, 0.5)),
  passed: (): void => play(...run([2, 4, 5, 7, 9, 12], 0.075, 0.6)),
  over: (): void => play(...run([5, 4, 3, 1], 0.18, 0.8)),
};
