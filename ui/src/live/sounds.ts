import { note, play, type Tone } from "../kit/sound";

const chime = (midi: number, at = 0, length = 0.3): Tone => ({
  pitch: note(midi),
  at,
  length,
  wave: "triangle",
});

export const sounds = {
  joined: (): void => play(chime(72, 0, 0.15), chime(77, 0.08)),
  count: (): void => play(chime(72, 0, 0.2)),
  go: (): void => play(chime(84, 0, 0.5)),
  result: (): void => play(...[72, 77, 81, 84].map((midi, at) => chime(midi, at * 0.12, 0.7))),
};
