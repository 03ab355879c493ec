// What teammates and the weather have done since the player last moved.
import type { CharacterId, IceEvent, View } from "../../bindings/ice";
import { PARTS } from "../scene";

export interface Report {
  /** Without one, it is the weather's. */
  who?: CharacterId;
  events: IceEvent[];
}

/** These name a character who needn't have had the turn. */
const UNCHOSEN: IceEvent["kind"][] = ["fell", "chilled", "skipped", "marked"];
const WEATHER: IceEvent["kind"][] = ["blizzard", "chilled", "igloosCollapsed"];

/** The most pressing first. It is empty unless another has moved since one of the player's own. */
export function recap({ log }: View, isOwn: (who: CharacterId) => boolean): Report[] {
  const chooser = (event: IceEvent): CharacterId | undefined =>
    "who" in event && !UNCHOSEN.includes(event.kind) ? event.who : undefined;
  const isPersons = (who?: CharacterId): boolean => who !== undefined && isOwn(who);
  const last = log.map(({ event }) => isPersons(chooser(event))).lastIndexOf(true);

  const reports = new Map<CharacterId | undefined, IceEvent[]>();
  let mover: CharacterId | undefined;
  for (const { event } of log.slice(last + 1)) {
    mover = chooser(event) ?? mover;
    const isWeather = WEATHER.includes(event.kind);
    if (!isWeather && mover === undefined) continue;
    const who = isWeather ? undefined : "who" in event ? event.who : mover;
    reports.set(who, [...(reports.get(who) ?? []), event]);
  }
  if (mover === undefined) return [];
  const weight = ({ events }: Report): number => Math.max(...events.map(urgency));
  return [...reports]
    .map(([who, events]) => ({ who, events }))
    .filter((report) => weight(report) > 0)
    .sort((a, b) => weight(b) - weight(a));
}

function urgency(event: IceEvent): number {
  if (event.kind === "fell" || event.kind === "rescued") return 4;
  if (event.kind === "marked" || ("item" in event && PARTS.includes(event.item))) return 3;
  if (event.kind === "blizzard") return 2;
  return event.kind === "skipped" || event.kind === "roundBegan" ? 0 : 1;
}
