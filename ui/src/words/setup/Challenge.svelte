<!-- A friend's game: from a link, or from a code that is typed or pasted. -->
<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import { untrack } from "svelte";
  import type { Invitation as Found } from "../../bindings/words";
  import Empty from "../../kit/Empty.svelte";
  import { codeIn } from "../../kit/links";
  import Load from "../../kit/Load.svelte";
  import Screen from "../../kit/Screen.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { t } from "../../text";
  import { describe } from "../api";
  import { isListCode } from "../lists/code";
  import type { ScreenProps } from "../navigation.svelte";
  import Invitation from "./Invitation.svelte";

  const { navigation, code: linked }: ScreenProps & { code?: string } = $props();
  /** A code that is still being typed isn't wrong yet. */
  const PATIENCE_MS = 900;

  let entered = $state(untrack(() => linked) ?? "");
  let error = $state<string | null>(null);
  let invitation = $state.raw<Found | null>(null);
  const code = $derived(codeIn(entered));
  const fromLink = $derived(entered === linked);

  $effect(() => {
    error = invitation = null;
    if (!entered.trim() || isListCode(code)) return;
    let current = true;
    const wait = fromLink ? 0 : PATIENCE_MS;
    navigation.invitationIn(code).then(
      (found) => current && (invitation = found),
      (caught: unknown) => setTimeout(() => current && (error = describe(caught)), wait),
    );
    return () => (current = false);
  });
</script>

<Screen
  title={isListCode(code)
    ? t("words-title")
    : linked
      ? t("words-challenge-title")
      : t("words-menu-challenge")}
  back={navigation.pop}
  badLink={error !== null}
>
  {#if !fromLink || error}
    <TextField
      label={t("words-challenge-code")}
      rows={2}
      detail={t("words-challenge-detail")}
      {error}
      bind:value={entered}
    />
  {/if}
  {#if isListCode(code)}
    <Load from={() => import("../lists/screens")}>
      {#snippet children({ Shared })}<Shared {navigation} {code} />{/snippet}
    </Load>
  {:else if invitation}
    <Invitation {navigation} {invitation} {code} />
  {:else if !entered.trim()}
    <Empty
      icon={Swords}
      title={t("words-challenge-none")}
      detail={t("words-challenge-how-to-send")}
    />
  {/if}
</Screen>
