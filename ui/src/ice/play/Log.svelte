<script lang="ts">
  import type { View } from "../../bindings/ice";
  import { text } from "../../text/ice";
  import { explain, tell } from "../../text/ice-story";
  import { coat } from "../art/colours";

  const { view }: { view: View } = $props();
  const NEWS = ["uncovered", "rescued", "assembled", "marked"];
  const TROUBLE = ["fell", "capsized", "blizzard", "chilled"];
</script>

<!-- A reversed column stays scrolled to its newest line. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="scrolls" role="region" aria-label={text.play.log} tabindex="0">
  <ol>
    {#each view.log as { number, event, reason } (number)}
      <li
        class={{
          round: event.kind === "roundBegan",
          news: NEWS.includes(event.kind),
          trouble: TROUBLE.includes(event.kind),
        }}
        style:border-color={"who" in event ? coat(event.who) : undefined}
      >
        {tell(view.scene, event)}
        {#if reason}<span>{explain(view.scene, reason)}</span>{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  div {
    display: flex;
    flex-direction: column-reverse;
    max-height: 100%;
    padding: 0.6em 0.8em;
    overflow-y: auto;
    border-radius: inherit;
    font-size: 0.88em;
    outline-offset: -3px;
  }
  li {
    padding: 0.12em 0 0.12em 0.55em;
    border-left: 3px solid transparent;
    line-height: 1.25;
  }
  span {
    color: var(--ink-soft);
    font-weight: 400;
  }
  .round {
    padding: 0.5em 0 0.2em;
    border: 0;
    color: var(--ink-soft);
    font-size: 0.85em;
    font-weight: 650;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .news,
  .trouble {
    color: var(--accent);
    font-weight: 620;
  }
  .trouble {
    color: var(--bad);
  }
</style>
