// Looking things up in a scene. Rust only ever names floes and characters that exist.
import type { Character, CharacterId, FloeId, Item, Occasion, Scene, View } from "../bindings/ice";

/** What the information panel describes. */
export type Subject = { floe: FloeId } | { who: CharacterId };

export const PARTS: Item[] = ["pistol", "flare", "cartridge"];

export function at<T>(list: readonly T[], index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`nothing at ${index}`);
  return found;
}

export function actor(scene: Scene): Character {
  return at(scene.team, scene.current);
}

export function carries(scene: Scene, item: Item): boolean {
  return scene.team.some(({ bag }) => bag.includes(item));
}

/** Those whose last life this round's blizzard will take, as things stand. */
export function freezing({
  blizzard,
  round,
  polarNight,
  outcome,
  team,
  floes,
}: Scene): Character[] {
  // The polar night falls before a blizzard would.
  if (blizzard !== 1 || round === polarNight || outcome) return [];
  return team.filter((c) => c.lives === 1 && (c.swimming || !at(floes, c.floe).igloo));
}

/** Those of them whom an igloo built now would save. */
export function savedByIgloo({ scene, offers }: View): Character[] {
  if (!offers.some(({ act, refusal }) => act.kind === "buildIgloo" && !refusal)) return [];
  return freezing(scene).filter(({ floe, swimming }) => floe === actor(scene).floe && !swimming);
}

export function floeOf(scene: Scene, subject: Subject): FloeId {
  return "floe" in subject ? subject.floe : at(scene.team, subject.who).floe;
}

/** For a floe that nothing is known of. The first rules don't tell how many holes there are. */
export function chanceOfHole({ hazards, floes }: Scene): number | null {
  const count = (kind: string): number => floes.filter((floe) => floe.footing.kind === kind).length;
  return hazards && (hazards.holes - count("hole")) / Math.max(1, count("unknown"));
}

/** The number of the Expedition that a set-up or a view is of. */
export function expeditionOf({ occasion }: { occasion?: Occasion | null }): number | null {
  return occasion?.kind === "expedition" ? occasion.number : null;
}
