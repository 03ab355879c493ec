<!-- Announces a turn of events over the field. A screen reader is told by other means. -->
<script lang="ts">
  import Wind from "@lucide/svelte/icons/wind";
  import type { Scene } from "../../bindings/ice";
  import Badge from "../art/Badge.svelte";
  import { at } from "../scene";
  import { describeHeadline } from "../telling/reports";
  import type { Headline } from "./animations.svelte";

  const { scene, headline }: { scene: Scene; headline: Headline } = $props();
  const MOODS = { fell: "scared", blizzard: "cold", rescued: "glad", dug: "glad" } as const;
  const { kind } = $derived(headline.event);
  const [title, detail] = $derived(describeHeadline(scene, headline));
</script>

<div class="headline {kind}" aria-hidden="true">
  <span class="faces">
    {#each headline.team.slice(0, 3) as who (who)}
      <Badge {who} role={at(scene.team, who).role} mood={MOODS[kind]} size="2.6em" />
    {:else}
      <Wind size="2em" />
    {/each}
  </span>
  <p><strong>{title}</strong>{detail}</p>
</div>

<style>
  .headline {
    position: absolute;
    top: 6px;
    right: 56px;
    left: 6px;
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: fit-content;
    max-width: calc(100% - 62px);
    margin: 0 auto;
    padding: 0.35em 1em 0.35em 0.6em;
    border: 2px solid white;
    border-radius: 1em;
    background: #0a6c7e;
    color: white;
    font-size: min(1em, 3.8vmin);
    line-height: 1.15;
    pointer-events: none;
    animation: proclaim 2.6s ease-out both;
  }
  .fell {
    background: #b52a25;
  }
  .blizzard {
    background: #173a5e;
  }
  .faces {
    display: flex;
    padding-left: 0.5em;
  }
  .faces > :global(*) {
    margin-left: -0.5em;
  }
  strong {
    display: block;
    font-size: 1.3em;
  }
  @keyframes proclaim {
    0%,
    6% {
      opacity: 0;
      transform: translateY(-70%) scale(0.9);
    }
    13% {
      transform: translateY(6%) scale(1.04);
    }
    13%,
    92% {
      opacity: 1;
    }
    18%,
    to {
      transform: none;
    }
    to {
      opacity: 0;
    }
  }
</style>
