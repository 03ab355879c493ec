// How things stand: a floe, a character, and what threatens the team.
import type {
  Character,
  CharacterId,
  FloeId,
  Footing,
  Item,
  Peril,
  Scene,
  View,
} from "../../bindings/ice";
import { list, percent } from "../../kit/format";
import { t } from "../../text";
import { actor, at, carries, chanceOfHole, freezing, PARTS, savedByIgloo } from "../scene";
import { listParts, named, nameOf, place, sentences } from "./names";

const idsOf = (team: Character[]): CharacterId[] => team.map(({ id }) => id);

/** The few letters on the floe itself. Bare ice plainly has no hole, so it needs no "held 1". */
export function footingLabel(footing: Footing, snow: number): string | null {
  if (footing.kind === "stable") return t("ice-label-stable");
  if (footing.kind === "unstable") return t("ice-label-max", { count: footing.holds });
  if (footing.kind !== "solid" || (footing.held < 2 && snow === 0)) return null;
  return footing.held > 0 ? t("ice-label-held", { count: footing.held }) : t("ice-label-solid");
}

function describeFooting(scene: Scene, footing: Footing): string {
  switch (footing.kind) {
    case "unknown": {
      const chance = chanceOfHole(scene);
      if (chance === null) return t("ice-footing-unknown");
      return t("ice-footing-chance", { chance: percent(chance) });
    }
    case "solid":
      return t(footing.held > 1 ? "ice-footing-held" : "ice-footing-solid", {
        count: footing.held,
      });
    case "unstable":
      return t("ice-footing-unstable", { count: footing.holds });
    default:
      return t(`ice-footing-${footing.kind}`);
  }
}

export function describeFloe({ scene, secrets }: View, floe: FloeId): string {
  const known = at(scene.floes, floe);
  const { footing, item } = secrets?.[floe] ?? known;
  const here = (swimming: boolean): string | false => {
    const team = idsOf(scene.team.filter((c) => c.floe === floe && c.swimming === swimming));
    const key = swimming ? "ice-floe-swimmers" : "ice-floe-standing";
    return team.length > 0 && t(key, named(scene, team));
  };
  const cover = known.igloo ? "ice-floe-igloo" : known.snow > 0 ? "ice-floe-snow" : "ice-floe-bare";
  return sentences(
    t(cover, { count: known.snow }),
    describeFooting(scene, footing),
    item
      ? t("ice-floe-item", { item })
      : known.searched && known.snow > 0 && t("ice-floe-searched"),
    scene.meetingPlace === floe && t("ice-floe-meeting"),
    here(true),
    here(false),
  );
}

export function describeBag(bag: Item[]): string {
  const items = [...new Set(bag)].map((item) =>
    t("ice-bag-item", { item, count: bag.filter((other) => other === item).length }),
  );
  return bag.length > 0 ? t("ice-bag", { items: list(items) }) : t("ice-bag-empty");
}

export function describeCharacter({ scene, perils }: View, who: CharacterId): string {
  const { control, lives, fullLives, floe, swimming, bag } = at(scene.team, who);
  const peril = perils.find(({ swimmer }) => swimmer === who);
  return sentences(
    t(`ice-character-${control}`, { lives, count: fullLives, floe: place(scene, floe) }),
    swimming && (peril ? t("ice-swimming-turns", { count: peril.turnsLeft }) : t("ice-swimming")),
    !swimming && at(scene.floes, floe).igloo && t("ice-sheltered"),
    describeBag(bag),
  );
}

export function describeParts(scene: Scene): string {
  const missing = PARTS.filter((part) => !carries(scene, part));
  if (missing.length === 0) return t("ice-parts-found");
  return t("ice-parts-missing", { parts: listParts(missing) });
}

/** Those in the same plight get one line. */
function describePerils({ scene, perils }: View): string[] {
  const fall = ({ turnsLeft, rescuers }: Peril): string => JSON.stringify([turnsLeft, rescuers]);
  const falls = new Map(perils.map((peril) => [fall(peril), peril]));
  return [...falls].map(([key, { turnsLeft, rescuers }]) => {
    const swimmers = perils.filter((peril) => fall(peril) === key).map(({ swimmer }) => swimmer);
    const [floe, ...others] = new Set(swimmers.map((who) => at(scene.team, who).floe));
    const helpers = rescuers.map(({ who, actionPoints }) =>
      t("ice-peril-helper", { name: nameOf(scene, who), actions: actionPoints }),
    );
    return sentences(
      floe !== undefined && others.length === 0
        ? t("ice-peril-at", { ...named(scene, swimmers), floe: place(scene, floe) })
        : t("ice-peril", named(scene, swimmers)),
      t("ice-peril-turns", { turns: turnsLeft }),
      helpers.length > 0
        ? t("ice-peril-helpers", { names: list(helpers), count: helpers.length })
        : t("ice-peril-helpless"),
    );
  });
}

function describeFrost(view: View): string[] {
  const { scene } = view;
  const [doomed, saved] = [freezing(scene), savedByIgloo(view)];
  if (doomed.length === 0) return [];
  const mover = actor(scene);
  const person = mover.control === "person";
  const canBuild = person && saved.length > 0;
  if (person && doomed.length === 1 && doomed[0] === mover) {
    const remedy = t(canBuild ? "ice-frost-build-own" : "ice-frost-remedy-own");
    return [sentences(t("ice-frost-own"), remedy)];
  }
  const remedy = t(canBuild ? "ice-frost-build" : "ice-frost-remedy", named(scene, idsOf(saved)));
  return [sentences(t("ice-frost", named(scene, idsOf(doomed))), remedy)];
}

/** What will lose the game unless someone acts. */
export function describeDangers(view: View): string[] {
  return [...describePerils(view), ...describeFrost(view)];
}
