<script lang="ts">
  import type { Definition } from "../../bindings/words";
  import Load from "../../kit/Load.svelte";
  import { t } from "../../text";
  import { call } from "../api";

  const { word }: { word: string } = $props();

  async function define(word: string): Promise<{ word: string; definition: Definition | null }> {
    return { word, definition: await call("words_define", { word }) };
  }
</script>

<Load from={() => define(word)}>
  {#snippet children({ word, definition })}
    <div class="selectable">
      <p>
        <strong>{word}</strong>
        {#if definition && definition.headword !== word}
          <span class="soft">{t("words-review-from", { headword: definition.headword })}</span>
        {/if}
      </p>
      <ol>
        {#each definition?.senses ?? [] as sense, index (index)}
          <li>
            <i>{t(`words-part-${sense.partOfSpeech}`)}</i> <span lang="en">{sense.gloss}</span>
          </li>
        {:else}
          <li class="soft">{t("words-review-no-definition")}</li>
        {/each}
      </ol>
    </div>
  {/snippet}
</Load>

<style>
  strong {
    font-size: 1.15em;
  }
  li {
    margin-top: 0.25em;
    font-size: 0.92em;
    line-height: 1.25;
  }
  i {
    margin-right: 0.15em;
    color: var(--accent);
    font-size: 0.9em;
    font-style: normal;
    font-weight: 650;
  }
</style>
