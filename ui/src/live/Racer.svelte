<!-- A race: the player's own board while they have one to play, and otherwise a view from the side. -->
<script lang="ts" generics="F extends Frame<unknown, unknown>">
  import { untrack, type Snippet } from "svelte";
  import type { Frame } from "../bindings/shared";
  import Load from "../kit/Load.svelte";
  import { withPack } from "../packs/get";
  import type { RoomProps } from "./game";
  import { Race, runner, type Judge } from "./runner.svelte";
  import Watch from "./Watch.svelte";

  interface Props extends RoomProps {
    judge: Judge<F>;
    report: (caught: unknown) => void;
    play: Snippet<[Race<F>]>;
    /** What there is to see of the board. */
    watch: Snippet;
  }
  const { room, judge, report, play, watch }: Props = $props();

  /** Long enough to see the last move land. */
  const ENDING_MS = 1400;

  let race = $state.raw<Race<F> | null>(null);
  let aside = $state(false);

  async function join(): Promise<void> {
    const { phase, racing, source } = room;
    if (phase.kind !== "race" || !racing) return;
    const run = runner(room, phase.board.opening, judge);
    const frame = await withPack(run, source);
    race = frame && new Race(frame, report, room, run);
  }

  $effect(() => race?.attach());

  // When time is up for everyone, the result is only a moment away.
  const ending = $derived(race?.frame.status.kind === "ended" ? race.frame.status.ending : null);
  $effect(() => {
    if (!ending) return void (aside = false);
    const wait = { quit: 0, finished: ENDING_MS, timeUp: 2 * ENDING_MS }[ending];
    const timer = setTimeout(() => (aside = true), wait);
    return () => clearTimeout(timer);
  });
</script>

<Load from={() => untrack(join)}>
  {#if race && !aside}{@render play(race)}{:else}<Watch {room}>{@render watch()}</Watch>{/if}
</Load>
