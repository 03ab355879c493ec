<script lang="ts">
  import Screen from "../kit/Screen.svelte";
  import { text } from "../text/blocks";
  import { instructions } from "../text/blocks-guide";
  import { settings } from "./api";
  import type { ScreenProps } from "./navigation.svelte";
  import Picture from "./Picture.svelte";

  const { navigation }: ScreenProps = $props();

  const pictures: Record<string, { rows: string[]; lit?: string }> = {
    groups: { rows: ["201", "003", "102"], lit: "0" },
    falling: { rows: ["2..", "113", "213"], lit: "1" },
    score: { rows: ["222", "212", "222"], lit: "2" },
    bomb: { rows: ["031", "1*2", "203"], lit: "*" },
    eliminator: { rows: ["131", "0d3", "320"], lit: "3" },
    blasts: { rows: ["031", "2-|", "103"] },
    wild: { rows: ["213", "0?0", "032"] },
    multiplier: { rows: ["122", "0C2", "310"] },
    stone: { rows: ["0#1", "#*#", "2#3"] },
    ice: { rows: ["3kk", "00j", "1i2"], lit: "0" },
    paint: { rows: ["032", "2q0", "303"] },
    gem: { rows: ["1$2", "303", "201"], lit: "0" },
  };
</script>

<Screen title={text.menu.instructions} back={navigation.pop}>
  {#each Object.entries(instructions(settings.value.tapTwice)) as [name, { title, body }] (name)}
    {const picture = $derived(pictures[name])}
    <div class="across card">
      {#if picture}<div class="picture"><Picture {...picture} /></div>{/if}
      <div class="words">
        <h2>{title}</h2>
        <p>{body}</p>
      </div>
    </div>
  {/each}
</Screen>

<style>
  .card {
    flex-wrap: wrap;
    gap: var(--gap) calc(var(--gap) * 1.5);
  }
  .picture {
    position: relative;
    width: clamp(84px, 26vw, 7rem);
    aspect-ratio: 1;
  }
  .words {
    flex: 1 1 9em;
    min-width: 0;
  }
  h2 {
    margin-bottom: 0.25em;
  }
</style>
