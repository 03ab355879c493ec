<!-- Shows what `from` gives, and loads again when anything that it reads changes. -->
<script lang="ts" generics="Value">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";
  import { t } from "../text";
  import { rerunOn } from "./app-events.svelte";
  import Button from "./Button.svelte";
  import { errorOf } from "./command";
  import Empty from "./Empty.svelte";
  import { describeAppError } from "./errors";

  interface Props {
    from: () => Promise<Value>;
    /** Also loads again when the data changes behind the screen. */
    live?: boolean;
    children: Snippet<[Value]>;
  }
  const { from, live = false, children }: Props = $props();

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

{#if outcome === null}
  <p class="soft">{t("app-loading")}</p>
{:else if "value" in outcome}
  {@render children(outcome.value)}
{:else}
  <Empty icon={TriangleAlert} title={t("app-failed")} detail={outcome.error}>
    <Button kind="primary" onclick={() => (attempt = {})}>{t("app-try-again")}</Button>
  </Empty>
{/if}

<style>
  /* Most loads are over before it appears. */
  p {
    padding: 2rem;
    text-align: center;
    animation: wait 0.4s step-end;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
