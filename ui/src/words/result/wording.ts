// Says how a game went.
import type { Detail, Summary } from "../../bindings/words";
import { facts } from "../../kit/format";
import { t } from "../../text";
import { huntTally } from "../goal/wording";
import { modeName } from "../modes";
import { choiceName, contestName, wordsName } from "../names";

export function describeStanding({ standing, setup, summary }: Detail, english: number[]): string {
  const name = contestName(setup.choice, summary, english);
  return standing.kind === "behind"
    ? t("words-standing-behind", { name, best: standing.best })
    : t(`words-standing-${standing.kind}`, { name });
}

export function versus({ score, replay }: Summary, toBeat: number): string {
  const outcome = score === toBeat ? "matched" : score > toBeat ? "beaten" : "unbeaten";
  // A replay's code may be the player's own.
  return t(replay ? `words-code-${outcome}` : `words-friend-${outcome}`, { score: toBeat });
}

export function shareText({ setup, summary, hunt, goal: { ladder, rank } }: Detail): string {
  const stars = "★".repeat(ladder.findIndex((rung) => rung.rank === rank));
  const points = t("words-points", { count: summary.score });
  return [
    t("words-shared-title", {
      name: facts(choiceName(setup.choice), wordsName(summary.vocabulary)),
    }),
    `${stars.padEnd(ladder.length - 1, "☆")} ${t(`words-rank-${rank}`)}`,
    t("words-shared-dare", { result: facts(hunt && huntTally(hunt.found, hunt.total), points) }),
  ].join("\n");
}

export function tallyOf(game: Summary): string {
  const found =
    game.ruleSet === "hunt"
      ? huntTally(game.commonFound, game.commonTotal)
      : facts(
          t("words-words", { count: game.wordCount }),
          game.ruleSet !== "rush" && t("words-fact-rerolls", { count: game.rerolls }),
        );
  return game.rank ? `${t(`words-rank-${game.rank}`)} · ${found}` : found;
}

export function occasionName({ occasion }: Summary): string {
  if (occasion === "daily") return t("words-history-daily");
  return occasion === "late" ? t("words-history-late") : modeName(occasion);
}
