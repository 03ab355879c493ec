<!-- Says what to do, where the words will be listed. With room to spare, it shows it too. -->
<script lang="ts">
  import type { View } from "../../bindings/words";
  import { t } from "../../text";
  import { howToHunt } from "../goal/wording";

  const { view }: { view: View } = $props();
  /** The characters that two lines hold on the smallest phone. */
  const ROOM = 80;

  const [aim, howTo] = $derived.by(() => {
    if (view.hunt) return [t("words-hunt-aim", { total: view.hunt.total }), howToHunt(view.rules)];
    if (view.rush)
      return [
        t(view.rush.theme ? "words-rush-aim-theme" : "words-rush-aim-long"),
        t("words-rush-how-to"),
      ];
    return [t("words-play-aim"), t("words-play-how-to", view.rules)];
  });
</script>

<div class="welcome">
  <div class="tiles" aria-hidden="true">
    {#each t("words-play-example") as letter, index (index)}<b style:--at={index}>
        {letter}
      </b>{/each}
  </div>
  <strong>{aim}</strong>
  <p class="soft" style:--squeeze={Math.max(0.8, Math.min(1, ROOM / howTo.length))}>{howTo}</p>
</div>

<style>
  .welcome {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    height: 100%;
    overflow: hidden auto;
    container-type: size;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  /* These centre it, and leave its top in reach if it has to scroll. */
  .welcome::before {
    content: "";
    margin-block: auto -0.3em;
  }
  p {
    margin-bottom: auto;
  }
  strong,
  .tiles {
    display: none;
  }
  @container (max-height: 3.4em) {
    p {
      font-size: calc(0.9em * var(--squeeze));
    }
  }
  @container (min-height: 5.2em) and (min-width: 17em) {
    strong {
      display: block;
      font-size: 1.3em;
      font-weight: 650;
    }
  }
  @container (min-height: 10em) and (min-width: 17em) {
    .tiles {
      display: flex;
    }
    p {
      font-size: 1em;
    }
  }
  .tiles {
    justify-content: center;
    gap: 0.3em;
    margin-bottom: 0.5em;
    font-size: 1.15em;
  }
  /* They light in turn, as under a finger. */
  b {
    position: relative;
    width: 1.8em;
    padding-bottom: 0.12em;
    border-radius: 0.38em;
    background: var(--tile-chosen);
    box-shadow: inset 0 -0.14em 0 var(--tile-chosen-edge);
    color: var(--tile-ink);
    line-height: 1.68;
    animation: light 0.2s calc(0.3s + var(--at) * 0.2s) ease-out backwards;
  }
  b + b::before {
    content: "";
    position: absolute;
    top: 0.72em;
    left: -0.45em;
    width: 0.6em;
    height: 0.28em;
    border-radius: 1em;
    background: #f08c00;
  }
  @keyframes light {
    from {
      opacity: 0.25;
      transform: scale(0.85);
    }
  }
</style>
