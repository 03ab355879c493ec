<!-- Loads one of the shell's own screens. -->
<script lang="ts">
  import Load from "../kit/Load.svelte";
  import type { PAGES, ScreenProps } from "./screen";

  interface Props extends ScreenProps {
    kind: (typeof PAGES)[number];
    /** Resolves once the preferences are there. */
    ready: () => Promise<void>;
  }
  const { kind, go, back, ready }: Props = $props();

  const loaders = {
    settings: () => import("./Settings.svelte"),
    statistics: () => import("./Statistics.svelte"),
    data: () => import("../data/YourData.svelte"),
    languages: () => import("../packs/Languages.svelte"),
    saved: () => import("../data/SavedGames.svelte"),
    about: () => import("./About.svelte"),
    calendar: () => import("./Calendar.svelte"),
    brokenLink: () => import("./BrokenLink.svelte"),
  };
</script>

<Load from={() => Promise.all([loaders[kind](), ready()])} {back}>
  {#snippet children([{ default: Content }])}<Content {go} {back} />{/snippet}
</Load>
