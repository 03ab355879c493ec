<!-- Loads one of the shell's own screens. -->
<script lang="ts">
  import { onBack } from "../kit/back.svelte";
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

  // For as long as it loads, or if it fails to.
  onBack(() => back());
</script>

<Load from={() => Promise.all([loaders[kind](), ready()])}>
  {#snippet children([{ default: Content }])}<Content {go} {back} />{/snippet}
</Load>
