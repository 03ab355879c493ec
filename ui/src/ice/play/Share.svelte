<!-- Passes a game's field on, with how the game went once it has ended. -->
<script lang="ts">
  import type { View } from "../../bindings/ice";
  import ShareDialog from "../../kit/ShareDialog.svelte";
  import { t } from "../../text";
  import { sharedResult } from "../telling/games";

  const { view, code, close }: { view: View; code: string; close: () => void } = $props();
</script>

<ShareDialog
  title={t("ice-share")}
  body={t("ice-share-body")}
  target={{ code }}
  result={sharedResult(view)}
  {close}
/>
