<!-- A screen with a title, a way back, and content that scrolls. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { t } from "../text";
  import { onBack } from "./back.svelte";
  import { keepScroll } from "./bookmark";
  import Button from "./Button.svelte";
  import OpenInApp from "./OpenInApp.svelte";
  import { showing } from "./showing.svelte";

  interface Props {
    title: string;
    back: () => void;
    wide?: boolean;
    /** The link that led here is no good, so the app isn't offered. */
    badLink?: boolean;
    /** Beside the title. */
    actions?: Snippet;
    /** Stays in view under the content. */
    footer?: Snippet;
    children: Snippet;
  }
  const { title, back, wide = false, badLink = false, actions, footer, children }: Props = $props();

  onBack(() => back());

  $effect(() => {
    showing.heading = title;
    return () => (showing.heading = "");
  });
</script>

<main class={{ wide }}>
  <header class="across play-text">
    <Button icon={ArrowLeft} label={t("app-back")} onclick={() => back()} />
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    {@render actions?.()}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section class="stack" tabindex="0" aria-label={title} {@attach keepScroll}>
    {@render children()}
    {#if showing.link && !badLink}<OpenInApp target={showing.link} />{/if}
  </section>
  {#if footer}<footer class="spread play-text">{@render footer()}</footer>{/if}
</main>

<style>
  main {
    --side: max(var(--gutter), (100% - 40rem) / 2);
    display: flex;
    flex-direction: column;
    height: 100%;
    animation: enter 0.18s ease-out;
  }
  .wide {
    --side: max(var(--gutter), (100% - 76rem) / 2);
  }
  header {
    padding: var(--gutter) var(--side) var(--gap);
  }
  h1 {
    flex: 1;
    min-width: 0;
    font-size: clamp(1.3em, 6.4vmin, 1.65em);
  }
  section {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0 var(--side) var(--gutter);
    overflow-y: auto;
    outline-offset: -3px;
  }
  section > :global(*) {
    flex-shrink: 0;
  }
  /* The main action stays in view, with any buttons beside it. */
  section :global(.spread:has(> .primary)) {
    position: sticky;
    bottom: 0;
  }
  footer {
    padding: var(--gap) var(--side);
    border-top: 1px solid var(--line);
  }
  @media (min-width: 44em) {
    .wide footer {
      justify-content: flex-end;
    }
    .wide footer > :global(*) {
      flex: 0 1 15em;
    }
  }
  @keyframes enter {
    from {
      opacity: 0;
    }
  }
</style>
