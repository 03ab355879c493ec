import type {
  Act,
  Character,
  CommandError,
  Fate,
  Hazards,
  IceError,
  IceResult,
  Offer,
  Outcome,
  Scene,
  Setup,
  Standings,
  View,
} from "../bindings/ice";
import { actor, expeditionOf } from "../ice/scene";
import { count, dateAndTime } from "../kit/format";
import { expeditions, storyOf } from "./ice-expeditions";
import { nameOf, roles } from "./ice-story";
import { describeAppError } from "./shell";

const difficulties = { easy: "Easy", normal: "Normal", hard: "Hard" };

const actions: Record<Act["kind"], string> = {
  move: "Move",
  clearSnow: "Clear snow",
  dig: "Dig",
  rescue: "Rescue",
  buildIgloo: "Build igloo",
  removeIgloo: "Remove igloo",
  survey: "Survey",
  eat: "Eat",
  assemble: "Assemble",
  endTurn: "End turn",
  undo: "Undo",
  mark: "Meet here",
  consult: "Suggest a move",
};

const cautions = {
  hole: {
    title: "Step into the hole?",
    body: "You will fall in, and your turn will end.",
    action: "Step in",
  },
  overload: {
    title: "Overload the floe?",
    body: "It can't hold one more. Everyone on it will fall in.",
    action: "Overload it",
  },
  lastRope: {
    title: "Step blind with the last rope?",
    body: "This floe may not hold you, and nobody else has a rope to pull you out. A survey would tell.",
    action: "Risk it",
  },
};

const fates: Record<Fate, string> = {
  won: "Rescued",
  drowned: "Drowned",
  froze: "Frozen",
  polarNight: "Polar night",
  gaveUp: "Given up",
};

/** What giving up a game does to the results. */
function stakeOf({ begun, scene, occasion }: View): string {
  if (occasion?.kind === "daily") return "It is your one try at this day's field.";
  if (occasion) return "You can try this Expedition again.";
  if (!begun) return "No move has been made, so it won't be in your results.";
  const watched = scene.team.every(({ control }) => control === "computer");
  return watched ? "You only watched, so it isn't a loss." : "It counts as a loss.";
}

function nameAct(scene: Scene, act: Act): string {
  if (act.kind === "rescue") return `Rescue ${nameOf(scene, act.swimmer)}`;
  return act.kind === "mark" && act.floe === null ? "Remove flag" : actions[act.kind];
}

export const text = {
  roles,
  difficulties,
  cautions,
  controls: { person: "Person", computer: "Computer" },
  teamOf: (size: number): string => `Team of ${size}`,

  extraRules: (thinWalls: boolean, polarNight: number | null): [string, string][] => {
    const rules: [string, string][] = [];
    if (thinWalls) rules.push(["Thin Walls", "igloos collapse after each blizzard."]);
    if (polarNight) rules.push(["Polar Night", `the team loses when round ${polarNight} ends.`]);
    return rules;
  },

  action: (scene: Scene, { act, caution }: Offer): string =>
    act.kind === "move" && (caution === "blind" || caution === "lastRope")
      ? "Move blind"
      : nameAct(scene, act),

  actionHelp({ act, caution }: Offer, { role, bag }: Character): string {
    if (caution === "hole" || caution === "overload") return cautions[caution].body;
    if (caution) return "Nobody knows if the ice will bear it. A survey would tell.";
    const help: Partial<Record<Act["kind"], string>> = {
      move: "This floe is known to hold you.",
      clearSnow: bag.includes("shovel") ? "Your shovel takes off 2 layers." : "Takes off 1 layer.",
      dig: "Puts the item in your bag.",
      rescue: "Pulls them onto your floe.",
      buildIgloo: "Shelters everyone here, and uses up all the snow, which uncovers any item.",
      removeIgloo: "Lets you dig here.",
      survey: `Shows holes and capacity ${role === "explorer" ? "all round you" : "on this floe"}.`,
      eat: "Gives back one life.",
      assemble: "Fires the flare, and wins the game.",
      mark: "Free. While the flag stands, computer teammates come to it and wait.",
    };
    return help[act.kind] ?? "";
  },

  menu: {
    play: "Play",
    newGame: "New game",
    continue: "Continue",
    saved: (round: number): string => `Your saved game, in round ${round}`,
    describe({ team, difficulty }: Setup): string {
      const people = team.filter(({ control }) => control === "person").length;
      const computers = team.length - people;
      const players = [
        people > 0 && (people === 1 ? "You" : `${people} people`),
        computers > 0 && count(computers, people > 0 ? "computer teammate" : "computer"),
      ];
      return `${players.filter(Boolean).join(" and ")}, on ${difficulties[difficulty]}`;
    },
    setUp: "Choose a team",
    setUpDetail: "3 to 10 characters, and the difficulty",
    tutorial: "Tutorial",
    tutorialDetail: "Learn in three short rounds",
    code: "A friend's field",
    codeDetail: "From a code or a link",
    rules: "Rules",
    settings: "Settings",
    firstTime: {
      title: "First time on the ice?",
      body: "Find the three parts of a flare gun, then gather on one floe to fire it. Snow hides holes, so survey before you step. The tutorial shows how in two minutes.",
      answers: [
        { value: "play", label: "Just play" },
        { value: "tutorial", label: "Tutorial", kind: "primary" as const },
      ],
    },
    replacing: (saved: View | null) => ({
      title: "Give up your saved game?",
      body: `Starting a new game ends the saved one. ${saved ? stakeOf(saved) : ""}`,
      action: "Start anew",
    }),
  },

  daily: {
    about:
      "Everyone gets the same field and weather, and one try. You play Siku, Freya and Nuka. Fewer rounds rank higher, then more lives left.",
  },

  code: {
    title: "A friend's field",
    label: "Code or link",
    detail: "It brings the same field, team and weather.",
    play: "Play this field",
  },

  share: {
    title: "Share this field",
    body: "A friend gets the same field, team and weather, with nothing uncovered.",
    line(view: View): string {
      const { team, difficulty, outcome, round } = view.scene;
      const number = expeditionOf(view);
      const field = number
        ? storyOf(number).name
        : `${difficulties[difficulty]}, team of ${team.length}`;
      const medal = view.medal ? ` ${expeditions.medals[view.medal]} medal.` : "";
      const result = outcome && (outcome.kind === "won" ? "Rescued" : "Lost");
      return `Ice Field: ${field}.${result ? ` ${result} in round ${round}.` : ""}${medal}`;
    },
  },

  setUp: {
    difficulty: "Difficulty",
    difficulties: {
      easy: "Shallow snow, few holes, a spare rope and food for everyone.",
      normal: "Weak ice, blizzard after blizzard, and too little time to survey every step.",
      hard: "The same on a wider field, with more holes, deeper snow and no food.",
    },
    roles:
      "An Inuit has 5 lives and builds igloos. An Explorer has 4, and surveys all round at once.",
    add: "Add a character",
    remove: "Remove a character",
    roleOf: (who: number): string => `Role of character ${who + 1}`,
    playerOf: (who: number): string => `Player of character ${who + 1}`,
    noInuit: "Without an Inuit, nobody can build shelter.",
    noPeople: "You will only watch, so this game won't count in your wins and losses.",
    start: "Start",
  },

  play: {
    field: "The ice field",
    team: "The team",
    actions: "Actions",
    log: "Log",
    undo: actions.undo,
    endTurn: actions.endTurn,
    suggest: actions.consult,
    suggested: (scene: Scene, act: Act): string => `Suggestion: ${nameAct(scene, act)}.`,
    consulting: {
      title: "Ask for a suggestion?",
      body: "Your result for this day will be marked as assisted, and can't go on the leaderboard. It still counts for your streak.",
      action: "Suggest",
    },
    recap: "Since your turn",
    pause: "Pause",
    skip: "Skip",
    zoomIn: "Zoom in",
    wholeField: "Show the whole field",
    chooseFloe: "Choose a floe first, with the arrow keys or N.",
    notYourTurn: "A computer teammate is moving.",
    stalled: (why: string): string => `Computer teammates are waiting. ${why}`,
    whileWaiting: "Choose a floe to look at it, or to call the team there.",
    round: ({ round, polarNight }: Scene): string =>
      `Round ${round}${polarNight ? `/${polarNight}` : ""}`,
    blizzard: (rounds: number, inFull: boolean): string =>
      rounds === 1
        ? `Blizzard ${inFull ? "after " : ""}this round`
        : `Blizzard in ${rounds}${inFull ? " rounds" : ""}`,
    parts: (found: number): string => `Flare gun ${found} of 3`,
    actionPoints: (left: number): string => `${count(left, "action")} left`,
    turnOf(scene: Scene): string {
      const people = scene.team.filter(({ control }) => control === "person");
      const alone = people.length === 1 && actor(scene).control === "person";
      return alone ? "Your turn" : `${nameOf(scene, scene.current)}'s turn`;
    },
  },

  pause: {
    title: "Paused",
    hazards: ({ holes, unstable, strongest }: Hazards): string =>
      `This field has ${count(holes, "hole")} and ${count(unstable, "unstable floe")}, of which none holds more than ${strongest}.`,
    resume: "Resume",
    leave: "Save and leave",
    leaveTutorial: "Leave the tutorial",
    giveUp: "Give up",
    givingUp: (view: View) => ({
      title: "Give up?",
      body: `The game ends, and the field is uncovered. ${stakeOf(view)}`,
      action: "End the game",
    }),
  },

  ending: {
    title: (outcome: Outcome | null): string =>
      !outcome ? "You gave up" : outcome.kind === "won" ? "Rescued!" : "The team is lost",
    again: "Play again",
    retry: "Try again",
    next: "Next field",
    freePlay: "Play another",
    deeds: "Who did what",
    firstGame: "Play a real game",
    replay: "Replay",
    menu: "Menu",
  },

  replay: {
    opening: "The field as it was dealt, with all that the snow hid.",
    givenUp: (round: number): string => `The team gave up here, in round ${round}.`,
    lastMove: (sentences: string[]): string => `Before that: ${sentences.join(" ")}`,
    lost: "This step lost the game.",
    losingStep: "Go to the step that lost it",
    move: "Move",
    position: (step: number, steps: number): string => `${step} of ${steps}`,
    previous: "Previous move",
    next: "Next move",
    close: "Close the replay",
  },

  results: {
    columns: ["Difficulty", "Team", "Won", "Lost", "Fewest rounds"],
    games: "Replay a game",
    freePlay: "Free play",
    row: ({ difficulty, rules }: Standings): string =>
      `${difficulties[difficulty]}${rules === 1 ? ", first rules" : ""}`,
    title: ({ fate, rounds }: IceResult): string => `${fates[fate]} in round ${rounds}`,
    detail(result: IceResult): string {
      const { difficulty, teamSize, watched, assisted, expedition, day, endedAt } = result;
      const field = expedition
        ? storyOf(expedition).name
        : day
          ? "Daily field"
          : `${difficulties[difficulty]}, team of ${teamSize}`;
      const note = watched ? ", watched" : assisted ? ", assisted" : "";
      return `${field}${note} · ${dateAndTime(endedAt)}`;
    },
    none: "No finished games yet",
    noneDetail: "Your wins and losses will be here, with a replay of each game.",
    reset: "Delete all results",
    resetting: {
      title: "Delete all Ice Field results?",
      body: "Every finished game, its replay and its medal will be gone for good. A saved game stays.",
      action: "Delete",
    },
  },

  settings: {
    pace: "Computer teammates' pace",
    paceDetail: "Skip always jumps to the next person's turn.",
    paces: { slow: "Slow", steady: "Steady", quick: "Quick" },
  },
};

const refusals: Record<IceError["kind"], string> = {
  teamSize: "A team has 3 to 10 characters.",
  brokenField: "That game's field is damaged.",
  wrongField: "That game's field has been altered.",
  noSuchExpedition: "There is no such Expedition.",
  givenTeam: "That field comes with its own team.",
  badCode: "That isn't a whole Ice Field code. It may have been cut short or mistyped.",
  newerCode: "That code is from a newer version of Adjoin. Update to play it.",
  nothingToNote: "Suggestions are free in this game.",
  notNoted: "A suggestion marks the daily field as assisted, so it asks first.",
  ended: "The game is over.",
  notOver: "A game can be replayed once it is over.",
  outOfTurn: "It is someone else's turn.",
  noSuchFloe: "There is no such floe.",
  noSuchCharacter: "There is no such character.",
  notAdjacent: "That is too far: it must be next to your floe.",
  inTheWater: "In the water, you can only climb out or wait.",
  noSnow: "There is no snow here.",
  snowHere: "There is snow here. Clear it first.",
  iglooHere: "There is an igloo here. An Inuit can remove it.",
  noIgloo: "There is no igloo here.",
  nothingToDig: "The bare ice here is empty.",
  notInuit: "Only an Inuit builds and removes igloos.",
  noRope: "A rescue needs a rope.",
  notSwimming: "They aren't in the water.",
  alreadySurveyed: "A survey here would show nothing new.",
  noFood: "You have no food.",
  fullLives: "You have all your lives.",
  partsMissing: "The team needs the pistol, the flare and the cartridge.",
  someoneSwimming: "Someone is in the water.",
  teamApart: "Everyone must stand on one floe.",
  nothingToUndo: "Undo stays within a turn, and never goes past anything learned.",
  unfitToMeet: "That floe can't hold the whole team.",
  followTheLesson: "The tutorial has something else in mind.",
};

function isRefusal(error: CommandError): error is IceError {
  return error.kind in refusals;
}

export function describeError(error: CommandError): string {
  return isRefusal(error) ? refusals[error.kind] : describeAppError(error);
}
