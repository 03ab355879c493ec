<!-- All that can be said in a room. -->
<script lang="ts">
  import type { Reaction } from "../bindings/live";
  import Button from "../kit/Button.svelte";
  import { t } from "../text";
  import type { RoomProps } from "./game";
  import { ICONS } from "./reactions";

  const { room, sent }: RoomProps & { sent?: () => void } = $props();

  function react(reaction: Reaction): void {
    room.send({ kind: "react", reaction });
    sent?.();
  }
</script>

{#if room.visit && !room.big}
  <div role="group" aria-label={t("live-reactions")}>
    {#each Object.keys(ICONS) as Reaction[] as reaction (reaction)}
      <Button
        icon={ICONS[reaction]}
        label={t(`live-reaction-${reaction}`)}
        onclick={() => react(reaction)}
      />
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: min(var(--gap), 100% / 5 - var(--touch) * 1.2);
    color: var(--accent);
  }
</style>
