<!-- The host's choice of game. -->
<script lang="ts">
  import { report } from "../kit/messages.svelte";
  import { t } from "../text";
  import type { GameName, RoomProps } from "./game";
  import { cardOf, loadGame } from "./games";

  const { room }: RoomProps = $props();
  const id = $props.id();

  /** Until its code has loaded. */
  let wanted = $state<string | null>(null);

  async function choose(name: GameName): Promise<void> {
    wanted = name;
    try {
      const game = await loadGame(name);
      if (wanted === name) room.configure(game.initial(room));
    } catch (caught) {
      report(caught);
    }
    if (wanted === name) wanted = null;
  }
</script>

<div role="radiogroup" aria-label={t("live-game")}>
  {#each ["words", "blocks", "ice"] as const as name (name)}
    {const card = $derived(cardOf(name))}
    {const checked = $derived(card.name === (wanted ?? room.settings.game))}
    <label class={{ checked }} style:--accent="var(--{card.name})">
      <input type="radio" name={id} {checked} onchange={() => choose(name)} />
      <span class="game-art" aria-hidden="true"><card.art /></span>
      <strong>{card.title}</strong>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5em), 1fr));
    gap: calc(var(--gap) * 0.7);
  }
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.35em;
    padding: var(--gap) 0.1em;
    border: 2px solid var(--line);
    border-radius: 0.85em;
    font-size: 0.9em;
    line-height: 1.05;
    text-align: center;
  }
  .checked {
    border-color: var(--accent);
    color: var(--accent);
    box-shadow: inset 0 -5px 0 var(--accent);
  }
  .game-art {
    width: min(3.4em, 15vmin);
  }
  strong {
    margin: auto;
    overflow-wrap: anywhere;
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  input:focus-visible ~ .game-art {
    border-radius: 0.5em;
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
</style>
