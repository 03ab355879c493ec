import type { Act } from "../../bindings/ice";
import { t } from "../../text";
import { actor, at } from "../scene";
import { markOffer, offersAt } from "./choices";
import type { Game } from "./game.svelte";

export const KEYS: Record<Act["kind"], string> = {
  move: "m",
  survey: "s",
  clearSnow: "c",
  dig: "d",
  buildIgloo: "i",
  removeIgloo: "i",
  rescue: "r",
  eat: "f",
  assemble: "a",
  mark: "g",
  consult: "h",
  undo: "u",
  endTurn: "e",
};

/** Does what a letter stands for, and says whether it stands for anything. */
export function pressKey(game: Game, key: string): boolean {
  const { view, floe } = game;
  const home = actor(view.scene).floe;
  if (key === KEYS.consult) void game.suggest();
  else if (key === "k") game.skip();
  else if (key === "n") {
    const round = [home, ...at(view.scene.chart.shapes, home).neighbours];
    game.select({ floe: at(round, (round.indexOf(floe) + 1) % round.length) });
  } else if (key === KEYS.mark) void game.take(markOffer(view, floe));
  else if (key === KEYS.move && floe === home && game.personsTurn && !actor(view.scene).swimming) {
    game.refuse(t("ice-choose-floe"));
  } else if (Object.values(KEYS).includes(key)) {
    // Moving and surveying mean the selected floe. The rest work whatever is selected.
    const aimed = key === KEYS.move || key === KEYS.survey;
    const others = view.offers.filter(({ act }) => !aimed || ("floe" in act && act.floe === floe));
    const meant = [...offersAt(view, floe), ...others].filter(({ act }) => KEYS[act.kind] === key);
    const offer = meant.find(({ refusal }) => !refusal) ?? meant[0];
    if (offer || !game.personsTurn) void game.take(game.personsTurn ? offer : undefined);
  } else return false;
  return true;
}
