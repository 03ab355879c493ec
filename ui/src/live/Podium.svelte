<!-- The first three of a race. The list beside it says the same to a screen reader. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import { number } from "../kit/format";
  import Sparks from "../kit/Sparks.svelte";
  import Avatar from "./Avatar.svelte";
  import type { RoomProps } from "./game";
  import Name from "./Name.svelte";

  interface Props extends RoomProps {
    scores: { id: number; place: number; score: number }[];
  }
  const { room, scores }: Props = $props();
</script>

<div class="podium" aria-hidden="true">
  {#each scores.slice(0, 3) as { id, place, score }, index (id)}
    <div class="step place-{place}" style:order={index === 1 ? -1 : 0} style:--place={place}>
      {#if place === 1 && score > 0}<span class="crown">
          <Crown size="1.7em" fill="#ffc53d" />{#if index === 0}<Sparks count={50} reach={9} />{/if}
        </span>{/if}
      <Avatar {room} {id} size={place === 1 ? "3.2em" : "2.5em"} />
      <Name {room} {id} />
      <b class="numeric">{number(score)}</b>
    </div>
  {/each}
</div>

<style>
  .podium {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    gap: 0.4em;
    padding-inline: 0.6em;
    overflow: hidden;
    border-bottom: 0.35em solid var(--tray);
    font-size: min(1em, 4.4vmin);
  }
  .step {
    display: grid;
    flex: 0 1 8em;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.15em;
    min-width: 0;
    animation: rise 0.55s calc((3 - var(--place)) * 0.22s) cubic-bezier(0.2, 1.1, 0.4, 1) backwards;
  }
  .step :global(bdi) {
    max-width: 100%;
  }
  .crown {
    position: relative;
    display: flex;
    color: var(--tile-chosen-edge);
  }
  .crown :global(i) {
    animation-delay: 0.7s;
  }
  b {
    display: grid;
    place-items: center;
    width: 100%;
    height: calc(3.5em - var(--place) * 0.65em);
    border-radius: 0.5em 0.5em 0 0;
    background: #e3b085;
    color: var(--tile-ink);
    font-size: 1.4em;
    box-shadow: inset 0 0.18em 0 rgb(255 255 255 / 0.45);
  }
  .place-1 b {
    background: var(--tile-chosen);
  }
  .place-2 b {
    background: #cdd4e0;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(60%);
    }
  }
</style>
