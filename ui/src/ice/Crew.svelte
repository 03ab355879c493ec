<!-- A team that is about to set out. -->
<script lang="ts">
  import type { Setup } from "../bindings/ice";
  import { text } from "../text/ice";
  import { givenName } from "../text/ice-story";
  import Badge from "./art/Badge.svelte";

  const { setup }: { setup: Setup } = $props();
</script>

<ul aria-label={text.play.team}>
  {#each setup.team as { role, control }, who (who)}
    <li>
      <Badge {who} {role} size="min(3em, 13vmin)" />
      <strong>{givenName(who, role)}</strong>
      <span class="soft">{text.roles[role]}</span>
      {#if control === "computer"}<span class="soft">{text.controls.computer}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em 0.9em;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    line-height: 1.15;
  }
  span {
    font-size: 0.8em;
  }
</style>
