import type { Entrant } from "../bindings/live";
import { t } from "../text";

/** What each is called, with a number where names repeat. `alone` is the only person, if there is one. */
export function namesOf(everyone: Entrant[], alone: number | null): Map<number, string> {
  const names = new Map<number, string>();
  const taken = new Set<string>();
  for (const { id, name, computer } of [...everyone].sort((one, other) => one.id - other.id)) {
    if (names.has(id)) continue;
    const own = computer
      ? t(`live-computer-${computer}`)
      : name || t(id === alone ? "live-you" : "live-guest");
    let shown = own;
    for (let number = 2; taken.has(shown); number++) {
      shown = t("live-numbered", { name: own, number });
    }
    taken.add(shown);
    names.set(id, shown);
  }
  return names;
}
