<script lang="ts">
  interface Props {
    label: string;
    value: number;
    /** The value as it is shown and spoken. */
    shown: string;
    min: number;
    max: number;
    step?: number;
    /** Puts the label, the track and the value on one line. */
    inline?: boolean;
    oninput: (value: number) => void;
  }
  const { label, value, shown, min, max, step = 1, inline = false, oninput }: Props = $props();
  const id = $props.id();
</script>

<div class={{ inline }}>
  <label for={id}>{label}</label>
  <input
    {id}
    type="range"
    {min}
    {max}
    {step}
    {value}
    aria-valuetext={shown}
    style:--filled="{((value - min) / (max - min)) * 100}%"
    oninput={(event) => oninput(event.currentTarget.valueAsNumber)}
  />
  <span class="soft numeric" aria-hidden="true">{shown}</span>
</div>

<style>
  div {
    display: grid;
    grid-template: "label value" "track track" / 1fr auto;
    align-items: center;
    column-gap: 0.5em;
  }
  .inline {
    grid-template: "label track value" / 1.5em minmax(0, 1fr) 0.8em;
  }
  label {
    grid-area: label;
    font-weight: 600;
  }
  span {
    grid-area: value;
  }
  input {
    grid-area: track;
    width: 100%;
    height: 44px;
    margin: 0;
    border-radius: 0.5em;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-runnable-track {
    height: 8px;
    border-radius: 4px;
    background: linear-gradient(90deg, var(--accent) var(--filled), var(--line) var(--filled));
  }
  input::-webkit-slider-thumb {
    width: 24px;
    height: 24px;
    margin-top: -8px;
    border: 3px solid var(--accent);
    border-radius: 50%;
    background: var(--card);
    box-shadow: none;
    appearance: none;
  }
</style>
