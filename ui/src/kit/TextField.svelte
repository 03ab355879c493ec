<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends Pick<HTMLInputAttributes, "placeholder" | "maxlength" | "inputmode"> {
    label: string;
    unlabelled?: boolean;
    value: string;
    /** More than one makes it a text area. */
    rows?: number;
    detail?: string;
    error?: string | null;
  }
  let {
    label,
    unlabelled = false,
    value = $bindable(),
    rows = 1,
    detail,
    error,
    ...rest
  }: Props = $props();
  const id = $props.id();

  const shared = $derived({
    id,
    autocomplete: "off" as const,
    autocapitalize: "off" as const,
    spellcheck: false,
    "aria-invalid": !!error,
    "aria-describedby": `${id}-note`,
    ...rest,
  });
</script>

<div>
  <label for={id} class={{ "visually-hidden": unlabelled }}>{label}</label>
  {#if rows > 1}
    <textarea {rows} {...shared} bind:value></textarea>
  {:else}
    <input type="text" {...shared} bind:value />
  {/if}
  <p id="{id}-note" class={["soft", { error }]} aria-live="polite">{error ?? detail}</p>
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  label {
    margin-bottom: 0.35em;
    font-weight: 600;
  }
  input,
  textarea {
    width: 100%;
    min-height: var(--touch);
    padding: 0.55em 0.85em;
    border: 1px solid var(--line-strong);
    border-radius: 0.85em;
    background: var(--card);
    outline-offset: -2px;
    resize: none;
    appearance: none;
    user-select: text;
  }
  ::placeholder {
    color: var(--ink-soft);
  }
  p:not(:empty) {
    margin-top: 0.35em;
  }
  .error {
    color: var(--bad);
    font-weight: 550;
  }
</style>
