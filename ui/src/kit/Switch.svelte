<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    checked: boolean;
    /** In place of binding `checked`. */
    onchange?: (checked: boolean) => void;
  }
  let { label, detail, checked = $bindable(), onchange }: Props = $props();
</script>

<button
  class="across"
  type="button"
  role="switch"
  aria-checked={checked}
  onclick={() => (onchange ? onchange(!checked) : (checked = !checked))}
>
  <span class="lines">
    <strong>{label}</strong>
    {#if detail}<span class="soft">{detail}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    min-height: 44px;
    border-radius: 0.5em;
  }
  strong {
    font-weight: 600;
  }
  .track {
    flex: none;
    width: 3em;
    height: 1.75em;
    padding: 0.2em;
    border-radius: 1em;
    background: var(--line-strong);
    font-size: min(1em, 5.5vw);
  }
  .track::before {
    content: "";
    display: block;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background: var(--card);
    transition: transform 0.15s;
  }
  [aria-checked="true"] .track {
    background: var(--accent);
  }
  [aria-checked="true"] .track::before {
    transform: translateX(1.25em);
  }
</style>
