// How Ice Field explains itself: advice in play, the tutorial's lessons, and the rules.
import type { Item, Topic, View } from "../bindings/ice";
import { actor, carries, PARTS } from "../ice/scene";

/** What a person should know at the start of an action, while they have chosen nothing. */
export function advise({ scene, log }: View): { lead: string; rest: string } | null {
  const { swimming } = actor(scene);
  const flagged = scene.meetingPlace !== null;
  const inSight = (part: Item): boolean =>
    carries(scene, part) || scene.floes.some(({ item }) => item === part);
  if (swimming)
    return { lead: "Your wetsuit keeps you safe.", rest: "Choose a floe to climb onto." };
  if (PARTS.every((part) => carries(scene, part))) {
    const place = flagged ? "at the flag" : "on one stable floe";
    return { lead: "You have all three parts.", rest: `Gather everyone ${place}, and assemble.` };
  }
  if (
    flagged &&
    !PARTS.every(inSight) &&
    scene.team.some(({ control }) => control === "computer")
  ) {
    return {
      lead: "The flag is up.",
      rest: "Computer teammates won't search until you remove it.",
    };
  }
  if (log.length > 1) return null;
  return {
    lead: "Search under the snow.",
    rest: "Choose a gold-edged floe to survey it or move there.",
  };
}

export const lessons: Record<Topic, string> = {
  step: "A flare gun lies out here in three parts. You are Siku, an Inuit, with 4 actions a turn. Bare blue ice hides nothing: choose the glowing floe, then Move.",
  survey: "Snow can hide a hole, so test it before you step. Choose the glowing floe, then Survey.",
  stepOnSurveyed:
    "It is stable: it holds any number of you. Move there. Choosing a floe a second time does what its label says.",
  build:
    "Four layers are slow to clear. But an Inuit's igloo uses up all the snow in one action, and uncovers what is beneath. Build igloo.",
  explorer:
    "The pistol! You will dig it out later. Now play Freya, an Explorer, and Move to the glowing floe.",
  wideSurvey: "An Explorer's survey covers every floe around at once. Survey.",
  capacity:
    "A hole, and two weak floes. “max 1” tips over if a second person steps on. Alone you are safe: Move there.",
  clear: "Explorers can't build, so they search a layer at a time. Clear snow.",
  teammate: "The flare! Now watch Nuka, a computer teammate, who won't survey first.",
  rescue:
    "A hole! Everyone on the ice gets one turn to help, or all is lost. You have a rope, and you are next to them: Rescue.",
  mark: "To win, everyone must stand on one floe. Meet here plants a flag, for free, that calls computer teammates to it.",
  blizzard:
    "A blizzard strikes after this round, and takes a life from anyone outside an igloo. Stay inside: End turn.",
  dig: "Freya stands on bare ice, with the flare frozen in it. Dig.",
  shelter: "One part of three. An igloo shelters everyone on its floe, so Move in.",
  scout: "A spare action is well spent on looking ahead. Survey.",
  wait: "Food gives back a lost life, but shelter is cheaper. End turn.",
  teammateSearches:
    "Nuka searches the floe that you found safe, and hurries back before the blizzard.",
  remove:
    "Nobody was hurt, and the cartridge is found. The pistol is under your igloo: Remove igloo.",
  lastPart: "Now Dig up the last part.",
  assemble: "All three parts, and everyone on one floe. Assemble the gun, and fire!",
};

export const legend = {
  title: "Reading the ice",
  unknown: "Three layers of snow. It may hide an item, or a hole.",
  stable: "Holds any number of you.",
  unstable: "Holds two. A third tips everyone in.",
  held: "Has held two. Nobody knows about three.",
  hole: "A hole. Keep off.",
  part: "Bare ice, with a part to dig up.",
  searched: "Searched before this snow fell.",
  igloo: "An igloo: shelter for all here.",
};

interface Section {
  title: string;
  paragraphs?: string[];
  terms?: [string, string][];
}

export const rules: Section[] = [
  {
    title: "The aim",
    paragraphs: [
      "Your team is stranded on the ice. Find the pistol, the flare and the cartridge, gather on one floe, and assemble them. If anyone dies, everyone loses.",
      "The parts start under snow, at least two steps from where you do. Characters take turns in order, with 4 actions each.",
    ],
  },
  {
    title: "The team",
    terms: [
      ["Inuit", "5 lives. Builds and removes igloos."],
      ["Explorer", "4 lives. Surveys their own floe and all those around it in one action."],
      [
        "Computers",
        "They know only what you know. They search, shelter, rescue people first, and come to the flag. They step blind only if another computer can pull them out, or a life depends on it. The log gives each one's reasons, and the light bulb asks what they would do in your place.",
      ],
    ],
  },
  {
    title: "Actions",
    paragraphs: [
      "Choose a floe to see what you can do there. A solid gold edge marks a safe step, and a dotted one a blind step. Choosing a neighbouring floe again moves there if that is safe, and surveys it if not.",
    ],
    terms: [
      ["Move", "To a floe that shares a side with yours."],
      ["Survey", "Shows whether your floe, or one next to it, has a hole, and how many it holds."],
      ["Clear snow", "One layer from your floe, or two with a shovel."],
      ["Dig", "Takes the item from your floe. It must have no snow and no igloo."],
      ["Build igloo", "Needs snow, and uses all of it, which uncovers the floe's item."],
      ["Remove igloo", "Frees the floe for digging."],
      [
        "Rescue",
        "With a rope, pulls a swimmer at your floe or the next onto yours. Their weight counts.",
      ],
      ["Eat", "One food gives back one life."],
      ["Assemble", "Wins, once the team has all three parts and stands on one floe."],
      [
        "Meet here",
        "Free, at any time. Computer teammates come to the flag and wait until it is removed.",
      ],
      ["Undo", "Free. It goes back within a turn, but never past anything that you learned."],
    ],
  },
  {
    title: "The water",
    paragraphs: [
      "Step on a hole and you fall in. Overload an unstable floe and everyone on it falls in; it rights itself without its snow. Either way, your turn ends.",
      "Swimmers miss their turns, and drown when the turn order comes back to whoever caused the fall. So everyone on the ice has one turn to help, and so does the one who caused it, if they are pulled out first.",
      "Whoever has dug up a wetsuit never drowns, and climbs out for one action.",
    ],
  },
  {
    title: "Blizzards",
    paragraphs: [
      "The counter drops by one after each round. At zero, everyone who isn't on a floe with an igloo loses a life, and fresh snow falls. What you have learned stays marked.",
    ],
  },
  {
    title: "On Normal and Hard",
    terms: [
      ["Thin Walls", "Igloos collapse after each blizzard."],
      ["Polar Night", "The team loses when round 12 ends."],
      [
        "Blind steps",
        "Choose a floe to see its chance of a hole. With a rope nearby, a fall costs only time.",
      ],
    ],
  },
  {
    title: "Ways to play",
    terms: [
      ["Free play", "A new field each time, for any team. Pause to share it with a friend."],
      ["Expeditions", "Twelve set fields. The sooner you win one, the better the medal."],
      [
        "Daily field",
        "The same for everyone, with one try. A suggestion marks your result as assisted.",
      ],
    ],
  },
  {
    title: "Keyboard",
    terms: [
      ["Arrows, N", "Choose a floe. N goes round those next to you."],
      ["Enter", "Does what the chosen floe's label says."],
      ["M, S", "Move to, or survey, the chosen floe."],
      ["C, D, I", "Clear snow, dig, build or remove an igloo."],
      ["R, F, A", "Rescue, eat food, assemble."],
      ["G", "Gather the team at the chosen floe."],
      ["E, U, H", "End the turn, undo, ask for a suggestion."],
      ["K, L, P", "Skip the computers' turns, read the log, pause."],
      ["←, → in the log", "Go through the floes that it names. Enter shows one."],
      ["+, −", "Zoom."],
    ],
  },
];
