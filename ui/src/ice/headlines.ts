import { number } from "../kit/format";
import type { Figure } from "../kit/game";
import { t } from "../text";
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
    [t("ice-figure-won"), total("won")],
    [t("ice-figure-lost"), total("lost")],
    [t("ice-figure-fewest"), rounds.length > 0 ? number(Math.min(...rounds)) : "–"],
  ];
  const figures = standings.length > 0 ? played : [];
  if (medals > 0) figures.push([t("ice-figure-medals"), `${medals}/${expeditions.length}`]);
  if (watched > 0) figures.push([t("ice-figure-watched"), number(watched)]);
  return figures;
}
