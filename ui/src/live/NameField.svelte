<script lang="ts">
  import TextField from "../kit/TextField.svelte";
  import { t } from "../text";
  import { guest } from "./guest.svelte";

  const LONGEST = 16;
  let box = $state<HTMLElement>();

  $effect(() => {
    if (guest.error) box?.querySelector("input")?.focus();
  });
</script>

<div bind:this={box} oninput={() => (guest.error = null)}>
  <TextField
    label={t("live-name")}
    maxlength={LONGEST}
    error={guest.error}
    bind:value={guest.name}
  />
</div>
