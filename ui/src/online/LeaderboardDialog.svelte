<!-- The leaderboard's dialog. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { t } from "../text";
  import { setActions } from "./Action.svelte";

  const { close, children }: { close: () => void; children: Snippet } = $props();
  const actions = setActions(new SvelteSet());
</script>

<Dialog title={t("online-title")} {close}>
  {@render children()}
  <div class="spread">
    <Button onclick={() => close()}>{t("app-close")}</Button>
    {#each actions as action (action)}{@render action()}{/each}
  </div>
</Dialog>
