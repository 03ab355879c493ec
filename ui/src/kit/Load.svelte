<!-- Shows what `from` gives, and loads again when anything that it reads changes. -->
<script lang="ts" generics="Value">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { untrack, type Snippet } from "svelte";
  import { t } from "../text";
  import { rerunOn } from "./app-events.svelte";
  import { onBack } from "./back.svelte";
  import Button from "./Button.svelte";
  import { errorOf } from "./command";
  import Empty from "./Empty.svelte";
  import { describeAppError } from "./errors";

  interface Props {
    from: () => Promise<Value>;
    /** Also loads again when the data changes behind the screen. */
    live?: boolean;
    /** For a small box, where a failure has room only for its reason. */
    brief?: boolean;
    /** For a whole screen: the way out while it loads, or if it fails to. */
    back?: () => void;
    children: Snippet<[Value]>;
  }
  const { from, live = false, brief = false, back, children }: Props = $props();

  if (untrack(() => back)) onBack(() => back?.());

  let outcome = $state.raw<{ value: Value } | { error: string } | null>(null);
  let attempt = $state({});

  $effect(() => {
    void attempt;
    if (live) rerunOn("dataChanged", "repaired");
    let current = true;
    from().then(
      (value) => current && (outcome = { value }),
      (caught: unknown) => current && (outcome = { error: describeAppError(errorOf(caught)) }),
    );
    return () => (current = false);
  });
</script>

{#snippet failure(detail: string)}
  <Empty icon={TriangleAlert} title={t("app-failed")} {detail}>
    <Button kind="primary" onclick={() => (attempt = {})}>{t("app-try-again")}</Button>
    {#if back}<Button onclick={() => back()}>{t("app-back")}</Button>{/if}
  </Empty>
{/snippet}

{#if outcome === null}
  <p class="soft loading">{t("app-loading")}</p>
{:else if "value" in outcome}
  {@render children(outcome.value)}
{:else if brief}
  <p class="soft reason">{outcome.error}</p>
  <Button onclick={() => (attempt = {})}>{t("app-try-again")}</Button>
{:else if back}
  <main>
    <h1 class="visually-hidden">{t("app-name")}</h1>
    {@render failure(outcome.error)}
  </main>
{:else}
  {@render failure(outcome.error)}
{/if}

<style>
  /* Most loads are over before it appears. */
  .loading {
    padding: 2rem;
    text-align: center;
    animation: wait 0.4s step-end;
  }
  main {
    height: 100%;
    overflow-y: auto;
  }
  .reason {
    margin-bottom: 0.4em;
    font-size: 0.85em;
    line-height: 1.2;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
