<!-- One choice among a few, all in view. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** The label is then for screen readers alone. */
    unlabelled?: boolean;
    detail?: string;
    /** A list, or a table of labels by value. */
    options: readonly { value: Value; label: string }[] | Record<NoInfer<Value> & string, string>;
    value: Value;
    /** In place of binding `value`. */
    onchange?: (value: Value) => void;
  }
  let { label, unlabelled, detail, options, value = $bindable(), onchange }: Props = $props();
  const id = $props.id();
  const list: { value: Value; label: string }[] = $derived(
    Array.isArray(options)
      ? options
      : Object.entries(options).map(([key, label]) => ({ value: key as Value, label })),
  );
</script>

<div class="stack field" role="radiogroup" aria-labelledby={id}>
  <span {id} class={["name", { "visually-hidden": unlabelled }]}>{label}</span>
  <div class="options">
    {#each list as option (option.value)}
      <label class={{ selected: option.value === value }}>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => (onchange ? onchange(option.value) : (value = option.value))}
        />
        <span>{option.label}</span>
      </label>
    {/each}
  </div>
  {#if detail}<span class="soft">{detail}</span>{/if}
</div>

<style>
  .field {
    position: relative;
    gap: 0.35em;
  }
  .name {
    font-weight: 600;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    border-radius: 0.85em;
    background: var(--well);
  }
  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    min-width: 44px;
    min-height: 44px;
    padding: 3px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label span {
    display: grid;
    flex: 1;
    place-items: center;
    padding: 0.4em 0.35em;
    border-radius: 0.68em;
    color: var(--ink-soft);
    font-weight: 560;
    line-height: 1.1;
    text-align: center;
  }
  .selected span {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -2px 0 rgb(0 0 0 / 0.2);
  }
  input:focus-visible + span {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
</style>
