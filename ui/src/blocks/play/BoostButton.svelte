<!-- Opens the boosts, or puts back the one that is in hand. -->
<script lang="ts">
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import X from "@lucide/svelte/icons/x";
  import Button from "../../kit/Button.svelte";
  import { number } from "../../kit/format";
  import { t } from "../../text";
  import type { Game } from "./game.svelte";

  const { game }: { game: Game } = $props();
  const held = $derived(game.view.boosts.drop + game.view.boosts.brush);
</script>

<div>
  <Button
    kind={game.boost ? "primary" : undefined}
    icon={game.boost ? X : Sparkles}
    label={game.boost ? t("blocks-boost-put-back") : t("blocks-boosts-held", { count: held })}
    aria-disabled={!game.session.playing}
    onclick={game.toggleBoosts}
  />
  {#key held}
    {#if held > 0 && !game.boost}<span class="numeric" aria-hidden="true">{number(held)}</span>{/if}
  {/key}
</div>

<style>
  div {
    position: relative;
    display: flex;
  }
  span {
    position: absolute;
    top: -6px;
    right: -5px;
    width: 21px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 14px;
    font-weight: 700;
    line-height: 21px;
    text-align: center;
    pointer-events: none;
    animation: arrive 0.6s cubic-bezier(0.3, 1.4, 0.6, 1);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(-60px) scale(3);
    }
  }
</style>
