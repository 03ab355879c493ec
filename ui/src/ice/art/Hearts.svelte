<script lang="ts">
  import Heart from "@lucide/svelte/icons/heart";
  import type { Character } from "../../bindings/ice";
  import { t } from "../../text";

  const { character }: { character: Character } = $props();
</script>

<span
  role="img"
  aria-label={t("ice-lives", { lives: character.lives, count: character.fullLives })}
>
  {#each { length: character.fullLives }, life (life)}
    <Heart size="0.85em" fill={life < character.lives ? "currentColor" : "none"} />
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 1px;
    color: var(--bad);
  }
</style>
