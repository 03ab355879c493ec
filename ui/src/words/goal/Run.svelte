<!-- Rush's run: what it multiplies by, and a fuse that burns until it lapses. -->
<script lang="ts">
  import type { RunView } from "../../bindings/words";
  import { animate } from "../../kit/motion";
  import type { Session } from "../../kit/session.svelte";
  import { t } from "../../text";
  import type { GameFrame } from "../api";

  const { run, session }: { run: RunView; session: Session<GameFrame> } = $props();

  let fuse = $state<HTMLElement>();
  let tick = $state({});
  const leftMs = $derived.by(() => {
    void tick;
    const elapsed = (session.frame.limitMs ?? 0) - (session.remainingMs() ?? 0);
    return Math.max(0, (run.lapsesAtMs ?? 0) - elapsed);
  });
  const words = $derived(leftMs > 0 ? run.words : 0);
  const multiplier = $derived(leftMs > 0 ? run.multiplier : 1);

  // Without motion, the fuse shortens a second at a time.
  $effect(() => {
    if (leftMs === 0 || !session.playing) return;
    const timer = setTimeout(() => (tick = {}), (leftMs % 1000) + 2);
    const burning = animate(fuse, [{ transform: "scaleX(0)" }], { duration: leftMs });
    return () => {
      clearTimeout(timer);
      burning?.cancel();
    };
  });
</script>

<p class={["run numeric", { lit: multiplier > 1, hot: words > 0 && run.nextAt === null }]}>
  {#key multiplier}<b>{`×${multiplier}`}</b>{/key}
  <small>{t("words-rush-run", { count: words })}</small>
  <i bind:this={fuse} style:transform="scaleX({leftMs / run.windowMs})"></i>
</p>

<style>
  p {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    min-width: 4em;
    height: 3.15em;
    padding: 0 0.25em 0.25em;
    overflow: hidden;
    border-radius: 0.75em;
    background: var(--well);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }
  .lit {
    background: var(--tile-chosen);
    color: var(--tile-ink);
  }
  .hot {
    background: #ff9a62;
  }
  b {
    font-size: 1.5em;
    animation: raise 0.3s ease-out;
  }
  small {
    font-size: 0.85em;
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 0.3em;
    background: currentcolor;
    transform-origin: left;
  }
  @keyframes raise {
    from {
      transform: scale(1.7);
    }
  }
</style>
