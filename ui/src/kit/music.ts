// The background music: a slow waltz in F for music box, harp and bass, about three minutes
// round. Each time round, the tune and its accompaniment are voiced differently.
import { note, sound, type Piece, type Tone } from "./sound";

const BEAT = 60 / 84;
const BAR = 3 * BEAT;

/** The bass note, then the chord above it, as MIDI notes. */
const CHORDS = {
  F: [41, 57, 60, 65],
  Am: [45, 57, 60, 64],
  Bb: [46, 58, 62, 65],
  C: [48, 55, 60, 64],
  C7: [48, 58, 60, 64],
  Dm: [50, 57, 62, 65],
  Gm: [43, 58, 62, 67],
  A7: [45, 55, 61, 64],
  Eb: [51, 58, 63, 67],
} as const;

/** A chord, and the tune over it as note:beats. Note 0 is a rest. */
type Bar = [keyof typeof CHORDS, string];

// prettier-ignore
const PARTS: Record<string, Bar[]> = {
  opening: [["F", "0:3"], ["Bb", "0:3"], ["F", "0:3"], ["C", "0:2 72:1"]],
  question: [
    ["F", "77:1.5 79:.5 81:1"], ["Am", "76:2 72:1"], ["Bb", "74:1.5 77:.5 82:1"], ["F", "81:3"],
    ["Gm", "79:1.5 81:.5 82:1"], ["Dm", "81:1 77:1 74:1"], ["Bb", "77:1.5 76:.5 74:1"], ["C", "79:2 72:1"],
  ],
  answer: [
    ["F", "77:1.5 79:.5 81:1"], ["Am", "84:2 81:1"], ["Bb", "86:1.5 84:.5 82:1"], ["F", "81:2 77:1"],
    ["Gm", "74:1 82:1 81:1"], ["C7", "79:1.5 74:.5 76:1"], ["F", "77:3"], ["F", "0:3"],
  ],
  shade: [
    ["Dm", "69:1 74:1 76:1"], ["Dm", "77:2 76:.5 74:.5"], ["A7", "76:1.5 73:.5 69:1"], ["Dm", "74:3"],
    ["Gm", "70:1 74:1 79:1"], ["Dm", "77:2 74:1"], ["Bb", "74:.5 77:.5 81:1 79:1"], ["A7", "76:3"],
  ],
  clearing: [
    ["Bb", "86:2 82:1"], ["Eb", "79:1 82:1 87:1"], ["Bb", "86:1.5 84:.5 82:1"], ["F", "84:3"],
    ["Gm", "82:1 81:.5 79:.5 74:1"], ["Am", "84:1 82:.5 81:.5 76:1"], ["Bb", "77:1 81:1 86:1"], ["C7", "84:2 0:1"],
  ],
  rest: [["Bb", "0:3"], ["Am", "0:1 88:2"], ["Gm", "0:3"], ["C7", "0:1 82:2"]],
};

const FORM = "opening question answer shade question answer rest clearing shade answer rest";
const BARS = FORM.split(" ").flatMap((part) => PARTS[part] ?? []);

/** Which chord note sounds on each half beat; 0 for none. */
const FIGURES = [
  [0, 0, 2, 0, 3, 0],
  [0, 1, 2, 3, 2, 0],
  [0, 0, 1, 2, 3, 0],
  [0, 1, 3, 0, 2, 1],
];

const WALTZ: Piece = { seconds: BAR, bar };

/** Where each piece has got to, so that it goes on from there after a pause. */
const positions = new Map<Piece, number>();

/** The tones of the piece's bar number `index`, which may be many times round. */
export function bar(index: number): Tone[] {
  const [name, tune] = BARS[index % BARS.length] ?? ["F", ""];
  const chord = CHORDS[name];
  const round = Math.floor(index / BARS.length);
  const figure = FIGURES[(round + Math.floor((index + 4) / 8)) % FIGURES.length] ?? [];

  const tones: Tone[] = [{ pitch: note(chord[0]), length: BAR * 1.2, attack: 0.04, gain: 0.5 }];
  figure.forEach((voice, step) => {
    const pitch = note(chord[voice] ?? 0);
    if (voice)
      tones.push({ pitch, at: (step * BEAT) / 2, length: 1.5, wave: "triangle", gain: 0.2 });
  });

  let at = 0;
  for (const [midi = 0, beats = 0] of tune.split(" ").map((pair) => pair.split(":").map(Number))) {
    if (midi) {
      const pitch = note(midi - (round % 2) * 12);
      const gain = at === 0 ? 0.32 : 0.25;
      tones.push({ pitch, at, length: beats * BEAT + 1.2, gain });
      // A faint, short partial gives the tine its ping.
      tones.push({ pitch: pitch * 4, at, length: 0.25, gain: gain / 9 });
    }
    at += beats * BEAT;
  }
  return tones;
}

/** Plays the `chosen` piece, or else the waltz, on `bus` until the function returned is called. */
export function perform(bus: AudioNode, chosen: () => Piece | undefined): () => void {
  const { context } = bus;
  const desk = context.createGain();
  desk.connect(bus);
  let next = 0;
  const schedule = (): void => {
    next = Math.max(next, context.currentTime + 0.1);
    if (next > context.currentTime + 1.5) return;
    const piece = chosen() ?? WALTZ;
    const position = positions.get(piece) ?? 0;
    positions.set(piece, position + 1);
    for (const tone of piece.bar(position)) sound(desk, next, tone);
    next += piece.seconds;
  };
  schedule();
  const timer = setInterval(schedule, 500);
  return () => {
    clearInterval(timer);
    desk.disconnect();
  };
}
