import type { Choice, RuleSet } from "../../bindings/words";
import { settings } from "../api";
import { vocabularies } from "../vocabularies.svelte";

const LATEST_ENGLISH = "en-2";

export function lexiconFor(vocabulary: string): string {
  return vocabularies.packOf(vocabulary)?.id ?? LATEST_ENGLISH;
}

/** A rule set as a race starts out with it. A room deals by its language's own weights. */
export function choiceOf(ruleSet: RuleSet, minutes = 3): Choice {
  switch (ruleSet) {
    case "classic": {
      const { weights } = settings.value;
      return {
        ruleSet,
        size: 4,
        timing: { kind: "fixed", minutes },
        shortest: 3,
        weights,
        arranged: true,
      };
    }
    case "bigDice":
      return { ruleSet, fullList: true, arranged: true };
    case "wordCube":
      return { ruleSet, arranged: true };
    case "hunt":
      return { ruleSet, size: "medium" };
    case "rush":
      return { ruleSet };
  }
}
