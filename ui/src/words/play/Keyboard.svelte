<!-- An unseen field over the current word. Dead keys and a phone's keyboard work only in one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Grid } from "../../bindings/words";
  import { t } from "../../text";
  import { isComposed, lettersIn, lettersOfKey } from "./keys";
  import { NOTHING, typeAll, type Selection } from "./selection";
  import type { Tracer } from "./tracer.svelte";

  const { grid, tracer }: { grid: Grid; tracer: Tracer } = $props();

  const hasMouse = new MediaQuery("(hover: hover) and (pointer: fine)");
  let field = $state<HTMLInputElement>();
  /** The word before what the field holds, and with it. An input method may rewrite all of that. */
  let before: Selection = NOTHING;
  let after: Selection | null = null;

  function follow(): void {
    if (tracer.selection === after) return;
    before = tracer.selection;
    after = null;
    if (field?.value) field.value = "";
  }

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    after = typeAll(grid, before, lettersIn(grid, currentTarget.value));
    tracer.set(after);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (document.querySelector("dialog[open]")) return;
    if (isComposed(event) || lettersOfKey(grid, event).length > 0) field?.focus();
  }

  $effect(follow);

  // On a phone it would raise the keyboard, which is for the player to ask for.
  $effect(() => {
    if (untrack(() => hasMouse.current)) field?.focus({ preventScroll: true });
  });
</script>

<svelte:document {onkeydown} />

<input
  bind:this={field}
  type="text"
  lang={grid.language}
  aria-label={t("languages-keyboard")}
  autocomplete="off"
  autocapitalize="off"
  autocorrect="off"
  spellcheck="false"
  enterkeyhint="go"
  maxlength="128"
  {oninput}
/>

<style>
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    /* An iPhone zooms in on anything smaller. */
    font-size: 16px;
    user-select: text;
  }
</style>
