<script lang="ts">
  import Button from "../../kit/Button.svelte";
  import Slider from "../../kit/Slider.svelte";
  import { t } from "../../text";
  import { call, report, settings } from "../api";
  import { tileFace } from "../face";

  const letters = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => letter.replace("q", "qu"));
  const weights = $derived(settings.value.weights);
  const set = (to: number[]): Promise<void> => settings.set({ weights: to });
</script>

<div class="card stack">
  <h2>{t("words-settings-weights")}</h2>
  <p class="soft">{t("words-settings-weights-detail")}</p>
  <div class="spread">
    <Button onclick={() => call("words_english_weights").then(set, report)}>
      {t("words-settings-english")}
    </Button>
    <Button onclick={() => set(letters.map(() => 1))}>{t("words-settings-equal")}</Button>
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
