<script lang="ts">
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { settings } from "./api";
  import type { ScreenProps } from "./navigation.svelte";
  import Picture from "./Picture.svelte";

  const { navigation }: ScreenProps = $props();

  // prettier-ignore
  const RULES = [
    "groups", "falling", "score", "bomb", "eliminator", "quota", "help", "puzzle", "adventure",
    "blasts", "wild", "multiplier", "stone", "ice", "paint", "gem", "boosts", "keys",
  ] as const;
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

  function body(name: (typeof RULES)[number]): string {
    switch (name) {
      case "wild":
        return `${t("blocks-world-wild-lesson")} ${t("blocks-rule-wild-more")}`;
      case "blasts":
      case "multiplier":
      case "stone":
      case "ice":
      case "paint":
        return t(`blocks-world-${name}-lesson`);
      default:
        return t(`blocks-rule-${name}-body`, { twice: settings.value.tapTwice });
    }
  }
</script>

<Screen title={t("blocks-instructions")} back={navigation.pop}>
  {#each RULES as name (name)}
    {const picture = $derived(pictures[name])}
    <div class="across card">
      {#if picture}<div class="picture"><Picture {...picture} /></div>{/if}
      <div class="words">
        <h2>{t(`blocks-rule-${name}-title`)}</h2>
        <p>{body(name)}</p>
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
