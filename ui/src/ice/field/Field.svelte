<!-- Draws a view of the field, and reports what is touched. It knows no rules. -->
<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import { untrack, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { FloeId, View } from "../../bindings/ice";
  import { animate } from "../../kit/motion";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../text";
  import { placeNames } from "../places";
  import { actor, at } from "../scene";
  import { floeName } from "../telling/names";
  import { describeFloe } from "../telling/state";
  import { isDramatic, type Animations } from "./animations.svelte";
  import { Camera } from "./camera.svelte";
  import Ceremony from "./Ceremony.svelte";
  import Effect from "./Effect.svelte";
  import Floe from "./Floe.svelte";
  import { plot, toward, type Point } from "./geometry";
  import { gestures } from "./gestures";
  import Headline from "./Headline.svelte";
  import Marks, { type Guides } from "./Marks.svelte";
  import Sky from "./Sky.svelte";
  import Team from "./Team.svelte";

  interface Props {
    view: View;
    animations: Animations;
    selected: FloeId | null;
    guides?: Guides;
    onselect: (floe: FloeId) => void;
    /** A tap, a click or Enter. */
    onpress: (floe: FloeId) => void;
    onhover: (floe: FloeId | null) => void;
    /** Shown along the bottom edge. */
    children?: Snippet;
    /** Shown at the top left. */
    corner?: Snippet;
  }
  const {
    view,
    animations,
    selected,
    guides,
    onselect,
    onpress,
    onhover,
    children,
    corner,
  }: Props = $props();

  const ARROWS: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const ZOOMS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

  const upright = new MediaQuery("(max-aspect-ratio: 3/5)");
  // A game's chart never changes, though each view brings a copy.
  const chart = untrack(() => view.scene.chart);
  const { plots, box } = $derived(plot(chart, upright.current));
  const camera = new Camera(() => box);
  const elements: SVGGElement[] = $state([]);
  const home = $derived(actor(view.scene).floe);
  const cursor = $derived(selected ?? home);
  const pointed = $derived(guides?.pointed ?? null);
  const turn = $derived(view.scene.current);
  const { events, headline, medal } = $derived(animations);
  const fall = $derived(headline?.event.kind === "fell" ? headline.event : null);
  const eventful = $derived(events.some(isDramatic));
  /** The floe last found from its name. A new object calls attention to it again. */
  let found = $state.raw<{ floe: FloeId } | null>(null);
  let layers = $state<HTMLElement>();
  let settled = false;

  /** Chooses a floe, and brings the eye and the keyboard to it. */
  export function find(floe: FloeId): void {
    onselect(floe);
    bring(floe, 130);
    found = { floe };
    elements[floe]?.focus({ preventScroll: true });
  }

  function bring(floe: FloeId, margin: number): void {
    const { centre } = at(plots, floe);
    if (camera.width === 0 || camera.height === 0) return;
    untrack(() => camera.show(centre, margin, settled));
    settled = true;
  }

  $effect(() => {
    void turn;
    bring(home, 165);
  });
  // A fall holds the camera for as long as its headline shows.
  let watching = false;
  $effect(() => {
    if (fall) {
      bring(fall.floe, 110);
      const jolts = [0, 7, -6, 4, -2, 0].map((y) => ({
        transform: `translate(${y / 2}px, ${y}px)`,
      }));
      animate(layers, jolts, { delay: 250, duration: 420, easing: "ease-out" });
    } else if (watching) untrack(() => selected === null && bring(home, 165));
    watching = fall !== null;
  });
  $effect(() => void (pointed !== null && bring(pointed, 90)));
  $effect(() => void (selected !== null && bring(selected, 75)));

  // The keyboard's focus keeps up with the selection.
  $effect(() => {
    const element = elements[cursor];
    if (element?.parentNode?.contains(document.activeElement))
      element.focus({ preventScroll: true });
  });

  function onkeydown(event: KeyboardEvent): void {
    const busy = event.target instanceof Element && event.target.closest("dialog, input, .scrolls");
    if (busy || event.altKey || event.ctrlKey || event.metaKey) return;
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (arrow) {
      onselect(toward(plots, cursor, arrow));
      elements[cursor]?.focus({ preventScroll: true });
    } else if (zoom) camera.zoom(zoom);
    else return;
    event.preventDefault();
  }

  function pressByKey(event: KeyboardEvent, floe: FloeId): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) onpress(floe);
  }
</script>

<svelte:window {onkeydown} />

<div class="sea" bind:clientWidth={camera.width} bind:clientHeight={camera.height}>
  <div class={["layers", { eventful }]} bind:this={layers} {@attach gestures(camera)}>
    <div
      class={["camera", { gliding: camera.gliding, eventful }]}
      style:transform={camera.transform}
    >
      <svg class="floes" role="group" aria-label={t("ice-field")} viewBox="-3000 -3000 6000 6000">
        <defs>
          <pattern id="waves" width="130" height="90" patternUnits="userSpaceOnUse">
            <path class="wave" d="M8 20q7-7 14 0t14 0M72 66q7-7 14 0t14 0" />
          </pattern>
        </defs>
        <rect x="-3000" y="-3000" width="6000" height="6000" fill="url(#waves)" />
        <g>
          {#each plots as plot, floe (floe)}
            {const crowd = $derived(
              view.scene.team.filter((c) => c.floe === floe && !c.swimming).length,
            )}
            {const capsizing = $derived(
              events.some((e) => e.kind === "capsized" && e.floe === floe),
            )}
            <g
              bind:this={elements[floe]}
              class="floe"
              role="button"
              tabindex={floe === cursor ? 0 : -1}
              aria-label="{floeName(view.scene, floe)}. {describeFloe(view, floe)}"
              aria-current={floe === selected}
              data-floe={floe}
              data-repeats={floe !== selected}
              transform="translate({plot.centre.join()})"
              onclick={() => onpress(floe)}
              onkeydown={(event) => pressByKey(event, floe)}
              onpointermove={(event) => event.pointerType === "mouse" && onhover(floe)}
              onpointerleave={() => onhover(null)}
            >
              <path d={plot.cell} class="cell" />
              <g class={["art", { capsizing }]} aria-hidden="true">
                <Floe
                  {plot}
                  known={at(view.scene.floes, floe)}
                  secret={view.secrets?.[floe]}
                  {crowd}
                  grain={floe}
                  name={placeNames(chart)[floe]}
                />
              </g>
            </g>
          {/each}
        </g>
      </svg>
      <!-- What moves is a box of its own: moving a shape inside a drawing paints it all again. -->
      <div class="art above" aria-hidden="true">
        <svg>
          <Marks {plots} {guides} {selected} {found} meetingPlace={view.scene.meetingPlace} />
        </svg>
        <Team {view} {plots} {eventful} />
        {#if guides?.prompt && selected !== null}
          <svg>
            <g class="prompt" transform="translate({at(plots, selected).centre.join()})">
              <rect x="-36" y="-63" width="72" height="25" rx="12.5" />
              <text y="-45">{guides.prompt}</text>
            </g>
          </svg>
        {/if}
        {#each events as event (event)}<Effect {event} {plots} />{/each}
      </div>
    </div>
  </div>
  {#each events as event (event)}<Sky {event} />{/each}
  <div class="corner">{@render corner?.()}</div>
  {#key headline}
    {#if headline}<Headline scene={view.scene} {headline} />{/if}
  {/key}
  {#if medal}<Ceremony {medal} />{/if}
  {#if camera.cramped || !camera.showsAll}
    <div class="zoom">
      <Button
        icon={camera.showsAll ? ZoomIn : Maximize}
        label={t(camera.showsAll ? "ice-zoom-in" : "ice-whole-field")}
        onclick={() => camera.toggle(at(plots, cursor).centre)}
      />
    </div>
  {/if}
  <div class="edge">{@render children?.()}</div>
</div>

<style>
  .sea {
    position: relative;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(#134668, #0a2740);
    isolation: isolate;
  }
  .layers {
    position: absolute;
    inset: 0;
    /* Unlike hidden overflow, this can't be scrolled by the focus. */
    contain: strict;
    touch-action: none;
  }
  /* Inside the camera, a pixel is a unit of the field, and each box is a point to draw around. */
  .camera,
  .above,
  .above :global(:is(div, svg)) {
    position: absolute;
    top: 0;
    left: 0;
    width: 1px;
    height: 1px;
    overflow: visible;
    transform-origin: 0 0;
  }
  /* Dropping a layer as each motion ends would cost a frame. Kept for good, it would blur a zoom. */
  .layers.eventful,
  .layers :global(.eventful) {
    will-change: transform, opacity;
  }
  .floes {
    position: absolute;
    inset: -3000px;
    width: 6000px;
    height: 6000px;
  }
  .corner {
    position: absolute;
    top: 6px;
    left: 6px;
    pointer-events: none;
  }
  .wave {
    fill: none;
    stroke: #2a6a94;
    stroke-linecap: round;
    stroke-width: 2;
    opacity: 0.55;
  }
  .gliding {
    transition: transform 0.45s ease-in-out;
  }
  .floe {
    outline: none;
    cursor: pointer;
  }
  .cell {
    fill: #0d3250;
  }
  .floe:focus-visible .cell {
    fill: white;
  }
  .art {
    pointer-events: none;
  }
  .capsizing {
    animation: capsize 1.1s 0.2s ease-in-out;
  }
  .prompt rect {
    fill: #0a6c7e;
    stroke: white;
    stroke-width: 2;
  }
  .prompt text {
    fill: white;
    font-size: 15px;
    font-weight: 650;
    text-anchor: middle;
  }
  .zoom {
    position: absolute;
    top: 6px;
    right: 6px;
    display: flex;
  }
  .edge {
    position: absolute;
    inset: auto 6px 6px;
    display: flex;
    align-items: end;
    justify-content: end;
    gap: 6px;
    pointer-events: none;
  }
  .edge > :global(button) {
    pointer-events: auto;
  }
  @media (hover: hover) {
    .floe:hover .cell {
      fill: #2f7fae;
    }
  }
  @keyframes capsize {
    35% {
      opacity: 0.6;
      transform: rotate(-14deg) scaleY(0.25);
    }
    70% {
      transform: rotate(6deg) scaleY(1.05);
    }
  }
</style>
