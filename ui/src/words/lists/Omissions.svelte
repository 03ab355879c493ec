<!-- What was left out of a list, and why. -->
<script lang="ts">
  import type { Omission } from "../../bindings/lists";
  import { t } from "../../text";

  const { omissions }: { omissions: Omission[] } = $props();
</script>

<ul class="stack">
  {#each omissions as { flaw, count, examples } (flaw)}
    <li class="lines">
      <span>{t(`lists-flaw-${flaw}`, { count })}</span>
      <span class="soft selectable">
        {examples.join(" · ")}{count > examples.length ? " …" : ""}
      </span>
    </li>
  {/each}
</ul>

<style>
  li {
    overflow-wrap: anywhere;
  }
</style>
