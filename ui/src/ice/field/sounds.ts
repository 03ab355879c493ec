import type { IceEvent, IceMedal } from "../../bindings/ice";
import { note, play, type Tone } from "../../kit/sound";
import { PARTS } from "../scene";

function crunch(pitch: number, at = 0, length = 0.09): Tone {
  return { wave: "noise", pitch, to: pitch * 0.6, at, length, gain: 0.5 };
}

function tune(notes: number[], every: number, from = 0, length = 0.35): Tone[] {
  return notes.map((midi, index) => ({
    wave: "triangle",
    pitch: note(midi),
    at: from + index * every,
    length,
    gain: 0.22,
  }));
}

function tones(event: IceEvent): Tone[] {
  switch (event.kind) {
    case "moved":
    case "climbed":
      return [crunch(1100), crunch(900, 0.14)];
    case "cleared":
      return [{ wave: "noise", pitch: 1400, to: 3800, length: 0.26, attack: 0.06, gain: 0.45 }];
    case "uncovered":
      return tune(PARTS.includes(event.item) ? [79, 83, 86, 91] : [84, 88], 0.08, 0.15);
    case "dug":
      return [
        crunch(3200, 0, 0.05),
        ...tune(PARTS.includes(event.item) ? [72, 76, 79, 84] : [76, 81], 0.09, 0.08),
      ];
    case "built":
      return [0, 1, 2].map((block) => ({ pitch: 170 + block * 45, at: block * 0.09, length: 0.1 }));
    case "removed":
    case "igloosCollapsed":
      return [crunch(600, 0, 0.2), crunch(350, 0.1, 0.3)];
    case "surveyed":
    case "surveyedAround":
      return [0.2, 0.06].map((gain, echo) => ({
        pitch: note(86),
        at: echo * 0.2,
        length: 0.4,
        gain,
      }));
    case "ate":
      return [crunch(1800), crunch(1500, 0.11), ...tune([79], 0, 0.22)];
    case "marked":
      return tune([67, 74], 0.1);
    case "undone":
      return [{ pitch: 520, to: 340, length: 0.12, gain: 0.2 }];
    case "capsized":
      return [{ wave: "sawtooth", pitch: 110, to: 45, at: 0.15, length: 0.5, gain: 0.2 }];
    case "fell":
      return [
        crunch(4200, 0.18, 0.06),
        { pitch: 420, to: 90, at: 0.25, length: 0.3, gain: 0.4 },
        { wave: "noise", pitch: 2400, to: 400, at: 0.28, length: 0.9, gain: 0.8 },
      ];
    case "rescued":
      return [
        { wave: "noise", pitch: 500, to: 2600, length: 0.3, attack: 0.1 },
        ...tune([67, 72, 76], 0.11, 0.25),
      ];
    case "blizzard":
      return [
        { wave: "noise", pitch: 300, to: 1500, length: 1.9, attack: 0.6, gain: 0.9 },
        { wave: "noise", pitch: 1800, to: 400, at: 0.5, length: 1.9, attack: 0.4, gain: 0.6 },
        { pitch: 620, to: 880, at: 0.2, length: 1.6, attack: 0.7, gain: 0.04 },
      ];
    case "assembled":
      return [
        { pitch: 160, to: 50, length: 0.25, gain: 0.6 },
        { pitch: 600, to: 2200, at: 0.05, length: 0.9, attack: 0.1, gain: 0.1 },
        { wave: "noise", pitch: 900, to: 200, at: 0.9, length: 1, gain: 0.9 },
        ...tune([72, 76, 79, 84, 88], 0.13, 1.1, 0.9),
      ];
    case "ended":
      return event.outcome.kind === "won" ? [] : tune([64, 60, 57, 52], 0.32, 0.8, 0.9);
    default:
      return [];
  }
}

/** Ten who fall in together make one splash. */
export function sound(events: IceEvent[]): void {
  const distinct = new Map(events.map((event) => [event.kind, event]));
  play(...[...distinct.values()].flatMap(tones));
}

export function soundYourTurn(): void {
  play(...tune([74, 81], 0.1, 0.3, 0.25));
}

/** It follows the flare's, and climbs higher for a better medal. */
export function soundMedal(medal: IceMedal): void {
  const notes = [67, 72, 76, 79, 84].slice(0, { bronze: 3, silver: 4, gold: 5 }[medal]);
  play(crunch(5200, 2.08, 0.05), ...tune(notes, 0.14, 2.1, 1.1));
}
