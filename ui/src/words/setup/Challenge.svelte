<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import type { Invitation } from "../../bindings/words";
  import Button from "../../kit/Button.svelte";
  import Empty from "../../kit/Empty.svelte";
  import Screen from "../../kit/Screen.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { text } from "../../text/words";
  import { call, describe } from "../api";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
  /** A code that is still being typed isn't wrong yet. */
  const PATIENCE_MS = 900;

  let entered = $state("");
  let error = $state<string | null>(null);
  let invitation = $state.raw<Invitation | null>(null);

  $effect(() => {
    error = invitation = null;
    if (!entered.trim()) return;
    let current = true;
    call("words_invitation", { text: entered }).then(
      (found) => current && (invitation = found),
      (caught: unknown) => setTimeout(() => current && (error = describe(caught)), PATIENCE_MS),
    );
    return () => (current = false);
  });
</script>

<Screen title={text.menu.challenge} back={navigation.pop}>
  <TextField
    label={text.challenge.code}
    rows={3}
    detail={text.challenge.detail}
    {error}
    bind:value={entered}
  />
  <div aria-live="polite">
    {#if invitation}
      <Empty
        icon={Swords}
        title={text.challenge.toBeat(invitation.score)}
        detail={text.choice(invitation.choice)}
      >
        <Button
          kind="primary"
          big
          onclick={() => navigation.start({ kind: "challenge", text: entered })}
        >
          {text.challenge.start}
        </Button>
      </Empty>
    {:else if !entered.trim()}
      <Empty icon={Swords} title={text.challenge.none} detail={text.challenge.howToSend} />
    {/if}
  </div>
</Screen>
