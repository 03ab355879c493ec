<!-- The current word, or why the last one was refused, with Submit. -->
<script lang="ts">
  import Delete from "@lucide/svelte/icons/delete";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import type { Snippet } from "svelte";
  import AppOffer from "../../kit/AppOffer.svelte";
  import Button from "../../kit/Button.svelte";
  import { shake } from "../../kit/motion";
  import { t } from "../../text";
  import { tileFace } from "../face";

  interface Props {
    word: string;
    stray: string;
    language?: string;
    /** Shown while no word is being entered. */
    note: { word: string; says: string; bad: boolean } | null;
    /** Shown where there is neither. */
    prompt: string;
    live: boolean;
    takeBack: () => void;
    submit: () => void;
    hint: (() => void) | null;
    /** Lies over the word. */
    children?: Snippet;
  }
  const {
    word,
    stray,
    language = "en",
    note,
    prompt,
    live,
    takeBack,
    submit,
    hint,
    children,
  }: Props = $props();

  let field = $state<HTMLElement>();
  const letters = $derived(word.length + stray.length);
  const entering = $derived(letters > 0);
  const size = $derived(entering ? `${Math.min(1.6, Math.max(0.8, 13 / letters))}em` : null);
  const strayFace = $derived(word ? stray : tileFace(stray, language));

  $effect(() => {
    if (note?.bad) shake(field);
  });
</script>

<div class="entry">
  <div class="field" bind:this={field}>
    <div class="room">
      <p role="group" aria-label={t("words-play-word")}>
        <strong lang={language} style:font-size={size} class={{ entering }}>
          {tileFace(entering ? word : (note?.word ?? ""), language)}<s>{strayFace}</s>
        </strong>
        <span class={{ bad: note?.bad }} aria-hidden={!note}>
          {entering ? "" : (note?.says ?? prompt)}
        </span>
      </p>
      {@render children?.()}
    </div>
    {#if !entering}<AppOffer />{/if}
    <div style:display={entering ? "flex" : "none"}>
      <Button
        kind="quiet"
        icon={Delete}
        label={t("words-play-take-back")}
        data-repeats
        onclick={takeBack}
      />
    </div>
  </div>
  {#if hint}
    <Button
      class="hint"
      icon={Lightbulb}
      label={t("words-play-hint")}
      disabled={!live}
      onclick={hint}
    />
  {/if}
  <Button class="submit" kind="primary" disabled={!live} onclick={submit}>
    {t("words-play-submit")}
  </Button>
</div>

<style>
  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--gap) * 0.75);
  }
  .field {
    display: flex;
    flex: 1 1 100%;
    min-width: 0;
    height: calc(var(--touch) * 1.15);
    padding-left: 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.85em;
    background: var(--card);
  }
  .field:focus-within {
    border-color: var(--accent);
  }
  .room {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  /* Of a fixed size, so that a longer word lays out nothing else. */
  p {
    display: flex;
    flex-direction: column;
    justify-content: center;
    width: 100%;
    height: 100%;
    contain: strict;
    line-height: 1.1;
  }
  strong {
    font-weight: 650;
    word-spacing: 0.15em;
  }
  .entering {
    letter-spacing: 0.03em;
    white-space: nowrap;
  }
  span {
    color: var(--ink-soft);
    font-size: 0.9em;
  }
  s,
  .bad {
    color: var(--bad);
  }
  .bad {
    font-weight: 550;
  }
  .entry :global(.submit) {
    flex: 1 1 0;
    min-height: calc(var(--touch) * 1.15);
    font-size: 1.1em;
  }
  @media (max-height: 640px) and (orientation: portrait), (max-height: 340px) {
    .entry {
      flex-wrap: nowrap;
    }
    .field {
      flex-basis: 0;
      height: var(--touch);
      font-size: 0.88em;
    }
    .entry :global(.submit) {
      flex: none;
      min-height: var(--touch);
      font-size: 1em;
    }
  }
</style>
