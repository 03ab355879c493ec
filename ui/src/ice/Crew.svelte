<!-- A team that is about to set out. -->
<script lang="ts">
  import type { Setup } from "../bindings/ice";
  import { t } from "../text";
  import Badge from "./art/Badge.svelte";
  import { givenName } from "./telling/names";

  const { setup }: { setup: Setup } = $props();
</script>

<ul aria-label={t("ice-team")}>
  {#each setup.team as { role, control }, who (who)}
    <li>
      <Badge {who} {role} size="min(3em, 13vmin)" />
      <strong>{givenName(who, role)}</strong>
      <span class="soft">{t(`ice-role-${role}`)}</span>
      {#if control === "computer"}<span class="soft">{t("ice-control-computer")}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em 0.9em;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    line-height: 1.15;
  }
  span {
    font-size: 0.8em;
  }
</style>
