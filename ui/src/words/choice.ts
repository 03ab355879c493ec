import type { Choice } from "../bindings/words";

export function isTimed(choice: Choice): boolean {
  if (choice.ruleSet === "classic") return choice.timing.kind !== "untimed";
  return choice.ruleSet === "wordCube" || choice.ruleSet === "rush";
}
