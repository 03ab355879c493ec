<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import { untrack } from "svelte";
  import type { Invitation } from "../../bindings/words";
  import Empty from "../../kit/Empty.svelte";
  import { codeIn } from "../../kit/links";
  import MainAction from "../../kit/MainAction.svelte";
  import Screen from "../../kit/Screen.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { text } from "../../text/words";
  import { text as dailyText, waits } from "../../text/words-daily";
  import { call, describe } from "../api";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation, code = "" }: ScreenProps & { code?: string } = $props();
  /** A code that is still being typed isn't wrong yet. */
  const PATIENCE_MS = 900;

  let entered = $state(untrack(() => code));
  let error = $state<string | null>(null);
  let invitation = $state.raw<Invitation | null>(null);

  $effect(() => {
    error = invitation = null;
    if (!entered.trim()) return;
    let current = true;
    const patience = entered === code ? 0 : PATIENCE_MS;
    call("words_invitation", { text: codeIn(entered) }).then(
      (found) => current && (invitation = found),
      (caught: unknown) => setTimeout(() => current && (error = describe(caught)), patience),
    );
    return () => (current = false);
  });
</script>

<Screen title={text.menu.challenge} back={navigation.pop}>
  <TextField
    label={text.challenge.code}
    rows={2}
    detail={text.challenge.detail}
    {error}
    bind:value={entered}
  />
  <div aria-live="polite">
    {#if invitation}
      {const { score, choice, admission } = $derived(invitation)}
      <div class="card stack">
        <h2>{text.challenge.toBeat(score)}</h2>
        {#if admission.kind === "daily"}
          <p class="soft">{dailyText.ofDay(admission.date)}</p>
          <p>{waits[admission.wait]}</p>
        {:else}
          <p class="soft">{text.settingsOf(choice, navigation.english)}</p>
          {#if admission.kind === "replay"}<p>{text.challenge.seen}</p>{/if}
        {/if}
      </div>
    {:else if !entered.trim()}
      <Empty icon={Swords} title={text.challenge.none} detail={text.challenge.howToSend} />
    {/if}
  </div>
  {#if invitation}
    {const { admission } = $derived(invitation)}
    {#if admission.kind !== "daily"}
      <MainAction onclick={() => navigation.start({ kind: "challenge", text: codeIn(entered) })}>
        {admission.kind === "replay" ? text.challenge.replay : text.challenge.start}
      </MainAction>
    {:else if admission.wait === "today" || admission.wait === "unfinished"}
      <MainAction onclick={() => navigation.replace({ kind: "daily" })}>
        {dailyText.open}
      </MainAction>
    {/if}
  {/if}
</Screen>
