<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { onBack } from "../../kit/back.svelte";
  import { Session } from "../../kit/session.svelte";
  import { report, type GameFrame } from "../api";
  import RankLine from "../goal/RankLine.svelte";
  import { choiceName } from "../names";
  import type { ScreenProps } from "../navigation.svelte";
  import Controls from "./Controls.svelte";
  import Cover from "./Cover.svelte";
  import { Game } from "./game.svelte";
  import Hud from "./Hud.svelte";
  import Table from "./Table.svelte";

  const { navigation, opening }: ScreenProps & { opening: GameFrame } = $props();

  /** Long enough that a tap meant for Submit doesn't land on Play again. */
  const ENDING_MS = { quit: 0, timeUp: 1200, finished: 1800 };

  const session = untrack(() => new Session(opening, report));
  const game = new Game(session);
  session.attach();
  onMount(game.carryOn);

  const { view, status, id } = $derived(session.frame);
  const ending = $derived(status.kind === "ended" ? status.ending : null);

  function leave(): void {
    void session.pause();
    navigation.pop();
  }

  onBack(() => (session.playing && !view.hunt ? void session.pause() : leave()));

  $effect(() => {
    if (!ending) return;
    const timer = setTimeout(() => navigation.showResult(id), ENDING_MS[ending]);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onvisibilitychange={game.carryOn} />

<Table {game}>
  {#snippet hud()}
    <Hud {game} {leave}>
      <Controls {session} reroll={game.reroll} quit={() => game.giveUp(leave)} />
    </Hud>
    <RankLine goal={view.goal} />
  {/snippet}
  {#snippet cover()}
    <Cover detail={choiceName(view.setup.choice)} resume={game.resume} leave={navigation.pop} />
  {/snippet}
</Table>
