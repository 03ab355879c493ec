<!-- Passes a game's field on, with how the game went once it has ended. -->
<script lang="ts">
  import type { View } from "../../bindings/ice";
  import ShareDialog from "../../kit/ShareDialog.svelte";
  import { text } from "../../text/ice";

  const { view, code, close }: { view: View; code: string; close: () => void } = $props();
  const { share } = text;
</script>

<ShareDialog
  title={share.title}
  body={share.body}
  target={{ code }}
  result={share.line(view)}
  {close}
/>
