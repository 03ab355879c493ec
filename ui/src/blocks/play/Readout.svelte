<!-- What the lit group is worth. -->
<script lang="ts">
  interface Props {
    label: string;
    sum?: string;
  }
  const { label, sum }: Props = $props();
</script>

<p class={["across readout", { idle: !sum }]}>
  <span>{label}</span>
  <strong class="numeric" hidden={!sum}>{sum}</strong>
</p>

<style>
  p {
    flex: 1;
    justify-content: space-between;
    gap: 0.4em;
    min-width: 0;
    height: var(--touch);
    padding: 0 min(0.9em, 2.6vw);
    overflow: hidden;
    border-radius: 0.85em;
    background: var(--well);
    line-height: 1.05;
  }
  .idle {
    justify-content: center;
    color: var(--ink-soft);
    font-size: 0.9em;
    text-align: center;
  }
  strong {
    color: var(--accent);
    font-size: 1.15em;
    white-space: nowrap;
  }
</style>
