import type { Expedition, IceMedal, Targets } from "../bindings/ice";
import { at } from "../ice/scene";
import { count } from "../kit/format";

interface Story {
  name: string;
  idea: string;
  briefing: string;
}

export const STORIES: Story[] = [
  {
    name: "First Light",
    idea: "A small, kind field",
    briefing:
      "The snow is shallow and the weather is fair. Search with your two teammates, then call them together.",
  },
  {
    name: "The Narrow Bridge",
    idea: "Cross one at a time",
    briefing:
      "All three parts lie beyond a bridge of floes that each hold only one of you. Mind where you end a turn.",
  },
  {
    name: "One Rope",
    idea: "Holes everywhere, and no spare",
    briefing:
      "One floe in three has a hole, and Freya has the only rope. Keep her dry, and keep her near.",
  },
  {
    name: "Deep Snow",
    idea: "Find the shovels",
    briefing:
      "The snow lies up to five layers deep, and only Aputi can build. The shallow patches near the start are worth a look.",
  },
  {
    name: "The Ring",
    idea: "Two ways round a lagoon",
    briefing:
      "Open water fills the middle. Split up, search both shores, and meet on the far side.",
  },
  {
    name: "Whiteout",
    idea: "A blizzard every round",
    briefing: "The storm never lifts. Every turn that ends outside an igloo costs a life.",
  },
  {
    name: "Thin Ice",
    idea: "Almost nothing holds you all",
    briefing:
      "Every floe is unstable but two: the one that you start on, and one that you must find. Don't crowd.",
  },
  {
    name: "Cold Swim",
    idea: "Wetsuits, and no rope",
    briefing:
      "Nobody can pull you out. But three wetsuits lie beside the start, and in one of those a blind step costs only time.",
  },
  {
    name: "No Shelter",
    idea: "Three Explorers, and no igloos",
    briefing:
      "Nobody can build, and a blizzard strikes every second round. Your lives are the clock, and only food winds it back.",
  },
  {
    name: "Three Capes",
    idea: "A part at the end of each",
    briefing:
      "There is no time to visit the capes in turn. Send a pair down each, and bring them back before dark.",
  },
  {
    name: "The Crowd",
    idea: "Ten on weak ice",
    briefing:
      "Eight computer teammates search fast. The hard part is to bring ten together over floes that hold two or three.",
  },
  {
    name: "The Long Night",
    idea: "Far to go, and little time",
    briefing:
      "The parts lie at the far end of a long, rotten field, and the storms hardly pause. You won't have time to survey every step.",
  },
];

export function storyOf(number: number): Story {
  return at(STORIES, number - 1);
}

const medals: Record<IceMedal, string> = { gold: "Gold", silver: "Silver", bronze: "Bronze" };

export const expeditions = {
  title: "Expeditions",
  start: "Set out",
  goldLine: "Watch the way to gold",
  medals,
  name: (number: number): string => `${number}. ${storyOf(number).name}`,
  saved: (number: number, round: number): string => `${storyOf(number).name}, in round ${round}`,

  tally(all: Expedition[]): string {
    const won = all.filter(({ medal }) => medal).length;
    const gold = all.filter(({ medal }) => medal === "gold").length;
    if (won === 0) return `${all.length} set fields, with medals for speed`;
    return `${won} of ${all.length} won${gold > 0 ? `, ${gold} with gold` : ""}`;
  },

  standing({ number, medal, fewestRounds }: Expedition): string {
    const best = medal && fewestRounds && `${medals[medal]}, in ${count(fewestRounds, "round")}`;
    return best || storyOf(number).idea;
  },

  target: (medal: IceMedal, targets: Targets): string =>
    medal === "bronze" ? "Bronze for any win" : `${medals[medal]} by round ${targets[medal]}`,

  earned(medal: IceMedal, targets: Targets): string {
    const next = medal === "bronze" ? "silver" : "gold";
    const better =
      medal === "gold" ? "" : ` ${medals[next]} is for a win by round ${targets[next]}.`;
    return `${medals[medal]} medal.${better}`;
  },
};
