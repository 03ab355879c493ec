<!-- What a game in play asks for: a Hunt's words or Rush's quest. -->
<script lang="ts">
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import type { Session } from "../../kit/session.svelte";
  import { t } from "../../text";
  import type { GameFrame } from "../api";
  import { languageOf } from "../language";
  import Ledger from "./Ledger.svelte";
  import Lengths from "./Lengths.svelte";
  import Quest from "./Quest.svelte";
  import Run from "./Run.svelte";

  interface Props {
    session: Session<GameFrame>;
    /** Whether a Hunt's words left are counted here. */
    lengths: boolean;
    hint: ((length: number) => void) | null;
  }
  const { session, lengths, hint }: Props = $props();
  const { view } = $derived(session.frame);

  let listing = $state(false);

  function hintAt(length: number): void {
    listing = false;
    hint?.(length);
  }
</script>

{#if view.hunt && view.wordsLeft && lengths}
  <Lengths rows={view.wordsLeft} open={() => (listing = true)} />
{:else if view.rush}
  <div class="across">
    <Quest
      theme={view.rush.theme}
      quest={view.rush.quest}
      language={languageOf(view.setup.lexicon)}
    />
    <Run run={view.rush.run} {session} />
  </div>
{/if}

{#if listing}
  <Dialog title={t("words-hunt-list")} close={() => (listing = false)}>
    <Ledger {view} hint={hint && hintAt} />
    {#if hint}<p class="soft">{t("words-hunt-hint-cost")}</p>{/if}
    <Button kind="primary" autofocus onclick={() => (listing = false)}>{t("app-close")}</Button>
  </Dialog>
{/if}

<style>
  div {
    justify-content: space-between;
    font-size: clamp(0.85em, 4vmin, 1em);
  }
</style>
