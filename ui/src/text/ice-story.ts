// Ice Field in words: its floes and characters, what happens, and why the computer did it.
import type {
  Character,
  CharacterId,
  FloeId,
  Footing,
  IceEvent,
  Item,
  Mistake,
  Peril,
  Reason,
  Role,
  Scene,
  View,
} from "../bindings/ice";
import { placeNames } from "../ice/places";
import { actor, at, carries, chanceOfHole, freezing, PARTS, savedByIgloo } from "../ice/scene";
import { count } from "../kit/format";

export const roles = { inuit: "Inuit", explorer: "Explorer" };

// prettier-ignore
const NAMES: Record<Role, string[]> = {
  inuit: ["Siku", "Aputi", "Nuka", "Ivalu", "Malik", "Ukaleq", "Panik", "Qillaq", "Taqqiq", "Kunuk"],
  explorer: ["Otto", "Freya", "Hugo", "Cleo", "Rolf", "Greta", "Jonas", "Edith", "Bruno", "Vera"],
};

export const items: Record<Item, string> = {
  shovel: "a shovel",
  rope: "a rope",
  wetsuit: "a wetsuit",
  food: "food",
  pistol: "the pistol",
  flare: "the flare",
  cartridge: "the cartridge",
};

const uses: Partial<Record<Item, string>> = {
  shovel: "to clear snow faster",
  rope: "for rescues",
  wetsuit: "for safety in the water",
  food: "against the cold",
};

export const lists = new Intl.ListFormat("en-GB");

const percents = new Intl.NumberFormat(undefined, { style: "percent" });

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** No two in a team share a first letter. */
export function givenName(who: CharacterId, role: Role): string {
  return at(NAMES[role], who);
}

export function nameOf(scene: Scene, who: CharacterId): string {
  return givenName(who, at(scene.team, who).role);
}

/** "Siku, Inuit". */
export function titleOf(scene: Scene, who: CharacterId): string {
  return `${nameOf(scene, who)}, ${roles[at(scene.team, who).role]}`;
}

export function namesOf(scene: Scene, team: CharacterId[]): string {
  return lists.format(team.map((who) => nameOf(scene, who)));
}

/** "C4". Wherever it stands in a sentence, it leads to its floe. */
export function place({ chart }: Scene, floe: FloeId): string {
  return at(placeNames(chart), floe);
}

export function floeName(scene: Scene, floe: FloeId): string {
  return `Floe ${place(scene, floe)}`;
}

/** The few letters on the floe itself. Bare ice plainly has no hole, so it needs no "held 1". */
export function footingLabel(footing: Footing, snow: number): string | null {
  if (footing.kind === "stable") return "stable";
  if (footing.kind === "unstable") return `max ${footing.holds}`;
  if (footing.kind !== "solid" || (footing.held < 2 && snow === 0)) return null;
  return footing.held > 0 ? `held ${footing.held}` : "no hole";
}

function describeFooting(scene: Scene, footing: Footing): string {
  switch (footing.kind) {
    case "unknown": {
      const chance = chanceOfHole(scene);
      return `Not surveyed: ${chance === null ? "it may have" : `${percents.format(chance)} chance of`} a hole.`;
    }
    case "solid":
      return footing.held > 1 ? `Has held ${footing.held}.` : "Holds at least 1.";
    case "unstable":
      return `Unstable: holds only ${footing.holds}.`;
    case "stable":
      return "Stable.";
    case "hole":
      return "It has a hole.";
  }
}

export function describeFloe({ scene, secrets }: View, floe: FloeId): string {
  const known = at(scene.floes, floe);
  const { footing, item } = secrets?.[floe] ?? known;
  const here = (swimming: boolean): string =>
    namesOf(
      scene,
      scene.team.filter((c) => c.floe === floe && c.swimming === swimming).map(({ id }) => id),
    );
  return sentences(
    known.igloo
      ? "An igloo."
      : known.snow > 0
        ? `${count(known.snow, "layer")} of snow.`
        : "Bare ice.",
    describeFooting(scene, footing),
    item ? `Frozen in it: ${items[item]}.` : known.searched && known.snow > 0 && "Searched.",
    scene.meetingPlace === floe && "The meeting place.",
    here(true) && `In the water: ${here(true)}.`,
    here(false) && `Here: ${here(false)}.`,
  );
}

export function describeLives({ lives, fullLives }: Character): string {
  return `${lives} of ${fullLives} lives`;
}

export function describeBag(bag: Item[]): string {
  const names = [...new Set(bag)].map((item) => {
    const copies = bag.filter((other) => other === item).length;
    return copies > 1 ? count(copies, item, item === "food" ? item : undefined) : items[item];
  });
  return bag.length > 0 ? `Carries ${lists.format(names)}.` : "Carries nothing.";
}

export function describeCharacter({ scene, perils }: View, who: CharacterId): string {
  const character = at(scene.team, who);
  const peril = perils.find(({ swimmer }) => swimmer === who);
  return sentences(
    `${character.control === "computer" ? "Computer, " : ""}${describeLives(character)}, at ${place(scene, character.floe)}.`,
    character.swimming
      ? `In the water${peril ? `: ${count(peril.turnsLeft, "turn")} left` : ""}.`
      : at(scene.floes, character.floe).igloo && "Sheltered.",
    describeBag(character.bag),
  );
}

export function describeParts(scene: Scene): string {
  const missing = PARTS.filter((part) => !carries(scene, part)).map((part) => items[part]);
  return missing.length > 0 ? `Still to dig up: ${lists.format(missing)}` : "All three parts found";
}

/** Those in the same plight get one line. */
function describePerils({ scene, perils }: View): string[] {
  const fall = ({ turnsLeft, rescuers }: Peril): string => JSON.stringify([turnsLeft, rescuers]);
  const falls = new Map(perils.map((peril) => [fall(peril), peril]));
  return [...falls].map(([key, { turnsLeft, rescuers }]) => {
    const swimmers = perils.filter((peril) => fall(peril) === key).map(({ swimmer }) => swimmer);
    const [floe, ...others] = new Set(swimmers.map((who) => at(scene.team, who).floe));
    const spot = floe !== undefined && others.length === 0 ? ` at ${place(scene, floe)}` : "";
    const helpers = rescuers.map(
      ({ who, actionPoints }) => `${nameOf(scene, who)} (${count(actionPoints, "action")})`,
    );
    return sentences(
      `${namesOf(scene, swimmers)} ${swimmers.length > 1 ? "are" : "is"} in the water${spot}!`,
      turnsLeft === 1 ? "This is the last turn to help." : `${turnsLeft} turns left to help.`,
      helpers.length > 0
        ? `${lists.format(helpers)} can reach them.`
        : "Nobody with a rope can reach them as things stand.",
    );
  });
}

function describeFrost(view: View): string[] {
  const { scene } = view;
  const [doomed, saved] = [freezing(scene), savedByIgloo(view)];
  if (doomed.length === 0) return [];
  const names = (team: Character[]): string =>
    namesOf(
      scene,
      team.map(({ id }) => id),
    );
  const mover = actor(scene);
  const [person, alone] = [mover.control === "person", doomed.length === 1];
  const own = person && alone && doomed[0] === mover;
  const whose = own
    ? "your last life"
    : alone
      ? `${names(doomed)}'s last life`
      : `the last lives of ${names(doomed)}`;
  const remedy =
    person && saved.length > 0
      ? `Build an igloo here to save ${own ? "yourself" : names(saved)}.`
      : own
        ? "Reach an igloo, or eat."
        : "Only an igloo or food can save them.";
  return [`This round's blizzard will take ${whose}! ${remedy}`];
}

/** What will lose the game unless someone acts. */
export function describeDangers(view: View): string[] {
  return [...describePerils(view), ...describeFrost(view)];
}

export function describeOutcome(scene: Scene): string {
  const { outcome, round } = scene;
  switch (outcome?.kind) {
    case "won":
      return `The flare went up in round ${round}, and a ship saw it.`;
    case "drowned":
      return `${nameOf(scene, outcome.who)} drowned: nobody pulled them out in time.`;
    case "outOfReach":
      return `${nameOf(scene, outcome.who)} drowned: nobody with a rope could get there in time.`;
    case "froze":
      return `${nameOf(scene, outcome.who)} lost their last life in the blizzard.`;
    case "polarNight":
      return `Round ${round} ended, and the polar night fell.`;
    case undefined:
      return `The search ended in round ${round}. Here is what the snow hid.`;
  }
}

/** A line of the log. */
export function tell(scene: Scene, event: IceEvent): string {
  const who = "who" in event ? nameOf(scene, event.who) : "";
  const where = "floe" in event ? place(scene, event.floe) : "";
  switch (event.kind) {
    case "moved":
      return `${who} moved to ${where}.`;
    case "climbed":
      return `${who} climbed out onto ${where}.`;
    case "cleared":
      return `${who} cleared ${count(event.layers, "layer")} at ${where}.`;
    case "uncovered":
      return `Uncovered at ${where}: ${items[event.item]}!`;
    case "dug":
      return `${who} dug up ${items[event.item]} at ${where}.`;
    case "rescued":
      return `${who} pulled ${nameOf(scene, event.swimmer)} out onto ${where}.`;
    case "built":
      return `${who} built an igloo at ${where}.`;
    case "removed":
      return `${who} removed the igloo at ${where}.`;
    case "surveyed": {
      const { footing } = event;
      const found = footing.kind === "hole" ? "a hole" : "stable";
      return `${who} surveyed ${where}: ${footing.kind === "unstable" ? `it holds ${footing.holds}` : found}.`;
    }
    case "surveyedAround": {
      const found = [
        event.holes > 0 ? count(event.holes, "hole") : "",
        event.unstable > 0 ? count(event.unstable, "weak floe") : "",
      ];
      return `${who} surveyed around ${where}: ${lists.format(found.filter(Boolean)) || "no new danger"}.`;
    }
    case "ate":
      return `${who} ate.`;
    case "assembled":
      return `${who} fired the flare!`;
    case "passed":
      return `${who} ended their turn.`;
    case "marked":
      return `${who} flagged ${where} as the meeting place.`;
    case "unmarked":
      return "The flag came down.";
    case "undone":
      return "An action was taken back.";
    case "capsized":
      return `${where} capsized: it holds only ${event.holds}.`;
    case "fell":
      return `${who} fell in at ${where}!`;
    case "skipped":
      return `${who} is in the water, and missed a turn.`;
    case "blizzard":
      return "A blizzard struck!";
    case "chilled":
      return `${who} lost a life: ${event.lives} left.`;
    case "igloosCollapsed":
      return "The igloos collapsed.";
    case "roundBegan":
      return `Round ${event.round}`;
    case "ended":
      return describeOutcome(scene);
  }
}

/** As `tell`, for running text, where the log's heading for a round needs a full stop. */
export function recount(scene: Scene, event: IceEvent): string {
  return event.kind === "roundBegan" ? `Round ${event.round} began.` : tell(scene, event);
}

/** Why a step lost the game. */
export function describeMistake(scene: Scene, mistake: Mistake): string {
  const victim = "victim" in mistake ? nameOf(scene, mistake.victim) : "";
  switch (mistake.kind) {
    case "fall":
      return `It put ${victim} in the water, with no rope in reach.`;
    case "missedRescue":
      return `Until then, ${victim} could still have been pulled out.`;
    case "exposure":
      return `It left ${victim} on a last life, with no shelter or food in reach.`;
    case "tooLate":
      return "After it, even a team that knew the field couldn't have finished before dark.";
  }
}

export function explain(scene: Scene, reason: Reason): string {
  switch (reason.kind) {
    case "rescue":
      return `To save ${nameOf(scene, reason.swimmer)}.`;
    case "climbOut":
      return "To get back on the ice.";
    case "shelter":
      return "To shelter from the blizzard.";
    case "shelterTeammate":
      return `To give ${nameOf(scene, reason.teammate)} shelter.`;
    case "staySheltered":
      return "To stay in the igloo for the blizzard.";
    case "heal":
      return "To get a life back.";
    case "fetch":
      return `To get ${[items[reason.item], uses[reason.item]].filter(Boolean).join(", ")}.`;
    case "search":
      return "To reach unsearched snow.";
    case "uncover":
      return "To see what is under the snow.";
    case "checkFooting":
      return "To be sure that the ice holds.";
    case "scout":
      return "To find safe ice for everyone.";
    case "trustWetsuit":
      return "A wetsuit makes it worth the risk.";
    case "trustRope":
      return "To save time, which is worth the risk of a fall.";
    case "chance":
      return "No time to survey.";
    case "proposeMeeting":
      return "All the parts are found, and this floe is safe.";
    case "gather":
      return "To reach the meeting place.";
    case "awaitTeam":
      return "To wait at the flag for the others.";
    case "stayNear":
      return `To stay near ${nameOf(scene, reason.teammate)}.`;
    case "rest":
      return "Nothing more is worth doing.";
    case "finish":
      return "Everyone is here, with all three parts.";
  }
}
