<!-- Shares the board of a puzzle, a level of Adventure or a run of Endless. -->
<script lang="ts">
  import type { BlocksSetup } from "../bindings/blocks";
  import ShareDialog from "../kit/ShareDialog.svelte";
  import { t } from "../text";

  interface Props {
    mode: BlocksSetup["mode"];
    code: string;
    result?: string;
    close: () => void;
  }
  const { mode, code, result, close }: Props = $props();
  const shared = $derived(mode === "adventure" || mode === "endless" ? mode : "puzzle");
</script>

<ShareDialog
  title={t(`blocks-share-${shared}-title`)}
  body={t(`blocks-share-${shared}-body`)}
  target={{ code }}
  {result}
  {close}
/>
