<!-- A room's code in letter tiles, which are 1em wide. -->
<script lang="ts">
  import { t } from "../text";

  const { code }: { code: string } = $props();
</script>

<p role="img" aria-label={t("live-room", { code: [...code].join(" ") })}>
  {#each code as letter, index (index)}<b style:--at={index}><span>{letter}</span></b>{/each}
</p>

<style>
  p {
    display: flex;
    gap: 0.1em;
    width: max-content;
    padding: 0.14em;
    border-radius: 0.34em;
    background: var(--tray);
  }
  b {
    display: grid;
    place-items: center;
    width: 1em;
    height: 1.1em;
    padding-bottom: 0.07em;
    border-radius: 0.2em;
    background: var(--tile);
    color: var(--tile-ink);
    box-shadow: inset 0 -0.08em 0 var(--tile-edge);
    animation: land 0.3s calc(var(--at) * 45ms) ease-out backwards;
  }
  span {
    font-size: 0.66em;
    line-height: 1;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(0.6) rotate(-12deg);
    }
  }
</style>
