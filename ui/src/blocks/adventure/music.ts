// A piece for each world. Each is in another mode of F major, so the effects are in tune with all.
import { note, type Piece, type Tone } from "../../kit/sound";

const F_MAJOR = [0, 2, 4, 5, 7, 9, 11];

interface Score {
  /** The step of F major that is its home. */
  mode: number;
  tempo: number;
  beats: number;
  voice: Pick<Tone, "wave" | "attack"> & { gain: number; ring: number };
  /** For each half beat: 1 to 3 for a note of the chord, `x` for a drum, or `.` for nothing. */
  figure: string;
  /** Two parts of eight bars. A bar is its chord's step, then the tune's for each half beat. */
  parts: [string, string];
}

// Steps count from 1 at home, and on from 9 with `a`. In a tune, `-` holds and `.` rests.
// prettier-ignore
const SCORES: Score[] = [
  { mode: 0, tempo: 104, beats: 4, figure: "..2...3.", voice: { wave: "triangle", gain: 0.26, ring: 0.3 }, parts: [
    "1:1-3-5-35 4:6-8-6--- 1:5-35321- 5:2---..5. 1:1-3-5-35 4:6-8-9-8- 5:7-5-2-32 1:1-----..",
    "6:8-8-7-6- 3:5--35--- 4:6-6-5-4- 1:3--13--- 2:2-4-6-42 6:3-6-8--- 4:9-8-6-4- 5:5-----..",
  ] },
  { mode: 1, tempo: 132, beats: 3, figure: ".12.32", voice: { attack: 0.07, gain: 0.3, ring: 0.5 }, parts: [
    "1:1-35-3 4:4-68-6 1:5--3-1 7:2--7-- 1:1-35-8 4:9-86-4 7:7-42-2 1:1----.",
    "3:a-98-7 7:9--7-4 1:8-75-3 4:6----. 3:5-7a-7 7:9-74-2 4:4-65-2 1:1----.",
  ] },
  { mode: 2, tempo: 88, beats: 4, figure: "x..1x.2.", voice: { wave: "triangle", attack: 0.03, gain: 0.25, ring: 0.6 }, parts: [
    "1:5---4565 2:4-2-4--- 1:3-21232- 1:1-----.. 4:4-6-8-98 3:7-5-7--- 2:6-54342- 1:1-----..",
    "6:8---9-a- 7:9-87-4-- 6:8-6-8-a8 2:9-----.. 4:8-64-6-8 3:7-53-5-7 2:6-4-2-32 1:1-----..",
  ] },
  { mode: 5, tempo: 96, beats: 4, figure: "1.x.13x.", voice: { wave: "square", gain: 0.08, ring: 0.1 }, parts: [
    "1:1.1.3.5. 1:4.3.1-.. 6:1.1.3.6. 5:5---2-.. 1:1.1.3.5. 4:8.6.4-6. 5:5.4.2.2. 1:1---....",
    "3:5-7-a-7. 7:9-7-4-.. 4:4-6-8-6. 1:5-3-1-.. 6:6.6.8.6. 3:5.5.7.5. 4:4.3.2.4. 5:5---....",
  ] },
  { mode: 3, tempo: 66, beats: 3, figure: "123.2.", voice: { gain: 0.26, ring: 1.8 }, parts: [
    "1:8---5- 2:9---b- 1:a---8- 2:6----- 6:8-a-c- 5:b---9- 2:9-6-4- 1:5-----",
    "3:7-a-c- 6:a---8- 2:b-9-6- 5:7----- 3:5-7-a- 6:8---6- 2:4-6-9- 1:8-----",
  ] },
  { mode: 4, tempo: 118, beats: 4, figure: ".2x3.2x1", voice: { wave: "sawtooth", attack: 0.02, gain: 0.08, ring: 0.2 }, parts: [
    "1:5.58.53. 7:4.47.42. 4:4-68-6-4 1:5---.135 1:8.8a.85. 7:7.79.74. 4:6-4-2-4- 1:1---....",
    "2:2-4-6-9- 6:8.6.3-.. 4:4-6-8-b- 1:a.8.5-.. 2:9.96.4.6 6:8.86.3.6 7:7-4-7-9- 7:b---9-7-",
  ] },
];

/** Which part each eight bars play. */
const FORM = [0, 0, 1, 0, 1, 0];

function arrange({ mode, tempo, beats, voice, figure, parts }: Score): Piece {
  const half = 30 / tempo;
  /** `octave` 0 has its home near middle C. */
  const pitch = (step: number, octave: number): number => {
    const inF = mode + step - 1 - (mode > 2 ? 7 : 0);
    return note(65 + 12 * (octave + Math.floor(inF / 7)) + (F_MAJOR[((inF % 7) + 7) % 7] ?? 0));
  };
  const bars = FORM.flatMap((part) => parts[part]?.split(" ") ?? []);

  function bar(index: number): Tone[] {
    const [root = "1", tune = ""] = bars[index % bars.length]?.split(":") ?? [];
    const [chord, verse] = [Number(root), Math.floor(index / 8)];
    const tones: Tone[] = [
      {
        pitch: pitch(chord, chord > 4 ? -2 : -1),
        length: half * beats * 2.2,
        attack: 0.03,
        gain: 0.42,
      },
    ];
    [...figure].forEach((stroke, step) => {
      const at = step * half;
      if (stroke === "x") tones.push({ pitch: 900, at, length: 0.07, wave: "noise", gain: 0.2 });
      else if (stroke !== ".") {
        const third = pitch(chord + 2 * (Number(stroke) - 1), -1);
        tones.push({ pitch: third, at, length: 0.8, wave: "triangle", gain: 0.16 });
      }
    });
    // Seven verses against a form of six, so the tune rests and gains a second voice in new places.
    if (verse % 7 === 4) return tones;
    for (const { 0: held, index: step } of tune.matchAll(/[\da-f]-*/g)) {
      const { ring, ...tone } = { ...voice, at: step * half };
      const [sung, length] = [parseInt(held, 16), held.length * half + ring];
      tones.push({ ...tone, pitch: pitch(sung, 0), length });
      if (verse % 7 > 0 && verse % 2 === 1 && held.length > 1)
        tones.push({ ...tone, pitch: pitch(sung - 2, 0), length, gain: tone.gain / 2 });
    }
    return tones;
  }
  return { seconds: half * beats * 2, bar };
}

const PIECES = SCORES.map(arrange);

/** `world` is from 0. */
export const pieceOf = (world: number): Piece | undefined => PIECES[world];
