// The words that teach Destructo-Block: the tutorial and the instructions.
import type { BlocksLesson, BlocksView } from "../bindings/blocks";
import { text as modes } from "./blocks-modes";

const { worlds } = modes;

interface Lesson {
  title: string;
  /** One for each tap of the lesson's guide. The last stays. */
  steps: [string, ...string[]];
  /** In their place, when Tap twice to break is on. */
  twice?: [string, ...string[]];
  learnt: string;
  again: string;
}

const FOLLOW = "Some blocks were left alone. Follow the ring, and they will meet.";

export const lessons: Record<BlocksLesson, Lesson> = {
  group: {
    title: "That's a group",
    steps: [
      "Blocks of one colour that share a side are a group. Tap the red one to break it.",
      "Press a group to see its points, and let go to break it.",
    ],
    twice: [
      "Blocks of one colour that share a side are a group. Tap the red one twice to break it.",
      "Tap a group to see its points, and tap it again to break it.",
    ],
    learnt: "A group is two or more. A lone block can't be broken.",
    again: FOLLOW,
  },
  falling: {
    title: "Blocks fall",
    steps: [
      "Blocks fall when those under them go. Break the red row.",
      "Now break the yellow pair, and the blues will land together.",
      "Four blues have met. Break them.",
    ],
    learnt: "Nothing refills, so each tap decides what meets next.",
    again: FOLLOW,
  },
  sliding: {
    title: "Columns slide",
    steps: [
      "When a whole column is empty, the rest slide left. Break the yellow column.",
      "The two green groups have become one. Break it.",
    ],
    learnt: "Columns slide only into one that is wholly empty.",
    again: FOLLOW,
  },
  multiplier: {
    title: "Bigger is better",
    steps: [
      "Each red group is worth 6 × 5 = 30. Join them first, by breaking the blues.",
      "Twelve together are worth 12 × 11 = 132. Break them!",
    ],
    learnt: "Twice the blocks score four times the points. An empty board adds 1,000.",
    again: "Apart, the reds scored 60. Break the blues first, and they score 132.",
  },
  bomb: {
    title: "The bomb",
    steps: [
      "A bomb needs no neighbour. Tap it to destroy the 3×3 around it.",
      "Now finish the rest.",
    ],
    learnt: "Save it for lone blocks that nothing else can reach.",
    again: FOLLOW,
  },
  eliminator: {
    title: "The eliminator",
    steps: [
      "An eliminator destroys every block of its colour. Tap the red star.",
      "With the reds gone, the blues are one group.",
    ],
    learnt: "Specials score just 1 a block, but they count towards the quota.",
    again: FOLLOW,
  },
  quota: {
    title: "The quota",
    steps: ["To pass a level, fill the bar before you run out of groups."],
    learnt: "Meet each level's quota to go on. Every level can be passed.",
    again: "That's short of the quota, which would end a real game. Try another order.",
  },
};

export function coaching(view: BlocksView, lesson: BlocksLesson, tapTwice: boolean): string {
  const steps = (tapTwice && lessons[lesson].twice) || lessons[lesson].steps;
  if (lesson === "quota") return `${steps[0]} You have ${view.destroyed} of ${view.quota} blocks.`;
  if (view.phase === "playing" && !view.hint)
    return "Carry on your own way, or Undo to see the ring again.";
  return steps[Math.min(view.taps, steps.length - 1)] ?? steps[0];
}

export const tutorial = {
  title: "Tutorial",
  offer: (newcomer: boolean) => ({
    title: "Play the tutorial?",
    body: `Seven small boards, in about two minutes. ${newcomer ? "Level 1 follows." : "Your saved game is left alone."}`,
  }),
  accept: "Play the tutorial",
  decline: "Just play",
  step: (lesson: number): string => `Tutorial, ${lesson} of ${Object.keys(lessons).length}`,
  next: "Next",
  missed: "Not quite",
  again: "Try again",
  done: "You're ready",
  finish: (newcomer: boolean): string => (newcomer ? "Start level 1" : "Done"),
  skip: "Skip",
  leave: "Leave the tutorial",
};

export const instructions = (
  tapTwice: boolean,
): Record<string, { title: string; body: string }> => ({
  groups: {
    title: "Break groups",
    body: `A group is two or more blocks of one colour that share sides. ${tapTwice ? "Tap one to see its points, and tap it again to break it." : "Press one to see its points, and let go to break it. Slide off to change your mind."}`,
  },
  falling: {
    title: "Fall, then slide",
    body: "Blocks fall into the gap. If a column is wholly empty, those to its right slide left. Nothing refills.",
  },
  score: {
    title: "Go big",
    body: "A group scores its size times one less: 2 for a pair, 20 for five, 90 for ten. An empty board adds 1,000.",
  },
  bomb: {
    title: "Bomb",
    body: "It destroys the 3×3 around it, and sets off an eliminator caught in the blast. Specials need no neighbour, and score 1 a block.",
  },
  eliminator: {
    title: "Colour eliminator",
    body: "It destroys every block of the colour that it shows.",
  },
  quota: {
    title: "Pass the level",
    body: "A level ends when no group or special is left. If you have destroyed its quota, you go on with your score. If not, the game is over. Every level can be passed.",
  },
  help: {
    title: "Hint, Undo and Best line",
    body: "Hint and Undo mark a game as assisted: it stays in your scores, but can't be submitted. After a level, Best line shows the best play that the solver finds for that board, and marks nothing.",
  },
  puzzle: {
    title: "Puzzle",
    body: "The standard SameGame: one board, with no specials or quota. A group scores its size less two, squared, and an empty board 1,000. Undo, Redo and Restart are free, and par is the solver's score. Medals go by the points from groups alone.",
  },
  adventure: {
    title: "Adventure and Endless",
    body: "Each level has a goal, some within a count of taps, and an empty board adds 100. In Adventure, meeting the goal wins a star and a high score wins two more. Undo and Restart are free there, and you may leave one level for later. Endless goes on until you miss a goal.",
  },
  blasts: { title: "Row and column blasts", body: worlds[0]?.lesson ?? "" },
  wild: {
    title: "Wild block",
    body: `${worlds[1]?.lesson} Tapping it breaks the largest.`,
  },
  multiplier: { title: "Multiplier", body: worlds[2]?.lesson ?? "" },
  stone: { title: "Stone", body: worlds[3]?.lesson ?? "" },
  ice: { title: "Ice", body: worlds[4]?.lesson ?? "" },
  paint: { title: "Paint", body: worlds[5]?.lesson ?? "" },
  gem: {
    title: "Gem",
    body: "Nothing destroys a gem. Clear what is under it, and it is yours when it reaches the floor.",
  },
  boosts: {
    title: "Boosts",
    body: "In Adventure and Endless, a group of 12 earns a Drop, which takes one coloured block out. A group of 18 earns a Brush, which turns one to another colour. Using either takes a tap.",
  },
  keys: {
    title: "Keyboard",
    body: `Arrow keys move, and Space ${tapTwice ? "selects, then " : ""}breaks. H is Hint, U is Undo, B is Boosts, and Escape pauses. In a puzzle, R is Redo.`,
  },
});
