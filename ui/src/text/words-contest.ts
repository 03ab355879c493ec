// Names a game's settings. Two rankings never share a name.
import type { Choice, Summary, Timing } from "../bindings/words";
import { count } from "../kit/format";
import { ruleSets } from "./words-card";
import { hunt } from "./words-goals";

/** With more changed than this, all the weights are given. */
const MOST_NAMED = 3;

export const square = (size: number): string => `${size}×${size}`;
export const minutes = (value: number): string => (value ? count(value, "minute") : "no clock");

export function timing(clock: Timing): string {
  if (clock.kind === "untimed") return minutes(0);
  return minutes(clock.minutes) + (clock.kind === "gaining" ? " and gaining" : "");
}

/** The rule set, and what matters most about it. */
export function choice(chosen: Choice): string {
  const name = ruleSets[chosen.ruleSet];
  if (chosen.ruleSet === "hunt") return `${hunt.sizes[chosen.size]} ${name}`;
  if (chosen.ruleSet === "classic")
    return `${name} ${square(chosen.size)}, ${timing(chosen.timing)}`;
  return chosen.ruleSet === "bigDice" && chosen.fullList ? `${name}, full list` : name;
}

function weights(chosen: number[], english: number[]): string | null {
  const changesFrom = (preset: number[]): string[] =>
    chosen.flatMap((weight, at) =>
      weight === preset[at] ? [] : [`${String.fromCharCode(65 + at)} ${weight}`],
    );
  const presets = { English: changesFrom(english), equal: changesFrom(chosen.map(() => 1)) };
  if (presets.equal.length === 0) return null;
  for (const [name, changes] of Object.entries(presets)) {
    if (changes.length === 0) return `${name} weights`;
    if (changes.length <= MOST_NAMED) return `${name} weights but ${changes.join(" and ")}`;
  }
  return `weights ${chosen.join("").replace(/.{5}(?=..)/g, "$& ")}`;
}

/** `choice`, then every other setting that isn't the default. */
export function settings(chosen: Choice, english: number[]): string {
  const others =
    chosen.ruleSet === "classic"
      ? [
          chosen.shortest > 2 && `${chosen.shortest} letters or more`,
          weights(chosen.weights, english),
          !chosen.arranged && "as rolled",
        ]
      : ["arranged" in chosen && chosen.arranged && "arranged"];
  return [choice(chosen), ...others.filter(Boolean)].join(", ");
}

/** The ranking that a game is in. */
export function contest(
  chosen: Choice,
  { helped, occasion }: Pick<Summary, "helped" | "occasion">,
  english: number[],
): string {
  const others = [occasion === "practice" && "practice", helped && "with help"];
  return [settings(chosen, english), ...others.filter(Boolean)].join(", ");
}
