import type {
  ErrorCode,
  CommandError,
  LeaderboardId,
  SubmissionStatus,
  Row,
} from "../bindings/online";
import { count, number, ordinal } from "../kit/format";
import { rescueOf } from "../online/boards";
import { describeAppError } from "./shell";

const reasons: Partial<Record<ErrorCode, string>> = {
  assisted: "Games played with a hint, a suggestion or Undo can't be submitted.",
  unfinished: "Only a finished game can be submitted.",
  notRanked: "This kind of game has no leaderboard.",
  wrongDay: "A day's board takes scores only from the day before to the day after.",
  duplicate: "This game has already been submitted, from another device or with another ending.",
  illegal: "The server's replay of the game didn't match it.",
  unknownVersion: "The server doesn't know this version of the game yet.",
  badName: "The server doesn't accept your name.",
  tooLarge: "The game is longer than the server accepts.",
  tooManyMoves: "The game is longer than the server accepts.",
};

function reason(code: ErrorCode): string {
  return reasons[code] ?? "The server didn't accept the game.";
}

/** "23 points", or "12 rounds and 9 lives left". */
function feat(board: LeaderboardId, score: number): string {
  const rescue = rescueOf(board, score);
  if (!rescue) return count(score, "point");
  return `${count(rescue.rounds, "round")} and ${count(rescue.lives, "life", "lives")} left`;
}

export const text = {
  title: "Leaderboard",
  submit: "Submit Score",
  period: "Period",
  allTime: "All time",
  thisWeek: "This week",
  columns: { rank: "Rank", name: "Name", score: "Score", rounds: "Rounds", lives: "Lives" },
  anonymous: "Anonymous",
  you: "You",
  place: ({ rank }: Row, total: number): string => `You are ${ordinal(rank)} of ${number(total)}`,
  best: (board: LeaderboardId, { score }: Row): string => `Your best: ${feat(board, score)}`,
  empty: "No scores yet",
  emptyDetail: "Submit a game, and you'll be first.",
  failed: "The leaderboard didn't load",
  noServer: "No leaderboard server yet",
  noServerDetail:
    "Anyone can run one, for friends or a club. Enter its address here, or later in Settings.",
  sending: "Sending your score…",
  waiting: "Your score is waiting",
  waitingDetail: "The server didn't answer. Your score is saved, and will be sent when it does.",
  lost: "This score is missing",
  lostDetail: ({ board, score }: SubmissionStatus): string =>
    `The server took your ${feat(board, score)}, but no longer lists them.`,
  submitAgain: "Submit again",
  tryNow: "Try now",
  refused: "Your score was refused",
  reason,
  news({ board, score, delivery }: SubmissionStatus): string {
    const what = rescueOf(board, score) ? "rescue" : `score of ${number(score)}`;
    return delivery.kind === "refused"
      ? `The leaderboard refused your ${what}. ${reason(delivery.reason)}`
      : `Your ${what} has reached the leaderboard.`;
  },
  name: "Your name",
  nameDetail: "Up to 16 characters. Everyone on the leaderboard sees it, from your next score on.",
  askName: "Everyone on the leaderboard sees it. Leave it empty to be anonymous.",
  server: "Server address",
  serverExample: "scores.example.org",
  serverDefault: "Leave it empty to use Adjoin's own.",
  save: "Save",
  saved: "Saved",
  notSaved: (field: string, why: string): string => `${field} wasn't changed. ${why}`,
  privacy: "Nothing is sent until you open the leaderboard or submit a score.",
  delete: "Delete my online scores",
  deleteQuestion: {
    title: "Delete your online scores?",
    body: "Your name and scores leave this server, and none still waiting will be sent. The scores on this device stay.",
    action: "Delete",
  },
  deleted: "Your online scores are deleted.",
};

export function describeError(error: CommandError): string {
  switch (error.kind) {
    case "noServer":
      return `${text.noServer}. Add one in Settings.`;
    case "address":
      return error.cause === "insecure"
        ? "Use https://. Plain http:// is only for this device or a private network."
        : `That isn't an address. One looks like ${text.serverExample}.`;
    case "unreachable":
      return "The server didn't answer. Check your connection, and try again.";
    case "nonsense":
      return "That server isn't answering as a leaderboard. Check its address in Settings.";
    case "barred":
      return reason(error.reason);
    default:
      return describeAppError(error);
  }
}
