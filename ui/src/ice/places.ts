// Floes' names, and the way from a name in a sentence to its floe.
import { createContext } from "svelte";
import type { Chart, FloeId } from "../bindings/ice";
import { at } from "./scene";

const ROW_HEIGHT = 95;
const known = new WeakMap<Chart, string[]>();

/** "C4": a letter for each floe's row, and its place along that row. */
export function placeNames(chart: Chart): string[] {
  let names = known.get(chart);
  if (!names) {
    const centres = chart.shapes.map(({ centre }) => centre);
    const top = Math.min(...centres.map(([, y]) => y));
    const rows = centres.map(([, y]) => Math.round((y - top) / ROW_HEIGHT));
    names = centres.map(([x], floe) => {
      const row = at(rows, floe);
      const before = centres.filter(
        ([otherX], other) => rows[other] === row && (otherX - x || other - floe) < 0,
      );
      return `${String.fromCharCode(65 + row)}${before.length + 1}`;
    });
    known.set(chart, names);
  }
  return names;
}

/** A sentence in pieces, those that name a floe with that floe. */
export function placesIn(chart: Chart, sentence: string): { words: string; floe?: FloeId }[] {
  return sentence.split(/\b([A-Z]\d\d?)\b/).map((words) => {
    const floe = placeNames(chart).indexOf(words);
    return floe < 0 ? { words } : { words, floe };
  });
}

/** Shows a floe on the field. A screen that has a field supplies it. */
export const [getFinder, setFinder] = createContext<(floe: FloeId) => void>();
