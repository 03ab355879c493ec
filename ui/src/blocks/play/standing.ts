// How a game stands, in words, while it is played.
import type {
  Block,
  BlocksBoost,
  BlocksEvent,
  BlocksProgress,
  BlocksSetup,
  BlocksTarget,
  BlocksView,
} from "../../bindings/blocks";
import { number } from "../../kit/format";
import { t } from "../../text";
import { colourKey } from "../names";

export function heading({ setup: { mode }, level, assisted, board }: BlocksView): string {
  const name =
    mode === "endless" || mode === "daily" || mode === "puzzle"
      ? t(`blocks-heading-${mode}`, { level, width: board.width, height: board.height })
      : t("blocks-level", { level });
  return assisted ? `${name} · ${t("blocks-assisted")}` : name;
}

/** What is still to do, as an order. */
function task({ mission: { task }, wanted: count, of }: BlocksProgress): string {
  switch (task.kind) {
    case "quota":
    case "score":
      return t(count < of ? `blocks-task-${task.kind}-more` : `blocks-task-${task.kind}`, {
        count,
      });
    case "colour":
      return t("blocks-task-colour", { colour: colourKey(task.colour), count });
    case "gems":
      return t("blocks-task-gems", { count });
  }
}

export function goal({ met, awards, assisted }: BlocksView, progress: BlocksProgress): string {
  if (!met) return task(progress);
  const score = assisted && awards?.won === 2 ? undefined : awards?.marks[awards.won];
  return score === undefined ? t("blocks-goal-met") : t("blocks-goal-met-star", { score });
}

export function standing(view: BlocksView): string {
  const { progress, par, board, destroyed, quota, level, phase } = view;
  if (progress) {
    const { taps } = progress.mission;
    if (taps === null) return goal(view, progress);
    return `${goal(view, progress)}. ${t("blocks-taps-left", { count: taps - view.taps })}`;
  }
  const count = board.blocks.length;
  if (par !== null) return `${t("blocks-par", { par })} · ${t("blocks-left", { count })}`;
  if (destroyed < quota) return t("blocks-progress", { destroyed, quota, level: level + 1 });
  if (count === 0) return t("blocks-board-cleared");
  return t(phase === "playing" ? "blocks-quota-met-bonus" : "blocks-quota-met");
}

/** Why no tap is left. */
export function spent({ progress, taps }: BlocksView): string {
  return t(progress?.mission.taps === taps ? "blocks-out-of-taps" : "blocks-no-groups");
}

/** The readout, while no group is aimed at. */
export function idle(view: BlocksView, searching: boolean, clearable?: boolean): string {
  const { hint, phase, par } = view;
  if (searching) return t("blocks-thinking");
  if (phase !== "playing") return spent(view);
  if (hint?.passes === false)
    return t(par === null ? "blocks-hint-fails-level" : "blocks-hint-fails-puzzle");
  if (hint) return t("blocks-hint-ringed");
  return t(clearable === false ? "blocks-maybe-unclearable" : "blocks-tap-group");
}

/** The readout for the group that is aimed at. */
export function worth(
  { kind }: Block,
  { blocks, changes, points }: BlocksTarget,
  { mode }: BlocksSetup,
  selected: boolean,
): { label: string; sum: string } {
  if (kind.kind === "paint")
    return {
      label: t(selected ? "blocks-tap-again" : "blocks-paints"),
      sum: number(changes.length),
    };
  // Beside the boosts there is no room for the working.
  const multiplied = kind.kind === "plain" && (mode === "levels" || mode === "tutorial");
  return {
    label: selected ? t("blocks-tap-again") : t("blocks-count", { count: blocks.length }),
    sum:
      multiplied && !selected ? `×${blocks.length - 1} = ${number(points)}` : `+${number(points)}`,
  };
}

export function boostPrompt(boost: BlocksBoost): string {
  return boost.kind === "drop"
    ? t("blocks-drop-aim")
    : t("blocks-brush-aim", { colour: colourKey(boost.colour) });
}

function tell(event: BlocksEvent): string[] {
  switch (event.kind) {
    case "burst":
      return [t("blocks-event-burst", { count: event.blocks.length, points: event.points })];
    case "thawed":
    case "painted":
    case "collected":
      return [t(`blocks-event-${event.kind}`, { count: event.blocks.length })];
    case "earned":
      return [t("blocks-event-earned", { boost: event.boosts.brush > 0 ? "brush" : "drop" })];
    case "cleared":
      return [];
  }
}

/** For a screen reader, after each tap. */
export function happened(events: BlocksEvent[], view: BlocksView): string {
  return [...events.flatMap(tell), `${standing(view)}.`].join(" ");
}
