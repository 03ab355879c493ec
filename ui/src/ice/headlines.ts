import { number } from "../kit/format";
import type { Figure } from "../kit/game";
import { card } from "../text/ice-card";
import { call } from "./api";

export default async function headlines(): Promise<Figure[]> {
  const [standings, watched, expeditions] = await Promise.all([
    call("ice_standings"),
    call("ice_watched"),
    call("ice_expeditions"),
  ]);
  const medals = expeditions.filter(({ medal }) => medal).length;
  const total = (fate: "won" | "lost"): string =>
    number(standings.reduce((sum, row) => sum + row[fate], 0));
  const rounds = standings.flatMap(({ fewestRounds }) => fewestRounds ?? []);
  const played: Figure[] = [
    [card.headlines.won, total("won")],
    [card.headlines.lost, total("lost")],
    [card.headlines.fewest, rounds.length > 0 ? number(Math.min(...rounds)) : "–"],
  ];
  const figures = standings.length > 0 ? played : [];
  if (medals > 0) figures.push([card.headlines.medals, `${medals}/${expeditions.length}`]);
  if (watched > 0) figures.push([card.headlines.watched, number(watched)]);
  return figures;
}
