<script lang="ts">
  import type { Definition } from "../../bindings/words";
  import Load from "../../kit/Load.svelte";
  import { t } from "../../text";
  import { call } from "../api";
  import { ENGLISH } from "../language";
  import LookUp from "./LookUp.svelte";

  const { word, language }: { word: string; language: string } = $props();

  async function define(word: string): Promise<{ word: string; definition: Definition | null }> {
    return { word, definition: language === ENGLISH ? await call("words_define", { word }) : null };
  }
</script>

<Load brief from={() => define(word)}>
  {#snippet children({ word, definition })}
    <div class="selectable">
      <p>
        <strong lang={language}>{word}</strong>
        {#if definition && definition.headword !== word}
          <span class="soft">{t("words-review-from", { headword: definition.headword })}</span>
        {/if}
      </p>
      {#if definition}
        <ol>
          {#each definition.senses as sense, index (index)}
            <li>
              <i>{t(`words-part-${sense.partOfSpeech}`)}</i> <span lang="en">{sense.gloss}</span>
            </li>
          {/each}
        </ol>
      {:else}
        {#if language === ENGLISH}<p class="soft">{t("words-review-no-definition")}</p>{/if}
        <LookUp {word} {language} />
      {/if}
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
