// Looking things up in a scene. Rust only ever names floes and characters that exist.
import type { Character, CharacterId, FloeId, Item, Scene } from "../bindings/ice";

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

export function floeOf(scene: Scene, subject: Subject): FloeId {
  return "floe" in subject ? subject.floe : at(scene.team, subject.who).floe;
}
