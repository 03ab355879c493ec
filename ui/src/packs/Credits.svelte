<!-- Where each language's words come from, and under what licence. -->
<script lang="ts">
  import Load from "../kit/Load.svelte";
  import { t } from "../text";
  import { call } from "./api";
  import { languageName } from "./names";
</script>

<p class="soft">{t("packs-credits")}</p>
<Load from={() => call("packs_list")}>
  {#snippet children(packs)}
    <dl class="selectable">
      {#each packs.filter(({ current }) => current) as { id, about } (id)}
        <dt>{languageName(about.language)}</dt>
        {#each about.sources as { name, version, licence, url } (name)}
          <dd class="soft" lang="en">{name} {version} · {licence} · {url}</dd>
        {/each}
      {/each}
    </dl>
  {/snippet}
</Load>

<style>
  dl {
    margin: 0 0 1em;
  }
  dt {
    margin-top: 0.6em;
    font-weight: 600;
  }
  dd {
    margin: 0;
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
</style>
