<!-- Bars for the eye, and the same figures as a table for screen readers. -->
<script lang="ts">
  interface Props {
    title: string;
    detail?: string;
    /** The table's two column heads. */
    heads: [string, string];
    bars: { label: string; value: number }[];
    format: (value: number) => string;
    /** Labels every bar, where there are few. Otherwise only the ends are. */
    labelAll?: boolean;
  }
  const { title, detail, heads, bars, format, labelAll = false }: Props = $props();

  const values = $derived(bars.map((bar) => bar.value));
  const top = $derived(Math.max(0, ...values));
  const span = $derived(top - Math.min(0, ...values) || 1);
  const y = (value: number): number => ((top - value) / span) * 98 + 1;
  // A few bars stay bars, not slabs.
  const slots = $derived(Math.max(bars.length, labelAll ? 6 : 12));
  const labels = $derived.by(() => {
    const all = bars.map((bar) => bar.label);
    return labelAll ? all : [all[0], all.at(-1)].slice(all[0] === all.at(-1) ? 1 : 0);
  });
</script>

<figure class="card stack">
  <figcaption>
    <h2>{title}</h2>
    {#if detail}<p class="soft">{detail}</p>{/if}
  </figcaption>
  <div aria-hidden="true">
    <span class="soft numeric">{format(top)}</span>
    <svg viewBox="0 0 {slots} 100" preserveAspectRatio="none">
      <path d="M0 {y(top)}H{slots}" stroke-dasharray="4 4" />
      <path d="M0 {y(0)}H{slots}" />
      {#each bars as { label, value }, index (index)}
        <rect
          class={{ highest: value === top && top > 0 }}
          x={index + 0.14}
          y={Math.min(y(value), y(0))}
          width="0.72"
          height={Math.max(0.8, Math.abs(y(value) - y(0)))}
        >
          <title>{label}: {format(value)}</title>
        </rect>
      {/each}
    </svg>
    <div class="labels soft" style:width="{(bars.length / slots) * 100}%">
      {#each labels as label, index (index)}<span class={{ each: labelAll }}>
          {label}
        </span>{/each}
    </div>
  </div>
  <div class="visually-hidden">
    <table>
      <caption>{title}</caption>
      <thead><tr><th scope="col">{heads[0]}</th><th scope="col">{heads[1]}</th></tr></thead>
      <tbody>
        {#each bars as { label, value }, index (index)}
          <tr><th scope="row">{label}</th><td>{format(value)}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure {
    position: relative;
  }
  svg {
    display: block;
    width: 100%;
    height: 8.5rem;
  }
  path {
    stroke: var(--line-strong);
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }
  rect {
    fill: var(--accent);
  }
  .highest {
    fill: var(--tile-chosen-edge);
  }
  .labels {
    display: flex;
    justify-content: space-between;
    margin-top: 0.25em;
    white-space: nowrap;
    font-size: min(0.85em, 4vw);
  }
  span + span:not(.each) {
    padding-left: 0.75em;
  }
  .each {
    flex: 1;
    min-width: 0;
    text-align: center;
  }
</style>
