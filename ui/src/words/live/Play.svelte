<!-- The player's own board in a race. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { RoomProps } from "../../live/game";
  import type { Race } from "../../live/runner.svelte";
  import RoomMenu from "../../live/RoomMenu.svelte";
  import Standings from "../../live/Standings.svelte";
  import type { GameFrame } from "../api";
  import { Game } from "../play/game.svelte";
  import Hud from "../play/Hud.svelte";
  import Table from "../play/Table.svelte";

  const { room, race }: RoomProps & { race: Race<GameFrame> } = $props();

  const game = untrack(
    () => new Game(race, (path, _turn, typed) => race.run({ kind: "word", path, typed })),
  );
  const roomy = new MediaQuery("(min-aspect-ratio: 6/5) and (min-height: 38em)");
</script>

<Table {game}>
  {#snippet hud()}
    <Hud {game}><RoomMenu {room} stop={race.quit} /></Hud>
    <Standings {room} score={game.view.score} strip={!roomy.current} most={roomy.current ? 5 : 3} />
  {/snippet}
</Table>
