<script lang="ts">
  import Button from "../../kit/Button.svelte";
  import Slider from "../../kit/Slider.svelte";
  import { text as words, tileFace } from "../../text/words";
  import { call, report, settings } from "../api";

  const text = words.settings;
  const letters = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => letter.replace("q", "qu"));
  const weights = $derived(settings.value.weights);
  const set = (to: number[]): Promise<void> => settings.set({ weights: to });
</script>

<div class="card stack">
  <h2>{text.weights}</h2>
  <p class="soft">{text.weightsDetail}</p>
  <div class="spread">
    <Button onclick={() => call("words_english_weights").then(set, report)}>{text.english}</Button>
    <Button onclick={() => set(letters.map(() => 1))}>{text.equal}</Button>
  </div>
  <div class="columns" style:--column="8rem" style:gap="0 1.25rem">
    {#each weights as value, index (index)}
      <Slider
        inline
        label={tileFace(letters[index] ?? "")}
        {value}
        shown={String(value)}
        min={1}
        max={5}
        oninput={(to) => set(weights.map((weight, at) => (at === index ? to : weight)))}
      />
    {/each}
  </div>
</div>
