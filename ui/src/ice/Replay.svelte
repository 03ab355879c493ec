<!-- A finished game, step by step, with the field uncovered. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import type { LosingStep, ReplayStep } from "../bindings/ice";
  import { onBack } from "../kit/back.svelte";
  import Button from "../kit/Button.svelte";
  import { announce } from "../kit/messages.svelte";
  import Slider from "../kit/Slider.svelte";
  import { t } from "../text";
  import { report } from "./api";
  import Field from "./field/Field.svelte";
  import { Animations } from "./field/animations.svelte";
  import About from "./play/About.svelte";
  import Layout from "./play/Layout.svelte";
  import Log from "./play/Log.svelte";
  import Roster from "./play/Roster.svelte";
  import type { Navigation } from "./navigation";
  import { setFinder } from "./places";
  import { floeOf, type Subject } from "./scene";
  import { describeMistake, explain, recount } from "./telling/events";

  interface Props {
    from: (step: number) => Promise<ReplayStep>;
    first: ReplayStep;
    losing?: LosingStep | null;
    navigation: Pick<Navigation, "pop">;
  }
  const { from, first, losing = null, navigation }: Props = $props();
  const STEP_MS = 600;
  const animations = new Animations();

  let moment = $state.raw(untrack(() => first));
  /** The step asked for, which the moment follows. */
  let wanted = $state(untrack(() => first.step));
  let running = $state(false);
  let selected = $state.raw<Subject | null>(null);
  let hovered = $state.raw<Subject | null>(null);
  const { view, steps, events } = $derived(moment);

  const mistake = $derived(losing?.step === moment.step ? losing.mistake : null);
  const guides = $derived.by(() => {
    if (!mistake) return undefined;
    const subject = events.find((event) => "floe" in event);
    const victim = "victim" in mistake ? floeOf(view.scene, { who: mistake.victim }) : null;
    return { steps: [], pointed: victim ?? subject?.floe ?? null, prompt: null };
  });
  let sea = $state<Field>();
  setFinder((floe) => sea?.find(floe));

  const caption = $derived.by(() => {
    const { scene, log } = view;
    const [lead = t("ice-replay-opening"), ...effects] = events.map((event) =>
      recount(scene, event),
    );
    const logged = events.length > 0 && events[0]?.kind !== "undone";
    const reason = logged && log.at(-events.length)?.reason;
    const rest = [...(reason ? [explain(scene, reason)] : []), ...effects];
    if (mistake) {
      const told = [lead, describeMistake(scene, mistake)];
      return { lead: t("ice-replay-lost"), rest: told.join(" "), bad: true };
    }
    return moment.givenUp && moment.step === steps
      ? {
          lead: t("ice-replay-given-up", { round: scene.round }),
          rest: t("ice-replay-before", { sentences: [lead, ...rest].join(" ") }),
        }
      : { lead, rest: rest.join(" ") };
  });

  onBack(() => navigation.pop());

  async function go(to: number): Promise<void> {
    const step = (wanted = Math.max(0, Math.min(steps, to)));
    try {
      const next = await from(step);
      if (step !== wanted) return;
      if (step === moment.step + 1) animations.start(next.events);
      const { scene } = next.view;
      const end =
        next.givenUp && step === steps ? [t("ice-replay-given-up", { round: scene.round })] : [];
      if (step === losing?.step)
        end.push(t("ice-replay-lost"), describeMistake(scene, losing.mistake));
      announce([...next.events.map((event) => recount(scene, event)), ...end].join(" "));
      [moment, selected] = [next, null];
      running &&= step < steps && step !== losing?.step;
    } catch (caught) {
      running = false;
      report(caught);
    }
  }

  function seek(to: number): void {
    running = false;
    void go(to);
  }

  function toggle(): void {
    running = !running;
    if (running && wanted === steps) void go(0);
  }

  $effect(() => {
    if (!running) return;
    const timer = setTimeout(() => void go(moment.step + 1), STEP_MS + moment.lingerMs);
    return () => clearTimeout(timer);
  });
</script>

<Layout scene={view.scene} crowded>
  {#snippet buttons()}
    {#if losing}
      <Button
        icon={TriangleAlert}
        label={t("ice-replay-losing-step")}
        onclick={() => seek(losing.step)}
      />
    {/if}
    <Button icon={X} label={t("ice-replay-close")} onclick={navigation.pop} />
  {/snippet}
  {#snippet team()}
    <Roster
      {view}
      onselect={(subject) => (selected = subject)}
      onhover={(subject) => (hovered = subject)}
    />
  {/snippet}
  {#snippet field()}
    <Field
      bind:this={sea}
      {view}
      {guides}
      {animations}
      selected={selected && floeOf(view.scene, selected)}
      onselect={(floe) => (selected = { floe })}
      onpress={(floe) => (selected = { floe })}
      onhover={(floe) => (hovered = floe === null ? null : { floe })}
    />
  {/snippet}
  {#snippet log()}<Log {view} />{/snippet}
  {#snippet dock()}
    <section class="stack card" aria-label={t("ice-replay")}>
      <About
        {view}
        subject={hovered ?? selected ?? { who: view.scene.current }}
        instead={(hovered ?? selected) ? null : caption}
      />
      <Slider
        label={t("ice-replay-move")}
        min={0}
        max={steps}
        step={1}
        value={wanted}
        shown={t("ice-replay-position", { step: wanted, steps })}
        oninput={seek}
      />
      <div class="spread">
        <Button
          icon={ChevronLeft}
          label={t("ice-replay-previous")}
          data-repeats
          onclick={() => seek(wanted - 1)}
        />
        <Button kind="primary" icon={running ? Pause : Play} onclick={toggle}>
          {running ? t("ice-pause") : t("ice-replay-play")}
        </Button>
        <Button
          icon={ChevronRight}
          label={t("ice-replay-next")}
          data-repeats
          onclick={() => seek(wanted + 1)}
        />
      </div>
    </section>
  {/snippet}
</Layout>

<style>
  section {
    /* For the caption that says why the game was lost. */
    --lines: 3;
    gap: calc(var(--space) * 0.5);
    padding: var(--space);
  }
</style>
